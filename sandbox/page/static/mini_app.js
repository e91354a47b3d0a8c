// The frame in which a Mini App runs, and the client's side of the talk with it.

import { $, element } from "./dom.js";

/** @type {HTMLIFrameElement | null} */
let frame = null;

export const isAppOpen = () => frame !== null;

/**
 * @param {string} src
 * @param {string} title
 */
export function showApp(src, title) {
  closeApp();
  frame = element("iframe", { src, title });
  $("#app b").textContent = title;
  $("#app").append(frame);
  $("#app").hidden = false;
}

export function closeApp() {
  frame?.remove();
  frame = null;
  $("#app").hidden = $("#app-back").hidden = true;
}

window.addEventListener("message", ({ source, data }) => {
  if (!frame || source !== frame.contentWindow) return;
  const { eventType, eventData } = JSON.parse(data);
  if (eventType === "web_app_setup_back_button") $("#app-back").hidden = !eventData.is_visible;
});
$("#app-back").onclick = () =>
  frame?.contentWindow?.postMessage(JSON.stringify({ eventType: "back_button_pressed" }));
$("#app-close").onclick = closeApp;
