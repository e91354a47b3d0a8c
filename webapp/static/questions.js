// Dialogs that ask one thing.

import { act } from "./acting.js";
import { h } from "./dom.js";
import { openDialog } from "./state.js";
import { button, chip, form, input, prose, row, toggled } from "./widgets.js";
import { words } from "./words.js";

// It tells a typed answer from an option's value.
const TYPED = "=";

/**
 * @param {string} title
 * @param {string} text
 * @param {() => unknown} proceed
 */
export function confirm(title, text, proceed) {
  openDialog(title, () => form(title, proceed, prose(text)));
}

/**
 * The dialog stays, with its text, until the action is done.
 * @param {string} title
 * @param {string} text
 * @param {(typed: string) => unknown} save
 * @param {number} [rows]
 */
export function askText(title, text, save, rows) {
  const box = () => input(words.text, text, (typed) => (text = typed), { rows, autofocus: true });
  openDialog(title, () => form(words.save, () => save(text), box()));
}

/**
 * One of the chat's flows, with each of its questions asked here.
 * @param {string} title
 * @param {Command} command
 * @param {() => void} [onDone] Once the last question is answered and it is carried out.
 */
export async function run(title, command, onDone) {
  const done = await act({ do: "command", ...command });
  const question = done?.question;
  if (done && !question) onDone?.();
  if (!question) return;
  const { key, prompt, shape, options } = question;
  /** @param {string} value */
  const answer = (value) =>
    run(title, { ...command, answers: { ...command.answers, [key]: value } }, onDone);
  let [typed, ticked] = ["", question.ticked];
  const choices = () => row(options.map(({ label, value }) => button(label, () => answer(value))));
  const ticks = () =>
    options.map(({ label, value }) =>
      chip(label, ticked.includes(value), () => (ticked = toggled(ticked, value))),
    );
  const box = () =>
    input(options.length ? words.ownAnswer : words.text, typed, (text) => (typed = text), {
      rows: shape === "text" && 3,
      required: true,
    });
  openDialog(title, () => {
    if (shape === "one") return h("div", { class: "stack" }, prose(prompt), choices());
    if (shape === "many")
      return form(words.done, () => answer(ticked.join()), prose(prompt), row(ticks()));
    return form(words.done, () => answer(TYPED + typed), prose(prompt), choices(), box());
  });
}

/**
 * @param {string} label
 * @param {Command} command
 * @param {Props} [props]
 */
export const commandButton = (label, command, props) =>
  button(label, () => run(label, command), props);
