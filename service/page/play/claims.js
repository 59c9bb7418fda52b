// Claiming a round, by tapping the shared symbol on two enlarged cards.

import { request, url } from "../shared/api.js";
import { button, el, spotStyle } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { nameTag } from "./pictures.js";
import { gameNow } from "./state.js";

const DOUBLE_TAP_MS = 500;
const TAP_SLACK = 1.35; // symbol radii, within which the referee takes a tap to be on it
const REST_MS = 800; // for each wrong tap in a round so far, so that tapping everything does not pay
const LONGEST_REST_MS = 4000; // or a small child gives up

/** @type {Map<string, { round: string, mistakes: number, until: number }>} By player. It outlasts closing the cards. */
const rests = new Map();

/** @type {(game: Api["Game"], player: string) => boolean} */
export const mayClaim = (game, player) => !game.paused && game.panel.claimants.includes(player);

/** One player's cards to tap, for as long as their round is open. */
export class Claim {
  element = el("div", { className: "claim-cards" });
  /** @type {Api["OpenRound"][]} Never empty. The first is showing. */
  rounds;
  /** @type {HTMLElement | null} The button that shows the answer, where there is one. */
  hint = null;
  isAllAtOnce = false; // the game has no rounds, so another's play only changes the cards
  isStale = false; // its cards have moved, and no others show yet
  readyAt = 0;
  touchedAt = performance.now();

  /**
   * Resolves to null if the player has nothing to claim.
   * @param {Api["Game"]} game
   * @param {string} player
   * @param {(verdict: Api["VerdictJson"]) => void} judged
   */
  static async begin(game, player, judged) {
    const rounds = await request("GET", "rounds", { query: { player } });
    return rounds.length > 0 ? new Claim(game.number, player, rounds, judged) : null;
  }

  /**
   * @param {number} game
   * @param {string} player
   * @param {Api["OpenRound"][]} rounds
   * @param {(verdict: Api["VerdictJson"]) => void} judged
   */
  constructor(game, player, rounds, judged) {
    this.game = game;
    this.player = player;
    this.rounds = rounds;
    this.judged = judged;
    this.isJudging = false;
    this.isHelped = false;
    this.tappedAt = -Infinity;
    this.element.addEventListener("pointerdown", () => (this.touchedAt = performance.now()));
    this.show();
    this.showRest();
  }

  get restLeftMs() {
    return Math.max(rests.get(this.player)?.until ?? 0, this.readyAt) - performance.now();
  }

  showRest() {
    const left = this.restLeftMs;
    this.element.classList.toggle("resting", left > 0 || this.isStale);
    if (left > 0) setTimeout(() => this.showRest(), left);
  }

  beginRest() {
    const round = `${this.game}/${this.rounds[0].id}`;
    const last = rests.get(this.player);
    const mistakes = last?.round === round ? last.mistakes + 1 : 1;
    const until = performance.now() + Math.min(mistakes * REST_MS, LONGEST_REST_MS);
    rests.set(this.player, { round, mistakes, until });
    this.showRest();
  }

  /** @param {Api["Game"] | null} game */
  async isOpenIn(game) {
    if (game?.number !== this.game || !mayClaim(game, this.player)) return false;
    const open = await request("GET", "rounds", { query: { player: this.player } }).catch(() => []);
    return open.some(({ id }) => id === this.rounds[0].id);
  }

  show() {
    const showNext = trying(async () => {
      this.rounds = [...this.rounds.slice(1), this.rounds[0]];
      this.show();
      if (this.isHelped) await this.showAnswer();
    });
    const [{ spots, owners }] = this.rounds;
    const isAnyOwned = owners.some((owner) => owner !== null);
    const cards = owners.map((owner, card) =>
      el("figure", {}, isAnyOwned && whoseCard(owner), this.enlarged(card, spots[card])),
    );
    this.element.replaceChildren(...cards);
    const other = this.rounds.length > 1 && button([icon("cards"), t("play.other-cards")], showNext);
    if (other || this.hint) this.element.append(el("div", { className: "claim-actions" }, other, this.hint));
  }

