// Changing an event's details, and adding one that the camera missed, by tapping players and pictures.

import { request } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { backTo, openSheet, sheet } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { question } from "./answers.js";
import { showUnchanged } from "./outcome.js";

const BEFORE_S = 0.45; // a card may have been in the air for so long
const AFTER_S = 0.01;
const EARLIEST_S = 0.001; // a time of nought would be taken for "now"

/** @type {Record<string, import("../shared/icons.js").IconName>} */
const SIGNS = { player: "hand", pile: "cards", card: "cards", target: "target", symbol: "star" };

/** @typedef {import("./dispute.js").DisputeSheet} DisputeSheet */
/** @typedef {Record<string, string | null>} Values */

/** @param {Api["TimelineRow"]} row */
export const wordsOf = ({ verdicts, text }) => verdicts.map((verdict) => verdict.text).join(" ") || text;

/**
 * Those of some fields that have anything to choose from.
 * @param {Api["Timeline"]} timeline
 * @param {object} fields
 */
export const choosable = ({ options }, fields) => Object.keys(fields).filter((field) => options[field].length > 0);

/**
 * Whether a field's options are the players. Otherwise they are cards or symbols.
 * @param {Api["Timeline"]} timeline
 * @param {string} field
 */
const isOfPlayers = ({ options }, field) => options[field].every((value) => options.player.includes(value));

/**
 * @param {Api["Timeline"]} timeline
 * @param {string} field
 */
function promptFor(timeline, field) {
  /** @type {Record<string, string>} */
  const prompts = {
    player: t("disputes.ask-player"),
    pile: t("disputes.ask-pile"),
    card: t("disputes.ask-card"),
    target: isOfPlayers(timeline, field) ? t("disputes.ask-receiver") : t("disputes.ask-target"),
    symbol: t("disputes.ask-symbol"),
  };
  return prompts[field];
}

/**
 * What a field of a kind of event may be, and how each value is shown.
 * @param {Api["Timeline"]} timeline
 * @param {string} kind
 * @param {string} field
 * @returns {(Omit<import("./answers.js").Reply, "onclick"> & { value: string | null })[]}
 */
function optionsFor(timeline, kind, field) {
  const isOptional = timeline.kinds[kind].fields[field];
  const values = timeline.options[field];
  if (isOfPlayers(timeline, field)) {
    const players = values.map((value) => ({ value, label: value, player: value }));
    return isOptional ? [...players, { value: null, label: t("disputes.nobody") }] : players;
  }
  const names = new Map(Object.entries(timeline.names));
  const pictures = values.map((value) => ({ value, label: names.get(value) ?? value, picture: value }));
  return isOptional ? [{ value: null, label: t("disputes.not-known"), sign: icon("help") }, ...pictures] : pictures;
}

/**
 * @param {string} title
 * @param {() => unknown} back
 * @param {...Child} content
 */
function show(title, back, ...content) {
  openSheet("entering", title, el("div", { className: "dispute-ruling" }, content));
  backTo(back);
  sheet.scrollTop = 0;
}

/** @type {(...content: Child[]) => HTMLElement} */
const recap = (...content) => el("p", { className: "entering-recap" }, content);

/**
 * Nobody gives a card to themselves, so naming the receiver as the giver, or the reverse, swaps the two.
 * @param {Api["Timeline"]} timeline
 * @param {Values} before
 * @param {Values} change
 */
function changed(timeline, before, change) {
  const { player, target } = { ...before, ...change };
  const isSwap = "player" in before && player === target && isOfPlayers(timeline, "target");
  return isSwap ? { player: before.target, target: before.player } : change;
}

/**
 * One tap changes one detail.
 * @param {DisputeSheet} dispute
 * @param {Api["Timeline"]} timeline
 * @param {Api["TimelineRow"]} row
 */
export function openChange(dispute, timeline, row) {
  const { event, label: kind, values } = row;
  if (kind === null) return;
  /** @type {(field: string, value: string | null) => unknown} */
  function set(field, value) {
    if (value === values[field]) return showUnchanged(dispute);
    const change = changed(timeline, values, { [field]: value });
    return dispute.correct((command) =>
      request("POST", "log/{event}/change", { path: { event }, body: { ...command, values: change } }),
    );
  }
  const questions = choosable(timeline, values).map((field) => {
    const replies = optionsFor(timeline, kind, field).map((option) => ({
      ...option,
      note: option.value === values[field] && t("disputes.as-it-stands"),
      onclick: trying(() => set(field, option.value)),
    }));
    return question(dispute.game, promptFor(timeline, field), replies);
  });
  show(t("disputes.what-to-change"), dispute.showing(dispute.wanted), recap(wordsOf(row)), questions);
}

