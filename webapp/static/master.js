// The GM's screen: everyone at a glance, and what can be done to several at once.

import { act } from "./acting.js";
import { h } from "./dom.js";
import { commandButton, confirm } from "./questions.js";
import { change, openDialog, state } from "./state.js";
import { figures } from "./table.js";
import {
  button,
  card,
  chip,
  form,
  hint,
  iconButton,
  input,
  prose,
  row,
  stepper,
} from "./widgets.js";
import { lists, words } from "./words.js";

/** @param {View} view */
export function masterTab(view) {
  const { characters, fight, scene, undo } = view;
  const [party, npcs] = [false, true].map((isNpc) =>
    characters.filter((each) => each.isNpc === isNpc),
  );
  const takeBack = () =>
    undo &&
    confirm(words.undo, undo.text, () =>
      act({ do: "command", name: "undo", ref: String(undo.entry) }),
    );
  return [
    h(
      "div",
      { class: "column" },
      scene && sceneCard(scene, Boolean(fight)),
      card(
        words.game,
        row(
          commandButton(words.ask, callFor(characters)),
          !fight && commandButton(words.rest, { name: "rest" }),
          fight && commandButton(words.ground, { name: "ground" }),
          fight && commandButton(words.endFight, { name: "endfight" }),
          commandButton(view.isSessionOpen ? words.closeSession : words.openSession, {
            name: "session",
            ref: view.isSessionOpen ? "close" : "open",
          }),
          undo && button(words.undo, takeBack),
        ),
      ),
    ),
    h(
      "div",
      { class: "column" },
      group(words.party, party),
      group(words.npcs, npcs, row(commandButton(words.newNpc, { name: "newnpc" }))),
    ),
  ];
}

/**
 * Those who are ticked need not be picked again.
 * @param {Character[]} characters
 * @returns {Command}
 */
function callFor(characters) {
  const ids = characters.filter((e) => state.chosen.has(e.id) && !e.isOffstage).map(({ id }) => id);
  if (ids.length === 1) return { name: "ask", character: ids[0] };
  return { name: "ask", answers: ids.length ? { who: "-1", several: ids.join() } : {} };
}

/** @param {View} view */
export function selectionBar(view) {
  const chosen = view.characters.filter(({ id }) => state.chosen.has(id));
  if (!chosen.length) return null;
  const characters = chosen.map(({ id }) => id);
  const names = chosen.map(({ name }) => name).join(", ");
  /** @type {(label: string, move: string, fits: (each: Character) => boolean) => Child} */
  const mover = (label, move, fits) => {
    const moved = chosen.filter((each) => each.isNpc && fits(each)).map(({ id }) => id);
    return (
      moved.length > 0 && button(label, () => act({ do: "rearrange", characters: moved, move }))
    );
  };
  const players = chosen.filter((each) => each.inspiration !== null).map(({ id }) => id);
  const outside = characters.filter((id) => !view.fight?.fighters.some((each) => each.id === id));
  const fight = async () => {
    if (await act({ do: "start-fight", characters: outside }))
      change({ tab: "table", chosen: new Set() });
  };
  return h(
    "section",
    { role: "toolbar", "aria-label": names, class: "row" },
    h("p", { class: "hint ticked", "aria-hidden": "true" }, `☑ ${names}`),
    button(words.damage, () => askAmount(characters, names, false)),
    button(words.heal, () => askAmount(characters, names, true)),
    button(words.effect, () => askEffect(characters, names)),
    button(words.exhaustion, () => askExhaustion(characters, names)),
    players.length > 0 && button(words.inspire, () => act({ do: "inspire", characters: players })),
    mover(words.toStage, "entered", (each) => each.isOffstage),
    mover(words.offStage, "offstage", (each) => !each.isOffstage),
    mover(words.reveal, "revealed", (each) => !each.isRevealed),
    mover(words.conceal, "concealed", (each) => each.isRevealed),
    outside.length > 0 && button(view.fight ? words.toFight : words.startFight, fight),
    characters.length === 1 &&
      !outside.length &&
      commandButton(words.dismiss, { name: "dismiss", answers: { who: String(characters[0]) } }),
    iconButton("✕", words.untick, () => change({ chosen: new Set() })),
  );
}

