import { act } from "./acting.js";
import { h } from "./dom.js";
import { everyMoment, fetched } from "./following.js";
import { askText, confirm } from "./questions.js";
import { button, card, hint, iconButton, input, loading, row } from "./widgets.js";
import { words } from "./words.js";

let sought = "";

export function notesTab() {
  /** @type {{ id: number, text: string }[] | undefined} */
  const notes = fetched("/notes", everyMoment());
  if (!notes) return loading();
  const parts = folded(sought).split(/\s+/);
  const found = notes.filter(({ text }) => parts.every((part) => folded(text).includes(part)));
  const listed = found.map(({ id, text }) => {
    const remove = () => confirm(words.remove, text, () => act({ do: "remove-note", note: id }));
    return h(
      "li",
      { key: id, class: "line top" },
      h("p", { class: "prose wide" }, text),
      iconButton("🗑", words.remove, remove),
    );
  });
  const add = () => askText(words.newNote, "", (text) => act({ do: "add-note", text }), 5);
  return card(
    words.notesTab,
    row(button(words.newNote, add, { class: "main" })),
    notes.length > 0 &&
      input(words.search, sought, (typed) => (sought = typed), { type: "search" }),
    listed.length ? h("ul", {}, listed) : hint(notes.length ? words.nothingFound : words.noNotes),
  );
}

/** @param {string} text */
const folded = (text) => text.toLowerCase().replaceAll("ё", "е");
