// @ts-nocheck
// Taking the players' word for their counts.

import { request } from "../shared/api.js";
import { el, field, number } from "../shared/dom.js";
import { openSheet } from "../shared/sheet.js";
import { form } from "../shared/trying.js";

export function openCounts(game) {
  const inputs = game.seats.map((seat) => number(seat.cards, 0, { required: true }));
  const final = el("input", { type: "checkbox", checked: game.over });
  const cards = () => Object.fromEntries(game.seats.map((seat, index) => [seat.name, inputs[index].valueAsNumber]));
  let { revision } = game;
  const save = () =>
    request("POST", "counts", { body: { game: game.number, revision, cards: cards(), final: final.checked } }).catch(
      (error) => {
        revision = error.state?.game?.revision ?? revision; // they have been told, and may save again
        throw error;
      },
    );
  openSheet(
    "counts",
    `Count the ${game.counting}`,
    form(
      "Save",
      save,
      game.seats.map((seat, index) => field(seat.name, inputs[index])),
      field("The game is over", final),
    ),
  );
}
