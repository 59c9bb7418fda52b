// A box whose cards are being checked: its latest review, and the ways to change it.

import { inTurn } from "../decks/screens.js";
import { request } from "../shared/api.js";

/** @typedef {Asked<"PATCH", "teaching/{number}/cards/{card}">["body"]} AboutCard */

export class Lesson {
  /**
   * @param {Api["Progress"]} box
   * @param {Api["Review"]} review
   * @param {(lesson: Lesson) => void} draw
   */
  constructor(box, review, draw) {
    this.box = box;
    this.review = review;
    this.path = { number: box.number };
    this.show = () => draw(this);
  }

  /** @param {number} id */
  card(id) {
    return this.review.cards.filter((card) => card.id === id)[0];
  }

  /**
   * @param {number} card
   * @param {AboutCard} body
   */
  async describe(card, body) {
    const path = { ...this.path, card };
    // A card is turned further by the same request again.
    this.review = await request("PATCH", "teaching/{number}/cards/{card}", { path, body, repeat: true });
    return this.review;
  }

  /**
   * A handler that asks for a change, and shows the review that it leads to.
   * @template {unknown[]} Given
   * @param {(...given: Given) => Promise<Api["Review"]>} ask
   */
  changing(ask) {
    return inTurn(async (/** @type {Given} */ ...given) => {
      this.review = await ask(...given);
      this.show();
    });
  }
}
