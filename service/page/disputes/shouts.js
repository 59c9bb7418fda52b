// Marks shouts on the replay, loops the first, and shows how each microphone heard it.

import { request } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { seatStyle } from "../shared/seats.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";

const [BEFORE_S, AFTER_S] = [0.25, 0.7]; // of a shout's start, that loop
const QUIETEST_DB = 24; // below the loudest, where a bar is empty

/**
 * Gives a player its sound, and returns what there is to say of it.
 * @param {import("./player.js").Player} player
 * @param {number | null} from Where the first shout is what counts, when it may have come.
 * @param {string[]} players
 */
export async function listenTo(player, from, players) {
  const start = from ?? player.first;
  const seconds = (from === null ? player.first + player.seconds : player.zero) - start;
  const hearing = seconds > 0 ? await request("GET", "shouts", { query: { start, seconds } }) : null;
  if (!hearing || hearing.ears.length === 0) {
    return el("p", { className: "note", hidden: from === null }, icon("microphone"), t("disputes.no-microphone"));
  }
  await player.loadSound();
  const { shouts, ears } = hearing;
  if (shouts.length === 0) return el("p", { className: "note" }, icon("sound"), t("disputes.no-shout"));
  for (const [index, time] of shouts.entries()) {
    const label = t("disputes.shout", { number: index + 1 });
    player.tick(time, el("b", { role: "img", "aria-label": label }, index + 1));
  }
  const [first] = shouts;
  const loop = { start: first - BEFORE_S, end: first + AFTER_S, moment: first };
  /** @param {string} device */
  const hearBy = (device) =>
    trying(async () => {
      await player.loadSound(device);
      player.play(loop);
    });
  if (from !== null) {
    player.loop = loop;
    player.start();
  }
  return el(
    "section",
    { className: "shouts", "aria-label": t("disputes.shouts") },
    button([icon("sound"), t("disputes.hear-first")], () => player.play(loop)),
    ears.length > 1 && ears.map((ear) => button(earRow(ear, first, players), hearBy(ear.device), "ear")),
    el("p", { className: "note" }, ears.length > 1 && `${comparison(hearing)} `, t("disputes.your-ears")),
  );
}

/** @param {Api["Ear"]} ear */
const nameOf = ({ player }) => (player === null ? t("disputes.table-screen") : t("disputes.phone-of", { player }));

/**
 * @param {Api["Ear"]} ear
 * @param {number} first
 * @param {string[]} players
 */
function earRow(ear, first, players) {
  const seat = players.indexOf(ear.player ?? "");
  const { shape, style } = seat < 0 ? { shape: icon("microphone"), style: {} } : seatStyle(seat);
  const share = Math.max(1 + ear.loudness / QUIETEST_DB, 0);
  const when =
    ear.heard === null
      ? t("disputes.did-not-hear")
      : t("disputes.heard-at", {
          ms: Math.round(1000 * (ear.heard - first)),
          doubt: Math.ceil(1000 * ear.uncertainty),
        });
  return [
    el("span", {}, shape, nameOf(ear)),
    el("i", { style: { ...style, "--share": share } }),
    el("small", {}, when),
  ];
}

/** @param {Api["Hearing"]} hearing */
function comparison({ ears, first, loudest }) {
  const [earliest, clearest] = [first, loudest].map((device) => ears.find((ear) => ear.device === device));
  return [
    clearest ? t("disputes.loudest", { device: nameOf(clearest) }) : t("disputes.equally-loud"),
    earliest ? t("disputes.earliest", { device: nameOf(earliest) }) : t("disputes.clocks-cannot-tell"),
  ].join(" ");
}
