// Where rounds come from and results go: the referee, or in an exported site its pack and this phone.

/** @import { Choices, Plan, Run, Symbols } from "./types" */

import { request } from "../shared/api.js";
import { recalled, remember } from "../shared/storage.js";
import { language, t } from "../shared/words.js";
import { grouped } from "./records.js";

/**
 * @typedef {Answer<"GET", "practice/deal">} Dealt
 * @typedef {object} Keeper
 * @property {() => Promise<Choices>} choices
 * @property {(deck: string) => Promise<Record<string, string>>} pictures
 * @property {(plan: Plan & { kind: Api["PracticeDeck"]["kinds"][number] }) => Promise<Dealt>} deal
 * @property {(player: string) => Promise<Run[]>} runs
 * @property {(run: Run) => Promise<string | undefined>} keep Resolves to a caveat, if the run is not yet where it belongs.
 */

export const exported = "exported" in document.documentElement.dataset;

/**
 * What is the same in two spellings of one name, as on the server. Going through capitals also joins ß and ss.
 * @param {string} name
 */
export const folded = (name) => name.trim().toUpperCase().toLowerCase().normalize("NFC");

/** @type {(key: string) => Run[]} */
const stored = (key) => JSON.parse(recalled(key) ?? "[]");

/** @type {(key: string, run: Run) => boolean} Returns whether it will outlast the page. */
const store = (key, run) => remember(key, JSON.stringify([...stored(key).filter(({ id }) => id !== run.id), run]));

/** A run waits on this device until the referee has it, so a dropped connection loses nothing. Returns whether all went. */
async function sendWaiting() {
  try {
    for (const run of stored("unsent")) {
      await request("PUT", "practice/runs", { body: run });
      remember("unsent", JSON.stringify(stored("unsent").filter((one) => JSON.stringify(one) !== JSON.stringify(run))));
    }
    return true;
  } catch {
    return false;
  }
}

/** @type {Keeper} */
const served = {
  choices: () => sendWaiting().then(() => request("GET", "practice")),
  pictures: (deck) => request("GET", "practice/pictures", { query: { deck } }),
  deal: ({ player, deck, kind }) => request("GET", "practice/deal", { query: { player, deck, kind } }),
  runs: (player) => sendWaiting().then(() => request("GET", "practice/runs", { query: { player } })),
  async keep(run) {
    const isLasting = store("unsent", run);
    if (await sendWaiting()) return undefined;
    return isLasting ? t("practice.kept-here") : t("practice.kept-while-open");
  },
};

/**
 * @typedef {object} Pack
 * @property {Record<string, Choices>} choices By language.
 * @property {Record<string, Record<string, string>>} pictures By deck.
 * @property {Record<string, Record<string, Dealt[]>>} runs By deck and kind.
 * @param {Promise<Pack>} pack
 * @returns {Keeper}
 */
const alone = (pack) => ({
  async choices() {
    const names = stored("runs").map(({ player }) => player.normalize("NFC"));
    const players = grouped(names.filter(Boolean).reverse(), folded).map(([latest]) => latest);
    return { ...(await pack).choices[language], players };
  },
  pictures: async (deck) => (await pack).pictures[deck] ?? {},
  async deal({ deck, kind }) {
    const runs = (await pack).runs[deck][kind];
    return runs[stored("runs").length % runs.length];
  },
  runs: async (player) => stored("runs").filter((run) => folded(run.player) === folded(player)),
  keep: async (run) => (store("runs", run) ? undefined : t("practice.kept-while-open")),
});

export const keeper = exported ? alone(fetch("pack.json").then((response) => response.json())) : served;

/**
 * Those with the closest look-alikes come first.
 * @param {Choices} choices
 * @param {string} deck
 * @returns {Promise<Symbols>}
 */
export async function symbolsOf({ decks }, deck) {
  const labels = new Map(Object.entries(decks.find(({ id }) => id === deck)?.labels ?? {}));
  const pictures = Object.entries(await keeper.pictures(deck));
  return new Map(pictures.map(([name, picture]) => [name, { picture, label: labels.get(name) ?? name }]));
}
