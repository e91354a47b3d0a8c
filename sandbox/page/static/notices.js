import { $ } from "./dom.js";

const TOAST_MILLISECONDS = 3500;
/** @type {number | undefined} */
let toastTimer;

/** @param {string} text */
export function toast(text) {
  Object.assign($("#toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("#toast").hidden = true), TOAST_MILLISECONDS);
}

/**
 * Resolves to whether the visitor accepted.
 * @param {string} text
 * @param {string} accept
 * @returns {Promise<boolean>}
 */
export function dialog(text, accept, { mayDecline = false } = {}) {
  const box = /** @type {HTMLDialogElement} */ ($("#dialog"));
  $("#dialog p").textContent = text;
  $("#accept").textContent = accept;
  $("#decline").hidden = !mayDecline;
  $("#accept").onclick = () => box.close("accepted");
  $("#decline").onclick = () => box.close();
  box.returnValue = "";
  box.showModal();
  return new Promise((resolve) => (box.onclose = () => resolve(box.returnValue === "accepted")));
}
