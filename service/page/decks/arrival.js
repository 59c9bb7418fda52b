// @ts-nocheck
// Says that a deck has arrived, and calls it ready only if nothing is wanting.

import { say } from "../shared/sheet.js";

export function sayOfDeck(news, caveats) {
  if (caveats.length === 0) say(`${news}, and ready to play.`, "good");
  else say(`${news}. ${caveats.join(" ")}`, "doubt");
}
