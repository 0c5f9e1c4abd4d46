// A session's whole input and result.

import { path } from "../api.js";
import { read, redraw } from "../data.js";
import { h } from "../dom.js";
import { download } from "../files.js";
import { exact, number } from "../format.js";
import { code, empty, loaded } from "../parts.js";

const SHOWN_AT_FIRST = 200_000;
const SHORT_TEXT = 80;

const texts = new WeakMap(); // By the reply, so that a long value is written out once.
const unfolded = new WeakSet();

export function values({ info, attempt }) {
  if (info.kind === "conversation") return empty("A conversation has no input and no result");
  // Each is loaded once. What follows "#" is not sent, and changes when the value may have.
  const version = `#${info.status} ${info.retries} ${attempt}`;
  const once = (what, query) => read(path(["sessions", info.id, what], query) + version, Infinity);
  return [
    loaded(once("input"), (reply) => section(info, "Input", reply, reply.input)),
    info.status === "completed" &&
      loaded(once("completion"), (reply) => section(info, "Result", reply, reply.result)),
  ];
}

function section(info, title, reply, value) {
  if (!texts.has(reply))
    texts.set(reply, exact(typeof value === "string" ? value : readable(value)));
  const text = texts.get(reply);
  const left = unfolded.has(reply) ? 0 : text.length - SHOWN_AT_FIRST;
  const name = title.toLowerCase();
  const save = () => download(`${info.id}.${name}.json`, JSON.stringify(value, null, 2));
  const unfold = () => {
    unfolded.add(reply);
    redraw();
  };
  const saving = { onclick: save, "aria-label": `Download the ${name}` };
  return h(
    "section.value",
    { key: title },
    h("div.title", h("h2", title), h("span.actions", h("button.small", saving, "Download"))),
    code(left > 0 ? text.slice(0, SHOWN_AT_FIRST) : text),
    left > 0 && h("button.small", { onclick: unfold }, `Show ${number(left)} more characters`),
  );
}

/** Indented, as YAML is, so that long text keeps its own lines and has no escapes. */
export function readable(value, indent = "") {
  if (typeof value === "string" && (value.length > SHORT_TEXT || value.includes("\n"))) {
    return ["|", ...value.split("\n")].join(`\n${indent}`);
  }
  if (!isNested(value)) return JSON.stringify(value);
  const inner = `${indent}  `;
  const item = (each) => `- ${readable(each, inner)}`;
  const field = ([key, each]) => {
    const name = /^[\w-]+$/.test(key) ? key : JSON.stringify(key);
    return `${name}:${isNested(each) ? `\n${inner}` : " "}${readable(each, inner)}`;
  };
  const lines = Array.isArray(value) ? value.map(item) : Object.entries(value).map(field);
  return lines.join(`\n${indent}`);
}

const isNested = (value) =>
  value instanceof Object && Object.keys(value).length > 0 && !JSON.isRawJSON?.(value);
