// What the page shows is kept fresh, and nothing else is. So the console costs what is on the
// screen, however many sessions there are and however fast they change.

import { get } from "./api.js";

const TICK_MS = 250;
const LATE_MS = 2_500;
const FORGET_MS = 60_000;

const resources = new Map();
let shown = new Set();
let draw = () => {};
let isDrawDue = false;

/** `{value, problem}` for an address, with neither until it has loaded. Call it while drawing. */
export function read(address, everyMs = 1_000) {
  if (!resources.has(address)) resources.set(address, { address, dueAt: 0 });
  const resource = Object.assign(resources.get(address), { everyMs, shownAt: performance.now() });
  shown.add(resource);
  return resource;
}

export function redraw() {
  if (isDrawDue) return;
  isDrawDue = true;
  queueMicrotask(() => {
    isDrawDue = false;
    shown = new Set();
    draw();
    if (!document.hidden) loadDue();
  });
}

/** Load what is shown, or one address, from after this moment. */
export function refresh(address) {
  const chosen = address ? [resources.get(address)].filter(Boolean) : [...shown];
  return Promise.all(chosen.map(loadAfresh));
}

export function outage() {
  const now = performance.now();
  for (const { problem, loadingSince } of shown) {
    if (problem?.isOutage) return problem.message;
    if (now - loadingSince > LATE_MS) return "The supervisor does not answer.";
  }
  return null;
}

export const isSignedOut = () => [...shown].some((each) => each.problem?.status === 401);

export function start(drawPage) {
  draw = drawPage;
  setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", redraw);
  redraw();
}

let wasOut = null;

function tick() {
  if (!document.hidden) loadDue();
  if (wasOut !== (wasOut = outage())) redraw();
  for (const [address, resource] of resources) {
    const isStale = !shown.has(resource) && performance.now() - resource.shownAt > FORGET_MS;
    if (isStale) resources.delete(address);
  }
}

function loadDue() {
  for (const resource of shown) {
    if (!resource.loading && resource.dueAt <= performance.now()) load(resource);
  }
}

function loadAfresh(resource) {
  if (!resource.loading) return load(resource);
  resource.next ??= resource.loading.then(() => {
    resource.next = null;
    return resource.loading ?? load(resource);
  });
  return resource.next;
}

function load(resource) {
  const began = (resource.loadingSince = performance.now());
  const settle = (outcome) => {
    // A slow query is made less often, so that the console never keeps the store busy.
    const pause = Math.max(resource.everyMs, Math.min(4 * (performance.now() - began), 5_000));
    const dueAt = performance.now() + (outcome.problem?.isOutage ? 1_000 : pause);
    Object.assign(resource, outcome, { dueAt, loading: null, loadingSince: undefined });
    redraw();
  };
  resource.loading = get(resource.address).then(
    (value) => settle({ value, problem: null }),
    (problem) => settle(problem.isOutage ? { problem } : { value: undefined, problem }),
  );
  return resource.loading;
}
