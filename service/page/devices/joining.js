// Getting other screens in: the QR code, what to try if none can join, and renewing the link.

import { request, url } from "../shared/api.js";
import { button, el, update } from "../shared/dom.js";
import { openSheet } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";

const PATIENCE_MS = 30_000;
const ASK_AGAIN_MS = 2000;

const code = () => el("img", { src: url("link.svg"), alt: t("devices.link-code") });

/** @param {Api["Links"]} link */
function causes({ causes: lines, links }) {
  const others = links.slice(1).map((link) => t("devices.try-link", { link }));
  const items = [...lines, ...others].map((line) => el("li", {}, line));
  return el("div", {}, el("b", {}, t("devices.if-it-cannot-join")), el("ul", {}, items));
}

export async function openLink() {
  const link = await request("GET", "link");
  const renew = trying(async () => {
    location.search = String(new URLSearchParams({ token: (await request("POST", "link")).token }));
  });
  const invitation =
    link.links.length > 0
      ? [el("div", { className: "joining" }, code(), el("p", {}, link.links[0])), causes(link)]
      : el("p", {}, t("devices.this-computer-only"));
  const content = el("div", { className: "stack" }, invitation, button(t("devices.renew-link"), renew));
  openSheet("link", t("devices.add-a-screen"), content);
}

/**
 * On the computer itself, until another device has joined.
 * @param {HTMLElement} place
 */
export async function inviteTablet(place) {
  const opened = Date.now();
  while (location.hostname === "127.0.0.1") {
    const link = await request("GET", "link").catch(() => null);
    place.hidden = !link || link.joined || link.links.length === 0;
    if (!link || place.hidden) return;
    const isLate = Date.now() > opened + PATIENCE_MS;
    update(place, isLate, () => [code(), isLate ? causes(link) : el("p", {}, t("devices.scan-with-the-tablet"))]);
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }
}
