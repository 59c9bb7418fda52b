// What can be done with a stored game only if it was judged from a video.

import { request } from "../shared/api.js";
import { isSure } from "../shared/confirm.js";
import { button } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { toast } from "../shared/toast.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";
import { openNames } from "./names.js";

/**
 * @param {Api["Story"]} story
 * @param {(game: number) => Promise<unknown>} openGame Shows the game's page afresh.
 */
export function recordingButtons({ id: game }, openGame) {
  const name = trying(() => openNames(game, openGame));
  const deleteFrames = trying(async () => {
    if (!(await isSure(t("recordings.really-delete"), t("shared.cancel"), t("recordings.delete-frames")))) return;
    await request("DELETE", "history/{game}/frames", { path: { game } });
    await openGame(game);
    toast(t("recordings.frames-deleted"));
  });
  return [
    button([icon("people"), t("recordings.name-players")], name),
    button([icon("trash"), t("recordings.delete-frames")], deleteFrames, "danger"),
  ];
}
