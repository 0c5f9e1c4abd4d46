// The schedules: when each is due, and how it has fared.

import { path } from "../api.js";
import { read } from "../data.js";
import { confirmed } from "../dialog.js";
import { h } from "../dom.js";
import { clock, duration, now, number, person } from "../format.js";
import * as parts from "../parts.js";
import { link } from "../place.js";
import { steadyButton } from "../steady.js";

const PAGE = 50;

export function schedulesView({ isOperator }) {
  const pages = parts.paging("schedules");
  const resource = read(path(["schedules"], { after: pages.cursor, limit: PAGE + 1 }), 2_000);
  const nothing = [
    "Make one with ",
    h("code", "app.schedule"),
    " or ",
    h("code", "retinue schedule"),
    ".",
  ];
  const view = (found) => [
    found.slice(0, PAGE).map((each) => card(each, isOperator)),
    found.length === 0 && !pages.retreat() && parts.empty("No schedules", nothing),
    pages.buttons(found.length > PAGE ? found[PAGE - 1].key : null),
  ];
  return h("div.scroll", h("div.page.narrow", h("h1", "Schedules"), parts.loaded(resource, view)));
}

function card(schedule, isOperator) {
  const { id, key, route, text, agent, paused, next_at, last_run_id } = schedule;
  const on = (verb) =>
    path(isOperator ? ["schedules", key, verb] : ["routes", route, "schedules", id, verb]);
  const trigger = async () => {
    const fired = await parts.act(on("trigger"));
    if (fired)
      parts.tell(fired.id ? "It has fired." : "It was skipped. Its last firing may be unfinished.");
  };
  const remove = async () => {
    const effect = "It fires no more. What it has fired goes on.";
    if (await confirmed(`Remove the schedule ${id}?`, effect, "Remove")) parts.act(on("remove"));
  };
  const toggle = () => parts.act(on(paused ? "resume" : "pause"));
  const failures = schedule.failures_in_a_row;
  return h(
    "article.card",
    { key },
    h(
      "div.title",
      h("h2", h("bdi", id)),
      paused && parts.pill("paused"),
      !paused && next_at === null && parts.pill("cancelled", "ended"),
      failures > 0 &&
        parts.pill("failed", `${number(failures)} failed in a row: ${schedule.last_failure}`),
      h(
        "span.actions",
        steadyButton("button", `trigger ${key}`, trigger, "Run now"),
        steadyButton("button", `toggle ${key}`, toggle, paused ? "Resume" : "Pause"),
        h("button.danger", { onclick: remove }, "Remove"),
      ),
    ),
    text !== null && parts.code(text),
    parts.facts({
      Runs: text === null && h("bdi", agent),
      Route: route && h("a", { href: link({ view: "chat", id: route }) }, h("bdi", route)),
      For: text !== null && h("bdi", person(schedule.principal)),
      When: when(schedule),
      Next: next_at && [parts.time(next_at), ` (in ${duration(next_at - now())})`],
      Fired: number(schedule.fired),
      Skipped: number(schedule.skipped),
      Failed: number(schedule.failed),
      "Last run": text === null && last_run_id && parts.session(last_run_id),
    }),
  );
}

function when({ cron, every, at, zone }) {
  if (cron) return [h("code", cron), ` in ${zone}`];
  return every ? `Every ${duration(every).replace(/ 0 [smh]$/, "")}` : `Once, at ${clock(at)}`;
}
