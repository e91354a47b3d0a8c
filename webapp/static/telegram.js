// The talk with the Telegram client. Its own script is on a host that some users cannot reach.

const launch = new URLSearchParams(location.hash.slice(1));
const query = new URLSearchParams(location.search);
const root = document.documentElement;

export const initData = launch.get("tgWebAppData") ?? "";
/** Anyone can write it, so it only says which table to ask for. */
export const wantedCampaign = Number(query.get("campaign") ?? query.get("tgWebAppStartParam"));

let hasBackButton = false;

/** @param {() => void} onBack */
export function connect(onBack) {
  /** @type {(name: string, data: any) => void} */
  const receiveEvent = (name, data) => {
    if (name === "back_button_pressed") onBack();
    if (name === "theme_changed") applyTheme(data.theme_params);
    if (name === "safe_area_changed") applyInsets("device", data);
    if (name === "content_safe_area_changed") applyInsets("client", data);
  };
  Object.assign(window, {
    Telegram: { WebView: { receiveEvent } },
    TelegramGameProxy: { receiveEvent },
  });
  window.addEventListener("message", ({ source, data }) => {
    const { eventType, eventData } = source === window.parent ? parsed(data) : {};
    receiveEvent(eventType, eventData);
  });
  applyTheme(parsed(launch.get("tgWebAppThemeParams")));
  post("iframe_ready");
  post("web_app_ready");
  post("web_app_expand");
  // Or a drag on the map would close the app.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  post("web_app_set_header_color", { color_key: "secondary_bg_color" });
  post("web_app_request_safe_area");
  post("web_app_request_content_safe_area");
}

/** @param {boolean} isVisible */
export function showBackButton(isVisible) {
  if (isVisible !== hasBackButton) post("web_app_setup_back_button", { is_visible: isVisible });
  hasBackButton = isVisible;
}

/**
 * @param {string} eventType
 * @param {object} eventData
 */
function post(eventType, eventData = {}) {
  const native = Reflect.get(window, "TelegramWebviewProxy");
  if (native) native.postEvent(eventType, JSON.stringify(eventData));
  else window.parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/** @param {Record<string, string>} colours */
function applyTheme(colours) {
  for (const [name, colour] of Object.entries(colours)) {
    root.style.setProperty(`--${name.replaceAll("_", "-")}`, colour);
  }
  const green = parseInt(colours.bg_color?.slice(3, 5), 16);
  if (green >= 0) root.dataset.scheme = green < 128 ? "dark" : "light";
}

/**
 * @param {string} whose
 * @param {Record<string, number>} insets
 */
function applyInsets(whose, insets) {
  for (const [side, pixels] of Object.entries(insets)) {
    root.style.setProperty(`--${whose}-${side}`, `${pixels}px`);
  }
}

/** @param {string | null} json Other scripts post messages too, and theirs may be anything. */
function parsed(json) {
  try {
    return JSON.parse(json ?? "") ?? {};
  } catch {
    return {};
  }
}
