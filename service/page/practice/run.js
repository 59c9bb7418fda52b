// @ts-nocheck
// One run: its rounds, its clock, and the rival that it is raced against.

import { el, report } from "../shared/dom.js";
import { sentenceFor } from "../shared/trouble.js";
import { drill } from "./drill.js";
import { keeper } from "./keeper.js";
import { drawnPairs, realPairs } from "./pairs.js";
import { bests, contest, DECK_PAIRS, found, SPRINT_S, totalTime } from "./records.js";

// How many pairs a rival has after so many seconds.
function rivalOf(choice, best) {
  if (choice !== "best") return Number(choice) ? (seconds) => Math.floor(seconds / choice) : null;
  return (
    best &&
    ((seconds) =>
      found(best.attempts.filter((_, index) => totalTime(best.attempts.slice(0, index + 1)) <= seconds)).length)
  );
}

// Resolves with the run and the best one before it, when it is over or `stopped` resolves.
export async function play(stage, { rival: choice, ...settings }, stopped) {
  const { player, deck, kind, mode } = settings;
  const real = kind === "camera";
  const [earlier, pictures, dealt] = await Promise.all([
    keeper.runs(player),
    real || keeper.pictures(deck),
    real || keeper.deal(settings),
  ]);
  const best = bests(earlier).find((run) => contest(run) === contest(settings));
  const timed = mode !== "untimed" && kind !== "drill";
  const rival = timed && rivalOf(choice, best);
  const run = {
    ...settings,
    id: crypto.getRandomValues(new Uint32Array(3)).join("-"),
    when: new Date().toISOString(),
    complete: false,
    attempts: [],
  };
  const [score, table] = [el("p", { className: "score" }), el("div", { className: "table" })];
  stage.replaceChildren(score, table);

  let end,
    shownAt = null;
  const ended = Promise.race([
    stopped,
    new Promise((resolve) => {
      end = resolve;
    }),
  ]).then(() => ({ done: true }));
  const rounds = real
    ? realPairs(table, settings, ended)
    : kind === "drill"
      ? drill(table, dealt, pictures)
      : drawnPairs(table, settings, dealt, pictures);
  // The clock runs only while cards are showing, so laying real ones costs nothing.
  const elapsed = () => totalTime(run.attempts) + (shownAt ? (performance.now() - shownAt) / 1000 : 0);
  const ticking = setInterval(() => {
    shownAt = table.querySelector("[data-ready]") ? (shownAt ?? performance.now()) : null;
    const time =
      mode === "sprint" ? `${Math.max(Math.ceil(SPRINT_S - elapsed()), 0)} s left` : `${Math.floor(elapsed())} s`;
    const theirs =
      rival &&
      `${choice === "best" ? "Your best" : "Opponent"} ${Math.min(rival(elapsed()), mode === "deck" ? DECK_PAIRS : Infinity)}`;
    score.textContent = [
      `You ${found(run.attempts).length}${mode === "deck" && timed ? ` of ${DECK_PAIRS}` : ""}`,
      theirs,
      timed && time,
    ]
      .filter(Boolean)
      .join(" · ");
    run.complete ||= timed && mode === "sprint" && elapsed() >= SPRINT_S;
    if (run.complete) end();
  }, 50);
  const keep = () => run.attempts.length > 0 && keeper.keep(run).catch((error) => report(sentenceFor(error)));
  const leaving = () => document.hidden && keep();
  document.addEventListener("visibilitychange", leaving);
  try {
    while (!run.complete && run.attempts.length < 2000) {
      const next = rounds.next().then((step) => {
        run.complete ||= step.done;
        return step;
      });
      const { done, value } = await Promise.race([next, ended]);
      if (done) break;
      shownAt = null;
      run.attempts.push(value);
      run.complete = timed && mode === "deck" && run.attempts.length === DECK_PAIRS;
    }
  } finally {
    end();
    clearInterval(ticking);
    document.removeEventListener("visibilitychange", leaving);
  }
  await keep();
  const theirs = rival && rival(mode === "sprint" ? SPRINT_S : totalTime(run.attempts));
  return { run, best, beaten: rival && run.complete ? found(run.attempts).length - theirs : null };
}
