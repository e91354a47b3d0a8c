// The form in which an entry is added or edited. The server describes its fields.

import { act } from "./acting.js";
import { h } from "./dom.js";
import { confirm } from "./questions.js";
import { sheetOf } from "./rolls.js";
import { change, notify, openDialog } from "./state.js";
import { button, chip, form, input, row, toggled } from "./widgets.js";
import { lists, words } from "./words.js";

/**
 * @param {number} character
 * @param {string} section
 * @param {string} title
 * @param {Entry} [entry]
 */
export function openEntry(character, section, title, entry) {
  const before = entry?.values ?? lists.blanks[section];
  const values = structuredClone(before);
  let [isSecret, seen] = [false, before];
  // Only what was changed is sent, so that a blow taken meanwhile is not written over.
  const save = () => {
    const changed = Object.entries(values).filter(([key, value]) => differ(value, before[key]));
    const changes = Object.fromEntries(changed);
    const now = sheetOf(character)?.sections.flatMap(({ entries }) => entries.flatMap(withInner));
    const latest = now?.find(({ id }) => id === entry?.id)?.values ?? seen;
    const isOvertaken = changed.some(([key]) => differ(latest[key], seen[key]));
    seen = latest;
    if (isOvertaken) return notify(words.changedMeanwhile);
    return act({
      do: "save-entry",
      character,
      section,
      entry: entry?.id,
      changes,
      is_secret: isSecret,
    });
  };
  const remove = () =>
    confirm(words.remove, title, () => act({ do: "remove-entry", character, entry: entry?.id }));
  /** @param {Values[]} mechanics */
  const setMechanics = (mechanics) => {
    values.mechanics = mechanics;
    change();
  };
  /** @param {Values} mechanic */
  const mechanicForm = (mechanic) =>
    h(
      "fieldset",
      { class: "stack" },
      fields(lists.mechanicFields, mechanic),
      row(button(words.removeMechanic, () => setMechanics(toggled(values.mechanics, mechanic)))),
    );
  const addMechanic = () =>
    setMechanics([...values.mechanics, structuredClone(lists.blankMechanic)]);
  openDialog(title, () =>
    form(
      words.save,
      save,
      fields(lists.fields, values),
      h("div", { class: "stack" }, values.mechanics.map(mechanicForm)),
      row(
        button(words.addMechanic, addMechanic),
        entry
          ? button(words.remove, remove, { class: "danger" })
          : chip(words.secret, isSecret, () => (isSecret = !isSecret)),
      ),
    ),
  );
}

/**
 * @param {Field[]} described
 * @param {Values} values
 */
function fields(described, values) {
  /** @param {Field} each */
  const isShown = ({ key, needs }) =>
    key in values && !(needs && needs[0] in values && !needs[1].includes(values[needs[0]]));
  return described.map((each) => isShown(each) && field(each, values));
}

/**
 * @param {Field} described
 * @param {Values} values
 */
function field({ key, label, kind, options }, values) {
  const value = values[key];
  /** @param {unknown} next */
  const set = (next) => (values[key] = next);
  if (kind === "flag") return row(chip(label, value, () => set(!value)));
  if (kind === "several") {
    const chips = options.map((each) =>
      chip(each.label, value.includes(each.value), () => set(toggled(value, each.value))),
    );
    return h(
      "div",
      { class: "field", role: "group", "aria-label": label },
      h("span", {}, label),
      row(chips),
    );
  }
  if (kind === "number") {
    const props = { type: "number", step: "any" };
    return input(label, String(value ?? ""), (typed) => set(typed ? Number(typed) : null), props);
  }
  if (kind !== "choice")
    return input(label, value, set, { rows: kind === "text" && 3, required: key === "name" });
  // A table's own damage type is not among the usual ones.
  const all = options.some((each) => each.value === value)
    ? options
    : [...options, { value, label: String(value) }];
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => {
    set(all[target.selectedIndex].value);
    change();
  };
  const listed = all.map((each) => h("option", { value: String(each.value) }, each.label));
  return h(
    "label",
    { class: "field" },
    h("span", {}, label),
    h("select", { value: String(value), onchange }, listed),
  );
}

/** @type {(entry: Entry) => Entry[]} */
const withInner = (entry) => [entry, ...(entry.inner ? withInner(entry.inner) : [])];
/** @type {(one: unknown, other: unknown) => boolean} */
const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);
