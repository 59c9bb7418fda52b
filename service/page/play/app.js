// Follows the referee, and keeps each part of the page in step with it.

import { openCamera } from "../devices/cameras.js";
import { inviteTablet } from "../devices/joining.js";
import { followAnyVideo } from "../recordings/progress.js";
import { acceptDroppedFiles } from "../recordings/recording.js";
import { stayAwake } from "../shared/awake.js";
import { byId, report } from "../shared/dom.js";
import { follow, showCamera } from "../shared/live.js";
import { ignoreStrayTaps } from "../shared/taps.js";
import { trying } from "../shared/trying.js";
import { showBar } from "./bar.js";
import { showBoard } from "./board.js";
import { followBuzzer } from "./buzzer.js";
import { followClaim } from "./claim-sheet.js";
import { markLockedButtons } from "./padlocks.js";
import { offerWayBack } from "./put-aside.js";
import { keepState, stateNow } from "./state.js";
import { announce } from "./voice.js";

const chooseCamera = byId("choose-camera");
chooseCamera.addEventListener(
  "click",
  trying(() => openCamera(stateNow().game)),
);

follow((state) => {
  keepState(state);
  const cameraTrouble = state.game?.recording ? null : state.camera.trouble;
  report([cameraTrouble, state.unsaved].filter(Boolean).join("\n"));
  chooseCamera.hidden = !cameraTrouble || state.camera.simulated;
  showBar();
  showBoard(state);
  offerWayBack(state);
  followClaim(state.game);
  followBuzzer(state.game);
  announce(state.game);
}, report);
inviteTablet(byId("joining"));
stayAwake();
acceptDroppedFiles();
followAnyVideo();
ignoreStrayTaps();
markLockedButtons();
showCamera(/** @type {HTMLImageElement} */ (byId("picture")));
