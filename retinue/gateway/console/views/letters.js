// Dead letters, and sending them on their way again.

import { path } from "../api.js";
import { read } from "../data.js";
import { h } from "../dom.js";
import { json } from "../format.js";
import * as parts from "../parts.js";
import { steadyButton } from "../steady.js";

const PAGE = 20;
const SHOWN_CHARS = 20_000;
const KINDS = {
  said: "Output of",
  user: "A user's message to",
  mail: "Mail to",
  completion: "A completion for",
  notice: "A notice for",
  result: "The result of",
};

export function lettersView() {
  const pages = parts.paging("dead letters");
  const resource = read(path(["dead-letters"], { after: pages.cursor, limit: PAGE + 1 }), 2_000);
  const nothing = "What cannot reach its addressee is kept here, whole.";
  const view = (found) => [
    found.slice(0, PAGE).map(card),
    found.length === 0 && !pages.retreat() && parts.empty("No dead letters", nothing),
    pages.buttons(found.length > PAGE ? found[PAGE - 1].id : null),
  ];
  return h(
    "div.scroll",
    h("div.page.narrow", h("h1", "Dead letters"), parts.loaded(resource, view)),
  );
}

function card(letter) {
  const redeliver = async () => {
    const done = await parts.act(path(["dead-letters", letter.id, "redeliver"]));
    if (done) parts.tell(`${letter.id} is on its way again.`);
  };
  const cut = (text) => (text.length > SHOWN_CHARS ? `${text.slice(0, SHOWN_CHARS)}…` : text);
  const whose = letter.session_id
    ? [KINDS[letter.kind], " ", parts.session(letter.session_id)]
    : "A channel's response";
  return h(
    "article.card",
    { key: letter.id },
    h(
      "div.title",
      h("h2", whose),
      parts.pill("failed", letter.reason),
      h("span.actions", steadyButton("button", letter.id, redeliver, "Redeliver")),
    ),
    letter.text != null && parts.code(cut(letter.text)),
    letter.payload != null && parts.code(cut(json(letter.payload))),
    letter.data.error && h("p.failure", { "data-status": "failed" }, h("bdi", letter.data.error)),
    parts.facts({
      Id: letter.id,
      Time: parts.time(letter.time),
      Route: letter.route && h("bdi", letter.route),
    }),
  );
}
