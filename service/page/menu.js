// The buttons along the top, and the first screen.

import { request } from "./api.js";
import { openCounts } from "./counts.js";
import { openDispute, openLastMinute } from "./dispute.js";
import { button, el } from "./dom.js";
import { openHistory } from "./history.js";
import { photoButton } from "./photo.js";
import { openSetup } from "./setup.js";
import { closeSheet, openSheet, trying } from "./sheet.js";
import { openDecks } from "./teach.js";

const send = (path, details) => trying(async () => {
  await request("POST", path, details);
  closeSheet();
});

export function welcome({ watching, unfinished }) {
  const resume = unfinished && button(`Resume ${unfinished.title}: ${unfinished.players.join(", ")}`, send("resume"), "main");
  return el(
    "div", {},
    el("p", {}, watching ? "Just watching. Tap Dispute to look back." : "Point the camera at the table."),
    el("div", { className: "row" }, resume, button("Set up a game", trying(() => openSetup()), resume ? "" : "main"), !watching && button("Just watch", send("watch")), photoButton()),
  );
}

// `latest` gives the state as it is when a button is tapped, so that the buttons need not be rebuilt under a finger.
export function menu(latest) {
  const { game, watching } = latest();
  const command = (path, details) => trying(() => request("POST", path, { game: game.number, revision: latest().game.revision, ...details }));
  const hints = game?.house.hints;
  return [
    hints && el("button", { type: "button", onclick: command("rule", { name: "hints", value: hints === "on" ? "off" : "on" }), "aria-pressed": hints === "on" }, "Hints"),
    game?.undoable && button("Undo", command("log/undo")),
    game && el("button", { type: "button", onclick: command("pause", { paused: !game.paused }), "aria-pressed": game.paused }, game.paused ? "Go on" : "Pause"),
    game && button("Counts", () => openCounts(latest().game)),
    button("More", () => openMore(latest())),
    (game || watching) && button("Dispute", trying(() => (game ? openDispute(latest().game) : openLastMinute())), "main"),
  ];
}

function openMore({ game, camera }) {
  openSheet("more", "More", el(
    "div", { className: "stack" },
    !camera.simulated && [button("New game", trying(() => openSetup(game))), button("Just watch", send("watch"))],
    photoButton(), button("Decks", trying(openDecks)), button("History", trying(() => openHistory(game))),
  ));
}
