// Drawing one message. `page` gives the labels, and what a click on each part does.

import { element } from "./dom.js";

/** @type {Record<string, keyof HTMLElementTagNameMap>} */
const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};
const OPENED_BY_CLICK = ["spoiler", "expandable_blockquote"];

/**
 * @param {Message} message
 * @param {{ own: boolean, colour: number, parent?: Message, showName: boolean }} look
 * @param {Page} page
 */
export function drawMessage(message, { own, colour, parent, showName }, page) {
  const bubble = element(
    "div",
    { className: "bubble" },
    showName && element("b", { className: `name colour-${colour}` }, message.name),
    message.onePerson && element("small", { className: "only-you" }, page.labels.only_you),
    parent &&
      element(
        "button",
        { className: "quote", onclick: () => page.reveal(parent.id) },
        ...excerpt(parent, page.labels),
      ),
    message.file && drawFile(message.file, page.labels),
    message.text && element("div", { className: "text" }, ...formatted(message, page)),
  );
  const rows = message.keyboard.map((row) =>
    element("div", { className: "row" }, ...row.map((key) => drawKey(key, message, page))),
  );
  const { reply } = page.labels;
  const className = [own && "own", message.onePerson && "one-person"].filter(Boolean).join(" ");
  return element(
    "article",
    // A quote or the pin leads to whatever stands in the original's place.
    { id: `message-${message.replaces ?? message.id}`, className },
    element("div", { className: rows.length ? "body wide" : "body" }, bubble, ...rows),
    element(
      "button",
      { className: "reply", title: reply, ariaLabel: reply, onclick: () => page.replyTo(message) },
      "↩\uFE0E",
    ),
  );
}

/**
 * @param {Message} message
 * @param {Labels} labels
 */
export function excerpt(message, labels) {
  const summary = message.text || (message.file?.isPhoto ? labels.photo : message.file?.name);
  return [element("b", {}, message.name), element("span", {}, summary)];
}

/**
 * @param {Key} key
 * @param {Message} message
 * @param {Page} page
 */
function drawKey(key, message, page) {
  const className = ["key", key.style, key.url && "link"].filter(Boolean).join(" ");
  const button = element("button", { className, title: key.text }, key.text);
  button.onclick = async () => {
    button.ariaBusy = "true";
    await page.press(message, key);
    button.ariaBusy = "false";
  };
  return button;
}

/**
 * @param {Attachment} file
 * @param {Labels} labels
 */
function drawFile(file, labels) {
  if (file.isPhoto) {
    const picture = element("img", { src: file.url, alt: labels.photo });
    return element("a", { className: "photo", href: file.url, target: "_blank" }, picture);
  }
  const size = Math.ceil(file.size / 1024).toLocaleString(labels.language, {
    style: "unit",
    unit: "kilobyte",
  });
  return element(
    "a",
    { className: "document", href: file.url, download: file.name ?? "" },
    element("i", { ariaHidden: "true" }, "↓"),
    element("span", {}, element("b", {}, file.name), element("small", {}, size)),
  );
}

/**
 * Entities come outermost first and count UTF-16 units, as JavaScript's strings do.
 * @param {Message} message
 * @param {Page} page
 */
function formatted({ text, entities }, page) {
  const waiting = [...entities];
  /** @type {(start: number, end: number) => (Node | string)[]} */
  const between = (start, end) => {
    const nodes = [];
    while (waiting.length && waiting[0].offset < end) {
      const [entity] = waiting.splice(0, 1);
      const stop = Math.min(entity.offset + entity.length, end);
      nodes.push(text.slice(start, entity.offset));
      nodes.push(drawEntity(entity, between(entity.offset, stop), page));
      start = stop;
    }
    return [...nodes, text.slice(start, end)];
  };
  return between(0, text.length);
}

/**
 * @param {Entity} entity
 * @param {(Node | string)[]} children
 * @param {Page} page
 */
function drawEntity({ type, url }, children, page) {
  const node = element(TAGS[type] ?? "span", { className: type }, ...children);
  if (OPENED_BY_CLICK.includes(type)) return clickable(node, () => node.classList.toggle("open"));
  if (type === "bot_command") return clickable(node, () => page.sendCommand(node.textContent));
  if (type === "text_link" && url) return clickable(node, () => page.follow(url));
  return node;
}

/**
 * @param {HTMLElement} node
 * @param {() => unknown} onclick
 */
function clickable(node, onclick) {
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => event.key === "Enter" && onclick();
  return Object.assign(node, { tabIndex: 0, role: "button", onclick, onkeydown });
}
