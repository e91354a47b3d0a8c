// Clicks that land on something which was not there when the finger came down.

const DOUBLE_TAP_MILLISECONDS = 400;
const DOUBLE_TAP_PIXELS = 24;

/** @param {HTMLDialogElement} modal */
export function dropStrayClicks(modal) {
  /** @type {PointerEvent | undefined} */
  let last;
  let [isRepeated, wasOpen] = [false, false];
  /** @param {PointerEvent} event */
  const onPress = (event) => {
    const [before, { target }] = [last, event];
    // Plus and minus are rightly tapped several times running.
    const isStep =
      target === before?.target && target instanceof Element && target.matches(".icon");
    isRepeated = Boolean(before && !isStep && isRightAfter(before, event));
    [last, wasOpen] = [event, modal.open];
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    // A tap on the map opens a dialog before its click comes. A key's click has no `detail`.
    if (!event.detail || !(isRepeated || wasOpen !== modal.open)) return;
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
