// What was spent on each day, and by whom.

import { path } from "../api.js";
import { read } from "../data.js";
import { h } from "../dom.js";
import { capital, dollars, now, number, person, usage } from "../format.js";
import { empty, loaded, table } from "../parts.js";
import { linkWith } from "../place.js";

const DAY_S = 86_400;
const MOST_ROWS = 50;
const CHOICES = {
  days: { 30: "30 days", 7: "7 days", 90: "90 days" },
  by: { agent: "By agent", principal: "By principal", route: "By route" },
  unit: { usd: "Dollars", tokens: "Tokens" },
};

const NOTHING = { tokens: 0, usd: 0 };
const sum = (spent) =>
  spent.reduce((a, b) => ({ tokens: a.tokens + b.tokens, usd: a.usd + b.usd }), NOTHING);

export function spendView({ place }) {
  const chosen = (name, usual) => (Object.hasOwn(CHOICES[name], place[name]) ? place[name] : usual);
  const [days, by] = [chosen("days", "30"), chosen("by", "agent")];
  const first = Math.floor(now() / DAY_S) - days + 1;
  const spentBy = (key) => read(path(["usage"], { by: key, since: first * DAY_S }), 10_000);
  const view = (daily) => {
    const total = sum(Object.values(daily));
    if (!total.usd && !total.tokens) return empty("Nothing was spent in this time");
    const unit = chosen("unit", total.usd ? "usd" : "tokens");
    return [
      h(
        "section.card",
        h("div.title", h("h2", usage(total)), choices("unit", unit)),
        chart(daily, first, Number(days), unit),
      ),
      h(
        "section.card",
        h("div.title", choices("by", by)),
        loaded(spentBy(by), (spent) => shares(spent, by, unit)),
      ),
    ];
  };
  const title = h("div.title", h("h1", "Spend"), choices("days", days));
  return h("div.scroll", h("div.page", title, loaded(spentBy("day"), view)));
}

function choices(name, present) {
  const chip = ([value, text]) =>
    h("a.chip", { href: linkWith({ [name]: value }), "aria-current": value === present }, text);
  return h(
    "nav.chips",
    { class: name, "aria-label": capital(name) },
    Object.entries(CHOICES[name]).map(chip),
  );
}

function chart(daily, first, count, unit) {
  const dateOf = (index) => new Date((first + index) * DAY_S * 1000).toISOString().slice(0, 10);
  const days = Array.from({ length: count }, (_, index) => dateOf(index));
  const highest = Math.max(...days.map((day) => daily[day]?.[unit] ?? 0));
  const column = (day) => {
    const title = `${day}: ${usage(daily[day] ?? NOTHING) || "nothing"}`;
    const share = highest && (daily[day]?.[unit] ?? 0) / highest;
    const props = { key: day, title, role: "img", "aria-label": title };
    return h("span", props, share > 0 && h("i", { "--share": share }));
  };
  return h(
    "figure.chart",
    { "aria-label": "Spend by day" },
    h("p.quiet", unit === "usd" ? dollars(highest) : `${number(highest)} tokens`),
    h("div.columns", days.map(column)),
    h("figcaption.quiet", h("span", days[0]), h("span", "Days in UTC"), h("span", days.at(-1))),
  );
}

function shares(spent, by, unit) {
  const rows = Object.entries(spent).sort(([, a], [, b]) => b[unit] - a[unit]);
  const rest = rows.splice(MOST_ROWS).map(([, each]) => each);
  const whole = sum(Object.values(spent))[unit];
  const row = (name, each) => [
    name,
    h("bdi", name),
    dollars(each.usd),
    number(each.tokens),
    h("span.share", h("i", { "--share": whole && each[unit] / whole })),
  ];
  const named = rows.map(([key, each]) => row(person(key) || "Unknown", each));
  if (rest.length > 0) named.push(row(`${number(rest.length)} others`, sum(rest)));
  return table([capital(by), "Dollars", "Tokens", "Share"], named);
}
