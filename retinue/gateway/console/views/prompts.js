// The inbox of prompts. It is what makes an open console an approving surface.

import { path } from "../api.js";
import { read, redraw, refresh } from "../data.js";
import { h } from "../dom.js";
import { count, duration, exact, json, nameOf, now, person, words } from "../format.js";
import { kept } from "../identity.js";
import * as parts from "../parts.js";
import { steadyButton } from "../steady.js";
import { attach } from "../surface.js";

const PROMPTS = path(["prompts"], { limit: 1000 });
const SHOWN = 100;
const MOST_BUTTONS = 20;
const LINGER_MS = 3_000;
const SCOPES = { once: "This once", conversation: "In this conversation", always: "Always" };

// A prompt that has closed keeps its place and its height, so that no other slides under a pointer.
const listed = new Map();
let isAttached = null;

export const openPrompts = () => read(PROMPTS, 3_000);
export const isApproving = () => isAttached;
export const clearClosed = () => listed.clear();

export function startApproving() {
  if (isAttached !== null) return;
  isAttached = false;
  const onChange = (attached) => {
    isAttached = attached;
    refresh();
  };
  attach({ output: false }, show, { onChange });
}

async function show(type, item) {
  if (type === "prompt_closed" && listed.has(item.id)) listed.get(item.id).decision = item.decision;
  await refresh(PROMPTS);
  if (openPrompts().problem) throw openPrompts().problem;
}

export function promptsView({ prompts }) {
  const view = (open) => {
    const cards = entriesOf(open).map(card);
    const more = open.filter((each) => !listed.has(each.id)).length;
    const nothing =
      "While this page is open, prompts come here and to every other approving surface.";
    return [
      cards.length > 0 ? cards : parts.empty("Nothing waits for approval", nothing),
      more > 0 && h("p.quiet", { key: "more" }, `${count(more, "more prompt")} will follow these.`),
    ];
  };
  return h("div.scroll", h("div.page.narrow", h("h1", "Prompts"), parts.loaded(prompts, view)));
}

/** A chat's prompts. It grows upwards, and a closed one leaves once the pointer is elsewhere. */
export function promptTray(open) {
  const isTouched = matchMedia("(hover: none)").matches; // There, focus would bring up a keyboard.
  const isPointedAt = !isTouched && document.querySelector(".tray:hover");
  for (const [id, { closedAt }] of isPointedAt ? [] : listed) {
    if (!closedAt || performance.now() - closedAt < LINGER_MS) continue;
    listed.delete(id);
    const hasFocus = document.activeElement.id === `prompt ${id}`;
    if (hasFocus && !isTouched) document.querySelector(".composer textarea").focus();
  }
  return h("div.tray", { key: "tray" }, entriesOf(open).map(card));
}

function entriesOf(open) {
  for (const prompt of open.slice(0, SHOWN)) {
    listed.set(prompt.id, Object.assign(listed.get(prompt.id) ?? {}, { prompt }));
  }
  const ids = new Set(open.map((each) => each.id));
  for (const [id, entry] of listed) {
    if (!entry.closedAt && (entry.decision || !ids.has(id))) close(entry);
  }
  return [...listed.values()];
}

function close(entry) {
  const { id } = entry.prompt;
  const element = document.getElementById(`prompt ${id}`);
  Object.assign(entry, {
    closedAt: performance.now(),
    height: element?.getBoundingClientRect().height,
  });
  if (element?.contains(document.activeElement)) element.focus({ preventScroll: true });
  kept.set(`answer ${id}`, "");
}

