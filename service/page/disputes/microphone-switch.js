// A ready-made switch that lends a buzzer's microphone to disputes.

import { isListening, toggleMicrophone } from "../devices/microphone.js";
import { toggle } from "../shared/controls.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { sheet } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";

// Once the buzzer is put away, nothing would show whose microphone this is.
sheet.addEventListener("close", () => {
  if (isListening() && sheet.querySelector(".microphone-switch")) toggleMicrophone();
});

/**
 * It is empty where the browser lends no microphone.
 * @param {string} player
 */
export function microphoneSwitch(player) {
  const place = el("div", { className: "microphone-switch" });
  const change = trying(() => toggleMicrophone(player).finally(show));
  function show() {
    place.replaceChildren(toggle([icon("microphone"), t("disputes.lend-microphone")], isListening(), change));
  }
  if (isSecureContext) show();
  return place;
}
