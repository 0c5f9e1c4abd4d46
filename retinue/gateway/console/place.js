// Where the person is, kept in the address so that it can be shared: #/view/id?parameters

export function place() {
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [view, id] = path.split("/");
  const parameters = Object.fromEntries(new URLSearchParams(query));
  return { ...parameters, view: view || "sessions", id: id ? decoded(id) : null };
}

export function link({ view, id, ...parameters }) {
  const given = Object.entries(parameters).filter(([, value]) => value != null);
  const query = given.length ? `?${new URLSearchParams(given)}` : "";
  return `#/${view}${id ? `/${encodeURIComponent(id)}` : ""}${query}`;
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
