// Views describe elements, and `render` makes the page match while keeping focus, selections and
// what is typed. Text only ever becomes a text node, so nothing that an agent says can be markup.
// The one way round that is `content: [make, source]`, for the nodes that `make(source)` gives.

/** `h("a.quiet", {href}, "text")`. Children that are null or false are left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const hasProps = rest[0]?.constructor === Object && !rest[0].tag;
  const props = hasProps ? { ...rest.shift() } : {};
  props.class = [...classes, props.class].filter(Boolean).join(" ") || null;
  const children = rest.flat(Infinity).filter((each) => each != null && each !== false);
  return { tag, props, children };
}

const described = new WeakMap();

export function render(parent, children) {
  const keyed = new Map();
  const plain = [];
  for (const node of parent.childNodes) {
    const key = described.get(node)?.props.key;
    if (key == null) plain.push(node);
    else keyed.set(key, node);
  }
  const nodes = children.map((child) => {
    const key = child.props?.key;
    const old = key == null ? takeLike(plain, child) : keyed.get(key);
    keyed.delete(key);
    return child.tag ? updateElement(old, child) : updateText(old, String(child));
  });
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function takeLike(nodes, child) {
  const index = nodes.findIndex((node) => {
    const was = described.get(node);
    return child.tag ? was?.tag === child.tag : node.nodeType === Node.TEXT_NODE;
  });
  return index < 0 ? undefined : nodes.splice(index, 1)[0];
}

function updateText(node, text) {
  if (!node) return document.createTextNode(text);
  if (node.data !== text) node.data = text;
  return node;
}

function updateElement(old, now) {
  if (described.get(old) === now) return old;
  const element = described.get(old)?.tag === now.tag ? old : document.createElement(now.tag);
  const { content: had, ...before } = described.get(element)?.props ?? {};
  const { content, ...props } = now.props;
  for (const name of new Set([...Object.keys(before), ...Object.keys(props)])) {
    if (name !== "key" && before[name] !== props[name]) set(element, name, props[name]);
  }
  // A field whose text a view keeps shows that text.
  if (props.oninput && element.value !== props.value) element.value = props.value;
  described.set(element, now);
  if (!content) render(element, now.children);
  else if (had?.[1] !== content[1]) element.replaceChildren(content[0](content[1]));
  return element;
}

function set(element, name, value) {
  if (name.startsWith("on")) element[name] = value ?? null;
  else if (name.startsWith("--")) element.style.setProperty(name, value ?? "");
  else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
  else if (value == null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}
