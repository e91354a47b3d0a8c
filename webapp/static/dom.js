// Drawing by description. Elements that are there already stay, and with them focus, typed text
// and a gesture under way. Strings become text nodes, so nothing that was typed is ever parsed.

const SVG_TAGS = new Set(["svg", "g", "path", "rect", "circle", "text"]);
const PROPERTY = /^(on|value$|checked$)/;

/** @type {WeakMap<Node, Described>} */
const drawn = new WeakMap();

/**
 * An element with another `key` than before is made anew.
 * @param {string} tag
 * @param {Props} props
 * @param {...Child} children
 * @returns {Described}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children };
}

/**
 * @param {Element} parent
 * @param {Child} content
 */
export function render(parent, content) {
  const wanted = flat(content);
  wanted.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = typeof child === "string" ? text(old, child) : element(old, child);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/**
 * What is left out keeps its place, so that its neighbours keep their elements.
 * @param {Child} child
 * @returns {(Described | string)[]}
 */
const flat = (child) => (Array.isArray(child) ? child.flatMap(flat) : [child || ""]);

/**
 * @param {Node | undefined} old
 * @param {string} data
 */
function text(old, data) {
  return old instanceof Text && old.data === data ? old : new Text(data);
}

/**
 * @param {Node | undefined} old
 * @param {Described} described
 */
function element(old, described) {
  const { tag, props, children } = described;
  const before = old && drawn.get(old);
  const isSame = old instanceof Element && before?.tag === tag && before.props.key === props.key;
  const node = isSame ? old : create(tag);
  const were = isSame ? before.props : {};
  // A list's value can only be set once it has its options.
  render(node, children);
  for (const name of Object.keys({ ...were, ...props })) {
    const value = props[name];
    if (name === "key" || (value === were[name] && name !== "checked")) continue;
    if (PROPERTY.test(name)) {
      if (Reflect.get(node, name) !== value) Reflect.set(node, name, value ?? null);
    } else if (value === undefined || value === null || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : String(value));
  }
  drawn.set(node, described);
  return node;
}

/** @param {string} tag */
function create(tag) {
  if (SVG_TAGS.has(tag)) return document.createElementNS("http://www.w3.org/2000/svg", tag);
  return document.createElement(tag);
}
