// A click must only ever do what the person aimed at. So a button that decides something takes none
// while it has just appeared or moved, nor the second click of a double one.

import { redraw } from "./data.js";
import { h } from "./dom.js";
import { tell } from "./parts.js";

const SETTLE_MS = 600;
// A prompt that comes to a pointer at rest may not have been seen at all.
const UNDER_THE_POINTER_MS = 5_000;

const buttons = new Map(); // By name: where each is, and when it will have settled there.
let pointer = null;
let timer;

const isSettled = (name) => performance.now() >= buttons.get(name)?.settlesAt;

/** `name` says what it decides. The keyboard needs no wait, since the focus moves with a button. */
export function steadyButton(selector, name, onclick, ...children) {
  const guarded = (event) => {
    if (event.detail > 1) return;
    measure();
    if (event.detail === 0 || isSettled(name)) onclick(event);
    else tell("That had only just moved under the pointer, so nothing was done.");
  };
  const props = { type: "button", "data-steady": name, "aria-disabled": !isSettled(name) || null };
  return h(selector, { ...props, key: name, onclick: guarded }, children);
}

/** Note where each button is now. Call it after every change of the page. */
export function measure() {
  const present = new Set();
  for (const element of document.querySelectorAll("[data-steady]")) {
    const name = element.dataset.steady;
    const box = element.getBoundingClientRect();
    const place = unscrolled(element, box);
    const old = buttons.get(name)?.place;
    present.add(name);
    if (old && Math.abs(old.x - place.x) < 4 && Math.abs(old.y - place.y) < 4) continue;
    const isUnseen = holdsPointer(box) && element.closest(".prompt");
    const settlesAt = performance.now() + (isUnseen ? UNDER_THE_POINTER_MS : SETTLE_MS);
    buttons.set(name, { place, settlesAt });
    redraw();
  }
  for (const name of buttons.keys()) if (!present.has(name)) buttons.delete(name);
  redrawOnceSettled();
}

/** Scrolling is the person's own doing, and does not count as a move. */
function unscrolled(element, { x, y }) {
  for (let each = element; (each = each.parentElement);) {
    [x, y] = [x + each.scrollLeft, y + each.scrollTop];
  }
  return { x, y };
}

function holdsPointer({ left, right, top, bottom }) {
  const { x, y } = pointer ?? {};
  return left <= x && x <= right && top <= y && y <= bottom;
}

function redrawOnceSettled() {
  const waits = [...buttons.values()].map(({ settlesAt }) => settlesAt - performance.now());
  const shortest = Math.min(...waits.filter((each) => each > 0));
  if (shortest === Infinity) return;
  clearTimeout(timer);
  timer = setTimeout(redraw, shortest + 1);
}

addEventListener("pointermove", ({ pointerType, clientX: x, clientY: y }) => {
  if (pointerType === "touch" || (pointer?.x === x && pointer.y === y)) return;
  pointer = { x, y };
  for (const each of buttons.values()) {
    each.settlesAt = Math.min(each.settlesAt, performance.now() + SETTLE_MS);
  }
  redrawOnceSettled();
});
