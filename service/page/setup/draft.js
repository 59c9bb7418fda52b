// All that has been chosen for the next game, until it starts.

import { hoursApart, hoursClockwise } from "./clock.js";

/** @typedef {import("./clock.js").Place} Place */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} hour
 * @property {"guessed" | "remembered" | "taken"} seat Only a seat that someone has taken is trusted.
 * @property {Place | null} pile Where their cards lie, if people have said.
 * @property {number} headStart
 */

/** @type {Place} The referee finds the table's centre by itself while it is left here. */
export const MIDDLE = [0.5, 0.5];
const NEAR_SIDE_H = 6;
const WIDEST_SEAT_H = 0.9; // two children on a table's short side are about an hour apart
const ALL_SEATS_H = 7; // of the 12, so that at a full table there is still room between neighbours

export class Draft {
  /** @type {Player[]} As their names are listed. */
  players = [];
  /** @type {Player | undefined} Who has been said to start. */
  starter;
  /** @type {Record<string, string>} */
  rules = {};
  /** @type {number | null} */
  cards = null;
  centre = MIDDLE;
  isUnderWay = false;
  isStarting = false; // the seats have been sent, and with them the colours
  /** @type {string[]} The latest first. */
  #chosenDecks = [];

  /**
   * @param {Api["GameChoice"][]} games
   * @param {Api["Shelved"][]} decks
   * @param {Api["NewGame"] | undefined} last How the last game was started.
   */
  constructor(games, decks, last) {
    this.decks = decks;
    this.game = games.find(({ id }) => id === last?.game) ?? games[0];
    if (last?.game === this.game.id) this.#recall(last);
  }

  /** @param {Api["NewGame"]} last */
  #recall(last) {
    this.players = last.players.map(({ name, hour, pile, head_start: headStart }) => ({
      name,
      hour,
      seat: "remembered",
      pile,
      headStart,
    }));
    this.starter = this.players[0];
    this.centre = last.centre;
    if (last.deck) this.#chosenDecks = [last.deck];
    if (this.deck.id === last.deck) this.cards = last.cards;
    // A rule that gives answers away needs the PIN, which would stop a child who only wants to play.
    const rules = Object.entries(last.rules).filter(([name]) => this.game.rules[name]?.grown_up === false);
    this.rules = Object.fromEntries(rules);
  }

  /**
   * Only the players and their seats come along from another game.
   * @param {Api["GameChoice"]} game
   */
  chooseGame(game) {
    if (game.id !== this.game.id) {
      Object.assign(this, { starter: undefined, rules: {}, cards: null, isUnderWay: false });
      for (const player of this.players) Object.assign(player, { pile: null, headStart: 0 });
    }
    this.game = game;
    this.players = this.players.filter((player) => player.name);
    while (this.players.length < game.players[0]) this.addPlayer();
    this.#spreadGuesses();
  }

  /** Those that the game can start with. Its built-in deck is always one. */
  get fittingDecks() {
    return this.decks.filter((deck) => deck.games.includes(this.game.id));
  }

  /** The latest that was chosen, or else one that has been taught. */
  get deck() {
    const fitting = this.fittingDecks;
    const chosen = this.#chosenDecks.flatMap((id) => fitting.filter((deck) => deck.id === id));
    return chosen[0] ?? fitting.find((deck) => deck.teachable && deck.printable) ?? fitting[0];
  }

  /** @param {string} id */
  chooseDeck(id) {
    this.#chosenDecks.unshift(id);
    this.cards = null;
  }

  /** @param {string} name */
  rule = (name) => this.rules[name] ?? this.game.rules[name].values[0];

  addPlayer() {
    this.players.push({ name: "", hour: this.#freestHour(), seat: "guessed", pile: null, headStart: 0 });
    this.#spreadGuesses();
  }

  /** @param {string[]} names Those who are listed already keep their seats. */
  setNames(names) {
    this.players = this.players.filter(({ name }) => names.includes(name));
    for (const name of names) {
      if (this.players.some((player) => player.name === name)) continue;
      this.addPlayer();
      this.players[this.players.length - 1].name = name;
    }
    this.players.sort((one, other) => names.indexOf(one.name) - names.indexOf(other.name));
    this.#spreadGuesses();
  }

  /** @param {Player} player */
  removePlayer(player) {
    this.players = this.players.filter((other) => other !== player);
    this.#spreadGuesses();
  }

  #freestHour() {
    const hours = this.players.map(({ hour }) => hour % 12).sort((a, b) => a - b);
    const gaps = hours.map((hour, index) => (hours[index + 1] ?? hours[0] + 12) - hour);
    const widest = Math.max(...gaps);
    return hours.length > 0 ? (hours[gaps.indexOf(widest)] + widest / 2) % 12 : NEAR_SIDE_H;
  }

  /** While nothing is known of anyone's seat, they sit evenly round the table, as they are listed. */
  #spreadGuesses() {
    if (this.players.some(({ seat }) => seat !== "guessed")) return;
    for (const [index, player] of this.players.entries()) {
      this.#move(player, (NEAR_SIDE_H + (12 * index) / this.players.length) % 12);
    }
  }

  /** Hours that are nearer than this are one seat. */
  get seatWidth() {
    return Math.min(WIDEST_SEAT_H, ALL_SEATS_H / this.players.length);
  }

  /**
   * Who else is in the seat at an hour.
   * @param {Player} player
   * @param {number} hour
   * @returns {Player | undefined}
   */
  otherAt(player, hour) {
    const near = this.players.filter((other) => other !== player && hoursApart(other.hour, hour) < this.seatWidth);
    return near.sort((a, b) => hoursApart(a.hour, hour) - hoursApart(b.hour, hour))[0];
  }

  /**
   * Anyone who was there changes places with them.
   * @param {Player} player
   * @param {number} hour
   */
  takeSeat(player, hour) {
    if (this.isStarting) return;
    const other = this.otherAt(player, hour);
    if (other) {
      this.#move(other, player.hour);
      other.seat = "guessed";
    }
    this.#move(player, hour);
    player.seat = "taken";
  }

  /**
   * A pile marker that stayed behind would give the player whatever the next in that seat takes.
   * @param {Player} player
   * @param {number} hour
   */
  #move(player, hour) {
    if (hour !== player.hour) Object.assign(player, { hour, pile: null });
  }

  get areSeatsTaken() {
    return this.players.every(({ seat }) => seat === "taken");
  }

  /** Who starts by the game's rules, if it has one for that and people have said. */
  get first() {
    return this.game.starter ? this.players.find((player) => player === this.starter) : undefined;
  }

  /** Clockwise. A player's place in it gives their colour and shape, here and in play. */
  get turnOrder() {
    const from = (this.first ?? this.players[0]).hour;
    return [...this.players].sort((a, b) => hoursClockwise(from, a.hour) - hoursClockwise(from, b.hour));
  }

  get playing() {
    return { game: this.game.id, deck: this.deck.id };
  }

  /** @returns {Api["NewGame"]} */
  get newGame() {
    return {
      ...this.playing,
      cards: this.cards,
      rules: this.rules,
      centre: this.centre,
      players: this.turnOrder.map(({ name, hour, pile, headStart }) => ({ name, hour, pile, head_start: headStart })),
    };
  }
}
