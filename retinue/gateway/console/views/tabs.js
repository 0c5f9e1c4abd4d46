// The ways to look at one session.

import { path } from "../api.js";
import { read } from "../data.js";
import { h } from "../dom.js";
import { duration, exact, person, words } from "../format.js";
import { FINAL, empty, loaded, paging, pill, table, time } from "../parts.js";
import { dialogue } from "./dialogue.js";
import { timeline } from "./timeline.js";
import { values } from "./values.js";

const PAGE = 100;
const BACKWARDS = ["Later", "Earlier"];
const STEER_STAGES = {
  queued: ["queued", "Not read yet"],
  taken: ["running", "Read by the attempt under way"],
  seen: ["completed", "Read"],
  returned: ["gated", "Never read, and returned to its owner"],
};
const MAIL_STAGES = {
  waiting: ["queued", "Not read yet"],
  opening: ["running", "Began this turn"],
  taken: ["running", "Being read"],
  used: ["running", "Read"],
};

export const TABS = {
  Timeline: timeline,
  Dialogue: dialogue,
  Steps: steps,
  Mail: mail,
  Steers: steers,
  Events: events,
  Values: values,
};

const excerpt = (text) => text != null && h("code.excerpt", { tabindex: 0 }, exact(text));

/** A conversation has no owner. It takes a steer that no turn read as its next message. */
function steerStage(info, stage) {
  const isMessage = stage === "returned" && info.kind === "conversation";
  return isMessage ? pill("gated", "Taken as the next message") : pill(...STEER_STAGES[stage]);
}

/** A table in pages. `next` gives the cursor that follows a full page. */
function paged(key, address, { headings, rows, next, labels, nothing }) {
  const pages = paging(key);
  return loaded(read(address(pages.cursor)), (found) => [
    found.length > 0 ? table(headings, rows(found)) : !pages.retreat() && nothing,
    pages.buttons(found.length === PAGE ? next(found) : null, labels),
  ]);
}

function steps({ info, turn, attempt }) {
  const address = (before) => path(["sessions", info.id, "steps"], { before, limit: PAGE });
  return paged(`steps ${info.id} ${turn} ${attempt}`, address, {
    headings: ["#", "Time", "Call", "Outcome"],
    rows: (entries) => operations(entries).map((each) => operationRow(info, each)),
    next: (entries) => entries[0].position || null,
    labels: BACKWARDS,
    nothing: empty("No steps yet", "A step appears here once its outcome is recorded."),
  });
}

/** Each operation's last entry, with when it was opened. */
function operations(entries) {
  const found = new Map();
  for (const entry of entries) {
    const key = entry.operation < 0 ? `at ${entry.position}` : entry.operation;
    found.set(key, { ...entry, key, openedAt: found.get(key)?.time });
  }
  return [...found.values()];
}

function operationRow(info, { key, operation, time: at, openedAt, call, kind, outcome }) {
  const name = call.replace(/\([0-9a-f]+\)/, "") || kind;
  const took = openedAt && h("span.quiet", ` ${duration(at - openedAt)}`);
  const result = {
    opened: h("span.quiet", FINAL.includes(info.status) ? "No outcome" : "No outcome yet"),
    error: h("span.problem", outcome),
  };
  const place = operation < 0 ? "" : operation + 1;
  return [
    key,
    h("span.quiet", place),
    time(openedAt ?? at),
    [h("bdi", name), took],
    result[kind] ?? excerpt(outcome),
  ];
}

function mail({ info }) {
  const address = (after) => path(["sessions", info.id, "mail"], { after, limit: PAGE });
  const row = (each) => [
    each.seq,
    time(each.time),
    each.kind,
    h("bdi", person(each.sender)),
    pill(...MAIL_STAGES[each.stage]),
    excerpt(each.content),
  ];
  return paged(`mail ${info.id}`, address, {
    headings: ["Time", "Kind", "From", "Stage", "Content"],
    rows: (found) => found.map(row),
    next: (found) => found.at(-1).seq,
    nothing: empty(
      "The mailbox is empty",
      "A message stays here until the attempt that used it ends.",
    ),
  });
}

function steers({ info }) {
  const address = (before) => path(["sessions", info.id, "steers"], { before, limit: PAGE });
  const text = (each) =>
    each.text == null ? h("span.quiet", "No longer stored") : h("bdi.text", each.text);
  return paged(`steers ${info.id}`, address, {
    headings: ["Time", "By", "Stage", "Text"],
    rows: (found) =>
      found.map((each) => [
        each.seq,
        time(each.time),
        h("bdi", person(each.by)),
        steerStage(info, each.stage),
        text(each),
      ]),
    next: (found) => found[0].seq,
    labels: BACKWARDS,
    nothing: empty("It has not been steered"),
  });
}

function events({ info }) {
  const address = (after) => path(["events", "page"], { session_id: info.id, after, limit: PAGE });
  const about = ({ data }) =>
    Object.entries(data)
      .filter(([name, value]) => value != null && name !== "traceback")
      .map(([name, value]) => h("span.datum", h("span.quiet", name), " ", h("bdi", String(value))));
  const kind = (each) => [words(each.kind), each.reason && h("span.quiet", ` ${each.reason}`)];
  return paged(`events ${info.id}`, address, {
    headings: ["Time", "Event", "About"],
    rows: (found) => found.map((each) => [each.seq, time(each.time), kind(each), about(each)]),
    next: (found) => found.at(-1).seq,
    nothing: empty("No events", "They have been pruned."),
  });
}
