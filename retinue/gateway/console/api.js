// Calls to the gateway. Addresses are relative, so that it works wherever it is mounted.

const TOKEN = `retinue token ${location.pathname}`;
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

export const token = {
  get: () => sessionStorage.getItem(TOKEN) ?? localStorage.getItem(TOKEN),
  set: (value, remember) => (remember ? localStorage : sessionStorage).setItem(TOKEN, value),
  forget: () => [sessionStorage, localStorage].forEach((each) => each.removeItem(TOKEN)),
};

/** `path(["sessions", id], {depth: 0})`. Parameters that are null are left out. */
export function path(segments, parameters = {}) {
  const given = Object.entries(parameters).filter(([, value]) => value != null);
  const query = given.length ? `?${new URLSearchParams(given)}` : "";
  return `v1/${segments.map(encodeURIComponent).join("/")}${query}`;
}

export async function get(address, secret = token.get()) {
  return parse(await call(address, { signal: AbortSignal.timeout(SILENCE_MS) }, secret));
}

export async function post(address, body = {}) {
  const options = { method: "POST", body: JSON.stringify(body) };
  return parse(await call(address, options, token.get()));
}

/** The data of server-sent events. `EventSource` could not send the token. */
export async function* events(address, signal) {
  const response = await call(address, { signal }, token.get());
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const lines = (unread + chunk.value).split("\n");
    unread = lines.pop();
    for (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice(5));
  }
}

async function call(address, options, secret) {
  const headers = { Authorization: `Bearer ${secret}` };
  const response = await fetch(address, { ...options, headers }).catch(() => {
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