/**
 * @param {string} title
 * @param {Character[]} members
 * @param {Child} [more]
 */
function group(title, members, more) {
  const { chosen } = state;
  /** @type {(ids: number[], isOn: boolean) => void} */
  const tick = (ids, isOn) => {
    for (const id of ids) chosen[isOn ? "add" : "delete"](id);
    change();
  };
  const ids = members.map(({ id }) => id);
  const areAll = ids.every((id) => chosen.has(id));
  const rows = members.map((each) => {
    const { id, name, defence, inspiration, isOffstage } = each;
    const marks = [
      `🛡\u00a0${defence}`,
      inspiration !== null && `✨\u00a0${inspiration}`,
      isOffstage && words.isOffstage,
    ];
    const box = {
      type: "checkbox",
      checked: chosen.has(id),
      onchange: () => tick([id], !chosen.has(id)),
    };
    return h(
      "li",
      { key: id, class: "line" },
      h(
        "label",
        { class: "person wide" },
        h("input", box),
        figures(each, marks.filter(Boolean).join(" · ")),
      ),
      iconButton("›", `${words.sheetTab}: ${name}`, () => change({ tab: "sheet", character: id })),
    );
  });
  return h(
    "section",
    { "aria-label": title },
    h(
      "div",
      { class: "line" },
      h("h2", { class: "wide" }, title),
      ids.length > 1 && chip(words.all, areAll, () => tick(ids, !areAll)),
    ),
    rows.length ? h("ul", {}, rows) : hint(words.nobody),
    more,
  );
}

/**
 * @param {CurrentScene} scene
 * @param {boolean} isFighting
 */
function sceneCard({ serial, name, notes, checks, hasLoot, hasNpcs, hasAmbush }, isFighting) {
  const ref = String(serial);
  const end = async () => {
    if (await act({ do: "command", name: "end-scene", ref })) change({ tab: "scenes" });
  };
  /** @param {string} ref */
  const fight = (ref) => async () => {
    if (await act({ do: "command", name: "scene-fight", ref })) change({ tab: "table" });
  };
  return card(
    `🎬 ${name}`,
    notes && h("details", {}, h("summary", {}, words.sceneNotes), prose(notes)),
    row(
      hasNpcs && !isFighting && button(words.startFight, fight(ref), { class: "main" }),
      hasAmbush && !isFighting && button(words.holdAmbush, fight(`${ref}.seen`)),
      checks.map((label, place) =>
        commandButton(`🎲 ${label}`, { name: "scene-check", ref: `${ref}.${place}` }),
      ),
      hasLoot && commandButton(words.giveLoot, { name: "scene-spoils", ref }),
      !isFighting &&
        button(
          words.endScene,
          hasLoot ? () => confirm(words.endScene, words.lootNotGiven, end) : end,
        ),
    ),
  );
}

/**
 * @param {number[]} characters
 * @param {string} names
 * @param {boolean} heals
 */
function askAmount(characters, names, heals) {
  const title = heals ? words.heal : words.damage;
  let [amount, type] = ["", ""];
  openDialog(title, () =>
    form(
      title,
      () => act({ do: "harm", characters, amount, heals, damage_type: type }),
      hint(names),
      input(words.amount, amount, (typed) => (amount = typed), { required: true, autofocus: true }),
      !heals && input(words.damageType, type, (typed) => (type = typed)),
    ),
  );
}

/**
 * @param {number[]} characters
 * @param {string} names
 */
function askEffect(characters, names) {
  let [name, rounds] = ["", 0];
  openDialog(words.effect, () =>
    form(
      words.done,
      () => act({ do: "afflict", characters, name, rounds }),
      hint(names),
      row(lists.usualEffects.map((each) => chip(each, each === name, () => (name = each)))),
      input(words.name, name, (typed) => (name = typed), { required: true }),
      stepper(words.rounds, rounds, (value) => (rounds = Math.max(0, value))),
    ),
  );
}

/**
 * @param {number[]} characters
 * @param {string} names
 */
function askExhaustion(characters, names) {
  let by = 1;
  openDialog(words.exhaustion, () =>
    form(
      words.done,
      () => act({ do: "exhaust", characters, by }),
      hint(names),
      // Nought would change nothing.
      stepper(words.exhaustionBy, by, (value) => (by = value || -by)),
    ),
  );
}
