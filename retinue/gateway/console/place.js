// Where the person is, kept in the address so that it can be shared: #/view/id?parameters

import { queryString } from "./api.js";

export function place() {
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [view, id] = path.split("/");
  const parameters = new URLSearchParams(query);
  const where = { view: view || "sessions", id: id ? decoded(id) : null };
  return { ...Object.fromEntries(parameters), tag: parameters.getAll("tag"), ...where };
}

export function link({ view, id, ...parameters }) {
  return `#/${view}${id ? `/${encodeURIComponent(id)}` : ""}${queryString(parameters)}`;
}

export const linkWith = (changes) => link({ ...place(), ...changes });

export function sessionLink(id) {
  return place().view === "sessions" ? linkWith({ id }) : link({ view: "sessions", id });
}

export function go(address) {
  location.hash = address;
}

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
