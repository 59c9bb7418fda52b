// Laying the box out, a spread at a time, under the camera or in photos.

import { footer, note, sayWorking, show, slowly } from "../decks/screens.js";
import { request } from "../shared/api.js";
import { iconButton } from "../shared/controls.js";
import { button, el, fileButton, svg } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { showCamera } from "../shared/live.js";
import { toast } from "../shared/toast.js";
import { sentenceFor, Trouble } from "../shared/trouble.js";
import { t } from "../shared/words.js";
import { showReview } from "./review.js";
import { stages } from "./stages.js";

/** @typedef {Api["Progress"]} Box */

/** @param {Box} box */
function tally({ kind, cards, designs, backs, has_back: hasBack, too_small_to_read: isSmall }) {
  const total = (/** @type {string} */ text) => el("p", { className: "tally" }, text);
  if (cards === 0) return total(t("teach.no-cards"));
  if (kind.roles.length === 0) return total(t("decks.cards", { count: cards }));
  return [
    total(t("teach.tally", { count: cards, different: designs })),
    backs > 0 && note(t("teach.backs", { count: backs })),
    !hasBack && note(t("teach.no-back-yet")),
    isSmall && note(t("teach.small-print")),
  ];
}

/** @param {Api["ShownSpread"]} spread */
function summary({ counted, repeated, hidden }) {
  const sentences = [t("teach.counted", { count: counted.length })];
  if (repeated.length > 0) sentences.push(t("teach.seen-before", { count: repeated.length }));
  if (hidden.length > 0) sentences.push(t("teach.hidden", { count: hidden.length }));
  return sentences.join(" ");
}

/** @param {Api["ShownSpread"]} spread */
function outlined({ picture, size: [width, height], counted, repeated, hidden }) {
  const outlines = Object.entries({ counted, repeated, hidden }).flatMap(([kind, cards]) =>
    cards.map((outline) => svg("polygon", { class: kind, points: outline.join(" ") })),
  );
  const photo = svg("image", { href: picture, width, height });
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, photo, outlines);
}

/**
 * @param {Box} box
 * @param {Api["ShownSpread"]} spread
 * @param {(box: Box) => void} redraw
 */
function spreadTile(box, spread, redraw) {
  const path = { number: box.number, spread: spread.id };
  const recount = slowly(t("teach.counting"), async () =>
    redraw(await request("PUT", "teaching/{number}/spreads/{spread}", { path, body: { all_new: !spread.all_new } })),
  );
  const undo = slowly(t("teach.counting"), async () =>
    redraw(await request("POST", "teaching/{number}/spreads/{spread}/restore", { path })),
  );
  const remove = slowly(t("teach.counting"), async () => {
    redraw(await request("DELETE", "teaching/{number}/spreads/{spread}", { path }));
    toast(t("teach.spread-removed"), { undo });
  });
  const label = t("teach.spread", { number: box.spreads.indexOf(spread) + 1 });
  return el(
    "div",
    { className: "spread", role: "group", "aria-label": label },
    outlined(spread),
    el("p", {}, summary(spread)),
    iconButton("trash", t("decks.remove"), remove),
    (spread.repeated.length > 0 || spread.all_new) &&
      button(spread.all_new ? t("teach.were-seen") : t("teach.are-others"), recount),
  );
}

/**
 * A photo that fails does not stop the rest.
 * @param {Box} box
 * @param {File[]} files
 * @param {(box: Box) => void} redraw
 */
async function addPhotos(box, files, redraw) {
  const faults = [];
  for (const [index, file] of files.entries()) {
    sayWorking(t("teach.photo", { number: index + 1, count: files.length }));
    try {
      box = await request("POST", "teaching/{number}/spreads", { path: { number: box.number }, body: file });
    } catch (error) {
      faults.push(`${file.name}: ${sentenceFor(error)}`);
    }
  }
  redraw(box);
  if (faults.length > 0) throw new Trouble(faults.join(" "));
}

/** @param {Box} box */
function howTo({ kind }) {
  const steps = [
    [icon("cards"), t("teach.how-lay")],
    [icon("camera"), t("teach.how-count")],
    [icon("turn"), t("teach.how-repeat")],
  ].map((step) => el("li", {}, step));
  return [el("ol", { className: "how-to" }, steps), note(kind.tip)];
}

/**
 * @param {Box} box
 * @param {() => unknown} back
 */
export function showSpreads(box, back) {
  const path = { number: box.number };
  const redraw = (/** @type {Box} */ latest) => showSpreads(latest, back);
  const look = slowly(t("teach.counting"), async () => {
    // The table may be another by now. A double tap is dropped by `slowly`.
    const latest = await request("POST", "teaching/{number}/look", { path, repeat: true });
    const spread = latest.spreads[latest.spreads.length - 1];
    redraw(latest);
    toast(summary(spread), { tone: spread.hidden.length > 0 ? "doubt" : "good" });
  });
  const photographed = slowly(t("teach.counting"), (/** @type {File[]} */ files) => addPhotos(box, files, redraw));
  const review = slowly(t("teach.reading"), async () =>
    showReview(box, await request("GET", "teaching/{number}/review", { path }), () => redraw(box)),
  );
  const spreads = box.spreads.map((spread) => spreadTile(box, spread, redraw)).reverse();
  show(
    { id: `spreads ${box.number}`, title: box.name, back },
    stages("show"),
    el(
      "div",
      { className: "looking" },
      showCamera(),
      el(
        "div",
        { className: "stack" },
        button([icon("camera"), t("teach.count")], look, "main big"),
        fileButton([icon("photo"), t("teach.add-photos")], { accept: "image/*", multiple: true }, photographed),
        el("div", { className: "so-far", role: "status" }, tally(box)),
        howTo(box),
      ),
    ),
    spreads.length > 0 && [
      note(t("teach.outline-tip")),
      el("div", { className: "spreads" }, spreads),
      footer(button([icon("check"), t("teach.that-is-all")], review, "main")),
    ],
  );
}
