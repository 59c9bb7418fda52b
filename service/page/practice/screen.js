// The page shows one screen at a time, with its own buttons in the header.

import { byId, nodesOf } from "../shared/dom.js";

/**
 * @param {string} name Its class.
 * @param {Child} buttons
 * @param {...Child} content
 */
export function showScreen(name, buttons, ...content) {
  const stage = byId("stage");
  byId("menu").replaceChildren(...nodesOf(buttons));
  stage.className = name;
  stage.replaceChildren(...nodesOf(content));
  scrollTo(0, 0);
}
