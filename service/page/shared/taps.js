// A double tap must not act on whatever its first tap has brought under the finger.

const DOUBLE_TAP_MS = 650,
  DOUBLE_TAP_PX = 40;

/** @type {(first: PointerEvent, second: PointerEvent) => boolean} */
const isSoonAndNear = (first, second) =>
  second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PX;

// A control that stays put, such as the buzzer or "+", still takes every tap, unless its class is `once`.
export function ignoreStrayTaps() {
  /** @type {PointerEvent | undefined} The latest. */
  let press;
  /** @type {{ press: PointerEvent, control: Element } | undefined} Of the last click that counted. */
  let last;

  /** @param {MouseEvent} click */
  function isSecond(click) {
    if (!press || !last || last.press === press || click.detail === 0) return false; // 0 is the keyboard
    // A mouse's clicks are counted for us. A finger's are not, on every tablet.
    return press.pointerType === "mouse" ? click.detail === 2 : isSoonAndNear(last.press, press);
  }

  addEventListener(
    "pointerdown",
    (event) => {
      press = event;
    },
    true,
  );
  addEventListener(
    "click",
    (click) => {
      if (!(click.target instanceof Element)) return;
      const takesEveryTap = last?.control.contains(click.target) && !last.control.classList.contains("once");
      if (isSecond(click) && !takesEveryTap) {
        click.preventDefault();
        click.stopPropagation();
      } else if (press && click.detail > 0) {
        last = { press, control: click.target.closest("button, a, label, summary") ?? click.target };
      }
    },
    true,
  );
}
