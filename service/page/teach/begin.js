// @ts-nocheck
// Choosing which box to teach.

import { request } from "../shared/api.js";
import { isSure } from "../shared/confirm.js";
import { button, el } from "../shared/dom.js";
import { openSheet } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { showSpreads } from "./spreads.js";
import { counted } from "./steps.js";

const BOXES = { "emoji-party": "Emoji Party", "kill-them-all": "Kill Them All", emojinks: "Emojinks' specials" };

async function begin(what, unfinished) {
  if (unfinished) {
    const question = `Drop ${unfinished.name}, and the ${counted(unfinished.cards, "card")} counted so far?`;
    if (!(await isSure(question, "Keep them", "Drop them"))) return;
  }
  showSpreads(await request("POST", "teaching", { body: what }));
}

// Offers to go on with an unfinished box, since beginning another drops it.
function offer(unfinished, choices) {
  const label = ({ name, cards }) => `Go on with ${name} (${counted(cards, "card")})`;
  const resume = unfinished && [
    button(label(unfinished), () => showSpreads(unfinished), "main"),
    el("p", { className: "note" }, "Or begin again, which drops those cards:"),
  ];
  openSheet("more", "Teach a box", el("div", { className: "stack" }, resume, choices));
}

async function findUnfinished() {
  const box = await request("GET", "teaching");
  return box?.spreads.length > 0 && box;
}

export async function openTeaching() {
  const unfinished = await findUnfinished();
  const choice = ([game, title]) =>
    button(
      title,
      trying(() => begin({ game }, unfinished)),
    );
  offer(unfinished, Object.entries(BOXES).map(choice));
}

export async function teachMore(deck) {
  const unfinished = await findUnfinished();
  if (unfinished)
    offer(
      unfinished,
      button(
        "Begin again",
        trying(() => begin({ deck }, unfinished)),
      ),
    );
  else await begin({ deck });
}
