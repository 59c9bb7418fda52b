// Things that are dragged about on the live picture.

/** @typedef {import("./clock.js").Place} Place */

const DRAG_PX = 8; // a finger that moves less is tapping
const MARGIN = 0.02; // of the picture, so that nothing is dropped out of reach

/**
 * @param {HTMLElement} plan
 * @param {MouseEvent} event
 * @returns {Place}
 */
export function placeUnder(plan, { clientX, clientY }) {
  const { left, top, width, height } = plan.getBoundingClientRect();
  /** @param {number} share */
  const within = (share) => Math.min(Math.max(share, MARGIN), 1 - MARGIN);
  return [within((clientX - left) / width), within((clientY - top) / height)];
}

/**
 * One that is being dragged stays under the finger.
 * @param {HTMLElement} handle
 * @param {Place} place
 */
export function put(handle, place) {
  if (!handle.classList.contains("dragged")) moveTo(handle, place);
}

/**
 * @param {HTMLElement} handle
 * @param {Place} place
 */
function moveTo(handle, [x, y]) {
  handle.style.setProperty("--x", String(x));
  handle.style.setProperty("--y", String(y));
}

/**
 * @param {HTMLElement} handle
 * @param {HTMLElement} plan
 * @param {{ dropped: (place: Place) => unknown, tapped?: () => unknown }} handlers
 */
export function makeDraggable(handle, plan, { dropped, tapped }) {
  /** @type {PointerEvent | undefined} */
  let press;
  let wasDragged = false;

  handle.addEventListener("pointerdown", (event) => {
    [press, wasDragged] = [event, false];
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.pointerId) return;
    wasDragged ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > DRAG_PX;
    if (!wasDragged) return;
    handle.classList.add("dragged");
    moveTo(handle, placeUnder(plan, event));
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    handle.addEventListener(type, (event) => {
      if (event.pointerId !== press?.pointerId) return;
      press = undefined;
      handle.classList.remove("dragged");
      if (wasDragged && type === "pointerup") dropped(placeUnder(plan, event));
    });
  }
  handle.addEventListener("click", (event) => {
    event.stopPropagation();
    const isKeyboard = event.detail === 0;
    if (isKeyboard || !wasDragged) tapped?.();
  });
}
