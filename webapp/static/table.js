// The first tab: the fight if one is on, or else who is here.

import { act, inTurn, send } from "./acting.js";
import { brushes, cellName, drawBoard } from "./board.js";
import { h } from "./dom.js";
import { commandButton } from "./questions.js";
import { latestResults } from "./results.js";
import { openUse, sheetOf } from "./rolls.js";
import { change, characterWith, nameOf, notify, openDialog, state } from "./state.js";
import { timerLine } from "./timer.js";
import { endTurnButton, takeTurnOf, turnInHand } from "./turn.js";
import { button, card, chip, healthBar, hint, prose, row } from "./widgets.js";
import { fill, words } from "./words.js";

// Beside the map, for those who watch and for the GM. The end of a turn is an entry too.
const LATEST = 2;

/** @type {string | null} */
let brush = null;
let isPainting = false;

/** @param {View} view */
export function tableTab(view) {
  const { fight } = view;
  const present = view.characters.filter((each) => !each.isOffstage);
  const people = present.map((each) => person(each, () => showSheet(each)));
  const aids = present
    .filter((each) => each.isDying && each.id !== view.own)
    .map(({ id, name }) =>
      commandButton(fill(words.aid, { name }), { name: "aid", character: id }),
    );
  return [
    h(
      "div",
      { class: "column" },
      aids.length > 0 && card("", row(aids)),
      fight
        ? fightCard(view, fight)
        : card(view.scene?.name ?? words.noFight, people.length ? people : hint(words.nobody)),
    ),
    h("div", { class: "column" }, fight && orderCard(fight), lootCard(view), latestResults(view)),
  ];
}

/** @param {View} view */
function lootCard({ loot }) {
  const piles = [...new Set(loot.map(({ pile }) => pile))].map((name) => [
    h("h3", {}, name),
    row(
      loot
        .filter(({ pile }) => pile === name)
        .map(({ ref, title }) => commandButton(title, { name: "pickup", ref }, { key: ref })),
    ),
  ]);
  return piles.length > 0 && card(`${words.loot}: ${words.takeLoot}`, piles);
}

/**
 * @param {View} view
 * @param {Fight} fight
 */
function fightCard(view, fight) {
  const turn = turnInHand(fight);
  const acting = fight.fighters.filter((each) => each.isActing).map(({ id }) => nameOf(id));
  const several = fight.turns.map(({ character }) =>
    chip(nameOf(character), character === turn?.character, () => takeTurnOf(character)),
  );
  const title = [fill(words.round, { number: fight.round }), acting.join(", ")];
  return h(
    "section",
    { key: "fight", class: turn && "own-turn" },
    h("h2", { "aria-live": "polite" }, title.filter(Boolean).join(" · ")),
    timerLine(view),
    several.length > 1 && row(several),
    fight.rows && grid(view, fight, fight.rows),
    fight.zones && zones(fight, fight.zones),
    !fight.rows && hint(turn?.left ?? ""),
    turn ? turnButtons(fight, turn, view.ownMove) : reactionButton(view, fight),
    (!turn || view.isMaster) &&
      h(
        "div",
        { class: "stack", "aria-hidden": "true" },
        view.journal.slice(0, LATEST).map(({ text, isUndone }) => !isUndone && prose(text)),
      ),
    view.isMaster && fight.isDecided && row(commandButton(words.endFight, { name: "endfight" })),
    view.isMaster &&
      fight.rows &&
      row(chip(words.paint, isPainting, () => (isPainting = !isPainting))),
    view.isMaster &&
      fight.rows &&
      isPainting &&
      brushes(brush, (tile) => (brush = tile), { withStarts: false }),
  );
}

/**
 * @param {View} view
 * @param {Fight} fight
 * @param {string[]} rows
 */
function grid(view, fight, rows) {
  const turn = turnInHand(fight);
  const tile = view.isMaster && isPainting && brush;
  const tokens = fight.fighters.flatMap(({ cell, ...fighter }) => {
    const { id, token } = fighter;
    const mayDrag = Boolean(characterWith(id)?.isMine);
    return cell ? { id, cell, mayDrag, mark: token, label: nameOf(id), looks: looks(fighter) } : [];
  });
  return drawBoard({
    key: `fight ${view.id}`,
    caption: turn?.left ?? "",
    rows,
    reach: tile ? [] : (turn?.reach ?? []),
    tokens,
    onCell: (to) => turn && act({ do: "move", character: turn.character, to }),
    onDrop: (character, to) => act({ do: "move", character, to }),
    onToken: (id) => tapFighter(fight, id),
    onPaint: tile ? (cells) => inTurn(() => send({ do: "paint", cells, tile })) : undefined,
  });
}

/**
 * @param {Fight} fight
 * @param {string[]} names
 */
