export const $ = (selector) => document.querySelector(selector);

// Strings among the children become text nodes, so nothing that was typed is ever parsed.
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

// Leaves in place the nodes that are there already, and with them focus and a press under way.
export function setChildren(parent, nodes) {
  const wanted = new Set(nodes);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
}

const drawn = new WeakMap();

// Draws a list again only when its data has changed.
export function drawList(parent, items, draw) {
  const key = JSON.stringify(items);
  if (drawn.get(parent) !== key) parent.replaceChildren(...items.map(draw));
  drawn.set(parent, key);
}
