// Leads a device from the plain link to HTTPS. The token is in the fragment, so it is not sent until then.

import { segmented } from "../shared/controls.js";
import { byId, el, nodesOf } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { stepsIn } from "./warning-steps.js";

const PAGES = ["camera.html", "practice.html"]; // other than the main one
const SAFARI = /Version\/[\d.]+ (Mobile\/\w+ )?Safari/; // other browsers name it too, but not straight after a version
const PROBE_MS = 700; // that a device which already trusts the certificate is given to pass straight on

const given = new URLSearchParams(location.hash.slice(1));
const token = given.get("token");
const port = given.get("port");

const plain = new URL(`/${PAGES.find((page) => page === given.get("page")) ?? ""}`, location.href);
plain.search = String(new URLSearchParams({ token: token ?? "" }));
const secure = Object.assign(new URL(plain), { protocol: "https:", port });

/** @param {Child} content */
const show = (content) => byId("way-in").replaceChildren(...nodesOf(content));

function guide() {
  const browser = SAFARI.test(navigator.userAgent) ? "safari" : "chrome";
  const steps = el("ol", { className: "warning-steps" }, stepsIn(browser));
  /** @type {import("../shared/controls.js").Option<import("./warning-steps.js").Browser>[]} */
  const browsers = [
    { value: "safari", label: t("devices.safari") },
    { value: "chrome", label: t("devices.chrome") },
  ];
  return [
    el("h2", {}, t("devices.warning-ahead")),
    el("p", {}, t("devices.why-the-warning")),
    segmented(t("devices.browser"), browsers, browser, (chosen) => steps.replaceChildren(...stepsIn(chosen))),
    steps,
    el("a", { id: "go-on", className: "button main big", href: secure }, t("devices.go-on")),
    el("p", { className: "note" }, t("devices.if-it-never-opens", { port: secure.port })),
    given.has("plain") && el("a", { className: "button quiet", href: plain }, t("devices.go-without-https")),
  ];
}

if (!token) show(el("p", {}, t("devices.scan-again")));
else if (!port) show(el("p", {}, t("devices.no-https")));
else {
  fetch(new URL("/icon.svg", secure), { mode: "no-cors", cache: "no-store" }).then(
    () => location.replace(secure),
    () => {}, // the certificate is not trusted yet
  );
  setTimeout(() => show(guide()), PROBE_MS);
}
addEventListener("hashchange", () => location.reload()); // a new code was scanned into this tab
