// One line of a chat.

import { h } from "../dom.js";
import { fileView, isFile } from "../files.js";
import { clock, json, person } from "../format.js";
import { prose } from "../prose.js";
import { restoreText } from "./composer.js";

const views = new WeakMap(); // A line never changes, and a chat has many.

export function lineView(line) {
  if (!views.has(line)) views.set(line, view(line));
  return views.get(line);
}

function view(line) {
  const { seq, role, text, reason, partial, markdown, principal, schedule_id, time } = line;
  const kind =
    role === "user" ? "user" : reason === "command" ? "response" : reason ? "note" : role;
  const title = [principal && person(principal), clock(time)].filter(Boolean).join(", ");
  return h(
    "div.line",
    { key: partial ? "draft" : seq, class: partial ? "draft" : kind, title, dir: "auto" },
    schedule_id && h("p.origin", `From the schedule ${schedule_id}`),
    prose(text, markdown),
    line.files.map(fileView),
    line.attachments.map(attachment),
  );
}

const attachment = (value) =>
  isFile(value) ? fileView(value) : h("code.excerpt", { tabindex: 0 }, json(value));

export function unsentView(outbox, message) {
  const { id, text, attachments, state, why } = message;
  const edit = () => {
    outbox.remove(id);
    restoreText(outbox.key, text);
  };
  const standing = {
    waiting: "Not sent yet. It goes once the gateway answers.",
    failed: [
      `Not sent. ${why} `,
      h("button.small", { onclick: () => outbox.send(message) }, "Try again"),
      " ",
      h("button.small", { onclick: edit }, "Edit"),
    ],
  }[state];
  return h(
    "div.unsent",
    { key: id },
    h("div.line.user", { dir: "auto" }, prose(text), attachments.map(attachment)),
    standing && h("p.problem", { role: "alert" }, standing),
  );
}
