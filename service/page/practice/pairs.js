// @ts-nocheck
// One round of spotting, on two cards drawn afresh or two real ones.

import { request, url } from "../shared/api.js";
import { button, el, report, spotStyle } from "../shared/dom.js";
import { follow, showCamera } from "../shared/live.js";
import { onPress, painted, pause, secondsSince } from "./timing.js";

const PENALTY_MS = 600; // after a wrong tap, so that tapping everything does not pay
const between = (low, high) => low + Math.random() * (high - low);

// Middles and radii, as shares of a round card: one near the centre if there are many, the rest round it.
function arranged(count) {
  const ring = count > 5 ? count - 1 : count;
  const [turn, out] = [between(0, 7), count > 5 ? 0.325 : 0.26];
  const most = Math.min(out * Math.sin(Math.PI / ring), 0.47 - out);
  const spots = Array.from({ length: ring }, (_, index) => {
    const radius = most * between(0.7, 1);
    const [angle, reach] = [
      turn + (2 * Math.PI * index) / ring + (between(-1, 1) * (most - radius)) / out,
      out + between(0, most - radius),
    ];
    return [0.5 + reach * Math.cos(angle), 0.5 + reach * Math.sin(angle), radius, radius];
  });
  const middle = between(0.1, 0.165);
  return [...spots, [0.5, 0.5, middle, middle]]
    .slice(0, count)
    .map((spot) => [Math.random(), spot])
    .sort(([a], [b]) => a - b)
    .map(([, spot]) => spot);
}

// Shows `cards` and resolves with the attempt. Each has `spots`: `{ name, label, right, at, picture }`.
async function round(stage, symbol, cards, hints, swept) {
  const mistakes = [];
  let start = null,
    blocked = 0,
    finish;
  const done = new Promise((resolve) => {
    finish = resolve;
  });
  const wrong = cards.map(() => []);
  const nodes = cards.map(({ spots, photo }, side) =>
    el(
      "div",
      { className: photo ? "real" : "drawn" },
      photo,
      spots.map(({ name, label, right, at, picture }) => {
        const press = (event) => {
          if (start === null || event.timeStamp < blocked) return;
          if (right) return finish({ seconds: secondsSince(start, event), found: true });
          mistakes.push(name);
          blocked = event.timeStamp + PENALTY_MS;
          node.classList.add("wrong");
        };
        const node = el(
          "button",
          { type: "button", "aria-label": label, style: spotStyle(at), ...onPress(press) },
          picture && el("img", { src: picture, alt: "", draggable: false, style: { rotate: `${between(0, 360)}deg` } }),
        );
        if (!right) wrong[side].push(node);
        return node;
      }),
    ),
  );
  const hint = () =>
    wrong.forEach((left) =>
      left.splice(0, Math.ceil(left.length / 2)).forEach((node) => {
        node.disabled = true;
      }),
    );
  stage.replaceChildren(el("div", { className: "two-cards" }, nodes), ...(hints ? [button("Hint", hint)] : []));
  await Promise.all([...stage.querySelectorAll("img")].map((image) => image.decode().catch(() => {})));
  start = await painted();
  stage.firstChild.dataset.ready = "";
  swept?.then(() => finish({ seconds: secondsSince(start), found: false }));
  const outcome = await done;
  return {
    symbol,
    mistakes: mistakes.slice(0, 100),
    ...outcome,
    found: outcome.found && !(hints && wrong.flat().length === 0),
  };
}

export async function* drawnPairs(stage, { mode }, pairs, pictures) {
  for (let number = 0; ; number++) {
    const { shared, cards } = pairs[number % pairs.length];
    const spots = (names) =>
      arranged(names.length).map((at, index) => ({
        name: names[index],
        label: names[index],
        right: names[index] === shared,
        at,
        picture: pictures[names[index]],
      }));
    yield await round(
      stage,
      shared,
      cards.map((names) => ({ spots: spots(names) })),
      mode === "untimed",
    );
  }
}

export async function* realPairs(stage, { mode }, stopped) {
  let shown = null,
    changed = () => {};
  await request("POST", "practice/camera");
  const stop = follow(({ practice, camera }) => {
    report(camera.trouble);
    if (practice?.id === shown?.id) return;
    shown = practice;
    changed();
  }, report);
  stopped.then(stop);
  const change = () =>
    new Promise((resolve) => {
      changed = resolve;
    });
  const wait = (...words) =>
    stage.replaceChildren(el("div", { className: "waiting" }, el("div", { className: "row" }, words), showCamera()));
  wait(el("p", {}, "Lay two cards under the camera."));
  for (let last; ;) {
    while (!shown || shown.id === last) await change();
    const { id, symbol, picture, spots, answers } = shown;
    last = id;
    const cards = spots.map((all, side) => {
      const [x, y, across, down] = answers[side];
      const others = all.filter((at) => Math.hypot((at[0] - x) / across, (at[1] - y) / down) > 0.8);
      const sorted = [...others, answers[side]].sort((a, b) => a[0] - b[0]);
      return {
        photo: el("img", {
          src: url("practice/camera/{number}/{index}.jpg", { path: { number: id, index: side } }),
          alt: "",
          draggable: false,
        }),
        spots: sorted.map((at, index) => ({
          name: "?",
          label: `Card ${side + 1}, symbol ${index + 1}`,
          right: at === answers[side],
          at,
        })),
      };
    });
    const attempt = await round(stage, symbol, cards, mode === "untimed", change());
    const words = attempt.found
      ? `Right, in ${attempt.seconds.toFixed(2)} s. Lay two more.`
      : `It was this, after ${attempt.seconds.toFixed(2)} s.`;
    wait(
      el("img", { className: "symbol", src: picture, alt: "The shared symbol" }),
      el("p", { role: "status" }, words),
    );
    yield attempt;
    await pause(0);
  }
}
