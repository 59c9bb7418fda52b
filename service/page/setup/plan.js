// The live picture with the players' names round it, and markers for their piles and the table's centre.

import { el, update } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { showCamera } from "../shared/live.js";
import { t } from "../shared/words.js";
import { Clock, hoursClockwise } from "./clock.js";
import { MIDDLE } from "./draft.js";
import { makeDraggable, placeUnder, put } from "./handles.js";
import { lookOf, nameOf } from "./players.js";

/** @typedef {import("./clock.js").Place} Place */
/** @typedef {import("./draft.js").Player} Player */

const CROWD = 7; // players, from which names must be small to fit
const PILE_OUT = 0.6; // of the way from the centre to a seat, where a pile's marker is first offered
/** @type {Record<string, number>} */
const KEY_STEPS_H = { ArrowRight: 0.5, ArrowUp: 0.5, ArrowLeft: -0.5, ArrowDown: -0.5 };
const NO_PICTURE = new Clock({
  size: [16, 9],
  to_overhead: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
});

export class Plan {
  clock = NO_PICTURE;
  /** Markers that nobody has placed are shown too. */
  offersMarkers = false;
  /** @type {Map<Player, { name: HTMLElement, pile: HTMLElement }>} */
  #handles = new Map();

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {HTMLElement} marks They lie over the picture.
   * @param {{ changed: () => unknown, tappedName: (player: Player) => unknown, tappedSeat: (hour: number) => unknown }} on
   */
  constructor(draft, marks, on) {
    this.draft = draft;
    this.on = on;
    this.centre = el("span", { className: "marker centre" }, icon("target"), el("b", {}, t("setup.centre")));
    const picture = showCamera();
    picture.addEventListener("load", () => picture.classList.add("has-arrived"));
    this.node = el("div", { className: "plan seating-plan" }, picture, marks, this.centre);
    this.node.addEventListener("click", (event) => {
      if (!this.offersMarkers) on.tappedSeat(this.hourAt(placeUnder(this.node, event)));
    });
    makeDraggable(this.centre, this.node, { dropped: (place) => this.moveCentre(place) });
  }

  /** @param {Place} place */
  hourAt(place) {
    return this.clock.hourAt(place, this.draft.centre);
  }

  /**
   * The players stay where they are in the picture, so their hours change.
   * @param {Place} centre
   */
  moveCentre(centre) {
    const { draft, clock } = this;
    for (const player of draft.players) player.hour = clock.hourAt(clock.placeOf(player.hour, draft.centre), centre);
    draft.centre = centre;
    this.on.changed();
  }

  /** @param {Player} player */
  #addHandles(player) {
    /** @param {number} hour */
    const sit = (hour) => {
      this.draft.takeSeat(player, hour);
      this.on.changed();
    };
    const name = el("button", { type: "button", className: "seat-name" });
    makeDraggable(name, this.node, {
      dropped: (place) => sit(this.hourAt(place)),
      tapped: () => this.on.tappedName(player),
    });
    name.addEventListener("keydown", (event) => {
      if (!(event.key in KEY_STEPS_H)) return;
      event.preventDefault();
      sit(hoursClockwise(0, player.hour + KEY_STEPS_H[event.key]));
    });
    const pile = el("span", { className: "marker" });
    makeDraggable(pile, this.node, {
      dropped: (place) => {
        player.pile = place;
        this.on.changed();
      },
    });
    const handles = { name, pile };
    this.#handles.set(player, handles);
    this.node.append(pile, name);
    return handles;
  }

  /** @param {Player | undefined} asked Who is to wave. */
  draw(asked) {
    const { draft, node } = this;
    node.style.setProperty("--aspect", String(this.clock.size[0] / this.clock.size[1]));
    node.classList.toggle("crowded", draft.players.length >= CROWD);
    for (const [player, { name, pile }] of this.#handles) {
      if (draft.players.includes(player)) continue;
      name.remove();
      pile.remove();
      this.#handles.delete(player);
    }
    for (const player of draft.players) this.#drawPlayer(player, player === asked);
    this.#showMarker(this.centre, draft.centre, String(draft.centre) !== String(MIDDLE));
  }

  /**
   * @param {Player} player
   * @param {boolean} isAsked
   */
  #drawPlayer(player, isAsked) {
    const { draft } = this;
    const { name, pile } = this.#handles.get(player) ?? this.#addHandles(player);
    const { shape, style } = lookOf(draft, player);
    const [text, isTaken] = [nameOf(draft, player), player.seat === "taken"];
    for (const handle of [name, pile]) handle.style.setProperty("--seat-fill", style["--seat-fill"]);
    name.classList.toggle("is-taken", isTaken);
    name.classList.toggle("is-asked", isAsked);
    const label = isTaken ? t("setup.sits-here", { player: text }) : t("setup.may-sit-here", { player: text });
    name.setAttribute("aria-label", label);
    update(name, [style, text, isTaken], () =>
      el("span", {}, shape, el("b", {}, text), el("i", {}, isTaken ? icon("check") : "?")),
    );
    update(pile, style, () => [icon("cards"), shape.cloneNode(true)]);

    const seat = this.clock.placeOf(player.hour, draft.centre);
    const [x, y] = draft.centre;
    put(name, seat);
    const offered = /** @type {Place} */ ([x + PILE_OUT * (seat[0] - x), y + PILE_OUT * (seat[1] - y)]);
    this.#showMarker(pile, player.pile ?? offered, Boolean(player.pile));
  }

  /**
   * One that has been placed decides verdicts, so it always shows.
   * @param {HTMLElement} marker
   * @param {Place} place
   * @param {boolean} isPlaced
   */
  #showMarker(marker, place, isPlaced) {
    marker.hidden = !isPlaced && !this.offersMarkers;
    marker.classList.toggle("placed", isPlaced);
    put(marker, place);
  }
}
