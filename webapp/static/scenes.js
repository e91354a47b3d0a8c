// The GM's prepared scenes, and the editor of one.

import { act, inTurn, send } from "./acting.js";
import { brushes, cellName, drawBoard, FLOOR, painted } from "./board.js";
import { h } from "./dom.js";
import { everyMoment, fetched, load } from "./following.js";
import { askText, commandButton, confirm, run } from "./questions.js";
import { change, notify, openDialog, state } from "./state.js";
import {
  button,
  card,
  chip,
  form,
  hint,
  iconButton,
  loading,
  prose,
  row,
  stepper,
} from "./widgets.js";
import { fill, words } from "./words.js";

const [FEWEST_CELLS, MOST_CELLS] = [3, 26];
const [PARTY, FOES] = [0, 1];

/** @type {string | null} */
let brush = null;
/** @type {number | null} The place in the list of the NPC that a tap puts on the map. */
let inHand = null;

export function scenesTab() {
  /** @type {Scene | null | undefined} */
  const scene = state.scene === null ? null : fetched(`/scenes/${state.scene}`, everyMoment());
  if (scene) return editor(scene);
  /** @type {{ id: number, name: string }[] | undefined} */
  const scenes = scene === null ? fetched("/scenes", everyMoment()) : undefined;
  if (!scenes) return loading();
  /** @param {string} name */
  const create = async (name) =>
    change({ scene: (await act({ do: "new-scene", name }))?.scene ?? null });
  /** @param {number} id With no brush, so that a stray touch of its map changes nothing. */
  const open = (id) => {
    [brush, inHand] = [null, null];
    change({ scene: id });
  };
  const listed = scenes.map(({ id, name }) =>
    h(
      "li",
      { key: id },
      button(name === state.view?.scene?.name ? `▶️ ${name}` : name, () => open(id), {
        class: "person",
      }),
    ),
  );
  return card(
    words.scenesTab,
    row(button(words.newScene, () => askText(words.sceneName, "", create), { class: "main" })),
    listed.length ? h("ul", {}, listed) : hint(words.noScenes),
    row(commandButton(words.adventure, { name: "adventure" })),
  );
}

/**
 * Edits follow each other closely, so each is worked out from the scene that the last one left.
 * @param {(scene: Scene) => object | null} changes Null if what it was decided on has changed.
 */
function edit(changes) {
  const path = `/scenes/${state.scene}`;
  return inTurn(async () => {
    /** @type {Scene | undefined} */
    const scene = state.fetched.get(path)?.data;
    const wanted = scene && changes(scene);
    if (wanted)
      await send({ do: "edit-scene", scene: scene.id, revision: scene.revision, ...wanted });
    else notify(words.changedMeanwhile);
    await load(path);
  });
}

/**
 * @param {string} before
 * @param {string} title
 * @param {"name" | "text" | "notes"} key
 * @param {number} [rows]
 */
function editText(before, title, key, rows) {
  /** @param {string} text If it has been edited in the chat meanwhile, it takes a second tap. */
  const save = (text) =>
    edit((scene) => {
      const isAsSeen = scene[key] === before;
      before = scene[key];
      return isAsSeen ? { [key]: text } : null;
    });
  askText(title, before, save, rows);
}

/** @param {Scene} scene */
function editor(scene) {
  const { id, revision, name, canRevert } = scene;
  const ref = `${id}.${revision}`;
  /** @type {(title: string, key: "name" | "text" | "notes", rows?: number) => Described} */
  const pencil = (title, key, rows) =>
    iconButton("✏️", `${words.edit}: ${title}`, () => editText(scene[key], title, key, rows));
  /** @type {(title: string, key: "text" | "notes") => Described} */
  const textCard = (title, key) =>
    card(
      "",
      h("div", { class: "line" }, h("h2", { class: "wide" }, title), pencil(title, key, 8)),
      prose(scene[key]),
    );
  /** @type {(title: string, kind: "check" | "loot", lines: string[]) => Described} */
  const listCard = (title, kind, lines) => {
    const listed = lines.map((line, place) => {
      const drop = () => run(title, { name: `scene-drop-${kind}`, ref: `${ref}.${place}` });
      return h(
        "li",
        { key: line, class: "line" },
        h("span", { class: "wide" }, line),
        iconButton("🗑", `${words.remove}: ${line}`, drop),
      );
    });
    return card(
      title,
      h("ul", {}, listed),
      row(button(words.add, () => run(title, { name: `scene-add-${kind}`, ref }))),
    );
  };
  const toConsole = () => change({ tab: "master", scene: null });
  const start = () => run(words.startScene, { name: "start-scene", ref }, toConsole);
  return [
    h(
      "div",
      { class: "column" },
      card(
        "",
        h(
          "div",
          { class: "line" },
          iconButton("‹", words.back, () => change({ scene: null })),
          h("h2", { class: "wide" }, name),
          pencil(words.sceneName, "name"),
        ),
        row(
          button(words.startScene, start, { class: "main" }),
          canRevert && commandButton(words.revertScene, { name: "revert-scene", ref }),
        ),
      ),
      mapCard(scene),
    ),
    h(
      "div",
      { class: "column" },
      card(
        words.npcs,
        h("ul", {}, scene.npcs.map(npcRow)),
        row(commandButton(words.newNpc, { name: "scene-add-npcs", ref })),
      ),
      textCard(words.readAloud, "text"),
      listCard(words.checks, "check", scene.checks),
      listCard(words.loot, "loot", scene.loot),
      textCard(words.sceneNotes, "notes"),
    ),
  ];
}

