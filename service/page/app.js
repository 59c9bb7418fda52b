// Follows the referee, and keeps each part of the page in step with it.

import { follow, showCamera } from "./api.js";
import { showGame } from "./board.js";
import { followRound } from "./emojinks.js";

const trouble = document.getElementById("trouble");

function report(text) {
  trouble.hidden = !text;
  trouble.textContent = text ?? "";
}

follow(({ game, camera }) => {
  report(camera.trouble);
  showGame(game, camera);
  followRound(game);
}, report);
showCamera(document.getElementById("picture"));
