// @ts-nocheck
// Follows the referee, and keeps each part of the page in step with it.

import { inviteTablet } from "../devices/joining.js";
import { stayAwake } from "../shared/awake.js";
import { report } from "../shared/dom.js";
import { follow, showCamera } from "../shared/live.js";
import { ignoreStrayTaps } from "../shared/taps.js";
import { showState } from "./board.js";
import { followRound } from "./emojinks.js";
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
