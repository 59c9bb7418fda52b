// Starts a page. The words come first, so that any script can call `t` as it loads.
// A top-level await in words.js would be shorter, but Safari fails when several modules import one that has it.

import { loadWords, translateMarkup } from "./words.js";

const main = document.querySelector("script[data-main]")?.getAttribute("data-main");

loadWords()
  .then(() => import(`../${main}`))
  .then(translateMarkup);
