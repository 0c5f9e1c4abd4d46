// One session: where it stands, what it waits for, and what can be done about it.

import { path } from "../api.js";
import { read } from "../data.js";
import { h } from "../dom.js";
import { clock, count, duration, nameOf, now, number, usage, words } from "../format.js";
import * as parts from "../parts.js";
import { FINAL, UNDER_WAY, act, code, empty, loaded, tell } from "../parts.js";
import { link, linkWith } from "../place.js";
import { TABS } from "./tabs.js";
import { descendants } from "./tree.js";

const KEYS = [
  ["↑ ↓ ← →", "Move in the tree"],
  ["Enter", "Open a session"],
  ["s", "Steer it"],
  ["/", "Go to a session by its id"],
  ["1 – 5", "Switch views"],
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
    empty("Choose a session", "See what it waits for, and steer or stop it."),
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
      !isFinal && actions(info),
    ),
    standing(context, detail),
    failure(detail),
    parts.facts(factsOf(detail)),
    !isFinal && steering(info),
    tabs(context, detail),
  ];
}

function actions(info) {
  const on = (verb) => path(["sessions", info.id, verb], verb === "stop" ? { wait: 0 } : {});
  const stop = async () => {
    const effect = "It is cancelled with everything below it. This cannot be undone.";
    if (!(await parts.confirmed(`Stop ${nameOf(info)}?`, effect, "Stop"))) return;
    if (await act(on("stop"))) tell("The stop is committed.");
  };
  const restart = async () => {
    const effect = "It gets a fresh attempt, and its steps run anew.";
    if (await parts.confirmed(`Restart ${nameOf(info)}?`, effect, "Restart")) act(on("restart"));
  };
  return h(
    "span.actions",
    info.route && h("a.button", { href: link({ view: "chat", id: info.route }) }, "Open chat"),
    info.status === "blocked" && h("button", { key: "restart", onclick: restart }, "Restart"),
    h("button.danger", { key: "stop", onclick: stop }, "Stop"),
  );
}

function steering(info) {
  const steer = async ({ steer }, form) => {
    const receipt = await act(path(["sessions", info.id, "steer"]), { text: steer });
    if (receipt?.queued) form.reset();
    if (receipt?.queued) tell("The steer is queued.");
    else if (receipt) tell(`The steer was not queued: ${words(receipt.reason)}.`, true);
  };
  const field = { name: "steer", required: true, autocomplete: "off", "aria-label": "Steer" };
  return h(
    "form.steer",
    { key: "steer", onsubmit: parts.submitted(steer) },
    h("input", { ...field, placeholder: "Guidance, which it sees at its next boundary" }),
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
  const sentences = [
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
  const [{ target }] = waits;
  const others = waits.length > 1 && ` and ${number(waits.length - 1)} more`;
  const action = prompts.find((each) => each.id === target)?.action;
  const until = Math.min(...waits.map((each) => each.until));
  const approval = h(
    "a",
    { href: link({ view: "prompts" }) },
    "approval",
    action && [" of ", h("bdi", action)],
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

function factsOf({ info, route = info.route, principal, turn, deadline }) {
  const [done, of] = info.progress ?? [];
  const isDelegate = info.kind === "delegate";
  return {
    Created: parts.time(info.created_at),
    [info.ended_at ? "Took" : "Age"]:
      isDelegate && duration((info.ended_at ?? now()) - info.created_at),
    Turns: !isDelegate && turn && number(turn),
    Progress: info.progress && (of ? `${number(done)} of ${number(of)}` : number(done)),
    Usage: usage(info.usage),
    Restarts: info.restarts && count(info.restarts, "restart"),
    Deadline: deadline && clock(deadline),
    Route: route && h("bdi", route),
    Principal: principal && h("bdi", principal === "retinue:operator" ? "the operator" : principal),
  };
}

function tabs({ place, isOperator }, detail) {
  const names = Object.keys(TABS).filter((each) => isOperator || each === "Events");
  const chosen = names.find((each) => each.toLowerCase() === place.tab) ?? names[0];
  const tab = (name) =>
    h("a", { href: linkWith({ tab: name.toLowerCase() }), "aria-current": name === chosen }, name);
  return [
    h("nav.tabs", { key: "tabs", "aria-label": "About this session" }, names.map(tab)),
    h("div.tab", { key: chosen }, TABS[chosen](detail)),
  ];
}
