// Asking the person before something is done.

import { redraw } from "./data.js";
import { h } from "./dom.js";

let asking = null;

/** Resolves to the `FormData` of the fields in `body`, or to null if the person cancels. */
export function asked(question, body, verb, selector = "button.primary") {
  if (asking) return Promise.resolve(null);
  const { promise, resolve } = Promise.withResolvers();
  asking = { question, body, verb, selector, resolve };
  redraw();
  queueMicrotask(() => document.querySelector("dialog").showModal());
  return promise;
}

/** For what cannot be undone. */
export const confirmed = (question, detail, verb) =>
  asked(question, h("p", detail), verb, "button.danger");

export function dialogView() {
  if (!asking) return null;
  const { question, body, verb, selector, resolve } = asking;
  const onclose = ({ target }) => {
    asking = null;
    resolve(target.returnValue === "yes" ? new FormData(target.querySelector("form")) : null);
    redraw();
  };
  const cancel = ({ target }) => target.closest("dialog").close();
  // The second half of the double click that opened it answers nothing.
  const once = (event) => {
    if (event.detail > 1) event.preventDefault();
  };
  return h(
    "dialog",
    { key: `dialog ${question}`, onclose, "aria-label": question },
    h("h2", question),
    h(
      "form",
      { method: "dialog" },
      body,
      h(
        "div.actions",
        h("button", { type: "button", onclick: cancel }, "Cancel"),
        h(selector, { value: "yes", onclick: once }, verb),
      ),
    ),
  );
}
