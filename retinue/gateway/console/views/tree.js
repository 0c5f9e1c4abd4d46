// The live tree. It holds a page of each open level, so its size does not follow the deployment's.

import { path } from "../api.js";
import { read, redraw } from "../data.js";
import { h } from "../dom.js";
import {
  capital,
  count,
  day,
  duration,
  hour,
  now,
  number,
  shortId,
  usage,
  words,
} from "../format.js";
import { FAILED, STATUSES, empty, loaded, mark, paging, pill, shares } from "../parts.js";
import { go, sessionLink } from "../place.js";
import { isFiltered, queryOf, statusQuery, toolbar } from "./filters.js";

const PAGE = 50;

const opened = new Map(); // What the person has opened or closed, by id.
const filters = new Map(); // The status to which all below a parent is narrowed.
let way = []; // The ids from a root down to the chosen session.
let scrolledTo = null;

export function treeView(context) {
  const { place, isOperator, prompts } = context;
  const detail = place.id && isOperator && read(path(["sessions", place.id, "detail"])).value;
  if (detail && way.at(-1) !== place.id) reveal(detail);
  const top = {
    parent: null,
    status: place.status,
    query: isFiltered(place) && queryOf(place), // A list that is narrowed is flat.
    depth: 0,
    way: place.id && !isFiltered(place) ? way : [],
    chosen: place.id,
    askers: new Set(prompts.value?.map((each) => each.session_id)),
  };
  queueMicrotask(scrollToChosen);
  return h(
    "section.tree-pane",
    { "aria-label": "Sessions" },
    toolbar(context),
    h(
      "div.scroll",
      loaded(pageOf(top).resource, (found) => treeOf(top, found)),
    ),
  );
}

function reveal({ lineage, info }) {
  way = [...lineage.map((each) => each.id), info.id];
  for (const each of lineage) opened.set(each.id, true);
  if (!opened.has(info.id)) opened.set(info.id, true);
}

function scrollToChosen() {
  const chosen = document.querySelector(".row[aria-selected=true]");
  if (chosen && chosen !== scrolledTo) chosen.scrollIntoView({ block: "nearest" });
  scrolledTo = chosen;
}

function treeOf(top, found) {
  const rows = level(top, found);
  if (found.length === 0 && pageOf(top).pages.retreat()) return null;
  if (rows.length === 0 && top.query) {
    return empty(top.status ? `No session is ${words(top.status)}` : "No session matches");
  }
  if (rows.length === 0) {
    return empty(
      "Nothing has run yet",
      "Send a message in Chat, or start a run with ",
      h("code", "POST /v1/runs"),
      ".",
    );
  }
  const items = rows.filter((row) => row.props.role === "treeitem");
  (items.find((row) => row.props["aria-selected"]) ?? items[0] ?? rows[0]).props.tabindex = 0;
  return h("div.tree", { role: "tree", "aria-label": "Sessions", onkeydown: onKey }, rows);
}

function pageOf({ parent, query }) {
  const where = query || (parent ? { parent_id: parent.id } : { roots: true });
  const pages = paging(`tree ${JSON.stringify(where)}`);
  const page = { order: parent ? "oldest" : "newest", after: pages.cursor, limit: PAGE + 1 };
  return { pages, resource: read(path(["sessions"], { ...where, ...page })) };
}

function level(at, found) {
  const page = found.slice(0, PAGE).filter((each) => each.id !== at.parent?.id);
  const wanted = at.way[at.depth];
  const isOnTheWay = wanted && (at.parent?.id ?? null) === (at.way[at.depth - 1] ?? null);
  if (isOnTheWay && !at.query && !page.some((each) => each.id === wanted)) {
    const pinned = read(path(["sessions", wanted], { depth: 0 })).value;
    if (pinned?.parent_id === (at.parent?.id ?? null)) page.unshift(pinned);
  }
  return [...page.flatMap((info) => branch(at, info)), pagerRow(at, found)].filter(Boolean);
}

function branch(at, info) {
  const canOpen = !at.query && total(info.counts) > 1;
  if (!canOpen || !opened.get(info.id)) return [row(at, info, canOpen ? false : null)];
  const status = filters.get(info.id);
  const query = status && { ...statusQuery(status), root_id: info.id };
  const below = { ...at, parent: info, status, query, depth: at.depth + 1 };
  return [row(at, info, true), ...level(below, pageOf(below).resource.value ?? [])];
}

