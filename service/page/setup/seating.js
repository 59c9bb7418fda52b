// Taking seats: each player in turn is asked to wave. A name can also be dragged, or its seat tapped.

import { viewAdvice } from "../devices/cameras.js";
import { button, el, update } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { liveMarks } from "../shared/marks.js";
import { t } from "../shared/words.js";
import { Clock } from "./clock.js";
import { MIDDLE } from "./draft.js";
import { Plan } from "./plan.js";
import { lookOf, nameOf } from "./players.js";
import { waveJudge } from "./waves.js";

/** @typedef {import("./draft.js").Player} Player */

const HINT_MS = 4000; // that the reason stands for which a wave was not taken

/**
 * @param {import("./draft.js").Draft} draft
 * @param {() => unknown} changed
 * @param {(event: MouseEvent) => unknown} openCamera
 */
export function seating(draft, changed, openCamera) {
  /** @type {Player | undefined} Whose name was tapped, to be asked out of turn. */
  let picked;
  let canSee = true;
  let hint = { text: "", until: 0 };
  const judge = waveJudge(draft);
  const marks = liveMarks(see);
  const call = el("div", { className: "seat-call", role: "status" });
  const plan = new Plan(draft, marks.canvas, { changed: settled, tappedName: pick, tappedSeat: seatAsked });
  const markers = button([icon("cards"), t("setup.piles")], toggleMarkers, "quiet");
  const clear = button([icon("undo"), t("setup.clear-markers")], clearMarkers, "quiet");

  function asked() {
    if (plan.offersMarkers) return undefined;
    const waiting = draft.players.find(({ name, seat }) => name && seat !== "taken");
    return draft.players.find((player) => player === picked) ?? waiting;
  }

  /** @param {Player} player */
  function pick(player) {
    picked = player === picked ? undefined : player;
    draw();
  }

  function settled() {
    [picked, hint.until] = [undefined, 0];
    changed();
  }

  /** @param {number} hour */
  function seatAsked(hour) {
    const player = asked();
    if (!player) return;
    draft.takeSeat(player, hour);
    settled();
  }

  function toggleMarkers() {
    plan.offersMarkers = !plan.offersMarkers;
    draw();
  }

  function clearMarkers() {
    for (const player of draft.players) player.pile = null;
    plan.moveCentre(MIDDLE);
  }

  /** @param {Api["Seen"] | null} seen */
  function see(seen) {
    canSee = Boolean(seen?.marks);
    if (seen?.marks) plan.clock = new Clock(seen);
    const waves = (seen?.waves ?? []).map(({ hand, origin }) => ({ hand, hour: plan.hourAt(origin) }));
    const found = judge(waves, asked());
    if (found && "hour" in found) return seatAsked(found.hour);
    if (found) {
      const text =
        "seatOf" in found
          ? t("setup.seat-is-taken", { player: nameOf(draft, found.seatOf) })
          : t("setup.one-at-a-time");
      hint = { text, until: performance.now() + HINT_MS };
    }
    return draw();
  }

  /** The picture, the words and the small print of what to do next. */
  function nextStep() {
    const player = asked();
    if (!canSee) return ["eyes", t("setup.cannot-see"), ""];
    if (plan.offersMarkers) return ["eyes", t("setup.drag-markers"), t("setup.markers-are-optional")];
    if (draft.areSeatsTaken && !player) return ["party-popper", t("setup.all-seated"), t("setup.drag-to-change")];
    if (!player) return ["grinning-face", t("setup.type-names"), t("setup.then-wave")];
    const aside = performance.now() < hint.until ? hint.text : t("setup.or-drag");
    return ["hand-with-fingers-splayed", t("setup.wave", { player: nameOf(draft, player) }), aside];
  }

  function draw() {
    const player = asked();
    const [art, text, aside] = nextStep();
    call.classList.toggle("asking", Boolean(player) && canSee);
    if (player) call.style.setProperty("--seat-fill", lookOf(draft, player).style["--seat-fill"]);
    update(call, [art, text, aside], () => [
      el("img", { src: `art/${art}.svg`, alt: "" }),
      el("p", {}, el("b", {}, text), el("small", {}, aside)),
      !canSee && button(t("setup.choose-a-camera"), openCamera, "main"),
    ]);
    markers.setAttribute("aria-pressed", String(plan.offersMarkers));
    clear.hidden = !plan.offersMarkers;
    plan.draw(player);
  }

  const tools = el("span", {}, button([icon("camera"), t("setup.camera")], openCamera, "quiet"), markers, clear);
  const advice = viewAdvice(() => draft.playing);
  return { nodes: [call, plan.node, advice, el("div", { className: "row seat-tools" }, marks.caption, tools)], draw };
}
