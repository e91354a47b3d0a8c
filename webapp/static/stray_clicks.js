// Clicks that land on something which was not there when the finger came down.

const DOUBLE_TAP_MILLISECONDS = 400;
const DOUBLE_TAP_PIXELS = 24;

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
    last = event;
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
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MILLISECONDS && apart < DOUBLE_TAP_PIXELS;
}

/** @param {Event | undefined} event */
const isOnTheMap = (event) => event?.target instanceof SVGElement;
