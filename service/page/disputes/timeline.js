// Everything that happened, where any event can be overruled, changed, struck out, put back or added.

import { download, request } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { clockTime } from "../shared/times.js";
import { toast } from "../shared/toast.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { choosable, Insertion, openChange, wordsOf } from "./entering.js";

const MOST_SHORTCUTS = 4; // more are a wall of names, which Change offers in the players' colours

/** @typedef {import("./dispute.js").DisputeSheet} DisputeSheet */

/**
 * @param {DisputeSheet} dispute
 * @param {Api["Timeline"]} timeline
 * @param {Api["TimelineRow"] | undefined} chosen
 */
export function timelineView(dispute, timeline, chosen) {
  const rows = timeline.rows.map((row) =>
    el(
      "button",
      {
        type: "button",
        "aria-current": row.event === chosen?.event,
        "data-tone": row.routine ? "" : row.verdicts[0].tone,
        onclick: dispute.showing({ event: row.event, ask: false }),
      },
      el("time", {}, clockTime(row.t - dispute.game.began)),
      el(row.struck ? "s" : "span", {}, wordsOf(row)),
    ),
  );
  rows.reverse();
  return [
    el(
      "div",
      { className: "dispute-actions" },
      chosen && corrections(dispute, timeline, chosen),
      button(
        [icon("plus"), t("disputes.add")],
        trying(() => new Insertion(dispute, timeline, chosen).askWhat()),
      ),
    ),
    el("div", { className: "timeline", role: "group", "aria-label": t("disputes.timeline") }, rows),
    chosen && clipButtons(dispute.game.stored, chosen.verdicts.at(0)?.id),
  ];
}

/**
 * @param {DisputeSheet} dispute
 * @param {Api["Timeline"]} timeline
 * @param {Api["TimelineRow"]} row
 */
function corrections(dispute, timeline, row) {
  const path = { event: row.event };
  /** @param {"log/{event}/restore" | "log/{event}/delete"} route */
  const sending = (route) => trying(() => dispute.correct((body) => request("POST", route, { path, body })));
  /** @param {number} index */
  const overruling = (index) =>
    trying(() =>
      dispute.correct((command) => request("POST", "log/{event}/overrule", { path, body: { ...command, index } })),
    );
  if (row.struck) return button([icon("undo"), t("disputes.put-back")], sending("log/{event}/restore"));
  const isChangeable = choosable(timeline, row.values).length > 0;
  const shortcuts = isChangeable && row.overrulings.length > MOST_SHORTCUTS ? [] : row.overrulings;
  return [
    shortcuts.map((label, index) => button(label, overruling(index), "overruling")),
    isChangeable && button([icon("edit"), t("disputes.change")], () => openChange(dispute, timeline, row)),
    button([icon("trash"), t("disputes.strike")], sending("log/{event}/delete")),
  ];
}

/**
 * @param {number | null} game
 * @param {string | undefined} verdict
 */
function clipButtons(game, verdict) {
  if (game === null || verdict === undefined) return null;
  const keep = trying(async () => {
    await request("POST", "history/{game}/keep", { path: { game }, body: { verdict, keep: true } });
    toast(t("disputes.kept"));
  });
  const save = trying(() => download("history/{game}/clip.mp4", { path: { game }, query: { verdict } }));
  return el(
    "div",
    { className: "dispute-actions" },
    button([icon("star"), t("disputes.keep-clip")], keep, "quiet"),
    button([icon("download"), t("history.save")], save, "quiet"),
  );
}
