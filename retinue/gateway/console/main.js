// The frame around the views, and what holds in all of them.

import { path } from "./api.js";
import * as data from "./data.js";
import { dialogView } from "./dialog.js";
import { h, render } from "./dom.js";
import { number } from "./format.js";
import { giveUp, signOut, token } from "./identity.js";
import { empty, loaded, notesView } from "./parts.js";
import { go, link, place } from "./place.js";
import { measure } from "./steady.js";
import { chatView, leaveChat } from "./views/chat.js";
import { deploymentView } from "./views/deployment.js";
import { lettersView } from "./views/letters.js";
import * as inbox from "./views/prompts.js";
import { schedulesView } from "./views/schedules.js";
import { sessionView } from "./views/session.js";
import { signInView } from "./views/sign-in.js";
import { spendView } from "./views/spend.js";
import { treeView } from "./views/tree.js";

const THEME = "retinue theme";
const VIEWS = {
  sessions: { title: "Sessions", view: sessionsView },
  prompts: { title: "Prompts", view: inbox.promptsView },
  "dead-letters": { title: "Dead letters", view: lettersView },
  chat: { title: "Chat", view: chatView },
  deployment: { title: "Deployment", view: deploymentView },
  schedules: { title: "Schedules", view: schedulesView },
  spend: { title: "Spend", view: spendView },
};

function sessionsView(context) {
  const panes = [treeView(context), sessionView(context)];
  return h("div.split", { class: context.place.id && "has-choice" }, panes);
}

function page() {
  if (!token) return [signInView()];
  const deployment = data.read(path(["deployment"]), 10_000);
  const isOperator = deployment.value?.principal === null;
  const context = {
    place: place(),
    deployment: deployment.value,
    isOperator,
    overview: isOperator ? data.read(path(["overview"]), 2_000).value : undefined,
    prompts: inbox.openPrompts(),
  };
  if (deployment.value) inbox.startApproving();
  const chosen = Object.hasOwn(VIEWS, context.place.view) && VIEWS[context.place.view];
  const waiting = context.prompts.value?.length;
  document.title = `${waiting ? `(${waiting}) ` : ""}${chosen.title ?? "Not found"} · Retinue`;
  const view = () => (chosen ? chosen.view(context) : empty("There is no such page"));
  const main = h("main", { key: `main ${context.place.view}` }, loaded(deployment, view));
  const top = banner() || problemsBanner(context);
  return [header(context), top, main, notesView(), dialogView()].filter(Boolean);
}

function header({ place, deployment, overview, prompts }) {
  const badges = { prompts: prompts.value?.length, "dead-letters": overview?.dead_letters };
  const tab = ([view, { title }], index) =>
    h(
      "a",
      {
        href: link({ view }),
        title: `Key ${index + 1}`,
        "aria-current": view === place.view && "page",
      },
      title,
      badges[view] > 0 && h("span.badge", { "data-of": view }, number(badges[view])),
    );
  return h(
    "header",
    { key: "header" },
    h("span.brand", h("img", { src: "console/icon.svg", alt: "" }), "Retinue"),
    h("nav", { "aria-label": "Views" }, Object.entries(VIEWS).map(tab)),
    connection(),
    deployment?.principal && h("bdi.quiet", deployment.principal),
    h("button.plain.theme", {
      onclick: switchTheme,
      "aria-label": "Switch between light and dark",
    }),
    h("button.plain", { onclick: signOut }, "Sign out"),
  );
}

function connection() {
  const [status, text, title] = data.outage()
    ? ["gated", "Reconnecting", null]
    : inbox.isApproving()
      ? ["completed", "Live", "While this page is open, it counts as an approving surface."]
      : ["queued", "Connecting", "Until it is connected, this page is no approving surface."];
  return h("span.connection", { "data-status": status, title, role: "status" }, text);
}

function banner() {
  const why = data.outage();
  const text = `${why} What you see may be out of date, and nothing is lost.`;
  return why && h("p.banner", { key: "banner", role: "alert" }, h("b", "Reconnecting. "), text);
}

// The Deployment view lists them all.
function problemsBanner({ overview, place }) {
  const [first, ...others] = overview?.problems ?? [];
  if (!first || place.view === "deployment") return null;
  const more = others.length > 0 && `and ${number(others.length)} more`;
  return h(
    "p.banner",
    { key: "problems", role: "status" },
    h("b", "Work is held up. "),
    first,
    more && [" ", h("a", { href: link({ view: "deployment" }) }, more)],
  );
}

function switchTheme() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  if (root.dataset.theme === system) localStorage.removeItem(THEME);
  else localStorage.setItem(THEME, root.dataset.theme);
}

function onKey(event) {
  const isTyping = event.target.closest("input, textarea, select, dialog");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const view = Object.keys(VIEWS)[event.key - 1];
  const field = { "/": "[name=find]", s: "[name=steer]" }[event.key];
  if (view) go(link({ view }));
  else if (field) document.querySelector(field)?.focus();
  else return;
  event.preventDefault();
}

function onMove() {
  if (place().view !== "chat") leaveChat();
  inbox.clearClosed();
  data.redraw();
}

if (localStorage.getItem(THEME))
  document.documentElement.dataset.theme = localStorage.getItem(THEME);
addEventListener("hashchange", onMove);
addEventListener("keydown", onKey);
data.start(() => {
  const root = document.getElementById("console");
  if (!root) return; // It is being signed out.
  render(root, page());
  measure();
  if (data.isSignedOut()) giveUp();
});