function zones(fight, names) {
  const turn = turnInHand(fight);
  const drawn = names.map((name, to) => {
    const here = fight.fighters.filter(({ zone }) => zone === to);
    const mayGo = turn && !here.some(({ id }) => id === turn.character);
    const go = () => turn && act({ do: "move", character: turn.character, to });
    return h(
      "div",
      { class: "zone stack", role: "group", "aria-label": name },
      h(
        "div",
        { class: "line" },
        h("h3", { class: "wide" }, name),
        mayGo && button(`👣 ${turn.zoneCosts[to]}`, go),
      ),
      row(
        here.map((each) =>
          button(nameOf(each.id), () => tapFighter(fight, each.id), { class: looks(each) }),
        ),
      ),
    );
  });
  return h("div", { class: "stack" }, drawn);
}

/**
 * @param {Fight} fight
 * @param {Turn} turn
 * @param {number | null} entry The move that may be taken back.
 */
function turnButtons(fight, { character, canDelay, reach }, entry) {
  const ability = sheetOf(character)?.abilities[0];
  // For those who cannot tap the map.
  const cells = () =>
    row(reach.map((to) => button(cellName(to), () => act({ do: "move", character, to }))));
  return row(
    button(words.attack, () => openUse(character, {})),
    endTurnButton(fight),
    ability && button(words.abilities, () => openUse(character, { entry: ability.id })),
    commandButton(words.otherAction, { name: "act", character }),
    fight.rows &&
      reach.length > 0 &&
      button(words.move, () => openDialog(words.move, () => h("div", { class: "stack" }, cells()))),
    !fight.zones && !fight.rows && commandButton(words.move, { name: "move", character }),
    canDelay && commandButton(words.delay, { name: "delay", character }),
    entry !== null && button(words.stepBack, () => act({ do: "step-back", entry })),
  );
}

/**
 * @param {View} view
 * @param {Fight} fight
 */
function reactionButton({ own: character }, fight) {
  const isFighting = fight.fighters.some(({ id }) => id === character);
  if (character === null || !isFighting || characterWith(character)?.isDown) return null;
  const choices = () =>
    row(
      state.view?.open
        .flatMap(({ calls }) => calls)
        .filter(({ action }) => action.do === "react" || action.do === "guard")
        .map(({ label, action }) => button(label, () => act(action), { class: "main" })),
      sheetOf(character)
        ?.abilities.filter(({ isReaction }) => isReaction)
        .map(({ id, name }) => button(name, () => openUse(character, { entry: id }))),
      button(words.declareReaction, () => act({ do: "declare-reaction", character })),
    );
  return row(button(words.reaction, () => openDialog(words.reaction, choices)));
}

/** @param {Fight} fight */
function orderCard(fight) {
  const order = fight.fighters.map((fighter) => {
    const character = characterWith(fighter.id);
    return character && person(character, () => tapFighter(fight, fighter.id), fighter);
  });
  return card(words.order, h("div", {}, order));
}

/**
 * @param {Character} character
 * @param {() => unknown} onclick
 * @param {Fighter} [fighter]
 */
function person(character, onclick, fighter) {
  return h(
    "button",
    { key: character.id, class: "person", onclick, "aria-current": fighter?.isActing && "true" },
    fighter &&
      h("span", { class: `badge ${looks(fighter)}`, "aria-hidden": "true" }, fighter.token),
    figures(character),
  );
}

/**
 * @param {Character} character
 * @param {string} [more]
 */
export function figures(character, more) {
  const { name, status } = character;
  const said = [status, more].filter(Boolean).join(" · ");
  return h("span", { class: "wide" }, h("b", {}, name), h("small", {}, said), healthBar(character));
}

/**
 * A foe is attacked; anyone else is looked at.
 * @param {Fight} fight
 * @param {number} id
 */
function tapFighter(fight, id) {
  /** @param {number | null} whose */
  const sideOf = (whose) => fight.fighters.find((each) => each.id === whose)?.side;
  const actor = turnInHand(fight)?.character ?? null;
  const character = characterWith(id);
  if (actor && sideOf(actor) !== sideOf(id)) openUse(actor, { target: id });
  else if (actor !== id && fight.turns.some((each) => each.character === id)) takeTurnOf(id);
  else if (character) showSheet(character);
}

/** @param {Character} character */
function showSheet({ id, name, status, sheet }) {
  if (sheet) change({ tab: "sheet", character: id });
  else notify(`${name} · ${status}`);
}

/** @param {Omit<Fighter, "cell">} fighter */
function looks({ id, side, isActing }) {
  return `side-${side} ${isActing ? "acting" : ""} ${characterWith(id)?.isDown ? "down" : ""}`;
}
