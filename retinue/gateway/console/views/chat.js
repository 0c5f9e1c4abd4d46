// A conversation, drawn from its route's transcript. The pane also takes the route's output when
// told to, or when the route is the console's own: what it takes counts as delivered.

import { path } from "../api.js";
import { read, redraw } from "../data.js";
import { confirmed } from "../dialog.js";
import { h } from "../dom.js";
import { outboxOf } from "../outbox.js";
import * as parts from "../parts.js";
import { go, link, linkWith } from "../place.js";
import { attach } from "../surface.js";
import { Transcript } from "../transcript.js";
import { composer } from "./composer.js";
import { lineView, unsentView } from "./lines.js";
import { promptTray } from "./prompts.js";

const NEAR_THE_TOP_PX = 200;

let chat = null;

function enter(key, takes) {
  if (chat?.key === key && chat.takes === takes) return;
  leaveChat();
  const ended = new AbortController();
  const outbox = outboxOf(key);
  const transcript = new Transcript(key, (line) => outbox.remove(line.id), ended.signal);
  chat = { key, takes, ended, outbox, transcript, showsAll: false };
  if (!takes) return;
  const surface = { routes: key.replaceAll("*", "\\*"), approves: false };
  attach(surface, (_, said) => transcript.reach(said.id), { signal: ended.signal });
}

export function leaveChat() {
  chat?.ended.abort();
  chat = null;
}

export function chatView(context) {
  const { place, deployment, isOperator, prompts } = context;
  const agents = deployment.agents
    .filter((each) => each.kind === "conversation")
    .map((each) => each.name);
  if (isOperator && agents.length === 0 && !place.id) {
    const why = ["This deployment has no ", h("code", "@conversation"), " agent."];
    return parts.empty("There is nobody to talk to", why);
  }
  const known = (...names) => names.find((each) => agents.includes(each)) ?? agents[0];
  const own = isOperator
    ? `console:${known(place.agent)}`
    : deployment.routes[0].replaceAll("*", "console");
  const key = place.id ?? own;
  const takes = place.takes ? place.takes === "yes" : /(^|:)console(:|$)/.test(key);
  enter(key, takes);
  const conversations = read(path(["routes", key, "conversations"])).value ?? [];
  const holder = conversations.find((each) => each.route === key);
  const agent = known(place.agent, holder?.agent);
  const open = (prompts.value ?? []).filter((each) => each.route === key);
  const isAsking = open.some((each) => each.session_id === holder?.id);
  const at = { key, agent, agents, takes, holder, conversations, isAsking };
  return h("div.chat", toolbar(at), conversation(at), promptTray(open), composer(chat.outbox, at));
}

function toolbar({ key, agent, agents, takes, holder }) {
  const on = (verb, query) => path(["routes", key, verb], query);
  const begin = async () => {
    const effect = "The present one's work stops, and its mail becomes dead letters.";
    if (!(await confirmed("Start a new conversation?", effect, "Start anew"))) return;
    if ((await parts.act(on("new"), { agent })) && chat) chat.showsAll = false;
  };
  const stop = async () => {
    const reply = await parts.act(on("stop", { wait: 2 }));
    const isPending = reply?.code === "pending";
    if (reply) parts.tell(isPending ? "It is stopping." : "None of your work is running here now.");
  };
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
    holder &&
      h(
        "span.actions",
        h("a.button", { href: link({ view: "sessions", id: holder.id }) }, "Session"),
        h("button", { onclick: stop }, "Stop"),
        h("button", { onclick: begin }, "New"),
      ),
  );
}

/** Where the lines begin that came after the last of another conversation. */
function startOfPresent(lines, { conversations, holder }) {
  const others = new Set(conversations.filter((each) => each !== holder).map((each) => each.id));
  const last = lines.findLastIndex((each) => others.has(each.session_id));
  return holder ? last + 1 : 0;
}

function conversation(at) {
  const { transcript, outbox, showsAll } = chat;
  const { lines, draft, problem, hasEarlier } = transcript;
  const start = showsAll || !lines ? 0 : startOfPresent(lines, at);
  const loadEarlier = () => transcript.loadEarlier().catch((why) => parts.tell(why.message, true));
  const showEarlier = () => {
    chat.showsAll = true;
    return start > 0 ? redraw() : loadEarlier();
  };
  const onscroll = ({ target: { scrollHeight, scrollTop, clientHeight } }) => {
    const isNearTheTop = scrollHeight + scrollTop - clientHeight < NEAR_THE_TOP_PX;
    if (isNearTheTop && hasEarlier && start === 0) loadEarlier();
  };
  const shown = [
    (lines ?? []).slice(start).map(lineView),
    draft && lineView(draft),
    outbox.messages.map((each) => unsentView(outbox, each)),
  ]
    .flat()
    .filter(Boolean);
  const nothing = () => shown.length === 0 && parts.empty("No messages yet");
  return h(
    "div.scroll",
    { key: `lines ${at.key}`, onscroll },
    h(
      "div.lines",
      { role: "log", "aria-label": "Conversation" },
      (start > 0 || hasEarlier) &&
        h("button.small.earlier", { key: "earlier", onclick: showEarlier }, "Show earlier"),
      parts.loaded({ value: lines ?? undefined, problem }, nothing),
      shown,
      !draft && !at.isAsking && working(at.holder?.status),
    ),
  );
}

function working(status) {
  const text = status === "running" ? " Working…" : ` It is ${status}.`;
  return (
    parts.UNDER_WAY.includes(status) && h("p.quiet", { key: "busy" }, parts.mark(status), text)
  );
}
