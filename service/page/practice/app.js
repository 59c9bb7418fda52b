// The practice page: choose, play, and see the result.

/** @import { Choices, Outcome, Plan, Run } from "./types" */

import { stayAwake } from "../shared/awake.js";
import { iconButton } from "../shared/controls.js";
import { button, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { toast } from "../shared/toast.js";
import { sentenceFor } from "../shared/trouble.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { home } from "./home.js";
import { exported, keeper } from "./keeper.js";
import { outcomePanel } from "./outcome.js";
import { askWhoPlays, playerButton } from "./players.js";
import { progress } from "./progress.js";
import { takeCamera, wayBack } from "./real.js";
import { play } from "./run.js";
import { showScreen } from "./screen.js";
import { playerAmong } from "./settings.js";
import { wakeSound } from "./sounds.js";
import { pause } from "./timing.js";
import { nameOf } from "./titles.js";

const SETTLING_MS = 1000; // after a run, while taps that were meant for its cards may still land
const SAVING_MS = 1000; // that a result waits for a slow referee to take its run

let isPlaying = false;

const progressButton = () => button([icon("chart"), t("practice.my-progress")], trying(showProgress));
const backButton = () => iconButton("back", t("shared.back"), trying(showHome));

async function showHome() {
  const choices = await keeper.choices();
  const runs = await keeper.runs(playerAmong(choices));
  const link = { className: "button referee", href: `./${location.search}`, "aria-label": t("practice.referee") };
  const referee = !exported && el("a", link, icon("home"), el("span", {}, t("practice.referee")));
  const buttons = [playerButton(choices, showHome), progressButton(), referee];
  showScreen(
    "home",
    buttons,
    home(choices, runs, (plan) => start(choices, plan)),
  );
}

async function showProgress() {
  const choices = await keeper.choices();
  const content = await progress(choices, playerAmong(choices));
  showScreen("progress", [playerButton(choices, showProgress), backButton()], content);
}

/**
 * @param {Choices} choices
 * @param {Plan} plan
 */
async function start(choices, plan) {
  if (isPlaying) return; // another tile was tapped first
  wakeSound();
  const outcome = await played(choices, plan);
  if (!outcome) return;
  const { run } = outcome;
  if (run.attempts.length === 0 && !run.complete) return showHome();
  if (run.attempts.length > 0) await Promise.race([keep(run), pause(SAVING_MS)]);
  showOutcome(choices, plan, outcome);
}

/** @type {(choices: Choices, plan: Plan) => Promise<Outcome | undefined>} */
async function played(choices, plan) {
  isPlaying = true;
  try {
    if (plan.kind === "camera" && !(await takeCamera())) return undefined;
    return await play(choices, plan);
  } finally {
    isPlaying = false;
  }
}

/** @param {Run} run */
async function keep(run) {
  const caveat = await keeper.keep(run);
  if (caveat) toast(caveat, { tone: "doubt" });
  return !caveat;
}

/** @type {(choices: Choices, plan: Plan, outcome: Outcome) => void} */
function showOutcome(choices, plan, outcome) {
  const { run } = outcome;
  /** @param {string} player */
  async function sign(player) {
    signing.hidden = player !== "";
    if (await keep({ ...run, player })) toast(t("practice.saved-for", { player: nameOf(player) }));
    plan = { ...plan, player };
  }
  const signing = button([icon("edit"), t("practice.sign")], () => askWhoPlays(choices, sign));
  signing.hidden = run.player !== "" || run.attempts.length === 0;
  const again = button(
    [icon("turn"), t("practice.again")],
    trying(() => start(choices, plan)),
    "main big",
  );
  const another = button([icon("cards"), t("practice.another-game")], trying(showHome), "big");
  const next = el("div", { className: "next settling" }, again, another, signing, wayBack());
  showScreen("result", progressButton(), outcomePanel(outcome), next);
  setTimeout(() => next.classList.remove("settling"), run.complete ? SETTLING_MS : 0);
}

function open() {
  showHome().catch((error) => {
    const trouble = el("p", { role: "alert" }, sentenceFor(error));
    showScreen("result", [], trouble, button(t("practice.try-again"), open, "main big"));
  });
}

if (exported) navigator.serviceWorker?.register("worker.js").catch(() => {}); // refused where cookies are blocked: the site then needs the network
stayAwake();
open();
