// Times are taken here on the screen, from the frame that shows a thing to the touch itself.

const LONGEST_S = 86_400; // that the referee stores, for a pair that was left showing overnight

/**
 * Resolves to the time just after the frame with the latest changes has been painted.
 * @returns {Promise<number>}
 */
export const painted = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });

/**
 * @param {number} ms
 * @returns {Promise<undefined>}
 */
export const pause = (ms) =>
  new Promise((resolve) => {
    setTimeout(resolve, ms);
  });

/**
 * A promise, and the function that resolves it.
 * @template [Value=void]
 */
export function awaited() {
  /** @type {(value: Value) => void} */
  let resolve = () => {};
  /** @type {Promise<Value>} */
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

/**
 * Acts as the finger lands, which is sooner than a click, and on the keyboard too.
 * @param {(event: MouseEvent) => unknown} action
 */
export const onPress = (action) => ({
  onpointerdown: action,
  onclick: (/** @type {MouseEvent} */ event) => event.detail === 0 && action(event),
});

/**
 * @param {number} start
 * @param {Event} [event] Without one, until now.
 */
export function secondsSince(start, event) {
  const ms = Math.round((event?.timeStamp ?? performance.now()) - start);
  return Math.min(Math.max(ms / 1000, 0), LONGEST_S);
}
