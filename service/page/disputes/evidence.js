// The evidence of one moment: its replay, the photo finish, and what the microphones heard.

import { openCheck } from "../photos/photo.js";
import { request } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { seatStyle } from "../shared/seats.js";
import { signedTime } from "../shared/times.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { Player } from "./player.js";
import { listenTo } from "./shouts.js";

/**
 * `replay` should stay in sight, and `details` may scroll away.
 * @param {Api["ReplayFrame"][]} frames
 * @param {Api["Evidence"]} evidence
 * @param {{ players?: string[], topic?: Api["Topic"] | null, finish?: Api["PhotoFinish"] | null }} about
 */
export function evidenceView(frames, evidence, { players = [], topic, finish } = {}) {
  const isAboutHands = !topic || topic === "who";
  const details = el("div", { className: "dispute-details" });
  if (finish && topic !== "card") details.append(photoFinish(finish, players));
  if (frames.length === 0) {
    return { replay: el("p", { className: "replay-gone" }, icon("video"), t("disputes.no-pictures")), details };
  }
  const owned = evidence.owners.flatMap((name, index) =>
    name === null ? [] : [{ box: evidence.close_ups[index], name, seat: players.indexOf(name) }],
  );
  const player = new Player(frames, evidence, isAboutHands ? players : [], owned);
  for (const [name, time] of Object.entries(finish?.arrivals ?? {})) {
    player.tick(time, el("span", {}, seatStyle(players.indexOf(name)).shape));
  }
  if (isAboutHands) {
    const sound = el("div");
    details.prepend(sound);
    trying(async () => sound.replaceWith(await listenTo(player, evidence.listen_from, players)))();
  }
  if (topic !== "who") {
    const compare = trying(async () =>
      openCheck(await request("POST", "photos/of-frame/{number}", { path: { number: player.frame.number } })),
    );
    details.append(button([icon("target"), t("disputes.compare")], compare, "quiet"));
  }
  player.start();
  return { replay: player.element, details };
}

/**
 * @param {Api["PhotoFinish"]} finish
 * @param {string[]} players
 */
function photoFinish({ pair_appeared: appeared, pair_covered: covered, arrivals, moved, text }, players) {
  /** @type {[number | null, Child][]} */
  const moments = [
    [appeared, t("disputes.pair-appears")],
    [covered, t("disputes.pair-covered")],
    [moved, t("disputes.eggplant-moves")],
  ];
  for (const [player, time] of Object.entries(arrivals)) {
    moments.push([time, [seatStyle(players.indexOf(player)).shape, t("disputes.hand-arrives", { player })]]);
  }
  const rows = moments
    .flatMap(([time, what]) => (time === null ? [] : [{ time, what }]))
    .sort((a, b) => a.time - b.time)
    .map(({ time, what }) => el("li", {}, el("time", {}, signedTime(time - moved)), el("span", {}, what)));
  return el(
    "section",
    { className: "finish", "aria-label": t("disputes.photo-finish") },
    el("ol", {}, rows),
    el("p", { className: "note" }, text),
  );
}
