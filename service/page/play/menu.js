// @ts-nocheck
// The buttons along the top, and the first screen.

import { openDecks } from "../decks/decks.js";
import { openCamera } from "../devices/cameras.js";
import { openLink } from "../devices/joining.js";
import { isListening, toggleMicrophone } from "../devices/microphone.js";
import { openCounts } from "../disputes/counts.js";
import { openDispute, openLastMinute } from "../disputes/dispute.js";
import { openHistory } from "../history/history.js";
import { photoButton } from "../photos/photo.js";
import { openSetup, rulesCard } from "../setup/setup.js";
import { request } from "../shared/api.js";
import { languageSwitch } from "../shared/controls.js";
import { button, el } from "../shared/dom.js";
import { closeSheet, openSheet } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { openTeaching } from "../teach/begin.js";
import { chooseBuzzer } from "./buzzer.js";
import { isMuted, needsTap, setMuted } from "./voice.js";

const practiceLink = () => el("a", { className: "button", href: `practice.html${location.search}` }, "Practice");
const send = (route) =>
  trying(async () => {
    await request("POST", route);
    closeSheet();
  });

export function welcome({ watching, unfinished }) {
  const resume =
    unfinished && button(`Resume ${unfinished.title}: ${unfinished.players.join(", ")}`, send("resume"), "main");
  return el(
    "div",
    {},
    el("p", {}, watching ? "Just watching. Tap Dispute to look back." : "Point the camera at the table."),
    el(
      "div",
      { className: "row" },
      resume,
      button(
        "Set up a game",
        trying(() => openSetup()),
        resume ? "" : "main",
      ),
      !watching && button("Just watch", send("watch")),
      button("Teach a box", trying(openTeaching)),
      photoButton(),
      practiceLink(),
    ),
  );
}

// `latest` gives the state as it is when a button is tapped, so that the buttons need not be rebuilt under a finger.
export function menu(latest, refresh) {
  const { game, watching } = latest();
  const command = (route, details) =>
    trying(() =>
      request("POST", route, {
        body: { game: game.number, revision: latest().game.revision, ...details },
        repeat: route === "pause",
      }),
    );
  const hints = game?.house.hints;
  return [
    hints &&
      el(
        "button",
        {
          type: "button",
          onclick: command("rule", { name: "hints", value: hints === "on" ? "off" : "on" }),
          "aria-pressed": hints === "on",
        },
        "Hints",
      ),
    game?.undoable && button("Undo", command("log/undo")),
    game &&
      el(
        "button",
        { type: "button", onclick: command("pause", { paused: !game.paused }), "aria-pressed": game.paused },
        game.paused ? "Go on" : "Pause",
      ),
    game && button("Counts", () => openCounts(latest().game)),
    isListening() && el("span", { className: "note" }, "Microphone on"),
    button(needsTap() ? "Tap for sound" : isMuted() ? "Unmute" : "Mute", ({ target }) => {
      setMuted(target.textContent === "Mute");
      refresh();
    }),
    button("More", () => openMore(latest, refresh)),
    (game || watching) &&
      button(
        "Dispute",
        trying(() => (game ? openDispute(latest().game) : openLastMinute())),
        "main",
      ),
  ];
}

function openMore(latest, refresh) {
  const { game, camera } = latest();
  const microphone = trying(async () => {
    if (!isSecureContext) return offerHttps();
    await toggleMicrophone();
    closeSheet();
    refresh();
  });
  const rules = trying(async () =>
    openSheet("rules", game.title, rulesCard((await request("GET", "games")).find(({ id }) => id === game.id))),
  );
  openSheet(
    "more",
    "More",
    el(
      "div",
      { className: "tiles" },
      !camera.simulated && [
        button(
          "New game",
          trying(() => openSetup()),
        ),
        button("Just watch", send("watch")),
        button(
          "Camera",
          trying(() => openCamera(game)),
        ),
      ],
      game && [button("How to play", rules), button("Use as a buzzer", () => chooseBuzzer(latest))],
      photoButton(),
      practiceLink(),
      button(
        "Decks",
        trying(() => openDecks()),
      ),
      button("History", trying(openHistory)),
      button("Add a screen", trying(openLink)),
      button(isListening() ? "Microphone off" : "Microphone on", microphone),
    ),
    languageSwitch(),
  );
}

async function offerHttps() {
  const { secure_port: port } = await request("GET", "link");
  const href = Object.assign(new URL(location), { protocol: "https:", port });
  const about =
    "Browsers lend their microphone, and keep the screen on, only over HTTPS. This computer made its own certificate, so you are warned once: choose Advanced or Show Details, then go on.";
  openSheet(
    "more",
    "This needs HTTPS",
    el(
      "div",
      { className: "stack" },
      el("p", {}, about),
      port && el("a", { className: "button", href }, "Open over HTTPS"),
    ),
  );
}
