// A character's whole sheet.

import { inTurn, send } from "./acting.js";
import { h } from "./dom.js";
import { openEntry } from "./entry.js";
import { fetched } from "./following.js";
import { commandButton } from "./questions.js";
import { openCheck, openUse, sheetOf } from "./rolls.js";
import { change } from "./state.js";
import { button, card, hint, iconButton, loading, prose, row } from "./widgets.js";
import { words } from "./words.js";

/** @type {WeakMap<Blob, string>} */
const addresses = new WeakMap();

/**
 * @param {View} view
 * @param {number | null} wanted
 */
export function sheetTab(view, wanted) {
  const open = view.characters.filter((each) => each.sheet);
  const first = [wanted, view.own].map((id) => open.find((each) => each.id === id));
  const shown = [...first, ...open].find(Boolean);
  if (!shown) return card("", hint(words.noSheets));
  const sheet = sheetOf(shown.id);
  const picker = h(
    "select",
    {
      class: "title",
      value: String(shown.id),
      "aria-label": words.character,
      /** @param {{ target: HTMLSelectElement }} event */
      onchange: ({ target }) => change({ character: Number(target.value) }),
    },
    open.map(({ id, name }) => h("option", { key: id, value: String(id) }, name)),
  );
  if (!sheet) return card("", picker, loading());
  const filled = sheet.sections.filter(({ entries }) => entries.length);
  const adders = sheet.sections.map(({ key, kind }) =>
    button(kind, () => openEntry(sheet.id, key, kind)),
  );
  return [
    h(
      "div",
      { class: "column" },
      card(
        "",
        h("div", { class: "line" }, portrait(sheet), picker),
        hint(sheet.archetype),
        row(sheet.figures.map((each) => h("span", { class: "figure" }, each))),
        h(
          "div",
          { class: "stats" },
          sheet.stats.map((each) => stat(sheet, each)),
        ),
        sheet.isMine && actions(view, sheet),
      ),
    ),
    h(
      "div",
      { class: "column" },
      filled.map(({ label, entries }) =>
        card(
          label,
          h(
            "ul",
            {},
            entries.map((each) => entry(sheet, each)),
          ),
        ),
      ),
      sheet.description && card(words.description, prose(sheet.description)),
      sheet.backstory && card(words.backstory, prose(sheet.backstory)),
      sheet.isMine && card(words.add, row(adders)),
    ),
  ];
}

/**
 * @param {View} view
 * @param {Sheet} sheet
 */
function actions({ fight, isMaster }, { id: character, sections }) {
  /** @param {string} section */
  const has = (section) => sections.some(({ key, entries }) => key === section && entries.length);
  return row(
    button(words.attack, () => openUse(character, {})),
    has("item") && commandButton(words.give, { name: "give", character }),
    has("counter") && commandButton(words.pay, { name: "give", character, ref: "counter" }),
    !fight && !isMaster && commandButton(words.rest, { name: "rest" }),
  );
}

/** @param {Sheet} sheet A picture's own request could not say who asks. */
function portrait({ id, portrait }) {
  const picture = portrait && fetched(`/characters/${id}/portrait`, portrait);
  if (!picture) return null;
  if (!addresses.has(picture)) addresses.set(picture, URL.createObjectURL(picture));
  return h("img", { src: addresses.get(picture), alt: words.portrait });
}

/**
 * @param {Sheet} sheet
 * @param {Stat} each
 */
function stat({ id, isMine }, each) {
  return h(
    "button",
    { disabled: !isMine, onclick: () => openCheck(id, each) },
    h("small", {}, each.label),
    h("b", {}, `${each.rank} ${each.modifier}`),
  );
}

/**
 * @param {Sheet} sheet
 * @param {Entry} each
 * @returns {Described}
 */
function entry(sheet, each) {
  const { id: character, isMine } = sheet;
  const { id, title, details, text, use, isCounted, inner } = each;
  /** @param {number} by */
  const count = (by) => () => inTurn(() => send({ do: "count", character, entry: id, by }));
  return h(
    "li",
    { key: id },
    h(
      "div",
      { class: "line" },
      h(
        "button",
        {
          class: "person wide",
          disabled: !isMine,
          onclick: () => openEntry(character, each.section, title, each),
        },
        h("span", { class: "wide" }, h("b", {}, title), h("small", {}, details)),
      ),
      isMine && isCounted && iconButton("−", `${words.less}: ${each.values.name}`, count(-1)),
      isMine && isCounted && iconButton("+", `${words.more}: ${each.values.name}`, count(1)),
      isMine &&
        use &&
        iconButton("🎲", `${words.use}: ${each.values.name}`, () =>
          openUse(character, { entry: use }),
        ),
    ),
    prose(text),
    inner && h("ul", { class: "inner" }, entry(sheet, inner)),
  );
}