function card({ prompt, closedAt, height, decision }) {
  const asker = parts.session(prompt.session_id, exact(nameOf(prompt)));
  const id = `prompt ${prompt.id}`;
  return h(
    "article.card.prompt",
    { key: id, id, tabindex: -1, class: closedAt && "closed", "--height": height && `${height}px` },
    h(
      "p.quiet",
      asker,
      prompt.schema ? " asks" : " asks for approval",
      prompt.suspended && ", in a conversation that was left",
    ),
    h("h2.text", { dir: "auto" }, exact(prompt.action)),
    prompt.detail !== null && h("pre.code.whole", json(prompt.detail)),
    prompt.schema?.properties && h("pre.code.whole", json(prompt.schema.properties)),
    parts.facts({
      Route: exact(prompt.route),
      "Commissioned by": exact(person(prompt.principal)),
      "Time left": closedAt ? "None" : duration(prompt.deadline - now()),
    }),
    closedAt ? outcome(decision) : (prompt.schema ? replying : answering)(prompt),
  );
}

async function answer(prompt, body) {
  const reply = await parts.act(path(["prompts", prompt.id]), body);
  const reason = !body.approve ? "declined" : prompt.schema ? "answered" : "approved";
  const entry = listed.get(prompt.id) ?? {};
  if (reply?.accepted) entry.decision = { approved: body.approve, reason };
  else if (reply)
    parts.tell(`The answer did not count: ${reply.error ?? words(reply.reason)}`, true);
  redraw();
}

function field(prompt, label, more) {
  const props = { name: "text", "aria-label": label, autocomplete: "off", dir: "auto" };
  return h("input", { ...props, ...parts.typed(`answer ${prompt.id}`), ...more });
}

function answering(prompt) {
  const deciding = (selector, text, approve) => {
    const decide = ({ target }) => {
      const { scope, text: note } = Object.fromEntries(new FormData(target.form));
      answer(prompt, { approve, scope, note: note || null });
    };
    return steadyButton(selector, `${text} ${prompt.id}`, decide, text);
  };
  const scopes = Object.keys(SCOPES).filter(
    (each) => each !== "conversation" || prompt.conversation_id,
  );
  return h(
    "form.answer",
    { onsubmit: (event) => event.preventDefault() }, // Enter in the note answers nothing.
    field(prompt, "Note", { placeholder: "A note for the agent" }),
    h(
      "select",
      { name: "scope", "aria-label": "Approve for" },
      scopes.map((value) => h("option", { value }, SCOPES[value])),
    ),
    deciding("button", "Decline", false),
    deciding("button.primary", "Approve", true),
  );
}

// A question has no Approve: only a value answers it.
function replying(prompt) {
  const onsubmit = parts.submitted(({ text }) => answer(prompt, { approve: true, text }));
  const button = (selector, name, onclick, text) =>
    steadyButton(selector, `${name} ${prompt.id}`, onclick, text);
  const choice = (value, index) =>
    button("button", index, () => answer(prompt, { approve: true, value }), labelOf(value));
  const choices = choicesOf(prompt.schema, prompt.schema);
  const placeholder = choices ? "One of its choices" : (prompt.schema.format ?? null);
  return h(
    "form.answer",
    { onsubmit },
    choices?.length <= MOST_BUTTONS
      ? choices.map(choice)
      : [
          field(prompt, "Answer", { required: true, placeholder }),
          button("button.primary", "Answer", ({ target }) => target.form.requestSubmit(), "Answer"),
        ],
    button("button", "Decline", () => answer(prompt, { approve: false }), "Decline"),
  );
}

/** Every value that fits, if they are a fixed set. */
function choicesOf(part, whole) {
  if (part.$ref) return whole.$defs?.[part.$ref.split("/").at(-1)]?.enum;
  if ("const" in part) return [part.const];
  const members = part.anyOf?.map((each) => choicesOf(each, whole));
  if (members) return members.every(Boolean) ? members.flat() : undefined;
  return part.enum ?? { boolean: [true, false], null: [null] }[part.type];
}

function labelOf(value) {
  if (typeof value === "string") return exact(value);
  return { true: "Yes", false: "No", null: "None" }[value] ?? json(value);
}

function outcome(decision) {
  const tone = decision?.approved ? "completed" : "cancelled";
  const by =
    decision?.by && decision.by !== "retinue:operator" && h("bdi.quiet", `by ${decision.by}`);
  return h(
    "p.answer",
    { role: "status" },
    parts.pill(tone, words(decision?.reason ?? "closed")),
    by,
  );
}
