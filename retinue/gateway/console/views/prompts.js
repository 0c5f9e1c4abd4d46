// The inbox of prompts. It is what makes an open console an approving surface.

import { path } from "../api.js";
import { read, redraw, refresh } from "../data.js";
import { h } from "../dom.js";
import { count, duration, exact, json, nameOf, now, words } from "../format.js";
import * as parts from "../parts.js";
import { attach } from "../surface.js";

const PROMPTS = path(["prompts"], { limit: 1000 });
const SHOWN = 100;
const SCOPES = { once: "This once", conversation: "In this conversation", always: "Always" };

// A prompt that has closed keeps its place, so that no other slides under a pointer.
const listed = new Map();
const decisions = new Map();
let detach = null;
let isAttached = false;

export const openPrompts = () => read(PROMPTS, 3_000);
export const isApproving = () => isAttached;

export function startApproving() {
  detach ??= attach({ output: false }, show, (attached) => {
    isAttached = attached;
    refresh();
  });
}

export function stopApproving() {
  detach?.();
  [detach, isAttached] = [null, false];
  clearClosed();
}

export function clearClosed() {
  listed.clear();
  decisions.clear();
}

async function show(type, item) {
  if (type === "prompt_closed" && listed.has(item.id)) decisions.set(item.id, item.decision);
  await refresh(PROMPTS);
  if (openPrompts().problem) throw openPrompts().problem;
}

export function promptsView({ prompts }) {
  const view = (open) => {
    const cards = promptCards(open);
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

export function promptCards(open) {
  for (const prompt of open.slice(0, SHOWN)) listed.set(prompt.id, prompt);
  const ids = new Set(open.map((each) => each.id));
  return [...listed.values()].map((each) =>
    card(each, ids.has(each.id) && !decisions.has(each.id)),
  );
}

function card(prompt, isOpen) {
  const asker = parts.session(prompt.session_id, exact(nameOf(prompt)));
  return h(
    "article.card.prompt",
    { key: prompt.id, class: !isOpen && "closed" },
    h(
      "p.quiet",
      asker,
      prompt.schema ? " asks" : " asks for approval",
      prompt.suspended && ", in a conversation that was left",
    ),
    h("h2", exact(prompt.action)),
    prompt.detail !== null && h("pre.code.whole", json(prompt.detail)),
    prompt.schema?.properties && h("pre.code.whole", json(prompt.schema.properties)),
    parts.facts({
      Route: exact(prompt.route),
      "Commissioned by":
        prompt.principal === "retinue:operator" ? "the operator" : exact(prompt.principal),
      "Time left": isOpen ? duration(prompt.deadline - now()) : "None",
    }),
    isOpen ? (prompt.schema ? replying : answering)(prompt) : outcome(decisions.get(prompt.id)),
  );
}

function answering(prompt) {
  const answer =
    (approve) =>
    async ({ target }) => {
      const { scope, note } = Object.fromEntries(new FormData(target.form));
      const reply = await parts.act(path(["prompts", prompt.id]), {
        approve,
        scope,
        note: note || null,
      });
      if (reply?.accepted)
        decisions.set(prompt.id, { approved: approve, reason: approve ? "approved" : "declined" });
      else if (reply) parts.tell(`The answer did not count: ${words(reply.reason)}.`, true);
      redraw();
    };
  const scopes = Object.keys(SCOPES).filter(
    (each) => each !== "conversation" || prompt.conversation_id,
  );
  return h(
    "form.answer",
    { onsubmit: (event) => event.preventDefault() }, // Enter in the note answers nothing.
    h("input", {
      name: "note",
      placeholder: "A note for the agent",
      "aria-label": "Note",
      autocomplete: "off",
    }),
    h(
      "select",
      { name: "scope", "aria-label": "Approve for" },
      scopes.map((value) => h("option", { value }, SCOPES[value])),
    ),
    h("button", { type: "button", onclick: answer(false) }, "Decline"),
    h("button.primary", { type: "button", onclick: answer(true) }, "Approve"),
  );
}

// A question has no Approve: only a value answers it.
function replying(prompt) {
  const { schema } = prompt;
  const send = async (body) => {
    const reply = await parts.act(path(["prompts", prompt.id]), body);
    const reason = body.approve ? "answered" : "declined";
    if (reply?.accepted) decisions.set(prompt.id, { approved: body.approve, reason });
    else if (reply)
      parts.tell(`The answer did not count: ${reply.error ?? words(reply.reason)}`, true);
    redraw();
  };
  const typed = parts.submitted(({ text }) => send({ approve: true, value: valueOf(text, schema) }));
  const choices = schema.enum ?? (schema.type === "boolean" ? [true, false] : null);
  const choice = (value) =>
    h(
      "button",
      { type: "button", onclick: () => send({ approve: true, value }) },
      typeof value === "boolean" ? (value ? "Yes" : "No") : exact(String(value)),
    );
  return h(
    "form.answer",
    { onsubmit: typed },
    choices
      ? choices.map(choice)
      : [
          h("input", { name: "text", "aria-label": "Answer", autocomplete: "off", required: true }),
          h("button.primary", "Answer"),
        ],
    h("button", { type: "button", onclick: () => send({ approve: false }) }, "Decline"),
  );
}

function valueOf(text, schema) {
  try {
    return schema.type === "string" ? text : JSON.parse(text);
  } catch {
    return text;
  }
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
