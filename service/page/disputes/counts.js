// Taking the players' word for their counts, while the game goes on.

import { request } from "../shared/api.js";
import { stepper, toggle } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { followers } from "../shared/live.js";
import { seatStyle } from "../shared/seats.js";
import { closeSheet, openSheet, sheetIs } from "../shared/sheet.js";
import { form } from "../shared/trying.js";
import { t } from "../shared/words.js";

/** One player's count. It follows the game until people touch it; play after that is added to what they give. */
class CountRow {
  note = el("small", { className: "note" });
  place = el("div");
  shown = 0;
  count = 0;

  /**
   * @param {Api["Seat"]} seat
   * @param {number} index
   */
  constructor({ name, cards }, index) {
    this.name = name;
    this.element = el("li", {}, el("span", {}, el("b", {}, seatStyle(index).shape, name), this.note), this.place);
    this.startFrom(cards);
  }

  /** @param {number} cards */
  startFrom(cards) {
    [this.shown, this.count] = [cards, cards];
    this.place.replaceChildren(stepper(this.name, cards, {}, (count) => (this.count = count)));
  }

  /** @param {number} cards */
  follow(cards) {
    const isTouched = this.count !== this.shown || this.place.contains(document.activeElement);
    if (!isTouched && cards !== this.shown) this.startFrom(cards);
    const played = cards - this.shown;
    const change = played > 0 ? `+${played}` : `−${-played}`;
    this.note.textContent = played === 0 ? "" : t("disputes.played-since", { change });
  }
}

/** @type {((game: Api["Game"] | null) => void) | undefined} */
let followGame;

followers.add(({ game }) => sheetIs("counts") && followGame?.(game));

/** @param {Api["Game"]} game */
export function openCounts(game) {
  const rows = game.seats.map((seat, index) => new CountRow(seat, index));
  let [isOver, final] = [game.over, game.over];
  const overSwitch = () => toggle(t("disputes.game-over"), final, (isOn) => (final = isOn));
  const over = el("div", {}, overSwitch());
  followGame = (now) => {
    if (now?.number !== game.number) return closeSheet();
    rows.forEach((row, index) => row.follow(now.seats[index].cards));
    if (now.over === isOver) return;
    [isOver, final] = [now.over, now.over];
    over.replaceChildren(overSwitch());
  };
  function save() {
    const cards = Object.fromEntries(rows.map(({ name, count }) => [name, count]));
    const shown = Object.fromEntries(rows.map((row) => [row.name, row.shown]));
    return request("POST", "counts", { body: { game: game.number, cards, shown, final } });
  }
  const list = el(
    "ul",
    {},
    rows.map((row) => row.element),
  );
  openSheet("counts", t("disputes.count", { counting: game.counting }), form(t("disputes.save"), save, list, over));
}