function row({ depth, chosen, askers, query }, info, isOpen) {
  const toggle = (event) => {
    event.stopPropagation();
    setOpen(info.id, !isOpen);
  };
  const props = {
    key: `row ${info.id}`,
    role: "treeitem",
    tabindex: -1,
    "data-id": info.id,
    "aria-level": depth + 1,
    "aria-expanded": isOpen,
    "aria-selected": info.id === chosen,
    "--depth": depth,
    onclick: () => go(sessionLink(info.id)),
  };
  const failed = FAILED.reduce((sum, each) => sum + (descendants(info)[each] ?? 0), 0);
  const isResting = ["idle", "suspended"].includes(info.status);
  return h(
    "div.row",
    props,
    h("span.twisty", { onclick: isOpen === null ? null : toggle }),
    mark(info.status),
    h("span.name", h("bdi", info.agent), h("bdi.quiet", aside(info))),
    askers.has(info.id) && pill("gated", "asks"),
    failed > 0 && pill("failed", `${number(failed)} failed`),
    info.restarts > 0 &&
      h("span.restarts", { title: count(info.restarts, "restart") }, `↻ ${info.restarts}`),
    h("span.usage", usage({ tokens: info.usage.usd ? 0 : info.usage.tokens, usd: info.usage.usd })),
    h("span.how-far", howFar(info)),
    (depth === 0 || query) &&
      h("time.made", `${day(info.created_at)} ${hour(info.created_at, "short")}`),
    h("span.took", isResting ? info.status : duration((info.ended_at ?? now()) - info.created_at)),
  );
}

function aside(info) {
  return info.label ?? info.route ?? shortId(info.id);
}

function howFar({ progress, counts, status }) {
  if (progress) {
    const [done, of] = progress;
    const bar = [
      h("i", { "data-status": status, "--share": done }),
      h("i", { "--share": of - done }),
    ];
    return [of > 0 && h("span.shares", bar), of ? `${number(done)}/${number(of)}` : number(done)];
  }
  const below = descendants({ counts, status });
  return total(below) > 0 && [shares(below), h("span.below", number(total(below)))];
}

export const descendants = ({ counts, status }) => ({ ...counts, [status]: counts[status] - 1 });
export const total = (counts) => Object.values(counts).reduce((sum, each) => sum + each, 0);

function pagerRow(at, found) {
  const { pages } = pageOf(at);
  const buttons = pages.buttons(found.length > PAGE ? found[PAGE - 1].id : null);
  if (!buttons && !(at.parent && at.status)) return null;
  const [first, shown] = [pages.page * PAGE, Math.min(found.length, PAGE)];
  return h(
    "div.more",
    { key: `more ${at.parent?.id}`, role: "none", "--depth": at.depth },
    h("span.quiet", shown ? `${number(first + 1)}–${number(first + shown)}` : "None"),
    buttons,
    at.parent && narrowing(at),
  );
}

function narrowing({ parent, status }) {
  const onchange = ({ target }) => {
    filters.set(parent.id, target.value || undefined);
    redraw();
  };
  const present = STATUSES.filter(
    (each) =>
      each === status ||
      [statusQuery(each).status ?? each].flat().some((x) => descendants(parent)[x] > 0),
  );
  const option = (each) =>
    h("option", { key: each, value: each, selected: each === status }, capital(words(each)));
  const props = { onchange, "aria-label": "Show all below it that are" };
  return h("select.small", props, h("option", { value: "" }, "Any status"), present.map(option));
}

function setOpen(id, isOpen) {
  opened.set(id, isOpen);
  redraw();
}

function onKey(event) {
  const item = event.target;
  if (item.role !== "treeitem" || event.altKey || event.ctrlKey || event.metaKey) return;
  const items = [...event.currentTarget.querySelectorAll("[role=treeitem]")];
  const [index, isOpen] = [items.indexOf(item), item.ariaExpanded];
  const parent = items.slice(0, index).findLast((each) => +each.ariaLevel < +item.ariaLevel);
  const action = {
    ArrowDown: () => items[index + 1]?.focus(),
    ArrowUp: () => items[index - 1]?.focus(),
    ArrowRight: () =>
      isOpen === "false" ? setOpen(item.dataset.id, true) : isOpen && items[index + 1]?.focus(),
    ArrowLeft: () => (isOpen === "true" ? setOpen(item.dataset.id, false) : parent?.focus()),
    Home: () => items[0].focus(),
    End: () => items.at(-1).focus(),
    Enter: () => item.click(),
  }[event.key];
  if (action) event.preventDefault();
  action?.();
}
