// @ts-nocheck
// Choosing a game, its players, its deck and its house rules. The last game's choices are filled in.

import { cameraPanel } from "../devices/cameras.js";
import { openCounts } from "../disputes/counts.js";
import { request } from "../shared/api.js";
import { button, el, field, number, select } from "../shared/dom.js";
import { liveMarks } from "../shared/marks.js";
import { seatStyle } from "../shared/seats.js";
import { openSheet } from "../shared/sheet.js";
import { form } from "../shared/trying.js";
import { seatingPlan } from "./seating.js";

const SIDES = { 12: "top", 3: "right", 6: "bottom", 9: "left" };
const HOURS = Array.from({ length: 24 }, (_, half) => (half + 1) / 2).map((hour) => [
  String(hour),
  `${Math.floor(hour) || 12}${hour % 1 ? ":30" : " o'clock"}${SIDES[hour] ? ` (${SIDES[hour]})` : ""}`,
]);

export const rulesCard = (game) =>
  el(
    "div",
    { className: "stack" },
    game.how_to_play.map((paragraph) => el("p", {}, paragraph)),
  );

// With a deck, that deck and a game for it are chosen in place of the last game's.
export async function openSetup(taught) {
  const [games, decks, last] = await Promise.all([
    request("GET", "games"),
    request("GET", "decks"),
    request("GET", "setup"),
  ]);
  if (taught) {
    const fitting = games.filter((game) => game.deck_game === (taught.game ?? game.deck_game));
    const game = fitting.find(({ id }) => id === last.game) ?? fitting[0];
    Object.assign(last, {
      game: game.id,
      deck: taught.id,
      cards: null,
      rules: game.id === last.game ? last.rules : {},
    });
  }
  const table = { players: last.players ?? [], centre: last.centre ?? [0.5, 0.5] };
  const [players, details, extras] = [el("div", { className: "players" }), el("div"), el("div")];
  const kind = select(
    games.map(({ id, title }) => [id, title]),
    last.game,
    { onchange: showDetails },
  );
  const underWay = el("input", { type: "checkbox" });
  const marks = liveMarks();
  const plan = seatingPlan(table, showPlayers, marks.canvas);
  const chosen = () => games.find(({ id }) => id === kind.value);
  const headStarts = el("div");
  let deck, cards, rules;

  function addPlayer() {
    const hour = [6, 12, 9, 3, 8, 2, 10, 4, 7, 1, 11, 5].find(
      (free) => !table.players.some((player) => player.hour === free),
    );
    table.players.push({ name: "", hour: hour ?? 12, head_start: 0 });
  }

  function showPlayers() {
    players.replaceChildren(
      ...table.players.map((player, index) => {
        const set =
          (key, read) =>
          ({ target }) => {
            player[key] = read(target.value);
            plan.draw();
            showHeadStarts();
          };
        const remove = () => {
          table.players.splice(index, 1);
          showPlayers();
        };
        const { shape, style } = seatStyle(index);
        return el(
          "div",
          { className: "row", style },
          el("span", { className: "shape", "aria-hidden": "true" }, shape),
          el("input", {
            value: player.name,
            required: true,
            maxLength: 100,
            placeholder: "Name",
            "aria-label": "Name",
            oninput: set("name", String),
          }),
          select(HOURS, player.hour || 12, { "aria-label": "Seat", onchange: set("hour", Number) }),
          el("button", { type: "button", onclick: remove, "aria-label": "Remove this player" }, "×"),
        );
      }),
    );
    showHeadStarts();
    plan.draw();
  }

  function showHeadStarts() {
    headStarts.replaceChildren(
      el("p", { className: "note" }, `${chosen().head_start}:`),
      ...table.players.map((player, index) =>
        field(
          player.name || `Player ${index + 1}`,
          number(player.head_start, 0, {
            max: 20,
            oninput: ({ target }) => {
              player.head_start = target.valueAsNumber || 0;
            },
          }),
        ),
      ),
    );
  }

  function showDetails() {
    const game = chosen();
    const same = game.id === last.game;
    const fitting = decks.filter((one) => !one.fault && (one.game ?? game.deck_game) === game.deck_game);
    deck = select(
      fitting.map(({ id, name }) => [id, name]),
      last.deck,
    );
    cards = number(same ? last.cards : null, 2, { placeholder: "All" });
    rules = Object.entries(game.rules).map(([name, { values, help }]) => ({
      name,
      help,
      input: select(
        values.map((value) => [value, value.replaceAll("-", " ")]),
        same && last.rules[name],
      ),
    }));
    while (table.players.length < game.players[0]) addPlayer();
    details.replaceChildren(field("Deck", deck), field("Cards in play", cards));
    extras.replaceChildren(
      ...[
        rules.length > 0 && ["Variants and house rules", rules.map(({ help, input }) => field(help, input))],
        ["A head start for the young", headStarts],
        ["How to play", rulesCard(game)],
      ]
        .filter(Boolean)
        .map(([title, content]) => el("details", {}, el("summary", {}, title), content)),
    );
    showPlayers();
  }

  async function start() {
    const clockwise = (player) => (player.hour - table.players[0].hour + 12) % 12;
    const { game } = await request("POST", "game", {
      body: {
        game: kind.value,
        deck: deck.value,
        cards: cards.valueAsNumber || null,
        rules: Object.fromEntries(rules.map(({ name, input }) => [name, input.value])),
        players: [...table.players].sort((a, b) => clockwise(a) - clockwise(b)),
        centre: table.centre,
      },
    });
    if (underWay.checked) setTimeout(() => openCounts(game)); // once this sheet has closed
  }

  showDetails();
  const camera = await cameraPanel(() => ({ game: kind.value, deck: deck.value }), plan.draw);
  const more = () => {
    addPlayer();
    showPlayers();
  };
  openSheet(
    "wide",
    "New game",
    el(
      "div",
      { className: "two-columns even" },
      el(
        "div",
        {},
        plan,
        marks.caption,
        el("p", { className: "note" }, "Drag each name to where that player sits. The first name starts."),
        camera,
      ),
      form(
        "Start",
        start,
        field("Game", kind),
        details,
        players,
        button("Add a player", more),
        extras,
        field("Already under way", underWay),
      ),
    ),
  );
}
