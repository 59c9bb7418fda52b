// @ts-nocheck
// Laying the box out, a spread at a time, under the camera or in photos.

import { button, el, fileButton, svg } from "../shared/dom.js";
import { showCamera } from "../shared/live.js";
import { say, sheetIs } from "../shared/sheet.js";
import { sentenceFor, Trouble } from "../shared/trouble.js";
import { showReview } from "./review.js";
import { ask, counted, footer, show, slowly } from "./steps.js";

const LAY_OUT =
  "Lay out as many cards as fit, face up and a little apart. Count them, sweep them away, and lay more. " +
  "Show one card's back too, and its face in another spread.";
const TIP = "Tip: each card that was seen has an outline below. If one has none, nudge it and count that spread again.";
const ADVICE = {
  "emoji-party": `${LAY_OUT} Leave out the poop card.`,
  emojinks: "Lay out about twenty cards, a little apart. Between them they show nearly every symbol.",
};

function tally({ game, cards, designs, backs, has_back: hasBack, too_small_to_read: isSmall }) {
  if (cards === 0) return el("p", { className: "tally" }, "No cards yet");
  if (game === "emojinks") return el("p", { className: "tally" }, counted(cards, "card"));
  return [
    el("p", { className: "tally" }, `${counted(cards, "card")}, ${designs} different`),
    backs > 0 && el("p", { className: "note" }, `And ${counted(backs, "back")}, counted apart from these.`),
    !hasBack && el("p", { className: "note" }, "No back has been shown yet."),
    isSmall && el("p", { className: "note" }, "The print is small from here. Closer photos are read better."),
  ];
}

function summary({ counted: fresh, repeated, hidden }) {
  return [
    `${counted(fresh.length, "card")} counted.`,
    repeated.length > 0 && `${repeated.length} seen before.`,
    hidden.length > 0 && `${hidden.length} covered or cut off: bring into view, and count again.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function spreadEntry(box, spread, index) {
  const [width, height] = spread.size;
  const outlines = ["counted", "repeated", "hidden"].flatMap((kind) =>
    spread[kind].map((outline) => svg("polygon", { class: kind, points: outline.join(" ") })),
  );
  const path = { spread: spread.id };
  const change = (method, body) =>
    slowly("Counting…", async () =>
      showSpreads(await ask(box, method, "teaching/{number}/spreads/{spread}", { path, body })),
    );
  const recount = button(
    spread.all_new ? "Undo: they were seen before" : "They are other cards",
    change("PUT", { all_new: !spread.all_new }),
  );
  return el(
    "div",
    { className: "spread", role: "group", "aria-label": `Spread ${index + 1}` },
    svg(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
      svg("image", { href: spread.picture, width, height }),
      ...outlines,
    ),
    el("p", {}, summary(spread)),
    el(
      "div",
      { className: "row" },
      (spread.repeated.length > 0 || spread.all_new) && recount,
      button("Remove", change("DELETE")),
    ),
  );
}

export function showSpreads(box) {
  const look = slowly("Counting…", async () => {
    const latest = await ask(box, "POST", "teaching/{number}/look");
    showSpreads(latest);
    if (sheetIs("teach")) say(summary(latest.spreads.at(-1)), "good");
  });
  const addPhotos = slowly("Counting…", async (files) => {
    const faults = [];
    let latest = box;
    for (const [index, file] of files.entries()) {
      if (sheetIs("teach")) say(`Photo ${index + 1} of ${files.length}…`, "doubt");
      try {
        latest = await ask(box, "POST", "teaching/{number}/spreads", { body: file });
      } catch (error) {
        faults.push(`${file.name}: ${sentenceFor(error)}`);
      }
    }
    showSpreads(latest);
    if (faults.length > 0) throw new Trouble(faults.join(" "));
  });
  const review = slowly("Reading the cards. This takes a few seconds…", async () =>
    showReview(box, await ask(box, "GET", "teaching/{number}/review"), () => showSpreads(box)),
  );
  const hasCards = box.spreads.length > 0;
  show(
    `spreads ${box.number}`,
    box.name,
    el("p", { className: "note" }, ADVICE[box.game] ?? LAY_OUT),
    el(
      "div",
      { className: "looking" },
      showCamera(),
      el(
        "div",
        { className: "stack" },
        el("div", { className: "stack", role: "status" }, tally(box)),
        button("Count these cards", look, "main"),
        fileButton("Add photos of spreads", { accept: "image/*", multiple: true }, addPhotos),
      ),
    ),
    hasCards && el("p", { className: "note" }, TIP),
    el("div", { className: "spreads" }, box.spreads.map((spread, index) => spreadEntry(box, spread, index)).reverse()),
    hasCards && footer(button("That is all of them", review, "main")),
  );
}
