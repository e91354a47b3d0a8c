// Clicks that land on something which was not there when the finger came down.

import { notify } from "./state.js";
import { words } from "./words.js";

const DOUBLE_TAP_MILLISECONDS = 400;
const AFTER_AN_ACTION_MILLISECONDS = 1000;
const DOUBLE_TAP_PIXELS = 24;

let hasActed = false;

/** What now lies under the finger may spend something too, so a second tap is doubted longer. */
export function noteAnAction() {
  hasActed = true;
}

export function dropStrayClicks() {
  /** @type {PointerEvent | undefined} */
  let last;
  let isRepeated = false;
  /** @param {PointerEvent} event */
  const onPress = (event) => {
    const [before, { target }] = [last, event];
    // Plus and minus are rightly tapped several times running.
    const isStep =
      target === before?.target && target instanceof Element && target.matches(".icon");
    isRepeated = Boolean(before && !isStep && isRightAfter(before, event));
    if (isRepeated && hasActed && !isOnTheMap(event)) notify(words.doubleTap);
    [last, hasActed] = [event, false];
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    // A tap on the map opens a dialog or a tab before its click comes.
    const hasStrayed = isOnTheMap(last) && !isOnTheMap(event);
    // A key's click has no `detail`.
    if (!event.detail || !(isRepeated || hasStrayed)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("pointerdown", onPress, { capture: true });
  document.addEventListener("click", onClick, { capture: true });
}

/**
 * @param {PointerEvent} first
 * @param {PointerEvent} second
 */
function isRightAfter(first, second) {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const longest = hasActed ? AFTER_AN_ACTION_MILLISECONDS : DOUBLE_TAP_MILLISECONDS;
  return second.timeStamp - first.timeStamp < longest && apart < DOUBLE_TAP_PIXELS;
}

/** @param {Event | undefined} event */
const isOnTheMap = (event) => event?.target instanceof SVGElement;