  /** Shows the cards that the player has now, against the same rival if it can. Resolves to whether there are any. */
  async renew() {
    this.isStale = true;
    this.showRest();
    const rounds = await request("GET", "rounds", { query: { player: this.player } }).catch(() => []);
    if (rounds.length === 0) return false;
    const before = JSON.stringify(this.rounds[0].owners);
    const first = Math.max(
      rounds.findIndex(({ owners }) => JSON.stringify(owners) === before),
      0,
    );
    this.rounds = [...rounds.slice(first), ...rounds.slice(0, first)];
    this.isStale = false;
    this.readyAt = performance.now() + REST_MS; // a tap that was meant for the old cards is no wrong claim
    this.show();
    this.showRest();
    return true;
  }

  async showAnswer() {
    const { spots, sure } = await request("GET", "rounds/{number}/answer", { path: { number: this.rounds[0].id } });
    const cards = this.element.querySelectorAll(".enlarged");
    this.isHelped = true;
    this.hint?.setAttribute("aria-pressed", "true");
    spots.forEach((spot, card) => cards[card].append(el("span", { className: "answer", style: spotStyle(spot) })));
    if (!sure) say(t("play.not-sure"), "doubt");
  }

  /**
   * The buttons are for keyboards. A finger lands on the picture, where it may find a symbol that has no button.
   * @param {number} card
   * @param {number[][]} spots
   */
  enlarged(card, spots) {
    /** @type {HTMLElement[]} */
    const targets = spots.map((spot, index) =>
      el("button", {
        type: "button",
        "aria-label": t("play.symbol-of-card", { card: card + 1, symbol: index + 1 }),
        style: spotStyle(spot),
        onclick: trying(() => this.judge(card, spot[0], spot[1], targets[index])),
      }),
    );
    const path = { number: this.rounds[0].id, index: card };
    const src = url("rounds/{number}/cards/{index}.jpg", { path, version: this.game });
    const picture = el("img", { src, alt: t("play.card-number", { card: card + 1 }), draggable: false });
    const tap = trying((/** @type {MouseEvent} */ { offsetX, offsetY, timeStamp }) => {
      const isSecond = timeStamp < this.tappedAt + DOUBLE_TAP_MS;
      this.tappedAt = timeStamp;
      const [x, y] = [offsetX / picture.width, offsetY / picture.height];
      return isSecond || this.judge(card, x, y, targets[spotAt(spots, x, y)]);
    });
    picture.addEventListener("click", tap);
    const enlarged = el("div", { className: "enlarged awaited" }, picture, targets);
    picture.addEventListener("load", () => enlarged.classList.remove("awaited"));
    return enlarged;
  }

  /**
   * A wrong symbol is crossed out, and the cards rest for a moment.
   * @param {number} card
   * @param {number} x
   * @param {number} y
   * @param {HTMLElement | undefined} target
   */
  async judge(card, x, y, target) {
    if (this.isJudging || this.isStale || this.restLeftMs > 0 || target?.classList.contains("wrong")) return;
    this.isJudging = true;
    const body = { game: this.game, player: this.player, card, x, y };
    const verdicts = await request("POST", "rounds/{number}/claim", {
      path: { number: this.rounds[0].id },
      body,
    }).finally(() => (this.isJudging = false));
    const verdict = verdicts.findLast(({ player }) => player === this.player) ?? verdicts.at(-1);
    if (verdict?.tone === "bad") {
      this.beginRest();
      target?.classList.add("wrong");
      target?.append(icon("close"));
    }
    if (verdict) this.judged(verdict);
  }
}

/** @param {string | null} owner */
function whoseCard(owner) {
  return el("figcaption", {}, owner === null ? t("play.in-the-middle") : nameTag(gameNow(), owner));
}

/**
 * The index of the symbol under a tap, or -1.
 * @param {number[][]} spots
 * @param {number} x
 * @param {number} y
 */
function spotAt(spots, x, y) {
  const distances = spots.map(([left, top, across, down]) => Math.hypot((x - left) / across, (y - top) / down));
  const least = Math.min(...distances);
  return least <= TAP_SLACK ? distances.indexOf(least) : -1;
}
