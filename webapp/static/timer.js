// The turn timer, counted down from the moment that its view came.

import { h } from "./dom.js";
import { fill, words } from "./words.js";

/** @type {WeakMap<object, number>} The phone's clock may be wrong, so only its pace is used. */
const deadlines = new WeakMap();

/** @param {View} view */
export function timerLine({ timer }) {
  if (!timer) return null;
  const { text, seconds } = timer;
  if (!deadlines.has(timer)) deadlines.set(timer, Date.now() + (seconds ?? 0) * 1000);
  const left = Math.max(0, Math.round(((deadlines.get(timer) ?? 0) - Date.now()) / 1000));
  const said = seconds === null ? text : fill(words.timeLeft, { time: clock(left) });
  return h("p", { class: "hint", role: "timer" }, said);
}

/** @param {number} seconds */
function clock(seconds) {
  const [hours, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = rest.map((each) => String(each).padStart(2, "0"));
  return (hours ? [hours, ...padded] : padded).join(":");
}
