// A phone as one player's buzzer. The cards to claim on never appear where the buzzer is, so no press can land on them.

import { microphoneSwitch } from "../disputes/microphone-switch.js";
import { request } from "../shared/api.js";
import { el, update } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { closeSheet, openSheet, sheet, sheetIs } from "../shared/sheet.js";
import { sentenceFor } from "../shared/trouble.js";
import { t } from "../shared/words.js";
import { questionOf } from "./choices.js";
import { Claim, mayClaim } from "./claims.js";
import { styleOf, symbolPicture } from "./pictures.js";
import { leads, score, whatCounts } from "./scores.js";
import { gameNow, stateNow } from "./state.js";

const SAME_PRESS_MS = 1000; // presses that follow each other more closely are one excited press
const RESULT_MS = 3000; // that a result stays on the buzzer

/** @type {Buzzer | undefined} */
let buzzer;

// The tab's address keeps whose buzzer it is, so that a reload comes back to it.
let wanted = new URLSearchParams(location.hash.slice(1)).get("buzzer");

/** @param {string | null} player */
function keepInAddress(player) {
  const hash = player === null ? "" : `#${new URLSearchParams({ buzzer: player })}`;
  history.replaceState(history.state, "", location.pathname + location.search + hash);
}

sheet.addEventListener("close", () => {
  if (buzzer && !sheet.open) keepInAddress(null);
});

export function chooseBuzzer() {
  const game = gameNow();
  const players = game.seats.map(({ name }) => {
    const { shape, style } = styleOf(game, name);
    const onclick = () => openBuzzer(gameNow(), name);
    return el("button", { type: "button", className: "name-tag big", style, onclick }, shape, el("span", {}, name));
  });
  openSheet("offer", t("play.whose-buzzer"), el("div", { className: "options" }, players));
}

/**
 * @param {Api["Game"]} game
 * @param {string} player
 */
function openBuzzer(game, player) {
  keepInAddress(player);
  buzzer = new Buzzer(player);
  openSheet("buzzer", t("play.buzzer-of", { player }), microphoneSwitch(player), buzzer.element);
  buzzer.show(game);
}

/** @param {Api["Game"] | null} game */
export function followBuzzer(game) {
  if (wanted !== null && game && seatOf(game, wanted)) openBuzzer(game, wanted);
  if (game) wanted = null;
  if (!buzzer || !sheetIs("buzzer")) return;
  if (game && seatOf(game, buzzer.player)) buzzer.follow(game);
  else closeSheet();
}

/** @type {(game: Api["Game"], player: string) => Api["Seat"] | undefined} */
const seatOf = (game, player) => game.seats.find(({ name }) => name === player);

class Buzzer {
  scores = el("div", { className: "buzzer-scores", tabIndex: 0 });
  stage = el("div", { className: "buzzer-stage" }, this.scores);
  status = el("b", { role: "status" });
  pad = el("button", { type: "button", className: "buzz", "aria-label": t("play.buzz") });
  element = el("div", { className: "buzzer-body" }, this.stage, el("div", { className: "pad" }, this.pad, this.status));
  /** @type {Claim | null} */
  claim = null;
  /** @type {{ text: string, tone: string } | null} */
  result = null;
  resultTimer = 0;
  pressedAt = -Infinity;

  /** @param {string} player */
  constructor(player) {
    this.player = player;
    this.pad.addEventListener("pointerdown", (event) => this.press(event));
    this.pad.addEventListener("click", (event) => event.detail === 0 && this.press(event)); // the keyboard
  }

  /** @param {Api["Game"]} game */
  show(game) {
    const seat = seatOf(game, this.player);
    if (!seat) return;
    this.element.style.setProperty("--seat-fill", styleOf(game, this.player).style["--seat-fill"]);
    const verdict = game.news.headline?.verdict;
    const news = verdict?.text === this.result?.text ? undefined : verdict; // or the buzzer is saying it
    update(this.scores, [game.seats, game.about, news, questionOf(game)?.id], () => standings(game, seat, news));
    const onStage = this.claim?.element ?? this.scores;
    if (!onStage.isConnected) this.stage.replaceChildren(onStage);
    const { text, tone } = this.result ?? this.invitation(game, seat);
    this.status.textContent = text;
    this.pad.dataset.tone = tone;
  }

