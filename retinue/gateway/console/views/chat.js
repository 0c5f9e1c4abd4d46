// A conversation. The pane takes a route's output only when told to, or when the route is the
// console's own: what it takes counts as delivered, and goes to no other surface.

import { events, get, path } from "../api.js";
import { read, redraw } from "../data.js";
import { h } from "../dom.js";
import * as parts from "../parts.js";
import { go, link, linkWith } from "../place.js";
import { attach } from "../surface.js";
import { promptCards } from "./prompts.js";

const RECALLED = 100;
const RETRY_MS = 1_000;
const CHILD = /^s_[0-9a-f]{16}_\d+$/;

let chat = null;

class Chat {
  lines = [];
  draft = null;
  #ended = new AbortController();

  constructor(key) {
    this.key = key;
    this.#open();
  }

  close() {
    this.#ended.abort();
  }

  add(line) {
    if (!this.lines.some((each) => each.id === line.id)) this.lines.push(line);
    redraw();
  }

  async #open() {
    const { signal } = this.#ended;
    this.lines.unshift(...transcript(await get(historyOf(this.key)).catch(() => [])));
    redraw();
    if (signal.aborted) return;
    const routes = this.key.replaceAll("*", "\\*");
    const detach = attach({ routes, approves: false }, async (_, said) => this.#show(said));
    signal.addEventListener("abort", detach);
    while (!signal.aborted) {
      await this.#listen(signal).catch(() => {}); // Deltas are best effort.
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  #show({ id, turn_id, text, reason }) {
    [this.draft, this.settled] = [null, turn_id];
    // What was owed from before this page opened is in the history too.
    const isUntouched = this.lines.every((each) => each.isRecalled);
    const twin = isUntouched && this.lines.findLast((each) => !each.isShown && each.text === text);
    if (twin) twin.isShown = true;
    else this.add({ id, role: reason ? "note" : "assistant", text });
  }

  async #listen(signal) {
    for await (const delta of events(path(["routes", this.key, "stream"]), signal)) {
      const isOwn = !CHILD.test(delta.session_id);
      if (isOwn && delta.turn_id !== this.settled) this.#extendDraft(delta);
    }
  }

  #extendDraft({ turn_id, attempt, payload }) {
    const id = `${turn_id} ${attempt}`;
    let text = this.draft?.id === id ? this.draft.text : "";
    if (typeof payload === "string") text += payload;
    // An LLM agent takes back what a failed request streamed.
    else if (payload?.discard > 0) text = [...text].slice(0, -payload.discard).join("");
    this.draft = text ? { id, role: "assistant draft", text } : null;
    redraw();
  }
}

const historyOf = (key) => path(["routes", key, "history"], { last: RECALLED });

/** History is the agent's own. Items with a role, and pydantic-ai's messages, read as a transcript. */
function transcript(history) {
  const roles = { "user-prompt": "user", text: "assistant" };
  return history
    .flatMap((item) => (Array.isArray(item?.parts) ? item.parts : [item]))
    .map((each, index) => ({
      id: `recalled ${index}`,
      role: each?.role ?? roles[each?.part_kind],
      text: each?.text ?? each?.content,
      isRecalled: true,
    }))
    .filter(({ role, text }) => ["user", "assistant"].includes(role) && typeof text === "string");
}

export function leaveChat() {
  chat?.close();
  chat = null;
}

export function chatView(context) {
  const { place, deployment, isOperator } = context;
  const agents = deployment.agents
    .filter((each) => each.kind === "conversation")
    .map((each) => each.name);
  if (isOperator && agents.length === 0) {
    return parts.empty(
      "There is nobody to talk to",
      "This deployment has no ",
      h("code", "@conversation"),
      " agent.",
    );
  }
  const agent = agents.includes(place.agent) ? place.agent : agents[0];
  const own = isOperator ? `console:${agent}` : deployment.routes[0].replaceAll("*", "console");
  const key = place.id ?? own;
  const takes = place.takes ? place.takes === "yes" : /(^|:)console(:|$)/.test(key);
  if (chat?.key !== key || !takes) leaveChat();
  if (takes) chat ??= new Chat(key);
  const sessionId = read(path(["routes", key]), 2_000).value?.session_id;
  const at = { key, agent, agents, takes, sessionId };
  return h("div.chat", toolbar(at), conversation(context, at), composer(at));
}

