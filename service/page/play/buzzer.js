// @ts-nocheck
// A phone as one player's buzzer.

import { request } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { seatStyle } from "../shared/seats.js";
import { openSheet, say } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { openClaim } from "./emojinks.js";

let player = null;

export function chooseBuzzer(latest) {
  openSheet(
    "more",
    "Whose buzzer is this?",
    el(
      "div",
      { className: "stack" },
      latest().game.seats.map(({ name }) =>
        button(name, () => {
          player = name;
          openBuzzer(latest);
        }),
      ),
    ),
  );
}

function openBuzzer(latest) {
  const press = trying(async () => {
    const { game } = latest();
    const grab = game.choices.find(({ id }) => id === "grab"); // offered where no camera can see the race
    const [verdict] = grab
      ? await request("POST", "choose", {
          body: { game: game.number, id: grab.id, index: grab.labels.indexOf(player) },
        })
      : await request("POST", "buzz", { body: { game: game.number, player } });
    if (game.panel.round) openClaim(game, player, () => openBuzzer(latest));
    else say(verdict?.text ?? "Too late.", verdict ? "good" : "bad");
  });
  const { shape, style } = seatStyle(latest().game.seats.findIndex(({ name }) => name === player));
  openSheet(
    "buzzer",
    player,
    el("button", { type: "button", className: "buzz", style, onclick: press, "aria-label": "Buzz" }, shape),
  );
}
