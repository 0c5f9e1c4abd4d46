// One session: where it stands, what it waits for, and what can be done about it.

import { path } from "../api.js";
import { read } from "../data.js";
import { h } from "../dom.js";
import { clock, count, duration, nameOf, now, number, person, usage, words } from "../format.js";
import { kept } from "../identity.js";
import * as parts from "../parts.js";
import { FAILED, FINAL, UNDER_WAY, act, code, empty, loaded, tell } from "../parts.js";
import { link, linkWith } from "../place.js";
import { actions } from "./actions.js";
import { filteredLink } from "./filters.js";
import { TABS } from "./tabs.js";
import { descendants } from "./tree.js";

const FOR_ANYONE = ["Events", "Values"];
const KEYS = [
  ["↑ ↓ ← →", "Move in the tree"],
  ["Enter", "Open a session"],
  ["s", "Steer it"],
  ["/", "Find a session"],
  ["1 – 7", "Switch views"],
];

export function sessionView(context) {
  const { place, isOperator } = context;
  const props = { key: `session ${place.id}`, "aria-label": "Session" };
  if (!place.id) return h("section.session", props, unchosen());
  const address = isOperator
    ? path(["sessions", place.id, "detail"])
    : path(["sessions", place.id], { depth: 0 });
  const view = (value) =>
    chosen(context, isOperator ? value : { info: value, lineage: [], waits: [] });
  const back = h("a.back", { href: linkWith({ id: null }) }, "‹ All sessions");
  return h("section.session.scroll", props, back, loaded(read(address), view));
}

function unchosen() {
  const key = ([keys, meaning]) => [h("dt", h("kbd", keys)), h("dd", meaning)];
  return h(
    "div.unchosen",
    empty("Choose a session", "See what it waits for, and steer, retry or stop it."),
    h("dl.keys", KEYS.map(key)),
  );
}

function chosen(context, detail) {
  const { info } = detail;
  const isFinal = FINAL.includes(info.status);
  const crumb = (each) => [parts.session(each.id, nameOf(each)), h("span", "›")];
  return [
    h(
      "nav.crumbs",
      { key: "crumbs", "aria-label": "Lineage" },
      detail.lineage.map(crumb),
      h("code", info.id),
    ),
    h(
      "div.title",
      { key: "title" },
      h("h1", h("bdi", info.agent), info.label && h("bdi.quiet", info.label)),
      parts.pill(info.status),
      actions(detail),
    ),
    standing(context, detail),
    failure(detail),
    parts.facts(factsOf(detail)),
    !isFinal && steering(info),
    tabs(context, detail),
  ];
}

function steering(info) {
  const name = `steer ${info.id}`;
  const steer = async ({ steer }) => {
    const receipt = await act(path(["sessions", info.id, "steer"]), { text: steer });
    if (receipt?.queued) kept.set(name, "");
    if (receipt?.queued)
      tell("The steer is queued. The agent reads it when it next looks for one.");
    else if (receipt) tell(`The steer was not queued: ${words(receipt.reason)}.`, true);
  };
  const field = { name: "steer", required: true, autocomplete: "off", "aria-label": "Steer" };
  return h(
    "form.steer",
    { key: "steer", onsubmit: parts.submitted(steer) },
    h("input", { ...field, ...parts.typed(name), placeholder: "Guidance for the agent" }),
    h("button", "Steer"),
  );
}

