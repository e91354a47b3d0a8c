import { h } from "./dom.js";
import { change, state } from "./state.js";
import { words } from "./words.js";

/**
 * Its label is its key: one that changes under a finger is not pressed in its new meaning.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Props} props
 */
export function button(label, onclick, props = {}) {
  return h("button", { key: label, type: "button", onclick, ...props }, label);
}

/**
 * @param {string} sign
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(sign, label, onclick) {
  return button(sign, onclick, { key: label, class: "icon", "aria-label": label, title: label });
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {() => unknown} set
 */
export function chip(label, isOn, set) {
  const onclick = () => {
    set();
    change();
  };
  return button(label, onclick, { class: "chip", "aria-pressed": String(isOn) });
}

/** @param {...Child} children */
export const row = (...children) => h("div", { class: "row" }, children);

/** @param {string} text */
export const hint = (text) => text && h("p", { class: "hint" }, text);

/** @param {string} text */
export const prose = (text) => text && h("p", { class: "prose" }, text);

export const loading = () => h("progress", { "aria-label": words.loading });

/**
 * @param {string} title
 * @param {...Child} children
 */
export function card(title, ...children) {
  return h("section", { key: title }, title && h("h2", {}, title), children);
}

/** @param {Character} character Their status says the same in words. */
export function healthBar({ health }) {
  const ranges = { low: 0.25, high: 0.5, optimum: 1 };
  return h("meter", { ...ranges, value: health, "aria-hidden": "true" });
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(typed: string) => void} set
 * @param {Props} props With `rows` it has several lines.
 */
export function input(label, value, set, props = {}) {
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => {
    set(target.value);
    change();
  };
  const box = h(props.rows ? "textarea" : "input", { value, oninput, ...props });
  return h("label", { key: label, class: "field" }, h("span", {}, label), box);
}

/**
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => void} set
 */
export function stepper(label, value, set) {
  /** @param {number} by */
  const step = (by) => () => {
    set(value + by);
    change();
  };
  return h(
    "div",
    { class: "line", role: "group", "aria-label": label },
    h("span", { class: "wide" }, label),
    iconButton("−", words.less, step(-1)),
    h("output", {}, String(value).replace("-", "−")),
    iconButton("+", words.more, step(1)),
  );
}

/**
 * @param {string} label Of its main button.
 * @param {() => unknown} submit
 * @param {...Child} children
 */
export function form(label, submit, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (!state.pending) submit();
  };
  return h(
    "form",
    { onsubmit },
    h("div", { class: "stack" }, children),
    h("footer", {}, h("button", { class: "main" }, label)),
  );
}

/**
 * @template T
 * @param {T[]} list
 * @param {T} item
 */
export function toggled(list, item) {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}
