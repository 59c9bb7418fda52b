// The sheet that a player's tile opens, with their cards to claim on.

import { button } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { closeSheet, openSheet, say, sheet, sheetIs } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { Claim, mayClaim } from "./claims.js";
import { styleOf } from "./pictures.js";
import { gameNow, stateNow } from "./state.js";

const RETRY_MS = 400; // while a hand hides the new cards
const ABANDONED_MS = 15_000; // without a touch, after which the cards make way for the scores

/** @type {Claim | null} */
let inSheet = null;

/** @param {string} player */
export async function openClaim(player) {
  const game = gameNow();
  inSheet = await Claim.begin(game, player, (verdict) => {
    if (!sheetIs("claim")) return;
    if (verdict.tone === "bad") say(verdict.text);
    else if (inSheet?.isHelped) say(verdict.text, "good");
    else closeSheet();
  });
  if (!inSheet) return say(t("play.no-cards"), "doubt");
  const claim = inSheet;
  const showAnswer = trying(() => claim.showAnswer());
  claim.hint = button([icon("hint"), t("play.show-me")], showAnswer, "grown-up");
  claim.isAllAtOnce = !game.panel.round;
  claim.show();
  // A picture fails if its card moved while the sheet was opening.
  claim.element.addEventListener("error", () => followClaim(stateNow().game), true);
  openSheet("claim wide", t("play.tap-the-symbol", { player }), claim.element);
  sheet.querySelector("h2")?.prepend(styleOf(game, player).shape);
}

/** @param {Claim} claim */
const isShowing = (claim) => claim === inSheet && sheetIs("claim");

/** @param {Api["Game"] | null} game */
export async function followClaim(game) {
  const claim = inSheet;
  if (!claim || !isShowing(claim) || claim.isStale || (await claim.isOpenIn(game))) return;
  if (!claim.isStale) await keepUp(claim);
}

/** Where all play at once, cards change faster than a child taps, so the sheet stays and follows them. */
const keepUp = trying(async (/** @type {Claim} */ claim) => {
  if (!isShowing(claim)) return;
  const { game } = stateNow();
  const isWanted = claim.isHelped || (claim.isAllAtOnce && performance.now() < claim.touchedAt + ABANDONED_MS);
  const playsOn = game?.number === claim.game && mayClaim(game, claim.player);
  if (!(isWanted && playsOn)) return closeSheet();
  say(t("play.cards-changed"), "doubt");
  if (!(await claim.renew())) setTimeout(() => keepUp(claim), RETRY_MS);
  else if (claim.isHelped) await claim.showAnswer();
});
