// Follows the referee, and keeps each part of the page in step with it.

import { follow, showCamera } from "./api.js";
import { showState } from "./board.js";
import { followRound } from "./emojinks.js";

const trouble = document.getElementById("trouble");

function report(text) {
  trouble.hidden = !text;
  trouble.textContent = text ?? "";
}

follow((state) => {
  report(state.camera.trouble ?? state.unsaved);
  showState(state);
  followRound(state.game);
}, report);
showCamera(document.getElementById("picture"));
