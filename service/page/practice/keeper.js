// @ts-nocheck
// Where rounds come from and results go: the referee, or in an exported site its pack and this phone.

import { request } from "../shared/api.js";
import { recalled, remember } from "../shared/storage.js";
import { sentenceFor, Trouble } from "../shared/trouble.js";

export const exported = "exported" in document.documentElement.dataset;

const NO_STORAGE = "This browser's storage is blocked or full, so the run is kept only while this page is open.";
const stored = (key) => JSON.parse(recalled(key) ?? "[]");
const withRun = (runs, run) => JSON.stringify([...runs.filter(({ id }) => id !== run.id), run]);

// A run waits on this device until the referee has it, so that a dropped connection loses nothing.
async function sendWaiting() {
  for (const run of stored("unsent")) {
    await request("PUT", "practice/runs", { body: run });
    remember("unsent", JSON.stringify(stored("unsent").filter((one) => JSON.stringify(one) !== JSON.stringify(run))));
  }
}

const served = {
  choices: () =>
    sendWaiting()
      .catch(() => {})
      .then(() => request("GET", "practice")),
  pictures: (deck) => request("GET", "practice/pictures", { query: { deck } }),
  deal: ({ player, deck, kind }) => request("GET", "practice/deal", { query: { player, deck, kind } }),
  runs: (player) => request("GET", "practice/runs", { query: { player } }),
  keep(run) {
    const lasting = remember("unsent", withRun(stored("unsent"), run));
    return sendWaiting().catch((error) => {
      throw new Trouble(`${sentenceFor(error)} ${lasting ? "The run is kept on this device until then." : NO_STORAGE}`);
    });
  },
};

const pack = exported && fetch("pack.json").then((response) => response.json());
const packed = async (deck) => (await pack).find(({ id }) => id === deck);

const alone = {
  choices: async () => ({
    players: [
      ...new Set(
        stored("runs")
          .map(({ player }) => player)
          .reverse(),
      ),
    ],
    decks: (await pack).map(({ id, name, credit, runs }) => ({ id, name, credit, kinds: Object.keys(runs) })),
  }),
  pictures: async (deck) => (await packed(deck))?.pictures ?? {},
  async deal({ deck, kind }) {
    const runs = (await packed(deck)).runs[kind];
    return runs[stored("runs").length % runs.length];
  },
  runs: async (player) => stored("runs").filter((run) => run.player === player),
  async keep(run) {
    if (!remember("runs", withRun(stored("runs"), run))) throw new Trouble(NO_STORAGE);
  },
};

export const keeper = exported ? alone : served;
