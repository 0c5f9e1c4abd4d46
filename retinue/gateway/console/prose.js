// What an agent says. Its own HTML is shown as text, and nothing in it makes the browser fetch.

import { h } from "./dom.js";
import DOMPurify from "./vendor/dompurify.js";
import MarkdownIt from "./vendor/markdown-it.js";

const CODE = /(```[^]*?```|`[^`\n]+`)/;
const MAX_MARKDOWN_CHARS = 200_000;
const ALLOWED = {
  ALLOWED_TAGS: `a blockquote br code em h1 h2 h3 h4 h5 h6 hr li ol p pre s strong table tbody td th
    thead tr ul`.split(/\s+/),
  ALLOWED_ATTR: ["align", "href", "start", "title"],
  ALLOWED_URI_REGEXP: /^(https?:|mailto:|left$|center$|right$|\d+$)/i,
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
  RETURN_DOM_FRAGMENT: true,
};

const parser = new MarkdownIt({ html: false, linkify: true, breaks: true });
const { escapeHtml } = parser.utils;

// An image becomes a link to it, since loading one would tell its host what its address holds.
parser.renderer.rules.image = (tokens, index) => {
  const address = tokens[index].attrGet("src");
  return `<a href="${escapeHtml(address)}">${escapeHtml(tokens[index].content || address)}</a>`;
};

// The page's policy allows no inline style.
parser.core.ruler.push("align", ({ tokens }) => {
  for (const cell of tokens.filter((each) => each.attrGet("style"))) {
    cell.attrs = [["align", cell.attrGet("style").split(":")[1]]];
  }
});

function rendered(text) {
  const fragment = DOMPurify.sanitize(parser.render(text), ALLOWED);
  for (const link of fragment.querySelectorAll("a[href]")) {
    Object.assign(link, { target: "_blank", rel: "noopener noreferrer", title: link.href });
  }
  for (const block of fragment.querySelectorAll("pre")) block.tabIndex = 0;
  for (const code of fragment.querySelectorAll("pre, code")) code.dir = "ltr";
  return fragment;
}

export function prose(text, isMarkdown) {
  if (isMarkdown && text.length <= MAX_MARKDOWN_CHARS) {
    return h("div.markdown", { key: "markdown", dir: "auto", content: [rendered, text] });
  }
  const part = (each, index) =>
    index % 2 ? h("code", { class: each.includes("\n") && "block", dir: "ltr" }, each) : each;
  return h("div.text", { key: "text", dir: "auto" }, text.split(CODE).map(part));
}
