// One run: its rounds, its clock, and the rival that it is raced against.

/** @import { Attempt, Choices, Outcome, Plan, Run, Stage } from "./types" */

import { button, el, update } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";
import { drill } from "./drill.js";
import { keeper, symbolsOf } from "./keeper.js";
import { drawnPairs } from "./pairs.js";
import { realPairs } from "./real.js";
import { bestAt, DECK_PAIRS, SPRINT_S, totalTime } from "./records.js";
import { rivalOf } from "./rivals.js";
import { race, tallies } from "./scoreboard.js";
import { showScreen } from "./screen.js";
import { sound, soundSwitch } from "./sounds.js";
import { awaited } from "./timing.js";

const TICK_MS = 100;
const MOST_ATTEMPTS = 2000; // that the referee stores of a run

/**
 * Fetches all that the rounds need, so that no tap waits for the network.
 * @param {Choices} choices
 * @param {Plan} plan
 * @returns {Promise<(stage: Stage) => AsyncGenerator<Attempt>>}
 */
async function roundsOf(choices, { kind, ...plan }) {
  if (kind === "camera") return realPairs;
  const [symbols, dealt] = await Promise.all([symbolsOf(choices, plan.deck), keeper.deal({ ...plan, kind })]);
  if (kind === "drill") return (stage) => drill(stage, /** @type {Api["DrillFlip"][]} */ (dealt), symbols);
  return (stage) => drawnPairs(stage, /** @type {Api["Pair"][]} */ (dealt), symbols);
}

/**
 * @param {Plan} plan
 * @returns {Run}
 */
function newRun({ player, deck, kind, mode }) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  return { id, player, deck, kind, mode, when: new Date().toISOString(), complete: false, attempts: [] };
}

/** @param {Run} run */
function drillBoard(run) {
  const node = el("div");
  return { node, show: () => update(node, run.attempts.length, () => tallies(run)) };
}

/**
 * Resolves when the run is over or has been stopped.
 * @param {Choices} choices
 * @param {Plan} plan
 * @returns {Promise<Outcome>}
 */
export async function play(choices, plan) {
  const [earlier, roundsOn] = await Promise.all([keeper.runs(plan.player), roundsOf(choices, plan)]);
  const run = newRun(plan);
  const best = bestAt(earlier, plan);
  const isDrill = plan.kind === "drill";
  const isRace = !isDrill && plan.mode !== "untimed";
  const rival = isRace ? rivalOf(plan.rival, plan.mode, best) : undefined;
  const board = isDrill ? drillBoard(run) : race(run, rival);
  const table = el("div", { className: "table" });
  const ended = awaited();
  const stopping = button([icon("close"), t("practice.stop")], () => ended.resolve());
  showScreen("playing", [soundSwitch(), stopping], board.node, table);

  /** @type {number | undefined} The clock runs only while cards are showing, so laying real ones costs nothing. */
  let shownAt;
  function tick() {
    const seconds = totalTime(run.attempts) + (shownAt === undefined ? 0 : (performance.now() - shownAt) / 1000);
    board.show(seconds);
    if (isRace) run.complete = run.mode === "sprint" ? seconds >= SPRINT_S : run.attempts.length === DECK_PAIRS;
    if (run.complete || run.attempts.length === MOST_ATTEMPTS) ended.resolve();
  }
  const rounds = roundsOn({
    table,
    hasHints: plan.mode === "untimed",
    shown(at) {
      shownAt = at;
    },
    ended: ended.promise,
  });

  const keepIfLeaving = () => document.hidden && run.attempts.length > 0 && keeper.keep(run);
  document.addEventListener("visibilitychange", keepIfLeaving);
  const ticking = setInterval(tick, TICK_MS);
  try {
    tick();
    while (!run.complete) {
      const step = await Promise.race([ended.promise, rounds.next()]);
      if (step?.done) run.complete = isDrill; // other rounds run out only when the camera is taken away
      if (!step || step.done) break;
      shownAt = undefined;
      run.attempts.push(step.value);
      sound(step.value.found ? "right" : "wrong");
      tick();
    }
  } finally {
    ended.resolve();
    clearInterval(ticking);
    document.removeEventListener("visibilitychange", keepIfLeaving);
  }
  return { run, best, rival };
}