function toolbar({ key, agent, agents, takes, sessionId }) {
  const on = (verb, query) => path(["routes", key, verb], query);
  const begin = async () => {
    const effect = "The present one's work stops, and its mail becomes dead letters.";
    if (!(await parts.confirmed("Start a new conversation?", effect, "Start anew"))) return;
    if (await parts.act(on("new"), { agent })) leaveChat();
  };
  const stop = async () =>
    (await parts.act(on("stop", { wait: 0 }))) && parts.tell("The stop is committed.");
  const choose = ({ target }) => go(linkWith({ agent: target.value }));
  const take = ({ target }) => go(linkWith({ takes: target.checked ? "yes" : "no" }));
  const open = (fields) => go(link({ view: "chat", id: fields.key }));
  const hint = "What this page takes counts as delivered, and goes to no other surface.";
  return h(
    "div.toolbar",
    h(
      "form",
      { key, onsubmit: parts.submitted(open) },
      h("label.inline", "Route", h("input", { name: "key", value: key, required: true })),
    ),
    agents.length > 1 &&
      h(
        "select",
        { onchange: choose, "aria-label": "Agent" },
        agents.map((each) => h("option", { selected: each === agent }, each)),
      ),
    h(
      "label.check",
      { key: `takes ${key} ${takes}`, title: hint },
      h("input", { type: "checkbox", checked: takes, onchange: take }),
      "Take its output",
    ),
    sessionId &&
      h(
        "span.actions",
        h("a.button", { href: link({ view: "sessions", id: sessionId }) }, "Session"),
        h("button", { onclick: stop }, "Stop"),
        h("button", { onclick: begin }, "New"),
      ),
  );
}

function conversation({ prompts }, { key, takes, sessionId }) {
  const status = sessionId && read(path(["sessions", sessionId], { depth: 0 })).value?.status;
  const isBusy = parts.UNDER_WAY.includes(status);
  const lines = takes
    ? [...chat.lines, chat.draft].filter(Boolean)
    : transcript(read(historyOf(key)).value ?? []);
  const cards = promptCards((prompts.value ?? []).filter((each) => each.route === key));
  const bubble = ({ id, role, text }) => h("p.line", { key: id, class: role, dir: "auto" }, text);
  const { problem } = read(path(["routes", key]), 2_000);
  const nothing =
    problem?.isOutage === false
      ? parts.empty("This route cannot be opened", problem.message)
      : parts.empty("No messages yet");
  return h(
    "div.scroll",
    h(
      "div.lines",
      { role: "log", "aria-label": "Conversation" },
      lines.length > 0 ? lines.map(bubble) : nothing,
      isBusy &&
        !chat?.draft &&
        h(
          "p.quiet",
          { key: "busy" },
          parts.mark(status),
          status === "running" ? " Working…" : ` It is ${status}.`,
        ),
      cards.filter((each) => !each.props.class.includes("closed")),
    ),
  );
}

function composer({ key, agent, takes }) {
  const send = async ({ text }, form) => {
    const [to, line] = [
      chat,
      { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), role: "user", text },
    ];
    if (!text.trim()) return;
    form.reset();
    to?.add(line);
    if (await parts.act(path(["routes", key, "messages"]), { text, agent, id: line.id })) return;
    if (to) to.lines = to.lines.filter((each) => each !== line);
    form.elements.text.value ||= text;
  };
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.target.form.requestSubmit();
  };
  const placeholder = takes ? "Message" : "Message. The reply goes to this route's own surface.";
  return h(
    "form.composer",
    { onsubmit: parts.submitted(send) },
    h("textarea", { name: "text", rows: 1, placeholder, "aria-label": "Message", onkeydown }),
    h("button.primary", "Send"),
  );
}
