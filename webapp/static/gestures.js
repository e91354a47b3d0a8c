// What fingers and a mouse do on a map: tap, drag, paint, pan and pinch.

import { change } from "./state.js";

const TAP_PIXELS = 8;
const FEWEST_CELLS_ACROSS = 4;
// For the letters and the numbers of the cells.
export const MARGIN = 0.6;

/** @type {Map<number, Point>} */
const pointers = new Map();
/** @type {Map<string, Camera>} */
const cameras = new Map();

/** @type {{ current: Gesture | null }} */
export const gesture = { current: null };

/** @param {Board} board */
export function cameraOf({ key, rows }) {
  const [width, height] = [rows[0].length + MARGIN, rows.length + MARGIN];
  const name = `${key} ${width} ${height}`;
  const camera = cameras.get(name) ?? { x: 0, y: 0, zoom: 1, width, height };
  cameras.set(name, camera);
  return camera;
}

/**
 * @param {Camera} camera
 * @param {number} factor
 * @param {Point} [around] It stays where it is on the screen. In cells.
 */
export function zoomBy(camera, factor, around) {
  const { x, y, zoom, width, height } = camera;
  const [atX, atY] = around ?? [x - MARGIN + width / zoom / 2, y - MARGIN + height / zoom / 2];
  camera.zoom = clamp(zoom * factor, 1, Math.max(1, Math.max(width, height) / FEWEST_CELLS_ACROSS));
  const kept = 1 - zoom / camera.zoom;
  panBy(camera, (atX + MARGIN - x) * kept, (atY + MARGIN - y) * kept);
}

/** @param {Board} board */
export function handlersFor(board) {
  const camera = cameraOf(board);
  /** @param {MapEvent} event */
  const end = (event) => {
    const ended = pointers.delete(event.pointerId) && gesture.current;
    if (!pointers.size) gesture.current = null;
    if (ended && event.type === "pointerup") finish(board, ended);
    change();
  };
  return {
    /** @param {MapEvent} event */
    onpointerdown(event) {
      if (event.button) return;
      if (event.isPrimary) pointers.clear();
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, onScreen(event));
      gesture.current = begin(board, event);
      change();
    },
    /** @param {MapEvent} event */
    onpointermove(event) {
      const [current, before] = [gesture.current, pointers.get(event.pointerId)];
      if (!current || !before) return;
      const now = onScreen(event);
      pointers.set(event.pointerId, now);
      current.hasMoved ||= distance(current.start, now) > TAP_PIXELS;
      const [from, to] = [before, now].map((point) => onMap(event.currentTarget, point));
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      if (other) {
        const factor = distance(now, other) / (distance(before, other) || 1);
        zoomBy(camera, factor, onMap(event.currentTarget, other));
        panBy(camera, (from[0] - to[0]) / 2, (from[1] - to[1]) / 2);
      } else if (current.kind === "paint") current.cells.push(...cellsAlong(from, to));
      else if (current.kind === "drag") current.at = to;
      else if (current.hasMoved) panBy(camera, from[0] - to[0], from[1] - to[1]);
      change();
    },
    onpointerup: end,
    onpointercancel: end,
    /** @param {WheelEvent & { currentTarget: SVGSVGElement }} event */
    onwheel(event) {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoomBy(
        camera,
        event.deltaY < 0 ? 1.15 : 1 / 1.15,
        onMap(event.currentTarget, onScreen(event)),
      );
      change();
    },
  };
}

/**
 * A second finger makes it a pinch, and what the first one began is dropped.
 * @param {Board} board
 * @param {MapEvent} event
 * @returns {Gesture}
 */
function begin(board, event) {
  const start = onScreen(event);
  const at = onMap(event.currentTarget, start);
  const token = board.tokens.find(({ cell }) => String(cell) === String(cellAt(at)));
  const hasMoved = pointers.size > 1;
  const kind = hasMoved ? "pan" : board.onPaint ? "paint" : token?.mayDrag ? "drag" : "pan";
  return { kind, start, at, token, hasMoved, cells: kind === "paint" ? [cellAt(at)] : [] };
}

/**
 * @param {Board} board
 * @param {Gesture} ended
 */
function finish(board, { kind, at, token, hasMoved, cells }) {
  const cell = cellAt(at);
  /** @param {Point} place */
  const isOnMap = ([column, row]) => Boolean(board.rows[row]?.[column]);
  if (kind === "paint") board.onPaint?.(cells.filter(isOnMap));
  else if (token && (!hasMoved || (kind === "drag" && String(cell) === String(token.cell)))) {
    board.onToken(token.id);
  } else if (!isOnMap(cell)) return;
  else if (token && kind === "drag") board.onDrop(token.id, cell);
  else if (!hasMoved) board.onCell(cell);
}

/**
 * @param {Camera} camera
 * @param {number} right
 * @param {number} down
 */
function panBy(camera, right, down) {
  const hidden = 1 - 1 / camera.zoom;
  camera.x = clamp(camera.x + right, 0, camera.width * hidden);
  camera.y = clamp(camera.y + down, 0, camera.height * hidden);
}

/**
 * A quick finger reports only some of the cells that it crosses.
 * @param {Point} from
 * @param {Point} to
 */
function cellsAlong(from, to) {
  const steps = Math.ceil(distance(from, to) * 2);
  return Array.from({ length: steps }, (_each, step) => {
    const part = (step + 1) / steps;
    return cellAt([from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part]);
  });
}

/** @type {(map: SVGSVGElement, point: Point) => Point} */
function onMap(map, point) {
  const { x, y } = new DOMPoint(...point).matrixTransform(map.getScreenCTM()?.inverse());
  return [x, y];
}

/** @type {(event: MouseEvent) => Point} */
const onScreen = (event) => [event.clientX, event.clientY];
/** @type {(point: Point) => Point} */
const cellAt = ([x, y]) => [Math.floor(x), Math.floor(y)];
/** @type {(one: Point, other: Point) => number} */
const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
