// An LLM session's messages and tool calls. Its history has the runs that ended well, and its
// journal has the one that is under way or has failed.

import { path } from "../api.js";
import { read, redraw } from "../data.js";
import { h } from "../dom.js";
import { exact } from "../format.js";
import { UNDER_WAY, code, empty, loaded } from "../parts.js";
import { prose } from "../prose.js";
import { readable } from "./values.js";

const PAGE = 100;
const MOST = 1_000;
const TITLES = {
  system: "Instructions",
  user: "To the model",
  assistant: "The model",
  thinking: "Its thinking",
  call: "Calls",
  result: "Result of",
  error: "Error of",
};
const ROLES = { human: "user", ai: "assistant", tool: "result", developer: "system" };
const PARTS = {
  "system-prompt": "system",
  "user-prompt": "user",
  text: "assistant",
  thinking: "thinking",
  compaction: "system",
};

const lengths = new Map(); // How much of a history is shown, by session.

export function dialogue({ info, error, attempt }) {
  const last = lengths.get(info.id) ?? PAGE;
  const everyMs = UNDER_WAY.includes(info.status) ? 1_000 : 5_000;
  const of = (what, query) => read(path(["sessions", info.id, what], query), everyMs);
  const more = () => {
    lengths.set(info.id, last + PAGE);
    redraw();
  };
  return loaded(of("history", { last, limit: last }), (history) => {
    const stored = history.flatMap(utterances);
    const isStored = stored.length > 0 && !error && !UNDER_WAY.includes(info.status);
    const steps = isStored
      ? []
      : fromJournal(of("steps", { whole: true, limit: MOST }).value ?? []);
    const all = [...stored, ...(steps.length > 0 ? opening(info, attempt) : []), ...steps];
    if (all.length === 0) return empty("No dialogue", "It has not asked a model anything.");
    return [
      history.length === last &&
        last < MOST &&
        h("button.small", { onclick: more }, "Show earlier"),
      h("div.dialogue", all.map(view)),
    ];
  });
}

/** A journal has no prompts, so what began the attempt stands for the first. */
function opening(info, attempt) {
  const of = (what) => path(["sessions", info.id, what]);
  if (info.kind === "delegate") {
    const { value } = read(`${of("input")}#${attempt}`, Infinity);
    return value ? [{ kind: "user", content: value.input }] : [];
  }
  const messages = (read(of("mail")).value ?? []).filter((each) => each.stage === "opening");
  return messages.map((each) => ({ kind: "user", content: parsed(each.content) }));
}

function view({ kind, name, content }) {
  const isProse = typeof content === "string" && ["user", "assistant"].includes(kind);
  const text = () => exact(typeof content === "string" ? content : readable(content ?? null));
  return h(
    "div.utterance",
    { "data-kind": kind },
    h("p.quiet", TITLES[kind], name && [" ", h("code", name)]),
    isProse ? prose(content, kind === "assistant") : code(text()),
  );
}

function fromJournal(entries) {
  const found = [];
  for (const { call, kind, outcome } of entries.filter((each) => each.kind !== "opened")) {
    const name = call.match(/^(?:step|spawn) (.+)\([0-9a-f]+\)/)?.[1];
    const isTool = found.some((each) => each.kind === "call" && each.name === name);
    if (name !== "model.request" && !isTool) continue;
    const value = kind === "value" && unpacked(parsed(outcome));
    if (kind === "error") found.push({ kind, name, content: outcome });
    else if (isTool) found.push({ kind: "result", name, content: resultOf(call, value) });
    else found.push(...utterances(value));
  }
  return found;
}

/** A journal keeps a value that is not plain JSON with its classes. */
function unpacked(value) {
  const isPacked = Array.isArray(value?.items) && Object.keys(value).length === 1;
  if (isPacked) return value.items.map(unpacked);
  if (value?.class !== "builtins:dict") return value;
  return Object.fromEntries(value.items.map(([key, each]) => [key, unpacked(each)]));
}

/** Each framework keeps notes of its own around what a tool returned. */
function resultOf(call, value) {
  if (!call.startsWith("step ")) return value;
  if (value?.kind === "tool_return") return value.result;
  const first = Array.isArray(value) ? value[0] : value;
  return first?.["langchain message"] ? first.data.content : first;
}

/** What is said in a value of pydantic-ai, the OpenAI Agents SDK or LangChain, at any depth. */
function utterances(value) {
  if (!(value instanceof Object)) return [];
  const { part_kind: part, type, tool_name, content = value.text } = value;
  if (part?.endsWith("tool-call")) return [calling(tool_name, value.args)];
  if (part?.endsWith("tool-return")) return [{ kind: "result", name: tool_name, content }];
  if (part === "retry-prompt") return [{ kind: "error", name: tool_name, content }];
  if (part) return PARTS[part] && content ? [{ kind: PARTS[part], content: textOf(content) }] : [];
  if (type === "function_call") return [calling(value.name, value.arguments)];
  if (type === "function_call_output") return [{ kind: "result", content: value.output }];
  const kind = ROLES[value.role ?? type] ?? value.role;
  if (!Object.hasOwn(TITLES, kind) || content === undefined) {
    return Object.values(value).flatMap(utterances);
  }
  const said = { kind, name: kind === "result" && value.name, content: textOf(content) };
  const calls = (value.tool_calls ?? []).map((each) => calling(each.name, each.args));
  return said.content ? [said, ...calls] : calls;
}

const calling = (name, given) => ({ kind: "call", name, content: parsed(given) });

/** Content may be a list of blocks, of which some are pictures and the like. */
function textOf(content) {
  const block = (each) =>
    each?.text ?? (each?.kind || each?.type ? `[${each.kind ?? each.type}]` : each);
  const texts = Array.isArray(content) && content.map(block);
  return texts && texts.every((each) => typeof each === "string") ? texts.join("\n\n") : content;
}

function parsed(text) {
  try {
    return typeof text === "string" ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}