  /**
   * @param {Api["Game"]} game
   * @param {Api["Seat"]} seat
   */
  invitation(game, seat) {
    if (game.over) return { text: t("play.game-over"), tone: "idle" };
    if (game.paused) return { text: t("play.paused"), tone: "idle" };
    if (this.claim) return { text: t("play.now-tap-it"), tone: "idle" };
    if (seat.can_buzz) return { text: t("play.buzz"), tone: "" };
    return { text: seat.note ?? t("play.wait-for-cards"), tone: "idle" };
  }

  /** @param {Api["Game"]} game */
  async follow(game) {
    this.show(game);
    const { claim } = this;
    if (!claim || (await claim.isOpenIn(game)) || claim !== this.claim) return;
    this.claim = null;
    const verdict = game.news.headline?.verdict;
    const isBeaten = verdict?.tone === "good" && verdict.player !== this.player;
    if (isBeaten) this.tell(t("play.too-late"), "bad");
    else this.refresh();
  }

  refresh() {
    const { game } = stateNow();
    if (game) this.show(game);
  }

  /**
   * @param {string} text
   * @param {string} tone
   */
  tell(text, tone) {
    this.result = { text, tone };
    clearTimeout(this.resultTimer);
    this.resultTimer = setTimeout(() => {
      this.result = null;
      this.refresh();
    }, RESULT_MS);
    this.refresh();
  }

  /** @param {Event} event */
  press({ timeStamp }) {
    const game = gameNow();
    if (game.paused || !seatOf(game, this.player)?.can_buzz) return;
    const isRepeat = timeStamp < this.pressedAt + SAME_PRESS_MS;
    this.pressedAt = timeStamp;
    if (!isRepeat && !this.claim) this.buzz(game).catch((error) => this.tell(sentenceFor(error), "bad"));
  }

  /** @param {Api["Game"]} game */
  async buzz(game) {
    const { player } = this;
    const verdicts = await request("POST", "buzz", { body: { game: game.number, player }, repeat: true });
    const verdict = verdicts.find((one) => one.player === player) ?? verdicts.at(0);
    if (!mayClaim(game, player)) return this.tell(verdict?.text ?? t("play.too-late"), verdict?.tone ?? "bad");
    const claim = await Claim.begin(game, player, ({ text, tone }) => {
      if (tone !== "bad") this.claim = null;
      this.tell(text, tone);
    });
    if (!claim) return this.tell(t("play.no-cards"), "doubt");
    if (!verdict) return this.tell(t("play.too-late"), "bad");
    this.claim = claim;
    this.result = null;
    this.refresh();
  }
}

/**
 * @param {Api["Game"]} game
 * @param {Api["Seat"]} own
 * @param {Api["VerdictJson"] | undefined} verdict
 */
function standings(game, own, verdict) {
  const others = game.seats.filter((seat) => seat !== own);
  others.sort((one, other) => one.place - other.place);
  /** @param {Api["Seat"]} seat */
  function line(seat) {
    const { shape, style } = styleOf(game, seat.name);
    return el("li", { style }, shape, el("b", {}, seat.name), leads(game, seat) && icon("trophy"), score(game, seat));
  }
  const picture = verdict && "round" in verdict && symbolPicture(game, verdict.round);
  const isAsked = verdict && verdict.id === questionOf(game)?.id;
  return [
    el("small", {}, whatCounts(game)),
    el("ul", {}, [own, ...others].map(line)),
    verdict && el("p", { "data-tone": verdict.tone }, picture, verdict.text),
    isAsked && el("small", {}, t("play.answer-elsewhere")),
  ];
}
