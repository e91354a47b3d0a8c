// The latest results, and the rolls that wait for the viewer.

import { act } from "./acting.js";
import { h } from "./dom.js";
import { commandButton } from "./questions.js";
import { openCheck } from "./rolls.js";
import { change, state } from "./state.js";
import { endTurnButton } from "./turn.js";
import { button, card, hint, iconButton, prose, row } from "./widgets.js";
import { words } from "./words.js";

/** @param {View} view What stays above the tabs, whichever is open. */
export function dock(view) {
  const panels = docked(view).map((roll) => {
    const dismiss = () => {
      state.dismissed.add(roll.id);
      change({ result: state.result?.id === roll.id ? null : state.result });
    };
    // One's own result covers the turn's buttons.
    const onward = roll.id === state.result?.id && view.fight && endTurnButton(view.fight);
    return [
      h(
        "section",
        { key: roll.id, class: "line top" },
        h("div", { class: "wide from-the-end" }, openRoll(roll)),
        iconButton("✕", words.close, dismiss),
      ),
      onward && h("footer", { class: "row" }, onward),
    ];
  });
  return h("aside", { "aria-live": "polite" }, panels);
}

/** @param {View} view */
export const isAsked = (view) => docked(view).some(({ calls }) => calls.length);

/** @param {View} view */
export function latestResults(view) {
  const shown = docked(view).map(({ id }) => id);
  const offering = view.open.filter(
    ({ id, calls, rerolls }) => !shown.includes(id) && calls.length + rerolls.length,
  );
  const entries = view.journal.map(({ id, text, isUndone }) =>
    h("li", { key: id, class: "prose" }, isUndone ? h("del", {}, text) : text),
  );
  return card(
    words.results,
    row(
      commandButton(words.say, { name: "say" }),
      commandButton(words.whisper, { name: "whisper" }),
    ),
    h("div", { class: "stack" }, offering.map(openRoll)),
    entries.length ? h("ul", {}, entries) : hint(words.noResults),
  );
}

/**
 * @param {View} view
 * @returns {OpenRoll[]}
 */
function docked({ open }) {
  const { result, dismissed } = state;
  const own =
    open.find(({ id }) => id === result?.id) ?? (result && { ...result, calls: [], rerolls: [] });
  const calling = open.filter((each) => each !== own && each.isPressing && !dismissed.has(each.id));
  return [...(own ? [own] : []), ...calling].sort((one, other) => other.id - one.id).slice(0, 1);
}

/** @param {OpenRoll} roll */
function openRoll({ id, text, calls, rerolls, tune }) {
  /** @type {(offers: Offer[], props?: Props) => Child} */
  const buttons = (offers, props) =>
    offers.map(({ label, action }) => button(label, () => act(action), props));
  return h(
    "div",
    { key: id, class: "stack" },
    prose(text),
    calls.length > 0 &&
      row(
        buttons(calls, { class: "main" }),
        tune &&
          button(words.tune, () => openCheck(tune.character, tune.stat, { id, label: tune.label })),
      ),
    rerolls.length > 0 && h("details", {}, h("summary", {}, words.reroll), row(buttons(rerolls))),
  );
}
