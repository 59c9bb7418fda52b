// @ts-nocheck
// The main screen: the last verdict, the table, the players and what they may choose.

import { isListening } from "../devices/microphone.js";
import { request, url } from "../shared/api.js";
import { button, el, svg, update } from "../shared/dom.js";
import { seatStyle } from "../shared/seats.js";
import { trying } from "../shared/trying.js";
import { openClaim, takeChoices } from "./emojinks.js";
import { menu, welcome } from "./menu.js";
import { toneOf } from "./tones.js";
import { isMuted, needsTap } from "./voice.js";

const part = (id) => document.getElementById(id);
const cardPicture = (game, name) =>
  el("img", { className: "card", src: url("card.jpg", { query: { name }, version: game.number }), alt: name });

let latest;

export function showState(state = latest) {
  const { game, camera, watching, unfinished } = (latest = state);
  part("title").textContent = game ? `${game.title}${camera.simulated ? " · simulated table" : ""}` : "cardref";
  update(
    part("menu"),
    [game?.number, game?.house, game?.paused, game?.undoable, watching, isMuted(), needsTap(), isListening()],
    () =>
      menu(
        () => latest,
        () => showState(),
      ),
  );
  const verdict = game && headline(game);
  part("verdict").dataset.tone = game ? toneOf(verdict) : "";
  update(part("verdict"), [game?.number, verdict, watching, unfinished], () =>
    game ? banner(game, verdict) : welcome(state),
  );
  update(part("seats"), [game?.number, game?.seats, game?.about, game?.panel.round?.id], () =>
    game?.seats.map((seat, index) => seatTile(game, seat, index)),
  );
  update(part("choices"), [game?.number, game?.choices, game?.notes, game?.panel.taken], () => game && choices(game));
  update(part("marks"), [verdict?.id, camera.size], () => marks(game, verdict, camera));
}

// The verdict that matters most just now, with whatever else was said at the same moment.
function headline({ verdicts, paused, panel }) {
  if (paused) return { text: "Paused. I am not watching.", asides: [] };
  const spoken = verdicts.filter(({ kind }) => kind !== "reminder");
  const [final, winner] = spoken.slice(-2); // what is said after the winning move, such as a challenge, comes first
  const last = (winner?.kind === "winner" && final.kind === "challenge" ? final : spoken.at(-1)) ?? {
    text: panel.round ? "Which symbol is on both cards?" : "Watching. Deal when you are ready.",
  };
  const since = spoken.findLast(({ kind }) => kind !== "winner")?.t ?? 0;
  const asides = verdicts.filter(
    (other) => other !== last && other.t >= since && other.kind !== "flip" && other.kind !== "match",
  );
  return { ...last, asides: asides.map(({ text }) => text) };
}

function banner(game, verdict) {
  const symbol =
    verdict.round &&
    el("img", {
      className: "symbol",
      src: url("rounds/{number}/symbol.jpg", { path: { number: verdict.round }, version: game.number }),
      alt: verdict.symbol ?? "The shared symbol",
      onerror: ({ target }) => target.remove(),
    });
  const exhibit =
    "exhibit" in verdict &&
    el("img", {
      className: "exhibit",
      src: url("exhibit.jpg", { query: { verdict: verdict.id }, version: game.number }),
      alt: "The two cards",
      onerror: ({ target }) => target.remove(),
    });
  const again =
    verdict.kind === "winner" &&
    button(
      "Play again",
      trying(() => request("POST", "rematch", { body: { game: game.number } })),
      "main",
    );
  const words = el(
    "div",
    {},
    el("p", { className: verdict.text.length > 60 ? "long" : "" }, verdict.text),
    verdict.asides.map((text) => el("small", {}, text)),
  );
  return [symbol, exhibit, verdict.card && cardPicture(game, verdict.card), words, again];
}

function seatTile(game, seat, index) {
  const { round } = game.panel;
  const { shape, style } = seatStyle(index);
  const remark = seat.note || (round ? "Tap to claim" : seat.to_play ? "To play" : game.counting);
  return el(
    round ? "button" : "div",
    { className: `seat${seat.to_play ? " to-play" : ""}`, style, onclick: round && (() => openClaim(game, seat.name)) },
    el("span", { className: "shape", "aria-hidden": "true" }, shape),
    el("span", { className: "who" }, el("b", {}, seat.name), el("small", {}, remark)),
    seat.captions.length === 0 && seat.showing.filter(Boolean).map((name) => cardPicture(game, name)),
    el("span", { className: "count" }, game.about && el("small", {}, "about "), String(seat.cards)),
    seat.captions.length > 0 &&
      el(
        "div",
        { className: "captioned" },
        seat.captions.map((caption, card) => el("span", {}, cardPicture(game, seat.showing[card]), caption)),
      ),
  );
}

function choices(game) {
  const [question] = game.choices.filter((choice) => choice.question); // one at a time, the newest first
  const rows = [question, ...game.choices.filter((choice) => !choice.question)].filter(Boolean).map((choice) => {
    const choose = (index) =>
      trying(() => request("POST", "choose", { body: { game: game.number, id: choice.id, index } }));
    return el(
      "div",
      { className: choice.question ? "row question" : "row", role: "group", "aria-label": choice.prompt },
      choice.card && cardPicture(game, choice.card),
      el("span", {}, choice.prompt),
      choice.labels.map((label, index) => button(label, choose(index))),
    );
  });
  return [rows, takeChoices(game), game.notes.map((note) => el("p", { className: "note" }, note))];
}

function marks(game, verdict, { size }) {
  if (!size || !verdict?.points) return [];
  part("marks").setAttribute("viewBox", `0 0 ${size[0]} ${size[1]}`);
  return verdict.points.map(([cx, cy]) => svg("circle", { cx, cy, r: size[1] / 22 }));
}
