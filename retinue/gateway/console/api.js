// Calls to the gateway. Addresses are relative, so that it works wherever it is mounted.

import { token } from "./identity.js";

const RETRY_MS = 1_000;
const SILENCE_MS = 40_000;

export class Problem extends Error {
  constructor(status, code, message) {
    super(message);
    Object.assign(this, { status, code });
  }

  get isOutage() {
    return this.status === 0 || this.status >= 502;
  }
}

export const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/** Parameters that are null are left out, and a list repeats its name. */
export function queryString(parameters) {
  const given = Object.entries(parameters)
    .flatMap(([name, values]) => [values].flat().map((value) => [name, value]))
    .filter(([, value]) => value != null);
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

/** `path(["sessions", id], {depth: 0})`. */
export function path(segments, parameters = {}) {
  return `v1/${segments.map(encodeURIComponent).join("/")}${queryString(parameters)}`;
}

export async function get(address, secret = token) {
  return parse(await call(address, {}, secret));
}

/** With a `key`, a repeat takes effect once. */
export async function post(address, body = {}, key) {
  const headers = key && { "Idempotency-Key": key };
  return parse(await call(address, { method: "POST", body: JSON.stringify(body), headers }, token));
}

async function call(address, options, secret) {
  const headers = { ...options.headers, Authorization: `Bearer ${secret}` };
  const signal = AbortSignal.timeout(SILENCE_MS);
  const response = await fetch(address, { ...options, headers, signal }).catch(() => {
    throw new Problem(0, "unreachable", "The gateway does not answer.");
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  const message = problem.message ?? `The gateway answered with the status ${response.status}.`;
  throw new Problem(response.status, problem.code, message);
}

async function parse(response) {
  const text = await response.text().catch(() => {
    throw new Problem(0, "unreachable", "The gateway's answer was cut short.");
  });
  return JSON.parse(text, /\d{16}/.test(text) ? keepingDigits : undefined);
}

// A prompt must show the very number that was asked about, though a double cannot hold it.
function keepingDigits(key, value, { source } = {}) {
  return /^-?\d+$/.test(source) && !Number.isSafeInteger(value) ? JSON.rawJSON(source) : value;
}
