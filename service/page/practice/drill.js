// @ts-nocheck
// The Emoji Party drill: grab on a pair, and hold back on near misses.

import { el } from "../shared/dom.js";
import { onPress, painted, pause, secondsSince } from "./timing.js";

const PILES = 4,
  GRAB_WITHIN_S = 2,
  LOOK_MS = 800;

export async function* drill(stage, flips, pictures) {
  const piles = Array.from({ length: PILES }, () => el("div"));
  const said = el("p", { role: "status" }, "Grab when two cards show the same smiley.");
  let grabbed = () => {};
  const grab = el("button", { type: "button", className: "grab", ...onPress((event) => grabbed(event)) }, "Grab!");
  stage.replaceChildren(el("div", { className: "drill" }, el("div", { className: "piles" }, piles), said, grab));
  grab.focus();
  await pause(LOOK_MS);
  for (const { pile, card, wait_s: wait, pair, near_miss: nearMiss } of flips) {
    const image = el("img", { src: pictures[card], alt: card, style: { rotate: `${Math.random() * 12 - 6}deg` } });
    await image.decode();
    piles[pile].replaceChildren(image);
    const start = await painted();
    const event = await Promise.race([
      new Promise((resolve) => {
        grabbed = resolve;
      }),
      pause(1000 * (pair ? GRAB_WITHIN_S : wait)),
    ]);
    if (!pair && !event) continue;
    const seconds = secondsSince(start, event);
    said.textContent = pair
      ? event
        ? `Grabbed in ${seconds.toFixed(2)} s.`
        : "You missed that pair."
      : "False grab: no pair was showing.";
    yield { symbol: card, seconds, found: pair && Boolean(event), mistakes: pair ? [] : [nearMiss ?? "?"] };
    await pause(LOOK_MS);
    if (pair) piles.forEach((one) => one.replaceChildren());
  }
}
