// What can be done about one session.

import { get, path, post } from "../api.js";
import { asked, confirmed } from "../dialog.js";
import { h } from "../dom.js";
import { count, nameOf, usage, words } from "../format.js";
import { FINAL, act, tell } from "../parts.js";
import { link } from "../place.js";
import { steadyButton } from "../steady.js";

const RETRIABLE = ["failed", "timed_out", "blocked"];

const on = (info, verb, query) => path(["sessions", info.id, verb], query);

export function actions(detail) {
  const { info } = detail;
  const isUnfinished = !FINAL.includes(info.status);
  const isPaused = info.status === "paused";
  const hasFailures = RETRIABLE.some((each) => info.counts[each] > 0);
  const button = (text, work, selector = "button") =>
    h(selector, { key: text, onclick: () => work(detail) }, text);
  const steady = (text, work) => steadyButton("button", text, () => work(detail), text);
  return h(
    "span.actions",
    info.route && h("a.button", { href: link({ view: "chat", id: info.route }) }, "Open chat"),
    (hasFailures || ["cancelled", "refused"].includes(info.status)) && button("Retry", retry),
    info.status === "blocked" && button("Restart", restart),
    isUnfinished && [
      button("Budget", setBudget),
      isPaused ? steady("Resume", resume) : steady("Pause", pause),
      button("Stop", stop, "button.danger"),
    ],
  );
}

async function stop({ info }) {
  const effect = "It is cancelled with everything below it.";
  if (!(await confirmed(`Stop ${nameOf(info)}?`, effect, "Stop"))) return;
  const reply = await act(on(info, "stop", { wait: 2 }));
  if (!reply) return;
  if (reply.code === "pending") return tell("It is stopping.");
  const { status } = await get(path(["sessions", info.id], { depth: 0 })).catch(() => info);
  const hadEnded = FINAL.includes(status) && status !== "cancelled";
  tell(
    hadEnded ? `Nothing was stopped: it had already ended (${words(status)}).` : "It has stopped.",
  );
}

async function restart({ info }) {
  const effect = "It gets a fresh attempt, and its steps run anew.";
  if (await confirmed(`Restart ${nameOf(info)}?`, effect, "Restart")) act(on(info, "restart"));
}

async function pause({ info }) {
  if (await act(on(info, "pause"))) tell("No step starts at or below it until it is resumed.");
}

async function resume(detail) {
  if (detail.info.reason === "budget_exceeded") return setBudget(detail);
  if (await act(on(detail.info, "resume"))) tell("It goes on.");
}

async function setBudget(detail) {
  const chosen = await askedBudget(detail, "Set budget");
  if (chosen && (await act(on(detail.info, "budget"), chosen))) {
    tell(chosen.budget ? "The budget is set." : "It has no budget now.");
  }
}

/** Resolves to `{budget}`, or to null if the person cancels. */
async function askedBudget({ info, budget }, verb) {
  const amount = (name, label, step) =>
    h(
      "label.field",
      label,
      h("input", { name, type: "number", min: 0, step, value: budget?.[name] }),
    );
  const option = (value, text) =>
    h("option", { value, selected: value === budget?.when_spent }, text);
  const scope = info.kind === "conversation" ? "Each turn may spend so much. " : "";
  const body = [
    h("p", `It has spent ${usage(info.usage) || "nothing"}. ${scope}An empty field sets no limit.`),
    amount("usd", "Dollars", "any"),
    amount("tokens", "Tokens", 1),
    h(
      "label.field",
      "When it is spent",
      h("select", { name: "when_spent" }, option("fail", "Fail"), option("pause", "Pause")),
    ),
  ];
  const fields = await asked(`The budget of ${nameOf(info)}`, body, verb);
  if (!fields) return null;
  const [usd, tokens] = ["usd", "tokens"].map((x) =>
    fields.get(x) ? Number(fields.get(x)) : null,
  );
  const isBounded = usd !== null || tokens !== null;
  return { budget: isBounded ? { usd, tokens, when_spent: fields.get("when_spent") } : null };
}

async function retry(detail, options = {}) {
  const { info } = detail;
  let plan;
  try {
    plan = await post(on(info, "retry"), { ...options, dry_run: true });
  } catch (problem) {
    if (problem.code !== "over_budget" || "budget" in options) return tell(problem.message, true);
    const chosen = await askedBudget(detail, "Show the plan");
    return chosen && retry(detail, chosen);
  }
  const fields = await asked(`Retry ${nameOf(info)}?`, planView(plan), "Retry");
  const done =
    fields && (await act(on(info, "retry"), { ...options, keep: fields.getAll("keep") }));
  if (done) tell(`Revived ${count(done.revived, "session")}.`);
}

function planView({ revived, kept, steps_again }) {
  const steps = Object.entries(steps_again);
  const keeping = ([name, times]) =>
    h(
      "label.check",
      h("input", { type: "checkbox", name: "keep", value: name }),
      h("span", "Keep ", h("code", name), ` (${count(times, "step")})`),
    );
  return [
    h("p", `It revives ${count(revived, "session")}, and keeps ${count(kept, "completed one")}.`),
    steps.length > 0 &&
      h("p", "These steps had succeeded. They may run again, unless they are kept."),
    steps.map(keeping),
  ];
}
