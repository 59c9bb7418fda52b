// Setting, changing and removing the grown-up lock.

import { request } from "../shared/api.js";
import { button, el, field } from "../shared/dom.js";
import { closeSheet, openSheet } from "../shared/sheet.js";
import { toast } from "../shared/toast.js";
import { Trouble } from "../shared/trouble.js";
import { form, trying } from "../shared/trying.js";
import { t } from "../shared/words.js";

const pinInput = () =>
  el("input", { type: "password", inputMode: "numeric", required: true, autocomplete: "new-password" });

/** @param {boolean} isLocked */
export function openLock(isLocked) {
  const [pin, again] = [pinInput(), pinInput()];
  async function lock() {
    if (!/^[0-9]{4,12}$/.test(pin.value)) throw new Trouble(t("history.pin-digits"));
    if (again.value !== pin.value) throw new Trouble(t("history.pins-differ"));
    await request("PUT", "lock", { body: { pin: pin.value } });
    toast(t("history.locked"));
  }
  const unlock = trying(async () => {
    await request("PUT", "lock", { body: { pin: null } });
    closeSheet();
    toast(t("history.unlocked"));
  });
  openSheet(
    "lock",
    t("history.lock"),
    form(
      t("history.lock-it"),
      lock,
      el("p", {}, t("history.lock-about")),
      field(t("history.new-pin"), pin),
      field(t("history.pin-again"), again),
      el("p", { className: "note" }, t("history.pin-forgotten")),
      isLocked && button(t("history.remove-lock"), unlock, "danger"),
    ),
  );
}
