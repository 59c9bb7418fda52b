// What a ruling changed, and which cards to move.

import { gameNow } from "../play/state.js";
import { request } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { seatStyle } from "../shared/seats.js";
import { backTo, closeSheet, openSheet, say } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { openCounts } from "./counts.js";

/** @typedef {import("./dispute.js").DisputeSheet} DisputeSheet */

/** @param {{ text: string, tone: Api["Tone"] }} verdict */
const verdictView = ({ text, tone }) => el("p", { className: "outcome-verdict", "data-tone": tone }, text);

/** @param {DisputeSheet} dispute */
export async function showOutcome(dispute) {
  const {
    settled,
    verdicts,
    others,
    changes,
    counted_since: isCountedSince,
    moves,
  } = await request("GET", "log/outcome");
  const undo = trying(async () => {
    const body = { game: dispute.game.number, revision: dispute.revision + 1 };
    const { undone } = await request("POST", "log/undo", { body });
    await dispute.show(dispute.wanted);
    say(undone, "good");
  });
  const counts = changes.map(({ player, before, after }) => {
    const { shape, style } = seatStyle(dispute.players.indexOf(player));
    return el("li", { style }, el("span", {}, shape, player), el("b", {}, el("small", {}, `${before} → `), after));
  });
  const steps = moves.map((move) => el("li", {}, move));
  show(
    dispute,
    settled && verdictView({ text: settled, tone: "plain" }),
    verdicts.map(verdictView),
    others.length > 0 && el("h3", {}, t("disputes.others-change", { count: others.length })),
    others.map(verdictView),
    counts.length === 0 && el("p", {}, isCountedSince ? t("disputes.counted-since") : t("disputes.same-counts")),
    isCountedSince &&
      button(
        [icon("cards"), t("play.counts")],
        trying(() => openCounts(gameNow())),
      ),
    counts.length > 0 && el("ul", { className: "outcome-counts", "aria-label": dispute.game.counting }, counts),
    steps.length > 0 &&
      el(
        "section",
        { className: "outcome-moves" },
        el("h3", {}, icon("cards"), t("disputes.move-cards")),
        el("ul", {}, steps),
        el("p", { className: "note" }, t("disputes.unless-there")),
      ),
    button([icon("undo"), t("shared.undo")], undo, "quiet"),
  );
}

/** @param {DisputeSheet} dispute */
export function showUnchanged(dispute) {
  show(dispute, verdictView({ text: t("disputes.stands"), tone: "good" }));
}

/**
 * @param {DisputeSheet} dispute
 * @param {...Child} content
 */
function show(dispute, ...content) {
  const done = button(t("disputes.back-to-game"), closeSheet, "main big");
  openSheet("outcome", t("disputes.settled"), el("div", { className: "stack" }, content, done));
  backTo(dispute.showing(dispute.wanted));
}
