// The screen from which a game starts: who plays, where they sit, and what else has been chosen.

import { button, el, update } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { openTeaching } from "../teach/begin.js";
import { chosenInWords } from "./choices.js";
import { playerList, starterChoice } from "./players.js";
import { seating } from "./seating.js";

/**
 * @param {import("./draft.js").Draft} draft
 * @param {Record<"start" | "choices" | "rules" | "camera", () => unknown>} go
 * @param {string | undefined} running The title of a game that starting would put aside.
 */
export function tableScreen(draft, go, running) {
  let isCheckingSeats = false;
  let orderAtStart = draft.turnOrder;
  const players = playerList(draft, changed);
  const starter = starterChoice(draft, changed);
  const seats = seating(draft, changed, trying(go.camera));
  const seatsPart = el("section", { className: "stack seats-part" }, seats.nodes);
  const chosen = el("span", { className: "chosen" });
  const tooMany = el("p", { className: "notice", "data-tone": "doubt" });
  const foot = el("div", { className: "setup-foot" });

  function changed() {
    // Colours go by the order of play. If that changes, Start is tapped afresh, so that it starts with those shown.
    if (draft.turnOrder.some((player, place) => player !== orderAtStart[place])) isCheckingSeats = false;
    say("");
    draw();
  }

  /** Says what is missing, and shows where. Returns whether nothing is. */
  function isReady() {
    const nameless = draft.players.find(({ name }) => !name);
    if (!tooMany.hidden) {
      say(tooMany.textContent ?? "", "doubt");
      tooMany.scrollIntoView({ block: "center" });
    } else if (nameless) {
      say(t("setup.name-everyone"), "doubt");
      players.focus(nameless);
    } else if (draft.game.starter && !draft.first) {
      say(t("setup.tap-the-starter", { question: draft.game.starter }), "doubt");
      starter.node.scrollIntoView({ block: "center" });
    } else {
      return true;
    }
    return false;
  }

  /** The referee gives a hand to whoever sits on its side, so it never starts on seats that nobody has looked at. */
  async function start() {
    if (!isReady()) return;
    if (draft.areSeatsTaken || isCheckingSeats) {
      await go.start();
    } else {
      checkSeats(true);
      seatsPart.scrollIntoView({ block: "start" });
      foot.querySelector("button")?.focus({ preventScroll: true });
    }
  }

  /** @param {boolean} isChecking */
  function checkSeats(isChecking) {
    [isCheckingSeats, orderAtStart] = [isChecking, draft.turnOrder];
    changed();
  }

  const startButton = () => [
    running && el("p", { className: "note" }, t("setup.will-put-aside", { game: running })),
    button([icon("play"), t("setup.start")], trying(start), "main big"),
  ];
  const seatsQuestion = () => [
    el("p", { className: "seats-question", role: "alert" }, t("setup.are-seats-right")),
    button(t("setup.not-yet"), () => checkSeats(false), "big"),
    button([icon("check"), t("setup.seats-are-right")], trying(start), "main big"),
  ];

  function draw() {
    const [lines, most] = [chosenInWords(draft), draft.game.players[1]];
    const isAsking = isCheckingSeats && !draft.areSeatsTaken;
    tooMany.hidden = draft.players.length <= most;
    tooMany.textContent = t("setup.too-many", { most, extra: draft.players.length - most });
    update(chosen, lines, () => lines.map((line) => el("small", {}, line)));
    update(foot, isAsking, isAsking ? seatsQuestion : startButton);
    seatsPart.classList.toggle("checking", isAsking);
    for (const part of [players, starter, seats]) part.draw();
  }

  const needsTeaching = !draft.fittingDecks.some((deck) => deck.teachable);
  const rest = [
    button([icon("settings"), el("span", {}, t("setup.choices"), chosen), icon("next")], go.choices, "to-choices"),
    needsTeaching &&
      el(
        "div",
        { className: "labelled" },
        el("small", { className: "note" }, t("setup.needs-teaching")),
        button(
          t("setup.teach"),
          trying(() => openTeaching()),
          "grown-up",
        ),
      ),
    button([icon("book"), t("setup.how-to-play")], go.rules, "quiet"),
  ];
  draw();
  return [
    el(
      "div",
      { className: "setup-table" },
      el("section", { className: "stack names-part" }, players.nodes, tooMany, starter.node),
      seatsPart,
      el("div", { className: "stack rest-part" }, rest),
    ),
    foot,
  ];
}