/** @param {Scene} scene */
function mapCard({ id, rows, npcs }) {
  const resize = button(rows ? words.mapSize : words.newMap, () => askSize(rows));
  if (!rows) return card(words.map, row(resize));
  const tile = brush;
  const held = tile || inHand === null ? undefined : npcs[inHand];
  const tokens = npcs.flatMap(({ name, side, cell }, place) => {
    const looks = `side-${side} ${held === npcs[place] ? "acting" : ""}`;
    return cell
      ? { id: place, cell, looks, mark: String(place + 1), label: name, mayDrag: true }
      : [];
  });
  const board = drawBoard({
    key: `scene ${id}`,
    caption: held ? fill(words.tapToPlace, { name: held.name }) : tile ? words.paintHint : "",
    rows,
    reach: [],
    tokens,
    onCell: (cell) => inHand !== null && held && editNpc(npcs, inHand, { cell }),
    onDrop: (place, cell) => editNpc(npcs, place, { cell }),
    onToken: takeUp,
    onPaint: tile
      ? (cells) => edit((now) => ({ rows: now.rows && painted(now.rows, cells, tile) }))
      : undefined,
  });
  const remove = () => confirm(words.remove, words.map, () => edit(() => ({ rows: [] })));
  return card(
    words.map,
    brushes(brush, (next) => (brush = next), { withStarts: true }),
    board,
    row(resize, button(words.remove, remove, { class: "danger" })),
  );
}

/** @param {string[] | null} rows */
function askSize(rows) {
  let [width, height] = rows ? [rows[0].length, rows.length] : [10, 10];
  /** @param {number} cells */
  const fitted = (cells) => Math.min(MOST_CELLS, Math.max(FEWEST_CELLS, cells));
  /** @param {Scene} scene */
  const resized = (scene) => ({
    rows: Array.from({ length: height }, (_each, line) =>
      (scene.rows?.[line] ?? "").padEnd(width, FLOOR).slice(0, width),
    ),
  });
  openDialog(words.mapSize, () =>
    form(
      words.done,
      () => edit(resized),
      stepper(words.width, width, (value) => (width = fitted(value))),
      stepper(words.height, height, (value) => (height = fitted(value))),
    ),
  );
}

/**
 * @param {SceneNpc} npc
 * @param {number} place
 * @param {SceneNpc[]} npcs
 */
function npcRow({ name, figures, side, cell, inAmbush }, place, npcs) {
  const remove = () =>
    confirm(words.remove, name, () => editNpc(npcs, place, { is_removed: true }));
  return h(
    "li",
    { key: `${place} ${name}`, "aria-label": name },
    h(
      "div",
      { class: "line" },
      h("span", { class: `badge side-${side}` }, String(place + 1)),
      h("span", { class: "wide" }, h("b", {}, name), h("small", {}, figures)),
      iconButton("🗑", `${words.remove}: ${name}`, remove),
    ),
    row(
      button(cell ? `📍 ${cellName(cell)}` : words.place, () => takeUp(place)),
      chip(words.ally, side === PARTY, () =>
        editNpc(npcs, place, { side: side === PARTY ? FOES : PARTY }),
      ),
      chip(words.inAmbush, inAmbush, () => editNpc(npcs, place, { in_ambush: !inAmbush })),
    ),
  );
}

/** @param {number} place */
function takeUp(place) {
  [brush, inHand] = [null, place];
  change();
  document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {SceneNpc[]} seen
 * @param {number} place
 * @param {object} changes
 */
function editNpc(seen, place, changes) {
  /** @param {SceneNpc[]} npcs */
  const names = (npcs) => JSON.stringify(npcs.map(({ name }) => name));
  return edit(({ npcs }) => {
    if (names(npcs) !== names(seen) || !npcs[place]) return null;
    const { side, cell, inAmbush } = npcs[place];
    return { npc: { place, side, cell, in_ambush: inAmbush, ...changes } };
  });
}
