// What several views share.

import { post } from "./api.js";
import { redraw, refresh } from "./data.js";
import { h } from "./dom.js";
import { clock, number, words } from "./format.js";
import { kept, randomId } from "./identity.js";
import { sessionLink } from "./place.js";

const NOTE_MS = 6_000;
export const FINAL = ["completed", "failed", "timed_out", "refused", "cancelled"];
export const FAILED = ["failed", "timed_out"];
export const UNDER_WAY = ["running", "delivering", "gated", "blocked", "paused", "queued"];
export const STATUSES = [...UNDER_WAY, ...FINAL, "idle", "suspended"];

export const mark = (status) =>
  h("span.mark", { "data-status": status, role: "img", "aria-label": words(status) });
export const pill = (status, text = words(status)) =>
  h("span.pill", { "data-status": status }, text);
export const time = (at) => h("time", { title: new Date(at * 1000).toString() }, clock(at));
export const session = (id, text = id) => h("a", { href: sessionLink(id) }, h("bdi", text));
export const code = (text) => h("pre.code", { tabindex: 0 }, text);

export function empty(title, ...more) {
  return h("div.empty", h("h3", title), more.length > 0 && h("p", more));
}

/** What a resource shows: `view(value)`, or why it cannot. */
export function loaded({ value, problem }, view) {
  if (value !== undefined) return view(value);
  if (!problem || problem.isOutage) return h("div.empty", { "aria-busy": true }, "Loading…");
  return h(
    "div.empty",
    { role: "alert" },
    h("h3", "This cannot be shown"),
    h("p", problem.message),
  );
}

export function table(headings, rows) {
  const head = h(
    "thead",
    h(
      "tr",
      headings.map((each) => h("th", { scope: "col" }, each)),
    ),
  );
  const row = ([key, ...cells]) =>
    h(
      "tr",
      { key },
      cells.map((each) => h("td", [each])),
    );
  return h("table", head, h("tbody", rows.map(row)));
}

export function facts(pairs) {
  const given = Object.entries(pairs).filter(([, value]) => value);
  return h(
    "dl.facts",
    given.map(([key, value]) => h("div", { key }, h("dt", key), h("dd", [value]))),
  );
}

/** Sessions by status, as one bar. */
export function shares(counts) {
  const present = [...FINAL, ...UNDER_WAY].filter((each) => counts[each]);
  const title = present.map((each) => `${number(counts[each])} ${words(each)}`).join(", ");
  const part = (each) => h("i", { key: each, "data-status": each, "--share": counts[each] });
  return h("span.shares", { title, role: "img", "aria-label": title }, present.map(part));
}

const trails = new Map();

/** The way through some pages: `cursor` is that of the present one, and null for the first. */
export function paging(key) {
  const trail = trails.get(key) ?? [];
  const turn = (to) => () => {
    trails.set(key, to);
    redraw();
  };
  const button = (text, to) => h("button.small", { disabled: !to, onclick: turn(to) }, text);
  return {
    cursor: trail.at(-1) ?? null,
    page: trail.length,
    /** For a page that has become empty: go back one, and say whether there was one. */
    retreat() {
      if (trail.length > 0) turn(trail.slice(0, -1))();
      return trail.length > 0;
    },
    buttons: (next, [back, on] = ["Previous", "Next"]) =>
      (trail.length > 0 || next != null) &&
      h(
        "span.pager",
        button(back, trail.length > 0 && trail.slice(0, -1)),
        button(on, next != null && [...trail, next]),
      ),
  };
}

let notes = [];

export function tell(text, isProblem = false) {
  const note = { text, isProblem, key: performance.now() };
  notes = [...notes.slice(-2), note];
  setTimeout(() => {
    notes = notes.filter((each) => each !== note);
    redraw();
  }, NOTE_MS);
  redraw();
}

export function notesView() {
  const view = ({ key, text, isProblem }) => h("p", { key, class: isProblem && "problem" }, text);
  return h("div.notes", { key: "notes", role: "status" }, notes.map(view));
}

const underWay = new Set();
const unsure = new Map(); // The key of each request whose answer was lost, for its repeat.

/** Post, unless that is already under way. Resolves to the reply, or to null once told why not. */
export async function act(address, body) {
  const request = address + JSON.stringify(body);
  if (underWay.has(request)) return null;
  const key = unsure.get(request) ?? randomId();
  underWay.add(request);
  unsure.delete(request);
  try {
    return await post(address, body, key);
  } catch (problem) {
    if (problem.isOutage) unsure.set(request, key);
    tell(problem.message + (problem.isOutage ? " It is safe to try again." : ""), true);
    return null;
  } finally {
    underWay.delete(request);
    refresh();
  }
}

/** The properties of a field whose text outlasts leaving its view, and a reload. */
export function typed(name) {
  return { value: kept.get(name) ?? "", oninput: ({ target }) => kept.set(name, target.value) };
}

/** A form's handler, which gets its fields and the form. */
export function submitted(handle) {
  return (event) => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.target));
    handle(fields, event.target);
  };
}
