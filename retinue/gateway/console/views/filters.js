// Finding sessions. The filters are in the address, so a list can be shared.

import { get, path } from "../api.js";
import { h } from "../dom.js";
import { capital, number, shortId, words } from "../format.js";
import { FAILED, STATUSES, session, submitted, tell } from "../parts.js";
import { go, linkWith, sessionLink } from "../place.js";

const CHIPS = ["running", "queued", "gated", "paused", "blocked", "failed"];
const NAMES = ["status", "agent", "tag", "since", "until", "label", "below", "short"];
const CLEARED = Object.fromEntries(NAMES.map((each) => [each, null]));

export const isFiltered = (place) => NAMES.some((each) => place[each]?.length > 0);

/** To a person, a timeout is a failure, and whatever waits for a prompt is gated. */
export function statusQuery(status) {
  if (status === "gated") return { asking: true };
  return { status: status === "failed" ? FAILED : status };
}

export function queryOf({ status, agent, tag, since, until, label, below, short }) {
  const seconds = (time) => (Date.parse(time) >= 0 ? Date.parse(time) / 1000 : null);
  const times = { since: seconds(since), until: seconds(until) };
  return { ...statusQuery(status), ...times, agent, tag, label, root_id: below, short_id: short };
}

export const filteredLink = (filters) => linkWith({ ...CLEARED, ...filters });

export function toolbar({ place, overview, deployment, prompts }) {
  const counts = {
    ...overview?.sessions,
    gated: new Set(prompts.value?.map((x) => x.session_id)).size,
  };
  const chip = (status) =>
    h(
      "a.chip",
      { href: linkWith({ status }), "aria-current": status === (place.status ?? null) },
      status && h("span.dot", { "data-status": status }),
      capital(status ?? "all"),
      counts[status] > 0 && h("b", number(counts[status])),
    );
  const field = {
    name: "find",
    placeholder: "Find by id, label or route",
    "aria-label": "Session id",
  };
  const onsubmit = submitted(({ find: text }) => text.trim() && find(text.trim()));
  return h(
    "div.toolbar",
    h("form.find", { onsubmit }, h("input", { ...field, autocomplete: "off" }), h("kbd", "/")),
    h("div.chips", [null, ...CHIPS].map(chip)),
    filterForm(place, deployment.agents),
    isFiltered(place) && summary(place),
  );
}

/** Whatever a row shows beside its agent finds it. */
async function find(text) {
  const matching = (query) => get(path(["sessions"], { ...query, limit: 2 }));
  try {
    for (const [name, query] of [
      ["short", { short_id: text }],
      ["label", { label: text }],
    ]) {
      const [first, second] = await matching(query);
      if (first) return go(second ? filteredLink({ [name]: text }) : sessionLink(first.id));
    }
  } catch (problem) {
    return tell(problem.message, true);
  }
  const route = await get(path(["routes", text])).catch(() => null);
  go(sessionLink(route?.session_id ?? text));
}

/** A field has the browser's time zone, and an address has UTC. */
function localTime(time) {
  const date = new Date(time);
  const shifted = new Date(date - date.getTimezoneOffset() * 60_000);
  return Number.isNaN(+shifted) ? null : shifted.toISOString().slice(0, 16);
}

function filterForm(place, agents) {
  const apply = (event) => {
    event.preventDefault();
    const fields = new FormData(event.target);
    const text = (name) => fields.get(name).trim() || null;
    const time = (name) => text(name) && new Date(text(name)).toISOString().slice(0, 16) + "Z";
    const tag = fields.getAll("tag").filter(Boolean);
    const times = { since: time("since"), until: time("until") };
    go(linkWith({ status: text("status"), agent: text("agent"), tag, ...times }));
  };
  const input = (label, name, more) => h("label.field", label, h("input", { name, ...more }));
  const tag = (value) =>
    input("Tag", "tag", { value, placeholder: "name=value", pattern: ".+=.*" });
  const time = (label, name) =>
    input(label, name, { type: "datetime-local", value: localTime(place[name]) });
  const option = (each) =>
    h("option", { value: each, selected: each === place.status }, capital(words(each)));
  return h(
    "details.filters",
    h("summary", "Filters"),
    h(
      "form",
      { key: JSON.stringify(NAMES.map((each) => place[each])), onsubmit: apply },
      input("Agent", "agent", { value: place.agent, list: "agents", autocomplete: "off" }),
      h(
        "datalist",
        { id: "agents" },
        agents.map(({ name }) => h("option", name)),
      ),
      h(
        "label.field",
        "Status",
        h("select", { name: "status" }, h("option", { value: "" }, "Any"), STATUSES.map(option)),
      ),
      time("Since", "since"),
      time("Until", "until"),
      [...place.tag, null].map(tag),
      h("button", "Apply"),
    ),
  );
}

function summary({ status, agent, tag, since, until, label, below, short }) {
  const time = (text) => localTime(text)?.replace("T", " ");
  const terms = [
    status && words(status),
    agent && `of ${agent}`,
    ...tag,
    label && `labelled ${label}`,
    short && `whose id is like ${short}`,
    since && `since ${time(since)}`,
    until && `until ${time(until)}`,
  ].filter(Boolean);
  return h(
    "p.narrowed",
    { key: "narrowed" },
    h("bdi", terms.join(", ")),
    below && [" at or below ", session(below, shortId(below))],
    " ",
    h("a", { href: filteredLink({}) }, "Clear"),
  );
}
