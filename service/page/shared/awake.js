// Keeps the screen on. Browsers allow it only over HTTPS, and take it back whenever the page is hidden.

export function stayAwake() {
  /** @type {WakeLockSentinel | void} */
  let held;
  async function ask() {
    if (document.hidden || (held && !held.released)) return;
    held = await navigator.wakeLock?.request("screen").catch(() => {});
  }
  document.addEventListener("visibilitychange", ask);
  document.addEventListener("click", ask); // Safari may grant it only on a tap
  ask();
}
