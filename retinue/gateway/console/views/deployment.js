// The actors, channels, agents and grants of the deployment.

import { path } from "../api.js";
import { read } from "../data.js";
import { h } from "../dom.js";
import { clock, exact, json, number } from "../format.js";
import { act, loaded, pill, table, tell } from "../parts.js";
import { steadyButton } from "../steady.js";

const TONES = { connected: "completed", failed: "failed" };
const COUNTS = {
  live: "Live sessions",
  queued: "Queued",
  waits: "Waits",
  gates: "Open gates",
  owed: "Owed to surfaces",
  processes: "Processes",
};

export function deploymentView({ deployment, isOperator }) {
  return h(
    "div.scroll",
    h(
      "div.page",
      h("h1", "Deployment"),
      isOperator && loaded(read(path(["health"]), 3_000), health),
      section(
        "Grants",
        ["Covers", "Principal", "Route", "Lasts", ""],
        (read(path(["grants"], { limit: 1000 }), 3_000).value ?? []).map(grant),
      ),
      section(
        "Agents",
        ["Name", "Kind"],
        deployment.agents.map((each) => [each.name, each.name, each.kind]),
      ),
    ),
  );
}

function section(title, headings, rows) {
  return (
    rows.length > 0 && h("section.card", { key: title }, h("h2", title), table(headings, rows))
  );
}

function health(now) {
  const tile = ([name, title]) => h("div.card", h("dt", title), h("dd", number(now[name])));
  const channel = ({ name, state, detail }, index) => [
    index,
    name,
    pill(TONES[state] ?? "gated", state),
    detail,
  ];
  return [
    now.problems.map((each) => h("p.failure", { "data-status": "blocked" }, each)),
    h("dl.tiles", Object.entries(COUNTS).map(tile)),
    section("Channels", ["Name", "State", "Detail"], now.channels.map(channel)),
    section(
      "Actors",
      ["Actor", "Group", "Version", "Node", "Process", "Sessions"],
      [now.supervisor, ...now.workers].map(actor),
    ),
  ];
}

function actor({ id, group, version, node, pid, sessions, draining }) {
  const name = [id, draining && [" ", pill("gated", "draining")]];
  return [
    id,
    name,
    group ?? "–",
    version || "–",
    h("code", node.slice(0, 8)),
    pid,
    number(sessions),
  ];
}

function grant({ id, scope, action, detail, principal, route, expires_at }) {
  const revoke = async () =>
    (await act(path(["grants", id, "revoke"]))) && tell("The grant has ended.");
  const covers =
    scope === "trust" ? "Any action" : [exact(action), " ", h("code.excerpt", json(detail))];
  const lasts = expires_at
    ? `Until ${clock(expires_at)}`
    : scope === "always"
      ? "Always"
      : "For its conversation";
  return [
    id,
    covers,
    h("bdi", principal),
    h("bdi", route),
    lasts,
    steadyButton("button.small", id, revoke, "Revoke"),
  ];
}
