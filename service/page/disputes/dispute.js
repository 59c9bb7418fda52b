// Settling a dispute: one question, its evidence, and one tap for the ruling.

import { request } from "../shared/api.js";
import { iconButton } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { followers } from "../shared/live.js";
import { closeSheet, openSheet, say, sheet, sheetIs } from "../shared/sheet.js";
import { clockTime } from "../shared/times.js";
import { Trouble } from "../shared/trouble.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { question } from "./answers.js";
import { wordsOf } from "./entering.js";
import { evidenceView } from "./evidence.js";
import { showOutcome, showUnchanged } from "./outcome.js";
import { timelineView } from "./timeline.js";

const STALE = 409;
const LAST_LOOP_S = 3; // of the last minute, that loop at first

/** @type {Record<Api["Topic"], import("../shared/icons.js").IconName>} */
const ICONS = { who: "hand", pair: "cards", card: "help" };

/** @typedef {{ topic?: Api["Topic"] | null, event?: number, ask?: boolean }} Wanted */

/** @type {DisputeSheet | undefined} */
let open;

followers.add(({ game }) => sheetIs("dispute") && open?.follow(game));

/**
 * @param {Api["Game"]} game
 * @param {number} [event] By default, the last that was contested.
 */
export async function openDispute(game, event) {
  open = new DisputeSheet(game);
  await open.show({ event });
}

export async function openLastMinute() {
  const { replay, details } = await lastMinute();
  open = undefined;
  openSheet("dispute alone", t("disputes.last-minute"), replay, details);
}

async function lastMinute() {
  const frames = await request("GET", "replay");
  const end = frames.at(-1)?.t ?? 0;
  return evidenceView(frames, {
    start: end - LAST_LOOP_S,
    end,
    moment: end,
    close_ups: [],
    owners: [],
    points: [],
    listen_from: null,
  });
}

export class DisputeSheet {
  /** @type {Wanted} */
  wanted = {};
  revision = 0;
  isRuling = false;
  asked = 0; // so that a slow answer never takes the place of a later one

  /** @param {Api["Game"]} game */
  constructor(game) {
    this.game = game;
    this.players = game.seats.map(({ name }) => name);
  }

  /** @param {Wanted} wanted */
  async show(wanted) {
    const mine = ++this.asked;
    const dispute = await request("GET", "dispute", { query: wanted });
    const { topic, case: found } = dispute;
    const timeline = topic ? null : await request("GET", "timeline");
    const finish = found?.row.verdicts.find((verdict) => verdict.finish)?.finish;
    const { replay, details } = found
      ? evidenceView(found.frames, found.evidence, { players: this.players, topic, finish })
      : await lastMinute();
    if (mine !== this.asked) return;
    [this.wanted, this.revision] = [{ topic, event: found?.row.event, ask: topic !== null }, dispute.revision];
    const listed = sheet.querySelector(".timeline")?.scrollTop ?? 0;
    openSheet(
      "dispute",
      t("disputes.title"),
      el(
        "div",
        { className: "dispute-body", "data-topic": topic ?? "" },
        this.tabs(dispute, wanted.event),
        el("div", { className: "dispute-evidence" }, replay),
        el(
          "div",
          { className: "dispute-ruling" },
          found && this.moment(found, topic),
          found && topic && this.rulings(found, topic),
          timeline && timelineView(this, timeline, found?.row),
        ),
        details,
      ),
    );
    sheet.scrollTop = 0;
    sheet.querySelector(".timeline")?.scrollTo(0, listed);
  }

  /** @param {Wanted} wanted */
  showing(wanted) {
    return trying(() => this.show(wanted));
  }

  /** @param {Api["Game"] | null} game */
  follow(game) {
    if (game?.number !== this.game.number) closeSheet();
    else if (game.revision > this.revision && !this.isRuling) trying(() => this.refresh())();
  }

  async refresh() {
    await this.show(this.wanted);
    say(t("disputes.refreshed"), "doubt");
  }

  /**
   * Sends a correction, and says what it changed. If the game has changed meanwhile, it shows how that now stands.
   * @param {(command: { game: number, revision: number }) => Promise<unknown>} send
   */
  async correct(send) {
    this.isRuling = true;
    try {
      await send({ game: this.game.number, revision: this.revision });
      await showOutcome(this);
    } catch (error) {
      if (!(error instanceof Trouble && error.status === STALE)) throw error;
      if (error.state?.game?.number !== this.game.number) throw error;
      await this.refresh();
    } finally {
      this.isRuling = false;
    }
  }

  /**
   * @param {Api["Dispute"]} dispute
   * @param {number | undefined} event That people have chosen, which another question is then asked of too.
   */
  tabs({ topics, topic: chosen }, event) {
    /** @type {(label: Child, topic: Api["Topic"] | null) => HTMLElement} */
    const tab = (label, topic) => {
      const onclick = this.showing({ topic, event, ask: topic !== null });
      return el("button", { type: "button", "aria-pressed": topic === chosen, onclick }, label);
    };
    return el(
      "div",
      { className: "dispute-tabs", role: "group", "aria-label": t("disputes.about-what") },
      topics.map(({ topic, title }) => tab([icon(ICONS[topic]), title], topic)),
      tab([icon("clock"), t("disputes.something-else")], null),
    );
  }

  /**
   * What the referee said, between the ways to earlier and later moments.
   * @param {Api["Case"]} found
   * @param {Api["Topic"] | null} topic
   */
  moment({ row, earlier, later }, topic) {
    /** @type {(name: "back" | "next", label: string, event: number | null) => HTMLElement} */
    const way = (name, label, event) => {
      const onclick = this.showing({ topic, event: event ?? undefined, ask: topic !== null });
      return Object.assign(iconButton(name, label, onclick), { disabled: event === null });
    };
    return el(
      "div",
      { className: "dispute-moment" },
      way("back", t("disputes.earlier"), earlier),
      el("p", {}, el("time", {}, clockTime(row.t - this.game.began)), el(row.struck ? "s" : "span", {}, wordsOf(row))),
      way("next", t("disputes.later"), later),
    );
  }

  /**
   * @param {Api["Case"]} found
   * @param {Api["Topic"]} topic
   */
  rulings({ row: { event, entered }, prompt, rulings }, topic) {
    const replies = rulings.map(({ label, stands, player, picture }, index) => {
      const onclick = trying(() => {
        if (stands) return showUnchanged(this);
        return this.correct((command) =>
          request("POST", "log/{event}/rule", { path: { event }, body: { ...command, topic, index } }),
        );
      });
      const sign = topic === "pair" && icon(index === 0 ? "check" : "close");
      const note = stands && (entered ? t("disputes.as-it-stands") : t("disputes.as-called"));
      return { label, onclick, player, picture, sign, note };
    });
    return question(this.game, prompt, replies);
  }
}