/**
 * A question or a buzz is no moment that people remember, so the last play before it stands for it.
 * @param {Api["Timeline"]} timeline
 * @param {Api["TimelineRow"]} row
 */
function playAt({ rows }, row) {
  if (row.label !== null) return row;
  return rows.findLast((one) => one.label !== null && !one.struck && one.t <= row.t) ?? row;
}

/** Asks one question at a time: what was missed, each of its details, and when. The last answer adds it. */
export class Insertion {
  /**
   * @param {DisputeSheet} dispute
   * @param {Api["Timeline"]} timeline
   * @param {Api["TimelineRow"] | undefined} row The moment that people are looking at.
   */
  constructor(dispute, timeline, row) {
    this.dispute = dispute;
    this.timeline = timeline;
    this.row = row && playAt(timeline, row);
  }

  /** @returns {unknown} */
  askWhat() {
    const { dispute, timeline } = this;
    const leave = dispute.showing(dispute.wanted);
    const kinds = Object.entries(timeline.kinds).filter(([kind]) => this.canAdd(kind));
    if (kinds.length === 1) return this.askDetails(kinds[0][0], {}, leave);
    const replies = kinds.map(([kind, { title, fields }]) => ({
      label: title,
      sign: Object.keys(fields).map((field) => icon(SIGNS[field])),
      onclick: trying(() => this.askDetails(kind, {}, () => this.askWhat())),
    }));
    return show(t("disputes.add"), leave, question(dispute.game, t("disputes.what-missed"), replies));
  }

  /** @param {string} kind */
  canAdd(kind) {
    const { insertable, fields } = this.timeline.kinds[kind];
    const choices = choosable(this.timeline, fields);
    return insertable && Object.entries(fields).every(([field, isOptional]) => isOptional || choices.includes(field));
  }

  /**
   * The symbol of a player's move changes no count, so it is not asked for.
   * @param {string} kind
   */
  detailsOf(kind) {
    const { fields } = this.timeline.kinds[kind];
    return choosable(this.timeline, fields).filter((field) => !(field === "symbol" && "player" in fields));
  }

  /**
   * @param {string} kind
   * @param {Values} values Those that have been given.
   * @param {() => unknown} back
   * @returns {unknown}
   */
  askDetails(kind, values, back) {
    const { dispute, timeline } = this;
    const field = this.detailsOf(kind).find((one) => !(one in values));
    if (field === undefined) return this.askWhen(kind, values, back);
    const again = () => this.askDetails(kind, values, back);
    const replies = optionsFor(timeline, kind, field)
      .filter(({ player }) => !(field === "target" && player && player === values.player))
      .map((option) => ({
        ...option,
        onclick: trying(() => this.askDetails(kind, { ...values, [field]: option.value }, again)),
      }));
    const asked = question(dispute.game, promptFor(timeline, field), replies);
    return show(t("disputes.add"), back, this.soFar(kind, values), asked);
  }

  /**
   * @param {string} kind
   * @param {Values} values
   * @param {() => unknown} back
   */
  askWhen(kind, values, back) {
    const { dispute, row } = this;
    /** @param {number | null} time */
    const add = (time) =>
      dispute.correct((command) =>
        request("POST", "log/insert", { body: { ...command, label: kind, values, t: time } }),
      );
    if (!row) return add(null);
    const [note, before] = [wordsOf(row), Math.max(row.t - BEFORE_S, EARLIEST_S)];
    const replies = [
      { label: t("disputes.just-before"), sign: icon("back"), note, onclick: trying(() => add(before)) },
      { label: t("disputes.just-after"), sign: icon("next"), note, onclick: trying(() => add(row.t + AFTER_S)) },
    ];
    const now = { label: t("disputes.just-now"), sign: icon("clock"), onclick: trying(() => add(null)) };
    const asked = question(dispute.game, t("disputes.ask-when"), dispute.game.over ? replies : [now, ...replies]);
    return show(t("disputes.add"), back, this.soFar(kind, values), asked);
  }

  /**
   * @param {string} kind
   * @param {Values} values
   */
  soFar(kind, values) {
    const given = Object.entries(values).map(([field, value]) =>
      optionsFor(this.timeline, kind, field).find((option) => option.value === value),
    );
    return recap(
      this.timeline.kinds[kind].title,
      given.map((option) => el("b", {}, option?.label)),
    );
  }
}
