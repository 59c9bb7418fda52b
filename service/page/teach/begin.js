// Choosing which box to teach.

import { request } from "../api.js";
import { button, el } from "../dom.js";
import { openSheet, trying } from "../sheet.js";
import { showSpreads } from "./spreads.js";
import { counted } from "./steps.js";

const BOXES = { "emoji-party": "Emoji Party", "kill-them-all": "Kill Them All", emojinks: "Emojinks' specials" };

const begin = async (what) => showSpreads(await request("POST", "teaching", what));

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
  const choices = Object.entries(BOXES).map(([game, title]) => button(title, trying(() => begin({ game }))));
  offer(await findUnfinished(), choices);
}

export async function teachMore(deck) {
  const unfinished = await findUnfinished();
  if (unfinished) offer(unfinished, button("Begin again", trying(() => begin({ deck }))));
  else await begin({ deck });
}
