// Numbers, times and values, as short text.

const whole = new Intl.NumberFormat("en");
const short = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
// What a reader could not see, or what would reorder the text around it.
const UNSEEN = /(?![\n\t ])[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;

export const now = () => Date.now() / 1000;
export const number = (value) => whole.format(value);
export const count = (value, noun, plural = `${noun}s`) =>
  `${number(value)} ${value === 1 ? noun : plural}`;
export const words = (code) => code.replaceAll("_", " ");
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const nameOf = ({ agent, label }) => (label ? `${agent} (${label})` : agent);
export const person = (principal) =>
  principal === "retinue:operator" ? "the operator" : principal;

/** A child's id ends in the number of its spawn, and a run's is either chosen or random. */
export function shortId(id) {
  const [, random, operation = ""] = id.match(/^s_([0-9a-f]{16,})(_\d+)?$/) ?? [];
  return random ? random.slice(0, 6) + operation : id;
}

export function bytes(size) {
  if (size < 1000) return count(size, "byte");
  return size < 1e6 ? `${Math.round(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}

export function duration(seconds) {
  const s = Math.max(0, seconds);
  if (s < 0.9995) return `${Math.round(s * 1000)} ms`;
  if (s < 60) return `${s.toFixed(s < 10 ? 1 : 0)} s`;
  if (s < 3600) return `${Math.floor(s / 60)} m ${Math.floor(s % 60)} s`;
  if (s < 86400) return `${Math.floor(s / 3600)} h ${Math.floor((s % 3600) / 60)} m`;
  return `${number(Math.floor(s / 86400))} d ${Math.floor((s % 86400) / 3600)} h`;
}

/** A date, with its year only if that is not this one. */
export function day(time) {
  const date = new Date(time * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString([], { year, month: "short", day: "numeric" });
}

export const hour = (time, timeStyle = "medium") =>
  new Date(time * 1000).toLocaleTimeString([], { hourCycle: "h23", timeStyle });

export const clock = (time) =>
  day(time) === day(now()) ? hour(time) : `${day(time)} ${hour(time)}`;

export const dollars = (usd) =>
  `$${usd && usd < 0.01 ? Number(usd.toPrecision(2)) : usd.toFixed(2)}`;

export function usage({ tokens, usd }) {
  return [tokens && `${short.format(tokens)} tokens`, usd && dollars(usd)]
    .filter(Boolean)
    .join(" · ");
}

/** Text in which every character can be seen. */
export function exact(text) {
  return text.replace(UNSEEN, (each) => `\\u{${each.codePointAt(0).toString(16)}}`);
}

/** On one line if that is short. */
export function json(value) {
  const indented = JSON.stringify(value, null, 2);
  const line = indented.replace(/([[{])\n */g, "$1").replace(/\n *([\]}])/g, "$1");
  return exact(line.length <= 80 ? line.replace(/\n */g, " ") : indented);
}
