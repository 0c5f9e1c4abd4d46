// Where a person writes a message, or a slash command.

import { redraw } from "../data.js";
import { h } from "../dom.js";
import { attachmentOf } from "../files.js";
import { exact } from "../format.js";
import { kept } from "../identity.js";
import { submitted, tell, typed } from "../parts.js";

const attached = new Map(); // By route.
const nameOfText = (key) => `message ${key}`;

export function restoreText(key, text) {
  kept.set(nameOfText(key), [text, kept.get(nameOfText(key))].filter(Boolean).join("\n"));
  document.querySelector(".composer textarea").focus();
  redraw();
}

export function composer(outbox, { key, agent, takes }) {
  const files = attached.get(key) ?? [];
  const setFiles = (chosen) => {
    attached.set(key, chosen);
    redraw();
  };
  const send = ({ text }) => {
    if (!text.trim() && files.length === 0) return;
    kept.set(nameOfText(key), "");
    setFiles([]);
    outbox.add(text, files, agent);
    document.querySelector(".chat > .scroll").scrollTop = 0;
  };
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.target.form.requestSubmit();
  };
  const pick = async ({ target }) => {
    const reading = Promise.all([...target.files].map(attachmentOf));
    target.value = "";
    await reading.then(
      (read) => setFiles([...files, ...read]),
      (error) => tell(`The file cannot be read: ${error.message}`, true),
    );
  };
  const chip = (file) =>
    h(
      "button.small",
      { type: "button", onclick: () => setFiles(files.filter((each) => each !== file)) },
      `${exact(file.name)} ×`,
    );
  const placeholder = takes ? "Message, or /help" : "Message. Its own surface gets the reply too.";
  const field = { name: "text", rows: 1, dir: "auto", placeholder, "aria-label": "Message" };
  return h(
    "form.composer",
    { key: "composer", onsubmit: submitted(send) },
    files.length > 0 && h("div.attached", { key: "attached" }, files.map(chip)),
    h("textarea", { ...field, ...typed(nameOfText(key)), onkeydown }),
    h("button.primary", "Send"),
    h(
      "label.button.attach",
      "Attach",
      h("input", { type: "file", multiple: true, onchange: pick }),
    ),
  );
}
