// Keeps the screen on. Browsers allow it only over HTTPS, and take it back whenever the page is hidden.

export function stayAwake() {
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", ask);
  document.addEventListener("click", ask, { once: true });
  ask();
}
