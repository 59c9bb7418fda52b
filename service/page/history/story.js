// The page of one game. It draws from a story alone and asks no server, so that a report can carry it.

import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { seatStyle } from "../shared/seats.js";
import { clockTime } from "../shared/times.js";
import { language, t } from "../shared/words.js";
import { leadChart, reactionChart } from "./charts.js";
import { clipPlayer } from "./clip.js";

/**
 * @typedef {object} Sources
 * @property {(verdict: string) => string | Promise<string>} clip The address of the video of a moment that `has_clip`.
 * @property {(moment: Api["Moment"]) => Child} [actions] Further buttons to go with a moment's clip.
 * @property {Child} [answering] A button that leads to the game's open questions.
 */

/** @param {string} begun */
export const dateOf = (begun) => new Date(begun).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {string[]} winners
 * @param {boolean} isOver
 */
export function resultOf(winners, isOver) {
  if (winners.length > 0) return t("history.won", { players: winners, count: winners.length });
  return isOver ? t("history.unconfirmed") : t("history.unfinished");
}

/**
 * @param {Api["Story"]} story
 * @param {Sources} sources
 */
export function storyView(story, sources) {
  const raced = new Set(story.races.map(({ verdict }) => verdict));
  const kept = story.moments.filter((moment) => moment.kept && !raced.has(moment.verdict));
  const isClose = story.races.some(({ margin }) => margin !== null);
  return el(
    "div",
    { className: "story" },
    result(story, sources),
    part(t("history.lead"), leadChart(story)),
    part(
      isClose ? t("history.closest") : t("history.best"),
      story.races.map((race) => raceCard(story, race, sources)),
      "clips",
    ),
    part(
      t("history.kept"),
      kept.map((moment) => clipCard(story, moment, sources, overruledMark(moment), el("p", {}, moment.text))),
      "clips",
    ),
    part(t("history.reactions"), reactionChart(story)),
    everything(story, sources),
  );
}

/**
 * It is left out if it has nothing to show.
 * @param {string} title
 * @param {HTMLElement[]} content
 */
function part(title, content, kind = "chart") {
  if (content.length === 0) return null;
  return el("section", { className: `story-${kind}` }, el("h3", {}, title), el("div", {}, content));
}

/**
 * @param {Api["Story"]} story
 * @param {Sources} sources
 */
function result(story, { answering }) {
  const { counting, questions } = story;
  const winners = story.players.filter(({ won }) => won).map(({ name }) => name);
  const most = Math.max(1, ...story.players.map(({ count }) => count));
  const better = story.fewest_wins ? 1 : -1;
  const rows = story.players
    .map((player, seat) => ({ ...player, ...seatStyle(seat) }))
    .sort((a, b) => Number(b.won) - Number(a.won) || better * (a.count - b.count))
    .map(({ name, count, shape, style }) =>
      el(
        "li",
        { style: { ...style, "--share": count / most } },
        el("span", { className: "story-name" }, shape, name),
        el("span", { className: "story-bar" }),
        el("b", {}, story.about ? t("history.about", { count }) : count),
      ),
    );
  return el(
    "section",
    { className: "story-result" },
    el(
      "div",
      { className: "story-winner", "data-tone": winners.length > 0 ? "win" : "doubt" },
      icon(winners.length > 0 ? "trophy" : "flag"),
      el("h3", {}, resultOf(winners, story.over)),
      el("p", {}, `${dateOf(story.begun)} · ${clockTime(story.seconds)}`),
    ),
    story.misfit && el("p", { className: "story-misfit" }, icon("alert"), story.misfit),
    el(
      "p",
      { className: "note story-counting" },
      story.fewest_wins ? t("history.fewest-wins", { counting }) : t("history.most-wins", { counting }),
    ),
    el("ol", {}, rows),
    story.about && el("p", { className: "note" }, t("history.why-about")),
    questions > 0 && [
      el("p", { className: "story-misfit" }, icon("help"), t("history.questions", { count: questions })),
      answering,
    ],
  );
}

/** @param {Api["StoryRace"]} race */
function howClose({ rival, margin, reaction, too_close: isTooClose }) {
  if (rival !== null && isTooClose) return t("history.too-close", { rival });
  if (rival !== null && margin !== null) return t("history.margin", { rival, seconds: margin.toFixed(2) });
  return reaction === null ? null : t("history.reaction", { seconds: reaction.toFixed(2) });
}

/**
 * @param {Api["Story"]} story
 * @param {Api["StoryRace"]} race
 * @param {Sources} sources
 */
function raceCard(story, race, sources) {
  const [moment] = story.moments.filter(({ verdict }) => verdict === race.verdict);
  const { shape, style } = seatStyle(story.players.findIndex(({ name }) => name === race.player));
  const winner = el("b", { className: "story-name", style }, shape, race.player);
  return clipCard(story, moment, sources, winner, el("p", {}, howClose(race) ?? moment.text));
}

/** @param {Api["Moment"]} moment */
const overruledMark = ({ overruled }) => overruled && el("b", { className: "story-overruled" }, t("history.overruled"));

/**
 * @param {Api["Story"]} story
 * @param {Api["Moment"]} moment
 * @param {Sources} sources
 * @param {...Child} caption
 */
function clipCard(story, moment, sources, ...caption) {
  return el(
    "article",
    { className: "story-clip" },
    el("div", { className: "story-caption" }, el("time", {}, clockTime(moment.t)), caption),
    moment.has_clip ? playerOf(story, moment, sources) : el("p", { className: "note" }, t("history.no-clip")),
  );
}

/**
 * @param {Api["Story"]} story
 * @param {Api["Moment"]} moment
 * @param {Sources} sources
 */
const playerOf = (story, moment, { clip, actions }) =>
  clipPlayer(clip(moment.verdict), moment.text, `game-${story.id}-${moment.verdict}.mp4`, actions?.(moment));

/**
 * Every verdict. A long game has thousands, so they are drawn only when people open the list.
 * @param {Api["Story"]} story
 * @param {Sources} sources
 */
function everything(story, sources) {
  /** @param {Api["Moment"]} moment */
  function row(moment) {
    const line = [el("time", {}, clockTime(moment.t)), el("span", {}, overruledMark(moment), moment.text)];
    const content = moment.has_clip
      ? openedLater([line, icon("play")], () => playerOf(story, moment, sources))
      : el("div", {}, line);
    return el("li", { "data-tone": moment.routine ? "" : moment.tone }, content);
  }
  if (story.moments.length === 0) return null;
  const list = openedLater(t("history.everything"), () => el("ol", {}, story.moments.map(row)));
  return el("section", { className: "story-moments" }, list);
}

/**
 * @param {Child} summary
 * @param {() => Node} build
 */
function openedLater(summary, build) {
  const details = el("details", {}, el("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(build()), { once: true });
  return details;
}
