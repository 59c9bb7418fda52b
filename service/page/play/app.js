// Follows the referee, and keeps each part of the page in step with it.

import { inviteTablet } from "../devices/joining.js";
import { acceptDroppedVideos } from "../recordings/recording.js";
import { stayAwake } from "../shared/awake.js";
import { byId, report } from "../shared/dom.js";
import { follow, showCamera } from "../shared/live.js";
import { ignoreStrayTaps } from "../shared/taps.js";
import { showBar } from "./bar.js";
import { showBoard } from "./board.js";
import { followBuzzer } from "./buzzer.js";
import { followClaim } from "./claims.js";
import { markLockedButtons } from "./padlocks.js";
import { offerWayBack } from "./put-aside.js";
import { keepState } from "./state.js";
import { announce } from "./voice.js";

follow((state) => {
  keepState(state);
  report([state.camera.trouble, state.unsaved].filter(Boolean).join("\n"));
  showBar();
  showBoard(state);
  offerWayBack(state);
  followClaim(state.game);
  followBuzzer(state.game);
  announce(state.game);
}, report);
inviteTablet(byId("joining"));
stayAwake();
acceptDroppedVideos();
ignoreStrayTaps();
markLockedButtons();
showCamera(/** @type {HTMLImageElement} */ (byId("picture")));
