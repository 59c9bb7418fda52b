// @ts-nocheck
// The shelf of decks: teaching a new one, importing, printing, and bringing back one that was deleted.

import { request, url } from "../shared/api.js";
import { button, el, fileButton } from "../shared/dom.js";
import { openSheet } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { openTeaching } from "../teach/begin.js";
import { sayOfDeck } from "./arrival.js";
import { openDeck } from "./deck.js";

const PAPERS = { a4: "Print A4", letter: "Print Letter" };

// `deleted` is a deck that has just gone, and may be brought back.
export async function openDecks(deleted) {
  const [decks, games] = await Promise.all([request("GET", "decks"), request("GET", "games")]);
  const titles = Object.fromEntries(games.map(({ deck_game: id, title }) => [id, title.split(",")[0]]));
  const open = (id) => openDeck(id, openDecks);

  function shelved(deck) {
    const print = ([paper, label]) => {
      const href = url("decks/{deck_id}/print.pdf", { path: { deck_id: deck.id }, query: { paper } });
      return el("a", { className: "button", href, download: "" }, label);
    };
    return el(
      "div",
      { className: "row shelved", role: "group", "aria-label": deck.name },
      deck.teachable
        ? button(
            `${deck.name} · ${titles[deck.game] ?? "any game"}`,
            trying(() => open(deck.id)),
          )
        : el("span", {}, deck.name),
      deck.printable && Object.entries(PAPERS).map(print),
    );
  }

  const takeIn = trying(async ([file]) => {
    const deck = await request("POST", "decks/import", { body: file });
    await open(deck.id);
    sayOfDeck(`${deck.name} is imported`, deck.caveats);
  });
  const restore = trying(async () => {
    await request("POST", "decks/{deck_id}/restore", { path: { deck_id: deleted.id } });
    await openDecks();
  });
  openSheet(
    "decks",
    "Decks",
    el(
      "div",
      { className: "tiles" },
      button("Teach a box", trying(openTeaching), "main"),
      fileButton("Import a deck", { accept: ".zip,application/zip" }, takeIn),
    ),
    deleted &&
      el(
        "div",
        { className: "row undo", role: "status" },
        el("span", {}, `${deleted.name} was deleted.`),
        button("Undo", restore),
      ),
    decks.filter((deck) => !deck.fault).map(shelved),
    decks.filter((deck) => deck.fault).map((deck) => el("p", { className: "note" }, deck.fault)),
  );
}
