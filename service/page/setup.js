// Choosing a game, its players, its deck and its house rules.

import { request } from "./api.js";
import { button, el, field, number, select } from "./dom.js";
import { openCounts } from "./counts.js";
import { form, openSheet } from "./sheet.js";

const SIDES = { 12: "top", 3: "right", 6: "bottom", 9: "left" };
const HOURS = Object.fromEntries(Array.from({ length: 12 }, (_, i) => [i + 1, `${i + 1} o'clock${SIDES[i + 1] ? ` (${SIDES[i + 1]})` : ""}`]));

export async function openSetup(last) {
  const [games, decks] = await Promise.all([request("GET", "games"), request("GET", "decks")]);
  const players = el("div", { className: "players" });
  const details = el("div");
  const kind = select(Object.fromEntries(games.map(({ id, title }) => [id, title])), last?.id, { onchange: showDetails });
  const underWay = el("input", { type: "checkbox" });
  let deck, cards, rules;

  function addPlayer({ name = "", hour } = {}) {
    const taken = [...players.querySelectorAll("select")].map(({ value }) => Number(value));
    const seat = hour ?? [6, 12, 9, 3, 8, 2, 10, 4, 7, 1, 11, 5].find((free) => !taken.includes(free));
    const row = el(
      "div", { className: "row" },
      el("input", { value: name, required: true, maxLength: 100, placeholder: "Name", "aria-label": "Name" }),
      select({ [seat]: `${seat} o'clock`, ...HOURS }, seat, { "aria-label": "Seat" }),
      button("Remove", () => row.remove()),
    );
    players.append(row);
  }

  function showDetails() {
    const game = games.find(({ id }) => id === kind.value);
    const fitting = decks.filter((one) => !one.fault && (one.game ?? game.deck_game) === game.deck_game);
    deck = select(Object.fromEntries(fitting.map(({ id, name }) => [id, name])), fitting.find(({ name }) => name === last?.deck)?.id);
    cards = number(null, 2, { placeholder: "All" });
    rules = Object.entries(game.rules).map(([name, { values, help }]) => ({
      name, help, input: select(Object.fromEntries(values.map((value) => [value, value.replaceAll("-", " ")])), last?.house[name]),
    }));
    while (players.children.length < game.players[0]) addPlayer();
    details.replaceChildren(
      field("Deck", deck),
      field("Cards in play", cards),
      el("details", {}, el("summary", {}, "House rules"), rules.map(({ help, input }) => field(help, input))),
    );
  }

  const begin = () => request("POST", "game", {
    game: kind.value,
    deck: deck.value,
    cards: cards.valueAsNumber || null,
    rules: Object.fromEntries(rules.map(({ name, input }) => [name, input.value])),
    players: [...players.children].map(({ children: [name, hour] }) => ({ name: name.value, hour: Number(hour.value) })),
  });
  async function start() {
    const { game } = await begin();
    if (underWay.checked) setTimeout(() => openCounts(game)); // once this sheet has closed
  }
  last?.seats.forEach(addPlayer);
  showDetails();
  openSheet("setup", "New game", form(
    "Start", start,
    field("Game", kind),
    el("p", { className: "note" }, "Players in turn order, clockwise, and where each sits in the camera's picture."),
    players, button("Add a player", () => addPlayer()), details, field("The game is already under way", underWay),
  ));
}
