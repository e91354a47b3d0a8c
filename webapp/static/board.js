// A grid with its tokens, one unit to a cell.

import { h } from "./dom.js";
import { cameraOf, gesture, handlersFor, MARGIN, zoomBy } from "./gestures.js";
import { change } from "./state.js";
import { chip, iconButton, row } from "./widgets.js";
import { lists, words } from "./words.js";

export const FLOOR = ".";
const WALL = "#";
const RIM = 0.14;
const STARTS = "@!";
const TILES = { "#": "wall", "+": "door", "~": "difficult", "@": "party", "!": "foes" };

/** @param {Point} cell */
export const cellName = ([column, line]) => `${letter(column)}${line + 1}`;

/** @param {Board} board */
export function drawBoard(board) {
  const { rows, reach, tokens } = board;
  const camera = cameraOf(board);
  const { x, y, zoom, width, height } = camera;
  const viewBox = [x - MARGIN, y - MARGIN, width / zoom, height / zoom].join(" ");
  const cells = rows.flatMap((tiles, line) =>
    [...tiles].map((_tile, column) => point(column, line)),
  );
  const tiles = Object.entries(TILES).map(([tile, name]) =>
    squares(
      name,
      cells.filter(([column, line]) => rows[line][column] === tile),
      // What may be walked on leaves a rim, which shows whether it is in reach.
      tile === WALL ? 0 : RIM,
    ),
  );
  const mark = { class: "coordinate" };
  /** @param {number} factor */
  const zoomer = (factor) => () => {
    zoomBy(camera, factor);
    change();
  };
  return h(
    "div",
    { class: "board" },
    h(
      "svg",
      { viewBox, role: "group", "aria-label": words.map, ...handlersFor(board) },
      squares("floor", cells),
      squares("reach", reach),
      tiles,
      squares("stroke", gesture.current?.cells ?? []),
      [...rows[0]].map((_tile, at) => h("text", { ...mark, x: at + 0.5, y: -0.3 }, letter(at))),
      rows.map((_tiles, at) => h("text", { ...mark, x: -0.3, y: at + 0.5 }, String(at + 1))),
      h(
        "g",
        {},
        tokens.map((token) => drawToken(token, board)),
      ),
    ),
    h(
      "div",
      { class: "line" },
      h("span", { class: "wide hint" }, board.caption),
      h("span", { "aria-hidden": "true" }, "🔍"),
      iconButton("−", words.zoomOut, zoomer(1 / 1.5)),
      iconButton("+", words.zoomIn, zoomer(1.5)),
    ),
    legend(board),
  );
}

/** @param {Board} board */
function legend({ rows, reach }) {
  const drawn = Object.entries(TILES).filter(([tile]) => rows.some((each) => each.includes(tile)));
  const keys = drawn.map(([tile, name]) => [name, lists.tiles[tile]]);
  if (reach.length) keys.push(["reach", words.reach]);
  const items = keys.map(([name, label]) => h("span", { class: name }, label));
  return h("p", { class: "row hint legend", "aria-hidden": "true" }, items);
}

/**
 * @param {string | null} brush With none a finger moves tokens.
 * @param {(brush: string | null) => void} set
 * @param {{ withStarts: boolean }} options
 */
export function brushes(brush, set, { withStarts }) {
  const tiles = Object.entries(lists.tiles).filter(
    ([tile]) => withStarts || !STARTS.includes(tile),
  );
  return row(
    chip(words.tokens, !brush, () => set(null)),
    tiles.map(([tile, label]) => chip(label, brush === tile, () => set(tile))),
  );
}

/**
 * @param {string[]} rows
 * @param {Point[]} cells
 * @param {string} tile
 */
export function painted(rows, cells, tile) {
  const tiles = rows.map((each) => [...each]);
  for (const [column, line] of cells) tiles[line][column] = tile;
  return tiles.map((each) => each.join(""));
}

/**
 * @param {Token} token
 * @param {Board} board
 */
function drawToken({ id, cell, mark, label, looks }, board) {
  const held = gesture.current;
  const isDragged = held?.kind === "drag" && held.hasMoved && held.token?.id === id;
  const [x, y] = isDragged ? held.at : [cell[0] + 0.5, cell[1] + 0.5];
  return h(
    "g",
    {
      key: id,
      class: `token ${looks}`,
      transform: `translate(${x} ${y})`,
      role: "button",
      tabindex: 0,
      "aria-label": `${label}, ${cellName(cell)}`,
      /** @param {KeyboardEvent} event */
      onkeyup: ({ key }) => (key === "Enter" || key === " ") && board.onToken(id),
    },
    h("circle", { r: 0.43 }),
    h("text", {}, mark),
  );
}

/**
 * @param {string} name
 * @param {Point[]} cells
 */
function squares(name, cells, rim = 0) {
  const side = 1 - 2 * rim;
  const outlines = cells.map(([x, y]) => `M${x + rim} ${y + rim}h${side}v${side}h${-side}z`);
  return h("path", { class: name, d: outlines.join("") });
}

/** @type {(column: number, line: number) => Point} */
const point = (column, line) => [column, line];
/** @param {number} column */
const letter = (column) => String.fromCharCode("a".charCodeAt(0) + column);
