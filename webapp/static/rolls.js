// The dialogs in which a check or an attack is tuned, with its odds, and rolled.

import { act } from "./acting.js";
import { request } from "./api.js";
import { h } from "./dom.js";
import { fetched } from "./following.js";
import { change, characterWith, nameOf, notify, openDialog, state } from "./state.js";
import { button, chip, form, hint, input, loading, row, stepper, toggled } from "./widgets.js";
import { fill, words } from "./words.js";

/**
 * It also shows what is not kept in the sheet, such as Inspiration.
 * @type {(id: number) => Sheet | null | undefined}
 */
export const sheetOf = (id) => fetched(`/characters/${id}`, JSON.stringify(characterWith(id)));

/**
 * @param {number} character
 * @param {{ key: string, label: string }} stat
 * @param {{ id: number, label: string }} [call] It has set the Difficulty and the secrecy.
 */
export function openCheck(character, { key, label }, call) {
  /** @type {Tuning} */
  const tuning = { stat: key, difficulty: null, bonus: 0, edge: 0, toggles: [] };
  const oddsFor = forecaster();
  let [hidden, difficulty] = [false, ""];
  /** @param {string} typed */
  const setDifficulty = (typed) => {
    difficulty = typed;
    tuning.difficulty = typed ? Number(typed) : null;
  };
  openDialog(`${label} · ${nameOf(character)}`, () => {
    const odds = oddsFor({ character, tuning, card: call?.id });
    return form(
      words.roll,
      () => act({ do: "check", character, tuning, hidden, card: call?.id }),
      call?.label && hint(call.label),
      odds ? tuner(odds, tuning) : loading(),
      !call &&
        input(words.difficulty, difficulty, setDifficulty, { type: "number", min: -999, max: 999 }),
      !call && row(chip(words.hidden, hidden, () => (hidden = !hidden))),
    );
  });
}

/**
 * @param {number} character
 * @param {{ entry?: number, target?: number }} first With no entry it is the usual weapon.
 */
export function openUse(character, first) {
  /** @type {Tuning} */
  const tuning = { bonus: 0, edge: 0, toggles: [] };
  const oddsFor = forecaster();
  let [chosen, effort, wasHealing] = [first.entry, 1, false];
  const aimedFirst = first.target ? [first.target] : first.entry ? [] : theOnlyFoe(character);
  let targets = aimedFirst;
  openDialog(nameOf(character), () => {
    const sheet = sheetOf(character);
    if (!sheet) return loading();
    const entry = chosen ?? sheet.usualWeapon;
    const odds = oddsFor({ character, entry, tuning });
    if (!odds) return loading();
    // Healing is not aimed at the foe who was tapped for a blow.
    if (odds.heals !== wasHealing) targets = odds.heals ? [character] : aimedFirst;
    wasHealing = odds.heals;
    // What is no longer shown as ticked is not sent.
    const offered = targets.filter((id) => odds.targets.some((each) => each.id === id));
    const aimedAt = odds.isArea ? offered : offered.slice(-1);
    const means = [...sheet.weapons, ...sheet.abilities].map(({ id, name }) =>
      chip(name, id === entry, () => {
        chosen = id;
        tuning.toggles = [];
      }),
    );
    const people = odds.targets.map(({ id, label }) =>
      chip(
        label,
        aimedAt.includes(id),
        () => (targets = odds.isArea ? toggled(aimedAt, id) : [id]),
      ),
    );
    const [other] = aimedAt;
    const warnings = odds.targets.flatMap(
      ({ id, warning }) => (aimedAt.includes(id) && warning) || [],
    );
    const mayApproach = other && areApart(character, other);
    return form(
      odds.isRolled ? words.roll : words.use,
      () => act({ do: "use", character, entry, targets: aimedAt, tuning, effort }),
      row(means),
      hint(odds.about),
      odds.needsTarget && h("h3", {}, words.target),
      h("div", { class: "stack" }, people),
      h(
        "div",
        { class: "stack" },
        warnings.map((each) => h("p", {}, each)),
      ),
      mayApproach &&
        row(
          button(words.approach, () => approach(character, other), {
            class: warnings.length > 0 && "main",
          }),
        ),
      odds.byEffort && stepper(words.effort, effort, (value) => (effort = Math.max(1, value))),
      odds.isRolled && tuner(odds, tuning),
    );
  });
}

/** @param {number} character */
function theOnlyFoe(character) {
  const fighters = state.view?.fight?.fighters ?? [];
  const own = fighters.find(({ id }) => id === character);
  const foes = fighters.filter(
    ({ id, side }) => own && side !== own.side && !characterWith(id)?.isDown,
  );
  return foes.length === 1 ? [foes[0].id] : [];
}

/** @param {...number} pair On a grid, with a cell between them. */
function areApart(...pair) {
  const [one, other] = pair.map(
    (id) => state.view?.fight?.fighters.find((each) => each.id === id)?.cell,
  );
  return Boolean(one && other && one.some((at, axis) => Math.abs(at - other[axis]) > 1));
}

/**
 * The blow is still to be struck, so the dialog comes back.
 * @param {number} character
 * @param {number} other
 */
async function approach(character, other) {
  const { dialog } = state;
  if (await act({ do: "approach", character, other })) change({ dialog });
}

/**
 * @param {Odds} odds
 * @param {Tuning} tuning
 */
function tuner({ modifier, chance, working, toggles }, tuning) {
  /** @type {(label: string, edge: number) => Described} */
  const edgeChip = (label, edge) =>
    chip(label, tuning.edge === edge, () => (tuning.edge = tuning.edge === edge ? 0 : edge));
  const switches = toggles.map(({ id, label }) =>
    chip(label, tuning.toggles.includes(id), () => (tuning.toggles = toggled(tuning.toggles, id))),
  );
  return h(
    "div",
    { class: "stack" },
    h(
      "p",
      { class: "odds", role: "status" },
      modifier,
      chance && ` · ${fill(words.chance, { chance })}`,
    ),
    hint(working),
    row(edgeChip(words.advantage, 1), edgeChip(words.disadvantage, -1), switches),
    stepper(words.bonus, tuning.bonus, (value) => (tuning.bonus = value)),
  );
}

/** The odds are asked for again whenever the question or the table changes. */
function forecaster() {
  let asked = "";
  /** @type {Odds | undefined} */
  let odds;
  /** @param {object} body */
  return (body) => {
    const question = JSON.stringify([body, state.view?.basis, state.isOffline]);
    if (question !== asked) {
      asked = question;
      request(`/${state.campaign}/odds`, { body }).then(({ status, data }) => {
        if (question !== asked) return;
        if (status !== 200) return notify(data.error);
        odds = data;
        change();
      });
    }
    return odds;
  };
}
