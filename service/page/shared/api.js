// The page's only way to the server. Routes are written as in OpenAPI, and the lint checks each call against it.

import { el } from "./dom.js";
import { askPin, forgetPin, rememberedPin, rememberPin } from "./pin.js";
import { Cancelled, Trouble } from "./trouble.js";
import { language, t } from "./words.js";

const token = new URLSearchParams(location.search).get("token") ?? "";
const LOCKED = 403;
const ALWAYS_ASK = ["PUT lock", "POST link"]; // whoever picks the tablet up next must not be able to take it over
const SAVING_MS = 60_000; // that a download is given to start

/**
 * @typedef {object} Parts
 * @property {Record<string, unknown>} [path] What goes in the route's braces.
 * @property {Record<string, unknown>} [query]
 * @property {unknown} [body] A Blob goes as it is, and anything else as JSON.
 * @property {string | number} [version] Tells apart pictures at one address, which a browser would take for the same.
 * @property {boolean} [repeat] The same command again is meant. Otherwise the server takes it for a double tap.
 */

/**
 * @param {string} route
 * @param {Parts} parts
 */
function address(route, { path = {}, query = {}, version }) {
  const filled = route.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(String(path[name])));
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries({ ...query, v: version, language, token })) {
    for (const one of [value ?? []].flat()) search.append(name, String(one));
  }
  return `api/${filled}?${search}`;
}

/** @param {unknown[]} asked The arguments after a route, whose types have been checked against it. */
const partsOf = (asked) => /** @type {Parts} */ (asked[0] ?? {});

/**
 * The address of a picture or a file.
 * @template {Route<"GET">} R
 * @param {R} route
 * @param {UrlArguments<R>} asked
 */
export const url = (route, ...asked) => address(route, partsOf(asked));

/**
 * @param {Method} method
 * @param {string} route
 * @param {Parts} parts
 * @param {string} pin
 */
function send(method, route, parts, pin) {
  const { body, repeat } = parts;
  const isFile = body instanceof Blob;
  const headers = new Headers({ "Content-Type": isFile ? "application/octet-stream" : "application/json" });
  if (pin) headers.set("X-Pin", encodeURIComponent(pin)); // a header takes only Latin letters, and a keyboard has others
  if (repeat) headers.set("Idempotency-Key", crypto.getRandomValues(new Uint32Array(3)).join("-"));
  return fetch(address(route, parts), { method, headers, body: isFile ? body : JSON.stringify(body) }).catch(
    unreachable,
  );
}

/** @returns {never} */
function unreachable() {
  throw new Trouble(t("shared.unreachable"));
}

/** @param {Response} response */
async function troubleOf(response) {
  const { message, detail, state } = (await response.json().catch(() => null)) ?? {};
  const sentence = [message, detail].find((text) => text && typeof text === "string");
  if (!sentence) console.warn("The referee refused without a sentence:", response.status, detail);
  return new Trouble(sentence ?? t("shared.sorry"), { status: response.status, state });
}

/**
 * Asks for the grown-up PIN for as long as the server wants it and people go on trying.
 * @param {Method} method
 * @param {string} route
 * @param {Parts} parts
 */
async function answered(method, route, parts) {
  const asksAfresh = ALWAYS_ASK.includes(`${method} ${route}`);
  if (asksAfresh) forgetPin();
  let response = await send(method, route, parts, rememberedPin());
  while (!response.ok) {
    const trouble = await troubleOf(response);
    if (response.status !== LOCKED) throw trouble;
    const pin = await askPin(trouble.message);
    if (!pin) throw new Cancelled(trouble.message, trouble);
    response = await send(method, route, { ...parts, repeat: true }, pin);
    if (response.status !== LOCKED && !asksAfresh) rememberPin(pin);
  }
  return response;
}

/**
 * Rejects with a `Trouble` if the server refuses or cannot be reached.
 * @template {Method} M
 * @template {Route<M>} R
 * @param {M} method
 * @param {R} route
 * @param {RequestArguments<M, R>} asked
 * @returns {Promise<Answer<M, R>>}
 */
export async function request(method, route, ...asked) {
  const response = await answered(method, route, partsOf(asked));
  return JSON.parse((await response.text().catch(unreachable)) || "null");
}

/**
 * A file's content. Unlike `url`, this can ask for the PIN.
 * @template {Route<"GET">} R
 * @param {R} route
 * @param {UrlArguments<R>} asked
 */
export async function fileOf(route, ...asked) {
  return (await answered("GET", route, partsOf(asked))).blob().catch(unreachable);
}

/**
 * Saves a file under the name that the server gives it.
 * @template {Route<"GET">} R
 * @param {R} route
 * @param {UrlArguments<R>} asked
 */
export async function download(route, ...asked) {
  const response = await answered("GET", route, partsOf(asked));
  const name = response.headers.get("Content-Disposition")?.split("''")[1] ?? "";
  const href = URL.createObjectURL(await response.blob().catch(unreachable));
  el("a", { href, download: decodeURIComponent(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

/** Rejects with the reason why the stream of events is refused, which an EventSource does not tell. */
export async function checkStream() {
  await (await answered("GET", "events", {})).body?.cancel();
}
