// Follows the referee, and keeps each part of the page in step with it.

import { follow, showCamera } from "./api.js";
import { stayAwake } from "./awake.js";
import { showState } from "./board.js";
import { report } from "./dom.js";
import { followRound } from "./emojinks.js";
import { inviteTablet } from "./joining.js";
import { ignoreStrayTaps } from "./taps.js";
import { announce } from "./voice.js";

follow((state) => {
  report(state.camera.trouble ?? state.unsaved);
  showState(state);
  followRound(state.game);
  announce(state.game);
}, report);
inviteTablet(document.getElementById("joining"));
stayAwake();
ignoreStrayTaps();
showCamera(document.getElementById("picture"));
