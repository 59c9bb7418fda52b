// @ts-nocheck
// The practice page: choose, play, and see the result.

import { button, el, field, report, select } from "../shared/dom.js";
import { recalled, remember } from "../shared/storage.js";
import { sentenceFor } from "../shared/trouble.js";
import { exported, keeper } from "./keeper.js";
import { profile } from "./profile.js";
import { KINDS, MODES, result } from "./records.js";
import { play } from "./run.js";

const RIVALS = [
  ["best", "My best run"],
  ["none", "Nobody"],
  ["8", "A slow opponent: 8 s a pair"],
  ["5", "A steady one: 5 s"],
  ["3", "A quick one: 3 s"],
  ["1.8", "A champion: 1.8 s"],
];
const [stage, menu] = ["stage", "menu"].map((id) => document.getElementById(id));

const trying = (action) => (event) => {
  event?.preventDefault();
  report();
  action().catch((error) => report(sentenceFor(error)));
};

async function choose() {
  const { players, decks, camera_deck: cameraDeck } = await keeper.choices();
  const last = JSON.parse(recalled("practice") ?? "{}");
  const offered = new Set([...decks.flatMap(({ kinds }) => kinds), cameraDeck && "camera"]);
  const player = el("input", {
    value: last.player ?? players[0] ?? "",
    required: true,
    maxLength: 100,
    pattern: ".*\\S.*",
  });
  const kind = select(
    Object.entries(KINDS).filter(([id]) => offered.has(id)),
    last.kind ?? "normal",
  );
  const [deck, mode, rival] = [el("select"), select(MODES, last.mode), select(RIVALS, last.rival)];
  const fields = { deck: field("Deck", deck), mode: field("Mode", mode), rival: field("Race against", rival) };
  const credit = el("p", { className: "note" });
  function fit() {
    const fitting = decks.filter(({ kinds }) => kinds.includes(kind.value));
    deck.replaceChildren(
      ...select(
        fitting.map(({ id, name }) => [id, name]),
        deck.value || last.deck,
      ).children,
    );
    fields.deck.hidden = kind.value === "camera";
    fields.mode.hidden = kind.value === "drill";
    fields.rival.hidden = fields.mode.hidden || mode.value === "untimed";
    credit.textContent = fitting.find(({ id }) => id === deck.value)?.credit ?? "";
  }
  const settings = () => ({
    player: player.value.trim(),
    kind: kind.value,
    rival: rival.value,
    deck: fields.deck.hidden ? cameraDeck : deck.value,
    mode: fields.mode.hidden ? "deck" : mode.value,
  });
  player.setAttribute("list", "players");
  fit();
  menu.replaceChildren(
    ...(exported ? [] : [el("a", { className: "button", href: `./${location.search}` }, "Referee")]),
  );
  stage.replaceChildren(
    el(
      "form",
      { className: "panel", onchange: fit, onsubmit: trying(() => start(settings())) },
      field("Your name", player),
      el(
        "datalist",
        { id: "players" },
        players.map((value) => el("option", { value })),
      ),
      field("Practise", kind),
      Object.values(fields),
      el("button", { className: "main" }, "Start"),
      button(
        "My progress",
        trying(async () => player.reportValidity() && showProfile(settings())),
      ),
      credit,
    ),
  );
}

async function start(settings) {
  remember("practice", JSON.stringify(settings));
  const stopped = new Promise((resolve) => {
    menu.replaceChildren(button("Stop", resolve));
  });
  const { run, best, beaten } = await play(stage, settings, stopped).catch(async (error) => {
    await choose();
    throw error;
  });
  const record = run.complete && run.mode !== "untimed" && (!best || result(run).merit > result(best).merit);
  const race =
    beaten === null ? "" : beaten > 0 ? "You won the race." : beaten < 0 ? "You lost the race." : "A dead heat.";
  await showProfile(
    settings,
    el(
      "section",
      { className: "outcome", "data-tone": record ? "win" : "good", role: "status" },
      el("div", {}, el("p", {}, result(run).text), el("b", {}, `${record ? "A personal best! " : ""}${race}`)),
      button(
        "Again",
        trying(() => start(settings)),
      ),
    ),
  );
}

async function showProfile({ player, kind }, outcome) {
  const panels = await profile(player, kind).catch(() => []);
  menu.replaceChildren(button("Back", trying(choose)));
  stage.replaceChildren(el("div", { className: "profile" }, outcome, panels));
}

if (exported) navigator.serviceWorker?.register("worker.js").catch(() => {}); // refused where cookies are blocked: the site then needs the network
trying(choose)();
