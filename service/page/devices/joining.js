// @ts-nocheck
// Getting other screens in: the QR code, what to try if none can join, and renewing the link.

import { request, url } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { openSheet } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";

const PATIENCE_MS = 30_000;

const code = () => el("img", { src: url("link.svg"), alt: "QR code of the link" });

function causes({ causes: lines, links }) {
  return el(
    "div",
    {},
    el("b", {}, "If the tablet cannot open it:"),
    el(
      "ul",
      {},
      [...lines, ...links.slice(1).map((link) => `Try ${link}`)].map((line) => el("li", {}, line)),
    ),
  );
}

export async function openLink() {
  const link = await request("GET", "link");
  const renew = trying(async () => {
    location.search = new URLSearchParams({ token: (await request("POST", "link")).token });
  });
  openSheet(
    "link",
    "Add a screen",
    el(
      "div",
      { className: "stack" },
      el("div", { className: "joining" }, code(), el("p", {}, link.links[0])),
      causes(link),
      button("Make a new link, and shut other screens out", renew),
    ),
  );
}

// On the computer itself, until another device has joined.
export async function inviteTablet(place) {
  const opened = Date.now();
  while (location.hostname === "127.0.0.1") {
    const link = await request("GET", "link").catch(() => null);
    place.hidden = !link || link.joined || new URL(link.links[0]).hostname === location.hostname;
    if (place.hidden) return;
    const late = Date.now() > opened + PATIENCE_MS;
    if (place.late !== late)
      place.replaceChildren(
        code(),
        late ? causes(link) : el("p", {}, "Scan this with the tablet, or play on this screen."),
      );
    place.late = late;
    await new Promise((resolve) => {
      setTimeout(resolve, 2000);
    });
  }
}
