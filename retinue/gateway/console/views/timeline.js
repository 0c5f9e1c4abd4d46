// Who waited on whom: a bar for each session, hollow where it waited.

import { path } from "../api.js";
import { read } from "../data.js";
import { h } from "../dom.js";
import { count, duration, nameOf, now, shortId } from "../format.js";
import { UNDER_WAY, empty, loaded, mark } from "../parts.js";
import { sessionLink } from "../place.js";

const WAITS = { child: "children", gate: "approval", timer: "a timer", mail: "mail" };
const ROUND_S = [0.001, 0.01, 0.1, 1].flatMap((each) => [each, 2 * each, 5 * each]);
ROUND_S.push(10, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21600, 43200, 86400);
const TICKS = 5;

export function timeline({ info }) {
  return loaded(read(path(["sessions", info.id, "timeline"])), ({ spans, left_out }) => {
    const range = rangeOf(spans, info.kind === "conversation");
    if (!range)
      return empty(
        "Nothing to lay out",
        "This conversation has no work under way, and no children.",
      );
    const rows = new Map();
    for (const [index, span] of spans.entries()) {
      const parent = rows.get(span.parent_id);
      rows.set(span.id, { span, index, depth: parent ? parent.depth + 1 : 0, parent });
    }
    return [
      h(
        "div.timeline",
        axis(range),
        [...rows.values()].map((each) => lane(each, rows, range)),
      ),
      legend(left_out),
    ];
  });
}

function rangeOf(spans, isConversation) {
  const times = spans
    .flatMap((span, index) => [
      index === 0 && isConversation ? span.started_at : span.created_at,
      UNDER_WAY.includes(span.status) ? now() : span.ended_at,
      ...span.steps,
    ])
    .filter(Boolean);
  if (times.length === 0) return null;
  const start = times.reduce((a, b) => Math.min(a, b));
  const end = Math.max(
    start + 0.001,
    times.reduce((a, b) => Math.max(a, b)),
  );
  const at = (time) =>
    `${(100 * Math.min(1, Math.max(0, (time - start) / (end - start)))).toFixed(2)}%`;
  return { start, end, at, over: (from, to) => ({ "--from": at(from), "--to": at(to ?? end) }) };
}

function axis({ start, end, at }) {
  const least = (end - start) / TICKS;
  const step = ROUND_S.find((each) => each >= least) ?? Math.ceil(least / 86400) * 86400;
  const marks = Array.from(
    { length: Math.ceil((0.92 * (end - start)) / step) },
    (_, n) => n * step,
  );
  const label = (seconds) => (seconds ? duration(seconds).replace(/\.0| 0 [smh]$/, "") : "0");
  const tick = (seconds) => h("span", { "--from": at(start + seconds) }, label(seconds));
  return h(
    "div.axis",
    { "aria-hidden": true },
    h("span"),
    h("span.track", marks.map(tick)),
    h("span"),
  );
}

function lane({ span, index, depth, parent }, rows, range) {
  const end = span.ended_at ?? range.end;
  const isResting = ["idle", "suspended"].includes(span.status);
  const started = isResting ? range.start : (span.started_at ?? end);
  const waits = merged(span.waits, end);
  const wait = (each) => {
    const title = `Waited ${duration(each.end - each.start)} for ${whom(each, rows)}`;
    return h("i.wait", { "data-kind": each.kind, title, ...range.over(each.start, each.end) });
  };
  const tie = parent && {
    class: span.background && "loose",
    "--rows": index - parent.index,
    "--from": range.at(span.created_at),
  };
  const summary =
    waits.length > 0
      ? `, which waited for ${[...new Set(waits.map((each) => whom(each, rows)))].join(", ")}`
      : "";
  return h(
    "a.lane",
    {
      key: span.id,
      href: sessionLink(span.id),
      "--depth": depth,
      "aria-label": nameOf(span) + summary,
    },
    h(
      "span.name",
      mark(span.status),
      h("bdi", span.agent),
      h("bdi.quiet", span.label ?? (parent && shortId(span.id))),
    ),
    h(
      "span.track",
      { "data-status": span.status },
      tie && h("i.tie", tie),
      !isResting &&
        h("i.before", {
          title: "Queued, gated, or an earlier attempt",
          ...range.over(span.created_at, started),
        }),
      (span.started_at || isResting) && h("i.bar", range.over(started, end)),
      waits.map(wait),
      [...new Set(span.steps.map(range.at))].map((at) => h("i.step", { "--from": at })),
    ),
    h("span.took", isResting ? "" : duration(end - span.created_at)),
  );
}

/** Waits of one kind that overlap become one, with all their targets. */
function merged(waits, until) {
  const joined = [];
  for (const { kind, target, start, end } of waits) {
    const last = joined.findLast((each) => each.kind === kind);
    if (last && start <= last.end) {
      last.end = Math.max(last.end, end ?? until);
      last.targets.push(target);
    } else {
      joined.push({ kind, start, end: end ?? until, targets: [target] });
    }
  }
  return joined;
}

function whom({ kind, targets }, rows) {
  const names = targets.filter((id) => rows.has(id)).map((id) => nameOf(rows.get(id).span));
  if (names.length < targets.length) return WAITS[kind];
  return names.length > 3 ? count(names.length, "child", "children") : names.join(", ");
}

function legend(leftOut) {
  const key = (selector, text, kind) => h("span", h(selector, { "data-kind": kind }), text);
  return h(
    "p.legend",
    { "data-status": "running" },
    key("i.bar", "At work"),
    key("i.wait", "Waits for children", "child"),
    key("i.wait", "For approval", "gate"),
    key("i.wait", "For a timer or mail", "timer"),
    key("i.before", "Queued"),
    leftOut > 0 && h("span.left-out", `${count(leftOut, "more session")} not shown`),
  );
}
