// Follows a video from its upload into the history. The sheet may be closed meanwhile.

import { openStory } from "../history/history.js";
import { request } from "../shared/api.js";
import { button, el, update } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { closeSheet, openSheet, say, sheetIs } from "../shared/sheet.js";
import { toast } from "../shared/toast.js";
import { sentenceFor } from "../shared/trouble.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { openNames } from "./names.js";

/** @typedef {Api["RecordingJob"]} Job */

const PART_BYTES = 2_000_000; // small enough that a live camera's frames get through between parts
const ASKING_MS = 500;
const SHEET = "recording-progress";

const body = el("div", { className: "stack" });
const bar = el("progress", { max: 1 });

/** @type {Job | null} The one that this screen follows, until its end has been shown. */
let followed = null;

const pause = () => new Promise((resume) => setTimeout(resume, ASKING_MS));

/** @param {Job} job */
const hasEnded = ({ stage }) => stage === "done" || stage === "failed";

/**
 * @param {File} file
 * @param {Job} job
 */
export function send(file, job) {
  setFollowed(job);
  showProgress(job);
  follow(job, file);
}

/** For the first screen, which shows it for as long as a video is followed. */
export const videoSign = el("button", { type: "button", className: "resume", hidden: true });
videoSign.addEventListener("click", trying(showWaiting));

/** @param {Job | null} job */
function setFollowed(job) {
  followed = job;
  videoSign.hidden = !job;
  update(videoSign, [job?.name, job?.stage], () => job && [icon("video"), el("span", {}, signWords(job))]);
}

/** @param {Job} job */
function signWords({ stage, name }) {
  if (stage === "done") return t("recordings.is-done", { name });
  if (stage === "asking") return t("recordings.has-a-question", { name });
  return stage === "failed" ? t("recordings.has-failed", { name }) : t("recordings.is-being-judged", { name });
}

async function takeUp() {
  const job = await request("GET", "recording");
  if (followed || !job || hasEnded(job) || job.stage === "uploading") return;
  setFollowed(job);
  follow(job);
}

/** Takes up a video that was sent before this page was opened. If the referee is out of reach, the page says so. */
export const followAnyVideo = () => takeUp().catch(() => {});

/** Shows any video that is being judged, or whose end this screen has not shown yet. Resolves to whether there is one. */
export async function showWaiting() {
  if (!followed) await takeUp();
  if (!followed) return false;
  showProgress(followed);
  return true;
}

/**
 * @param {Job} first
 * @param {File} [file] If it is still to be sent.
 */
async function follow(first, file) {
  const path = { number: first.number };
  let [job, offset] = [first, 0];
  /** @returns {Promise<Job>} */
  async function next() {
    if (file && offset < file.size) {
      const part = { path, query: { offset }, body: file.slice(offset, (offset += PART_BYTES)) };
      return request("PUT", "recording/{number}/video", part);
    }
    await pause();
    const latest = await request("GET", "recording").catch(() => job); // it goes on while this screen is offline
    return latest?.number === first.number ? latest : { ...job, stage: "failed", message: t("recordings.stopped") };
  }
  while (!hasEnded(job)) {
    const before = job;
    job = await next().catch((error) => ({ ...before, stage: "failed", message: sentenceFor(error) }));
    if (followed?.number !== first.number) return;
    setFollowed(job);
    if (sheetIs(SHEET)) showProgress(job);
    else if (job.stage !== before.stage) announce(job);
  }
}

/** @param {Job} job */
function announce({ stage, name, message }) {
  if (stage === "done") toast(t("recordings.is-done", { name }));
  if (stage === "asking") toast(t("recordings.has-a-question", { name }), { tone: "doubt" });
  if (stage === "failed" && message) toast(message, { tone: "bad" });
}

/** @param {Job} job */
function showProgress(job) {
  if (!sheetIs(SHEET)) openSheet(SHEET, t("recordings.title"), body);
  if (job.share === null) bar.removeAttribute("value");
  else bar.value = job.share;
  update(body, [job.number, job.stage, job.suggestion, job.message], () => [
    el("p", { className: "video-name" }, icon("video"), el("b", {}, job.name)),
    contentOf(job),
  ]);
  if (hasEnded(job)) setFollowed(null);
  if (job.game !== null) showJudged(job.game, job.message);
}

const showJudged = trying(async (/** @type {number} */ game, /** @type {string | null} */ warning) => {
  await openNames(game, openStory);
  if (warning) say(warning, "doubt");
});

/** @param {Job} job */
function contentOf(job) {
  if (job.stage === "failed") {
    const why = el("p", { className: "message", "data-tone": "bad", role: "alert" }, job.message);
    return [why, button(t("shared.close"), closeSheet)];
  }
  if (job.suggestion) return question(job.number, job.suggestion);
  const steps = [t("recordings.sending"), t("recordings.watching"), t("recordings.judging"), t("recordings.keeping")];
  const now = { uploading: 0, seeing: 1, judging: 2, asking: 2, keeping: 3, done: 4 }[job.stage];
  bar.setAttribute("aria-label", steps[now] ?? steps[3]);
  const items = steps.map((step, index) =>
    el(
      "li",
      { "aria-current": index === now ? "step" : "false" },
      el("span", { className: index < now ? "done" : "" }, index < now ? icon("check") : index + 1),
      step,
      index === now && bar,
    ),
  );
  const note = job.stage === "uploading" ? t("recordings.keep-open") : t("recordings.may-close");
  return [el("ol", { className: "video-steps" }, items), el("p", { className: "note" }, note), stopButton(job.number)];
}

/**
 * @param {number} number
 * @param {Api["Suggestion"]} suggestion
 */
function question(number, { text, game, cards }) {
  /** @param {boolean} isFollowed */
  const answer = (isFollowed) =>
    trying(() =>
      request("POST", "recording/{number}/answer", { path: { number }, body: { follow: isFollowed }, repeat: true }),
    );
  const label = game ? t("recordings.judge-as", { game }) : t("recordings.judge-with", { cards: cards ?? 0 });
  return [
    el("p", { className: "message", role: "alert" }, text),
    button(label, answer(true), "main big"),
    button(t("recordings.keep-as-it-is"), answer(false)),
    stopButton(number),
  ];
}

/** @param {number} number */
function stopButton(number) {
  const stop = trying(async () => {
    await request("DELETE", "recording/{number}", { path: { number } });
    setFollowed(null);
    closeSheet();
    toast(t("recordings.stopped"));
  });
  return button(t("recordings.stop"), stop, "quiet danger");
}
