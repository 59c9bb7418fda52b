// While the grown-up lock is on, whatever has the class `grown-up` shows a padlock.

import { request } from "../shared/api.js";
import { sheet } from "../shared/sheet.js";

async function look() {
  const isLocked = await request("GET", "locked").catch(() => false);
  document.body.classList.toggle("locked", isLocked);
}

export function markLockedButtons() {
  sheet.addEventListener("close", look); // the lock is set in a sheet
  document.addEventListener("visibilitychange", look);
  look();
}
