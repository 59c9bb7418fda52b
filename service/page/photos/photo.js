// @ts-nocheck
// Checking a photo: what matches in it, and whether two tapped symbols are the same.

import { request, url } from "../shared/api.js";
import { el, fileButton, svg } from "../shared/dom.js";
import { openSheet, say } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";

const ANSWERS = {
  same: ["They are the same.", "good"],
  different: ["They are different.", "bad"],
  unsure: ["I am not sure. Go by your own eyes.", "doubt"],
};

// A file input, since it opens the tablet's own camera app with no HTTPS.
export function photoButton() {
  const check = trying(async ([file]) => openCheck(await request("POST", "photos", { body: file })));
  return fileButton("Check a photo", { accept: "image/*", capture: "environment" }, check);
}

/** @param {Answer<"POST", "photos">} checked */
export function openCheck({ id, size: [width, height], cards, matches }) {
  const radius = (card) =>
    0.14 *
    Math.hypot(
      ...[0, 1].map(
        (axis) => cards[card].outline[0][axis] - cards[card].outline.at(cards[card].outline.length / 2)[axis],
      ),
    );
  const taps = svg("g", { class: "taps" });
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, class: "checked", role: "img", "aria-label": "The photo" },
    svg("image", { href: url("photos/{number}.jpg", { path: { number: id } }), width, height }),
    ...cards.map(({ outline }) => svg("polygon", { points: outline.join(" ") })),
    ...matches.map(({ points, cards: pair, sure }, index) =>
      svg(
        "g",
        { class: sure ? "match" : "match unsure", stroke: `oklch(0.6 0.25 ${(index * 137.5 + 25) % 360})` },
        ...points.map(([cx, cy], end) => svg("circle", { cx, cy, r: radius(pair[end]) })),
      ),
    ),
    taps,
  );
  const compared = el("img", { className: "compared", alt: "The two symbols, aligned", hidden: true });
  let points = [];
  picture.addEventListener(
    "click",
    trying(async ({ clientX, clientY }) => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM().inverse());
      points = [...(points.length === 1 ? points : []), [x, y]];
      taps.replaceChildren(...points.map(([cx, cy]) => svg("circle", { cx, cy, r: width / 90 })));
      compared.hidden = true;
      if (points.length === 1) return say("Now tap another symbol.", "doubt");
      const { answer, picture: src } = await request("POST", "photos/{number}/compare", {
        path: { number: id },
        body: { points },
      });
      Object.assign(compared, { src, hidden: false });
      say(...ANSWERS[answer]);
    }),
  );
  const sure = matches.filter((match) => match.sure).length;
  const found =
    cards.length === 0
      ? "No cards found. Get closer, with whole cards in view."
      : `${cards.length} card${cards.length === 1 ? "" : "s"}, ${sure} sure match${sure === 1 ? "" : "es"}.`;
  openSheet(
    "dispute",
    found,
    el(
      "div",
      { className: "two-columns" },
      picture,
      el(
        "div",
        {},
        el("p", { className: "note" }, "Tap two symbols to compare them. A dashed ring is unsure."),
        compared,
      ),
    ),
  );
}
