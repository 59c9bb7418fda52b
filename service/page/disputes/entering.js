// Changing an event's details, and adding one that the camera missed.

import { request } from "../shared/api.js";
import { el, field, nodesOf, select } from "../shared/dom.js";
import { backTo, openSheet } from "../shared/sheet.js";
import { trying } from "../shared/trying.js";
import { t } from "../shared/words.js";

const BEFORE_S = 0.45; // a card may have been in the air for so long
const AFTER_S = 0.01;
const EARLIEST_S = 0.001; // a time of nought would be taken for "now"

/** @typedef {import("./dispute.js").DisputeSheet} DisputeSheet */

/** @returns {Record<string, string>} */
const fieldTitles = () => ({
  player: t("disputes.field-player"),
  pile: t("disputes.field-pile"),
  card: t("disputes.field-card"),
  target: t("disputes.field-target"),
  symbol: t("disputes.field-symbol"),
});

/**
 * A drop-down for each field of a kind of event, and a function that reads them.
 * @param {Api["Timeline"]} timeline
 * @param {string} label
 * @param {Record<string, string | null>} values
 */
function valueFields({ kinds, options, names }, label, values = {}) {
  const shown = new Map(Object.entries(names));
  const inputs = Object.entries(kinds[label].fields).map(([name, isOptional]) => {
    const choices = options[name].map((value) => [value, shown.get(value) ?? value]);
    if (isOptional) choices.push(["", name === "player" ? t("disputes.nobody") : t("disputes.not-known")]);
    return { name, input: select(choices, name in values ? (values[name] ?? "") : options[name][0]) };
  });
  return {
    fields: inputs.map(({ name, input }) => field(fieldTitles()[name], input)),
    read: () => Object.fromEntries(inputs.map(({ name, input }) => [name, input.value || null])),
  };
}

/**
 * @param {DisputeSheet} dispute
 * @param {string} title
 * @param {string} label Of its button.
 * @param {Parameters<DisputeSheet["correct"]>[0]} send
 * @param {...Child} fields
 */
function openForm(dispute, title, label, send, ...fields) {
  const onsubmit = trying(() => dispute.correct(send));
  openSheet("entering", title, el("form", { onsubmit }, fields, el("button", { className: "main" }, label)));
  backTo(dispute.showing(dispute.wanted));
}

/**
 * @param {DisputeSheet} dispute
 * @param {Api["Timeline"]} timeline
 * @param {Api["TimelineRow"]} row
 */
export function openChange(dispute, timeline, { event, label, values }) {
  if (label === null) return;
  const { fields, read } = valueFields(timeline, label, values);
  openForm(
    dispute,
    timeline.kinds[label].title,
    t("disputes.save"),
    (command) => request("POST", "log/{event}/change", { path: { event }, body: { ...command, values: read() } }),
    fields,
  );
}

/**
 * @param {DisputeSheet} dispute
 * @param {Api["Timeline"]} timeline
 * @param {Api["TimelineRow"] | undefined} row
 */
export function openInsert(dispute, timeline, row) {
  const kinds = Object.entries(timeline.kinds).flatMap(([label, kind]) =>
    kind.insertable ? [[label, kind.title]] : [],
  );
  const kind = select(kinds, kinds[0][0]);
  let values = valueFields(timeline, kind.value);
  const details = el("div", {}, values.fields);
  kind.addEventListener("change", () => {
    values = valueFields(timeline, kind.value);
    details.replaceChildren(...nodesOf(values.fields));
  });
  const times = [["", t("disputes.just-now")]];
  if (row) {
    times.push([String(Math.max(row.t - BEFORE_S, EARLIEST_S)), t("disputes.just-before")]);
    times.push([String(row.t + AFTER_S), t("disputes.just-after")]);
  }
  const when = select(times, "");
  openForm(
    dispute,
    t("disputes.what-missed"),
    t("disputes.add-it"),
    (command) => {
      const body = { ...command, label: kind.value, values: values.read(), t: Number(when.value) || null };
      return request("POST", "log/insert", { body });
    },
    field(t("disputes.field-what"), kind),
    details,
    field(t("disputes.field-when"), when),
  );
}
