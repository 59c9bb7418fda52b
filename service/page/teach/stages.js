// Where people are in teaching a box.

import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";

/** @param {"show" | "check"} current */
export function stages(current) {
  const all = {
    show: [icon("camera"), t("teach.stage-show")],
    check: [icon("eye"), t("teach.stage-check")],
    play: [icon("play"), t("teach.stage-play")],
  };
  const items = Object.entries(all).map(([stage, label]) =>
    el("li", { "aria-current": stage === current ? "step" : undefined }, label),
  );
  return el("ol", { className: "stages" }, items);
}
