// The first screen: a tile for each kind of practice, which starts it.

/** @import { Choices, Kind, Mode, Plan, Run } from "./types" */

import { languageSwitch, pictureTiles, segmented } from "../shared/controls.js";
import { el, nodesOf } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { cover } from "./covers.js";
import { symbolsOf } from "./keeper.js";
import { wayBack } from "./real.js";
import { bestAt } from "./records.js";
import { RIVALS } from "./rivals.js";
import { choose, chooseDeck, decksFor, planFor, settings } from "./settings.js";
import { KINDS, MODES, resultOf } from "./titles.js";

/** @type {[Kind, string][]} */
const TILES = [
  ["beginner", t("practice.beginner-is")],
  ["normal", t("practice.normal-is")],
  ["look-alikes", t("practice.look-alikes-is")],
  ["drill", t("practice.drill-is")],
  ["camera", t("practice.camera-is")],
];

/** @param {string} emoji */
const face = (emoji) => el("span", { className: "face", "aria-hidden": "true" }, emoji);

/** @type {(title: string, control: Child) => HTMLElement} */
const option = (title, control) => el("div", { className: "option" }, el("h3", {}, title), control);

/** @param {() => void} changed */
function raceOptions(changed) {
  /** @type {import("../shared/controls.js").Option<Mode>[]} */
  const modes = [
    { value: "sprint", label: MODES.sprint, picture: face("⏱️") },
    { value: "deck", label: MODES.deck, picture: face("🏁") },
    { value: "untimed", label: MODES.untimed, picture: face("💡") },
  ];
  const rivals = [...RIVALS, { id: "none", face: "🙂", name: t("practice.nobody") }].map((rival) => ({
    value: rival.id,
    label: rival.name,
    picture: face(rival.face),
  }));
  const [howLong, against] = [t("practice.how-long"), t("practice.race-against")];
  const racing = el(
    "fieldset",
    { disabled: settings.mode === "untimed" },
    pictureTiles(against, rivals, settings.rival, (rival) => choose({ rival })),
  );
  const lasting = pictureTiles(howLong, modes, settings.mode, (mode) => {
    choose({ mode });
    racing.disabled = mode === "untimed";
    changed();
  });
  return el("div", { className: "race-options" }, option(howLong, lasting), option(against, racing));
}

/** @type {(choices: Choices, kind: Kind, title: string, changed: () => void) => Child} */
function deckOption(choices, kind, title, changed) {
  const decks = decksFor(choices, kind).map(({ id, name }) => ({ value: id, label: name }));
  const control = segmented(title, decks, planFor(choices, kind)?.deck, (deck) => {
    chooseDeck(deck);
    changed();
  });
  return decks.length > 1 && el("div", { className: "deck-option" }, option(title, control));
}

/**
 * @param {Choices} choices
 * @param {Run[]} runs The player's.
 * @param {(plan: Plan) => unknown} start
 */
export function home(choices, runs, start) {
  const tiles = el("div", { className: "kinds" });
  const credits = el("p", { className: "note" });
  /** @type {Map<string, ReturnType<typeof symbolsOf>>} */
  const fetched = new Map();

  /** @param {Plan} plan */
  function picture({ kind, deck }) {
    const place = el(
      "span",
      { className: "cover", "aria-hidden": "true" },
      icon(kind === "camera" ? "camera" : "cards"),
    );
    if (kind === "camera") return place;
    const symbols = fetched.get(deck) ?? symbolsOf(choices, deck);
    fetched.set(deck, symbols);
    symbols.then(
      (all) => place.replaceChildren(...nodesOf(cover(kind, all))),
      () => {}, // a tap on the tile says why
    );
    return place;
  }

  /** @type {(plan: Plan, about: string) => Child} */
  function tile(plan, about) {
    const best = bestAt(runs, plan);
    const onclick = trying(() => start({ ...plan, rival: settings.rival }));
    return el(
      "button",
      { type: "button", "data-kind": plan.kind, onclick },
      picture(plan),
      el(
        "span",
        { className: "about" },
        el("b", {}, icon("play"), KINDS[plan.kind]),
        el("small", {}, about),
        best && el("small", { className: "best" }, icon("trophy"), resultOf(best)),
      ),
    );
  }

  function showTiles() {
    const offered = TILES.flatMap(([kind, about]) => {
      const plan = planFor(choices, kind);
      return plan ? [{ plan, about }] : [];
    });
    tiles.replaceChildren(...nodesOf(offered.map(({ plan, about }) => tile(plan, about))));
    const inUse = choices.decks.filter(({ id }) => offered.some(({ plan }) => plan.deck === id));
    credits.textContent = [...new Set(inUse.map(({ credit }) => credit))].join(" ");
  }

  showTiles();
  return [
    wayBack(),
    el("h2", {}, t("practice.how-to-play")),
    tiles,
    raceOptions(showTiles),
    deckOption(choices, "normal", t("practice.deck"), showTiles),
    deckOption(choices, "drill", t("practice.drill-deck"), showTiles),
    el("footer", {}, credits, languageSwitch()),
  ];
}
