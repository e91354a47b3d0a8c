// Drawing one message. `page` gives the labels, and what a click on each part does.

import { element } from "./dom.js";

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

export function drawMessage(message, { own, colour, parent, showName }, page) {
  const bubble = element(
    "div",
    { className: "bubble" },
    showName && element("b", { className: `name colour-${colour}` }, message.name),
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
  return element(
    "article",
    { id: `message-${message.id}`, className: own ? "own" : "" },
    element("div", { className: rows.length ? "body wide" : "body" }, bubble, ...rows),
    element(
      "button",
      { className: "reply", title: reply, ariaLabel: reply, onclick: () => page.replyTo(message) },
      "↩\uFE0E",
    ),
  );
}

export function excerpt(message, labels) {
  const summary = message.text || (message.file.isPhoto ? labels.photo : message.file.name);
  return [element("b", {}, message.name), element("span", {}, summary)];
}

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

// Entities come outermost first and count UTF-16 units, as JavaScript's strings do.
function formatted({ text, entities }, page) {
  const waiting = [...entities];
  const between = (start, end) => {
    const nodes = [];
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const stop = Math.min(entity.offset + entity.length, end);
      nodes.push(text.slice(start, entity.offset));
      nodes.push(drawEntity(entity, between(entity.offset, stop), page));
      start = stop;
    }
    return [...nodes, text.slice(start, end)];
  };
  return between(0, text.length);
}

function drawEntity({ type, url }, children, page) {
  const node = element(TAGS[type] ?? "span", { className: type }, ...children);
  if (OPENED_BY_CLICK.includes(type)) return clickable(node, () => node.classList.toggle("open"));
  if (type === "bot_command") return clickable(node, () => page.sendCommand(node.textContent));
  if (type === "text_link") return clickable(node, () => page.follow(url));
  return node;
}

function clickable(node, onclick) {
  const onkeydown = (event) => event.key === "Enter" && onclick();
  return Object.assign(node, { tabIndex: 0, role: "button", onclick, onkeydown });
}
