// Files that come as base64, and downloads.

import { h } from "./dom.js";
import { bytes, exact } from "./format.js";

const PICTURES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

/** Always as bytes: a page or an SVG that was opened would run with the console's origin. */
export function download(name, content) {
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

const decoded = (base64) => Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));

export const isFile = (value) =>
  typeof value?.name === "string" && typeof value.content === "string";

export function fileView(file) {
  const { name, content } = file;
  const type = file.type ?? `image/${name.toLowerCase().split(".").at(-1).replace("jpg", "jpeg")}`;
  const size = bytes(Math.floor((content.replace(/=+$/, "").length * 3) / 4));
  const save = (event) => {
    event.preventDefault();
    download(name, decoded(content));
  };
  return h(
    "div.file",
    PICTURES.includes(type) && h("img", { src: `data:${type};base64,${content}`, alt: name }),
    h("span", h("a", { href: "#", download: name, onclick: save }, exact(name)), ` ${size}`),
  );
}

/** A file of the person's, as an attachment. */
export function attachmentOf(file) {
  const { promise, resolve, reject } = Promise.withResolvers();
  const reader = new FileReader();
  reader.onerror = () => reject(reader.error);
  reader.onload = () => {
    const content = reader.result.slice(reader.result.indexOf(",") + 1);
    resolve({ name: file.name, type: file.type || null, size: file.size, content });
  };
  reader.readAsDataURL(file);
  return promise;
}
