// @ts-nocheck
// Claiming a round on the enlarged cards, and what can be said about a take.

import { request, url } from "../shared/api.js";
import { button, el, field, number, select, spotStyle } from "../shared/dom.js";
import { closeSheet, openSheet, say, sheetIs } from "../shared/sheet.js";
import { form, trying } from "../shared/trying.js";

const SPECIALS = {
  fingers: "A hand showing fingers",
  tongue: "The winking face with its tongue out",
  holder: "A boy holding cards",
};
let claiming = null,
  afterwards = closeSheet;

export function followRound(game) {
  if (sheetIs("claim") && game?.panel.round?.id !== claiming) afterwards();
}

export function openClaim(game, player, back = closeSheet) {
  const { id, spots } = game.panel.round;
  [claiming, afterwards] = [id, back];
  const claim = async (card, x, y) => {
    const verdict = (
      await request("POST", "rounds/{number}/claim", {
        path: { number: id },
        body: { game: game.number, player, card, x, y },
      })
    ).at(-1);
    if (verdict?.kind === "wrong_claim") say(verdict.text);
    else back();
  };
  const cards = spots.map((symbols, card) => {
    const onclick = trying(({ offsetX, offsetY, target }) =>
      claim(card, offsetX / target.width, offsetY / target.height),
    );
    const targets = symbols.map((spot, index) =>
      el("button", {
        type: "button",
        "aria-label": `Card ${card + 1}, symbol ${index + 1}`,
        style: spotStyle(spot),
        onclick: trying(() => claim(card, spot[0], spot[1])),
      }),
    );
    const src = url("rounds/{number}/cards/{index}.jpg", { path: { number: id, index: card }, version: game.number });
    return el("div", { className: "enlarged" }, el("img", { src, alt: `Card ${card + 1}`, onclick }), targets);
  });
  openSheet("claim", `${player}, tap the symbol that is on both cards`, el("div", { className: "pair" }, cards));
}

export function takeChoices(game) {
  const { taken } = game.panel;
  const buttons = taken
    ? [
        Object.values(taken.tongue_shares).some(Boolean) && button("Change who pays", () => openSplit(game, taken)),
        game.teachable && button("This symbol is special", () => openSpecial(game, taken)),
      ].filter(Boolean)
    : [];
  return buttons.length > 0 && el("div", { className: "row" }, buttons);
}

function openSplit(game, { id, tongue_shares: shares }) {
  const inputs = Object.entries(shares).map(([name, count]) => [name, number(count, 0, { required: true })]);
  const save = () =>
    request("POST", "rounds/{number}/split", {
      path: { number: id },
      body: {
        game: game.number,
        shares: Object.fromEntries(inputs.map(([name, input]) => [name, input.valueAsNumber])),
      },
    });
  openSheet(
    "split",
    "How many cards from each?",
    form(
      "Save",
      save,
      inputs.map(([name, input]) => field(name, input)),
    ),
  );
}

function openSpecial(game, { id }) {
  const count = number(2, 1, { required: true, max: 10 });
  const counted = field("How many fingers or cards", count);
  const kind = select(SPECIALS, "fingers", {
    onchange: () => {
      counted.hidden = kind.value === "tongue";
    },
  });
  const save = () => {
    const n = kind.value === "tongue" ? 10 : count.valueAsNumber;
    const name = { fingers: `hand with ${n} fingers`, tongue: "winking tongue", holder: `boy holding ${n}` }[
      kind.value
    ];
    return request("POST", "rounds/{number}/special", {
      path: { number: id },
      body: { game: game.number, symbol: { name, special: kind.value, count: n } },
    });
  };
  const picture = el("img", {
    className: "symbol",
    src: url("rounds/{number}/symbol.jpg", { path: { number: id }, version: game.number }),
    alt: "The symbol",
  });
  openSheet("special", "What is this symbol?", form("Remember it", save, picture, field("It is", kind), counted));
}
