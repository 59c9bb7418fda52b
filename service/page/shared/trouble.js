// What people are told when something goes wrong.

import { t } from "./words.js";

/** An error whose message was written for people, in their language. */
export class Trouble extends Error {
  /**
   * @param {string} sentence
   * @param {{ status?: number, state?: Answer<"GET", "state"> }} refusal What the server answered, if it did.
   */
  constructor(sentence, { status, state } = {}) {
    super(sentence);
    this.status = status;
    this.state = state;
  }
}

/** People closed the PIN box. They know that, so a tap that led to it says nothing. */
export class Cancelled extends Trouble {}

/**
 * Any other error is a fault of the page: people get an apology, and the console gets the details.
 * @param {unknown} error
 */
export function sentenceFor(error) {
  if (error instanceof Trouble) return error.message;
  console.error("cardref: a script failed:", error);
  return t("shared.sorry");
}
