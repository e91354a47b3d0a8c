import { initData } from "./telegram.js";
import { speak, words } from "./words.js";

// The server holds a request for 25 seconds at most. A sleeping phone's may never end by itself.
const WAIT_MILLISECONDS = 35_000;

/**
 * A failure of the network or of a proxy has the status 0.
 * @param {string} path
 * @param {{ body?: object, stop?: AbortController }} options
 * @returns {Promise<Answer>}
 */
export async function request(path, { body, stop = new AbortController() } = {}) {
  const timer = setTimeout(() => stop.abort(), WAIT_MILLISECONDS);
  try {
    const response = await fetch(`api/campaigns${path}`, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      headers: { Authorization: `tma ${initData}`, "Content-Type": "application/json" },
      signal: stop.signal,
    });
    const { status, headers } = response;
    if (status === 204) return { status, data: null };
    if (headers.get("Content-Type") === "image/jpeg")
      return { status, data: await response.blob() };
    const data = await response.json();
    if (response.ok) await speak(headers.get("Content-Language"));
    return { status, data };
  } catch {
    return { status: 0, data: { error: words.offline } };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Answer} answer */
export const mayPass = ({ status }) => status === 0 || status === 503;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
