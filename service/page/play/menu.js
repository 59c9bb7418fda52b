// More: everything that is not needed in every round.

import { openDecks } from "../decks/decks.js";
import { openCamera } from "../devices/cameras.js";
import { openLink } from "../devices/joining.js";
import { isListening, toggleMicrophone } from "../devices/microphone.js";
import { openHistory } from "../history/history.js";
import { openLock } from "../history/lock.js";
import { photoButton } from "../photos/photo.js";
import { openRecording } from "../recordings/recording.js";
import { openSetup } from "../setup/setup.js";
import { request } from "../shared/api.js";
import { languageSwitch, segmented } from "../shared/controls.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { backTo, closeSheet, openSheet } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { showBar } from "./bar.js";
import { chooseBuzzer } from "./buzzer.js";
import { openHowToPlay } from "./how-to-play.js";
import { resumeButton } from "./put-aside.js";
import { stateNow } from "./state.js";

/**
 * A tile that leads somewhere.
 * @param {import("../shared/icons.js").IconName} picture
 * @param {string} label
 * @param {() => unknown} open
 * @param {string} className
 */
export const entry = (picture, label, open, className = "") =>
  button(
    [icon(picture), label],
    trying(() => open()),
    className,
  );

export const setUp = trying(() => openSetup());

export const watchEntry = () =>
  entry("eye", t("play.just-watch"), async () => {
    await request("POST", "watch");
    closeSheet();
  });

export const practiceEntry = () =>
  el("a", { className: "button", href: `practice.html${location.search}` }, icon("target"), t("play.practice"));

export const videoEntry = () => entry("video", t("recordings.title"), openRecording, "grown-up");

export function photoEntry() {
  const tile = photoButton();
  tile.prepend(icon("photo"));
  return tile;
}

export function openMore() {
  const { game, camera, unfinished, mode } = stateNow();
  const isReal = !camera.simulated;
  /** @param {() => unknown} open */
  const withWayBack = (open) => async () => {
    await open();
    backTo(openMore);
  };
  const ofGame = game && [
    entry(
      "book",
      t("play.how-to-play"),
      withWayBack(() => openHowToPlay(game)),
    ),
    game.has_buzzers && entry("buzzer", t("play.use-as-buzzer"), withWayBack(chooseBuzzer)),
  ];
  openSheet(
    "more",
    t("play.more"),
    unfinished && resumeButton(unfinished),
    section(t("play.playing"), [
      ofGame,
      isReal && [entry("plus", t("play.new-game"), openSetup), mode !== "watching" && watchEntry()],
    ]),
    game?.live_rules.map((rule) => ruleSwitch(game, rule)),
    section(t("play.between-games"), [
      practiceEntry(),
      entry("clock", t("play.history"), openHistory, "grown-up"),
      entry("cards", t("play.decks"), openDecks),
      photoEntry(),
      videoEntry(),
    ]),
    section(t("play.devices"), [
      entry("phone", t("play.add-screen"), openLink),
      isReal && entry("camera", t("play.camera"), () => openCamera(game)),
      entry("microphone", isListening() ? t("play.microphone-off") : t("play.microphone-on"), switchMicrophone),
      entry(
        "lock",
        t("history.lock"),
        withWayBack(async () => openLock(await request("GET", "locked"))),
      ),
    ]),
    languageSwitch(),
  );
}

/** @type {(title: string, entries: Child) => Child} */
const section = (title, entries) => [el("h3", {}, title), el("div", { className: "ways" }, entries)];

/**
 * @param {Api["Game"]} game
 * @param {Api["LiveRule"]} rule
 */
function ruleSwitch(game, { name, title, value, labels }) {
  const options = Object.entries(labels).map(([id, label]) => ({ value: id, label }));
  const change = trying((/** @type {string} */ chosen) =>
    request("POST", "rule", { body: { game: game.number, name, value: chosen } }).catch((error) => {
      openMore(); // which shows the rule as it still is
      throw error;
    }),
  );
  const label = el("b", { className: "grown-up" }, title);
  return el("div", { className: "live-rule" }, label, segmented(title, options, value, change));
}

async function switchMicrophone() {
  if (!isSecureContext) return offerHttps();
  await toggleMicrophone();
  closeSheet();
  showBar();
}

async function offerHttps() {
  const { secure_port: port } = await request("GET", "link");
  const href = Object.assign(new URL(location.href), { protocol: "https:", port });
  const link = port && el("a", { className: "button main", href }, t("play.open-https"));
  openSheet("https", t("play.needs-https"), el("div", { className: "stack" }, el("p", {}, t("play.why-https")), link));
  backTo(openMore);
}
