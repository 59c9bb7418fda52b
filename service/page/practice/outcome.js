// How a run ended.

/** @import { Outcome, Run } from "./types" */

import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";
import { beats, canBeBest, found, medianTime, scoreOf, SPRINT_S, totalTime } from "./records.js";
import { MY_BEST, replayOf } from "./rivals.js";
import { race, tallies } from "./scoreboard.js";
import { sound } from "./sounds.js";
import { inSeconds, KINDS, MODES, resultOf } from "./titles.js";

const ROUNDING_S = 0.05; // that a score's time may fall short by
const CONFETTI = 36;
const COLOURS = 12; // as many as there are seats

/**
 * @param {Outcome} outcome
 * @returns {{ face: string, title: string, isWon?: boolean }}
 */
function headline({ run, rival }) {
  if (!run.complete) return { face: "👋", title: t("practice.stopped") };
  if (found(run.attempts).length === 0) return { face: rival?.face ?? "🙂", title: t("practice.none-found") };
  if (!rival) return { face: "🏁", title: t("practice.finished") };
  if (beats(scoreOf(run), rival.score)) return { face: "🏆", title: t("practice.won"), isWon: true };
  if (!beats(rival.score, scoreOf(run))) return { face: "🤝", title: t("practice.dead-heat") };
  if (rival.id === MY_BEST) return { face: "💪", title: t("practice.best-stands") };
  return { face: rival.face, title: t("practice.lost", { rival: rival.name }) };
}

/** @param {Outcome} outcome */
function recordSet({ run, best }) {
  if (!canBeBest(run)) return undefined;
  if (!best) return t("practice.first-record");
  return beats(scoreOf(run), scoreOf(best)) ? t("practice.new-record") : undefined;
}

/** @param {Run} run */
function drillDetails(run) {
  const reaction = medianTime(run.attempts);
  return [tallies(run), reaction >= 0 && el("p", {}, t("practice.reaction", { time: inSeconds(reaction, 2) }))];
}

/**
 * The lanes as they stood when the first of the two finished.
 * @param {Outcome} outcome
 */
function raceDetails({ run, rival }) {
  if (!rival || !run.complete) return [];
  const { node, show } = race(run, rival);
  const firstFinish =
    run.mode === "sprint" ? SPRINT_S : Math.min(totalTime(run.attempts), rival.score.seconds + ROUNDING_S);
  show(firstFinish, replayOf(run)(firstFinish));
  const time = inSeconds(rival.score.seconds);
  return [node, run.mode === "deck" && el("p", {}, t("practice.rival-time", { rival: rival.name, time }))];
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const style = {
      left: `${(100 * index) / CONFETTI}%`,
      background: `var(--seat-fill-${index % COLOURS})`,
      "animation-delay": `${Math.random()}s`,
    };
    return el("i", { style });
  });
  return el("div", { className: "confetti", "aria-hidden": "true" }, pieces);
}

/** @param {Outcome} outcome */
export function outcomePanel(outcome) {
  const { run } = outcome;
  const { face, title, isWon } = headline(outcome);
  const record = recordSet(outcome);
  const isFeast = isWon || record !== undefined;
  if (isFeast) sound("win");
  return el(
    "section",
    { className: "outcome panel", role: "status", "data-mode": run.mode },
    isFeast && confetti(),
    el("span", { className: "face", "aria-hidden": "true" }, face),
    el("h2", {}, title),
    el("p", { className: "figure" }, resultOf(run)),
    record && el("p", { className: "ribbon" }, icon("star"), record),
    run.kind === "drill" ? drillDetails(run) : raceDetails(outcome),
    el(
      "p",
      { className: "note" },
      run.kind === "drill" ? t("practice.drill-is") : `${KINDS[run.kind]} · ${MODES[run.mode]}`,
    ),
  );
}
