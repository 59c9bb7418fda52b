// Judging a video: choosing or dropping it, and saying what is known of its game.

import { checkPhoto } from "../photos/photo.js";
import { request } from "../shared/api.js";
import { el, field, fileButton, number, select } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { backTo, openSheet } from "../shared/sheet.js";
import { toast } from "../shared/toast.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { send, showWaiting } from "./progress.js";

/** Shows the video that is being judged, or else asks for one. */
export async function openRecording() {
  if (await showWaiting()) return;
  const chosen = trying((/** @type {File[]} */ [file]) => openFile(file));
  const choose = fileButton([icon("upload"), t("recordings.choose")], { accept: "video/*" }, chosen);
  choose.classList.add("main", "big");
  const zone = el("div", { className: "drop-zone" }, icon("video"), choose, el("p", {}, t("recordings.or-drop")));
  const tips = [t("recordings.tip-above"), t("recordings.tip-whole"), t("recordings.tip-private")];
  const list = el(
    "ul",
    { className: "note" },
    tips.map((tip) => el("li", {}, tip)),
  );
  openSheet("recording", t("recordings.title"), zone, list);
}

/**
 * A browser knows no type for some videos, so a file that has none is tried as one.
 * @param {File} file
 */
async function openFile(file) {
  const [kind] = file.type.split("/");
  if (kind === "image") await checkPhoto(file);
  else if (kind && kind !== "video") toast(t("recordings.wrong-file", { name: file.name }), { tone: "bad" });
  else if (!(await showWaiting())) await openOptions(file);
}

/** A video or a photo may be dropped anywhere on the page. Otherwise the browser would leave the game to play it. */
export function acceptDroppedFiles() {
  /** @param {DragEvent} event */
  const hasFiles = (event) => !event.defaultPrevented && event.dataTransfer?.types.includes("Files");
  const dropped = trying(openFile);
  addEventListener("dragover", (event) => {
    if (hasFiles(event)) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = hasFiles(event) && event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    dropped(file);
  });
}

/** @param {File} file */
async function openOptions(file) {
  const [games, decks] = await Promise.all([request("GET", "games"), request("GET", "decks")]);
  const game = select([["", t("recordings.work-it-out")], ...games.map(({ id, title }) => [id, title])], "");
  const deck = el("select");
  const cards = number(null, 2, { placeholder: t("recordings.whole-deck") });

  function listDecks() {
    const fitting = decks.filter((one) => (game.value ? one.games.includes(game.value) : one.games.length > 0));
    /** @param {Api["Shelved"]} one */
    const label = (one) => {
      const isNamesake = fitting.some((other) => other !== one && other.name === one.name);
      const box = games.find(({ id }) => id === one.games[0]);
      return isNamesake && box ? t("recordings.deck-for", { deck: one.name, game: box.title }) : one.name;
    };
    const named = fitting.map((one) => [one.id, label(one)]);
    const options = game.value ? named : [["", t("recordings.any-cards")], ...named];
    const [chosen] = options.find(([id]) => id === deck.value) ?? options[0] ?? [""];
    deck.replaceChildren(...options.map(([value, text]) => el("option", { value }, text)));
    deck.value = chosen;
  }
  listDecks();
  game.addEventListener("change", listDecks);

  const onsubmit = trying(async () => {
    const known = { game: game.value || null, deck: deck.value || null, cards: cards.valueAsNumber || null };
    const body = { name: file.name, size: file.size, ...known };
    send(file, await request("POST", "recording", { body, repeat: true }));
  });
  const form = el(
    "form",
    { onsubmit },
    el("p", { className: "video-name" }, icon("video"), el("b", {}, file.name)),
    field(t("recordings.game"), game),
    field(t("recordings.deck"), deck),
    field(t("recordings.cards"), cards),
    el("p", { className: "note" }, t("recordings.options-note")),
    el("button", { className: "main big" }, t("recordings.judge")),
  );
  openSheet("recording", t("recordings.title"), form);
  backTo(trying(openRecording));
}