function standing({ prompts }, { info, waits }) {
  const awaited = [...new Set(waits.map((each) => each.kind))].map((kind) =>
    waitingFor(
      kind,
      waits.filter((each) => each.kind === kind),
      prompts.value ?? [],
    ),
  );
  const below = descendants(info);
  const busy = UNDER_WAY.filter((each) => below[each] > 0);
  const failed = FAILED.reduce((sum, each) => sum + (below[each] ?? 0), 0);
  const failures = { href: filteredLink({ below: info.id, status: "failed", id: null }) };
  const sentences = [
    failed > 0 && [h("a.problem", failures, `${count(failed, "session")} below it failed`), "."],
    info.status === "queued" && "Waiting for a slot, a worker or its next attempt.",
    info.status === "gated" && [
      "Waiting for ",
      h("a", { href: link({ view: "prompts" }) }, "approval"),
      " to start.",
    ],
    info.status === "suspended" && "It holds no route, and rests until it is resumed.",
    ...awaited.map((each) => ["Waiting for ", each, "."]),
    busy.length > 0 &&
      `Below it: ${busy.map((each) => `${number(below[each])} ${each}`).join(", ")}.`,
  ].filter(Boolean);
  return (
    sentences.length > 0 &&
    h(
      "p.standing",
      { key: "standing" },
      sentences.map((each) => [each, " "]),
    )
  );
}

function waitingFor(kind, waits, prompts) {
  const [{ target, is_question }] = waits;
  const others = waits.length > 1 && ` and ${number(waits.length - 1)} more`;
  const action = prompts.find((each) => each.id === target)?.action;
  const until = Math.min(...waits.map((each) => each.until));
  const approval = h(
    "a",
    { href: link({ view: "prompts" }) },
    is_question ? "an answer" : "approval",
    action && [is_question ? " to " : " of ", h("bdi", action)],
  );
  return {
    timer: `a timer, due in ${duration(until - now())}`,
    mail: "mail",
    gate: [approval, others],
    join: [parts.session(target ?? ""), others, " to end"],
    stop: [parts.session(target ?? ""), others, " to stop"],
    limiter: ["a step under the limiter ", h("code", target), others],
  }[kind];
}

function failure({ info, error = info.error, traceback }) {
  const title = info.reason ?? "The last turn";
  return (
    error &&
    h(
      "div.failure",
      { key: "failure", "data-status": info.reason ? info.status : "failed" },
      h("p", h("b", title), " ", h("bdi", error)),
      traceback && h("details", h("summary", "Traceback"), code(traceback)),
    )
  );
}

function factsOf({ info, route = info.route, principal, turn, deadline, budget }) {
  const [done, of] = info.progress ?? [];
  const tags = Object.entries(info.tags).map((each) => each.join("="));
  const isDelegate = info.kind === "delegate";
  return {
    Created: parts.time(info.created_at),
    [info.ended_at ? "Took" : "Age"]:
      isDelegate && duration((info.ended_at ?? now()) - info.created_at),
    Turns: !isDelegate && turn && number(turn),
    Progress: info.progress && (of ? `${number(done)} of ${number(of)}` : number(done)),
    Usage: usage(info.usage),
    "Its own":
      info.own_usage.tokens + info.own_usage.usd < info.usage.tokens + info.usage.usd &&
      usage(info.own_usage),
    Budget: budget && `${usage(budget) || "0"}, then it ${budget.when_spent}s`,
    Retries: info.retries && number(info.retries),
    Restarts: info.restarts && count(info.restarts, "restart"),
    Deadline: deadline && clock(deadline),
    Route: route && h("bdi", route),
    Principal: principal && h("bdi", person(principal)),
    Tags:
      tags.length > 0 &&
      tags.map((tag) => h("a.tag", { href: filteredLink({ tag }) }, h("bdi", tag))),
  };
}

function tabs({ place, isOperator }, detail) {
  const names = Object.keys(TABS).filter((each) => isOperator || FOR_ANYONE.includes(each));
  const chosen = names.find((each) => each.toLowerCase() === place.tab) ?? names[0];
  const tab = (name) =>
    h("a", { href: linkWith({ tab: name.toLowerCase() }), "aria-current": name === chosen }, name);
  return [
    h("nav.tabs", { key: "tabs", "aria-label": "About this session" }, names.map(tab)),
    h("div.tab", { key: chosen }, TABS[chosen](detail)),
  ];
}
