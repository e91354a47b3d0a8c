// Keeping the page up to date with its table.

import { mayPass, pause, request } from "./api.js";
import { change, state, takeSeat } from "./state.js";
import { words } from "./words.js";

const RETRY_MILLISECONDS = 1000;

let waiting = new AbortController();

/** @param {number} wanted */
export async function start(wanted) {
  let answer = await request("");
  for (; mayPass(answer); answer = await request("")) {
    change({ isOffline: true });
    await pause(RETRY_MILLISECONDS);
  }
  change({ isOffline: false });
  if (answer.status !== 200) return change({ refusal: answer.data.error });
  /** @type {Campaign[]} */
  const campaigns = answer.data;
  change({ campaigns });
  if (wanted || campaigns.length === 1) follow(wanted || campaigns[0].id);
}

/** @param {number | null} campaign */
export async function follow(campaign) {
  waiting.abort();
  change({ refusal: "" });
  takeSeat(campaign);
  const seat = state.fetched;
  // After a failure the first answer must come at once, to say that the server is back.
  let mayWait = false;
  while (campaign && seat === state.fetched) {
    const stop = (waiting = new AbortController());
    const after = mayWait ? `?after=${state.view?.revision}` : "";
    const { status, data } = await request(`/${campaign}${after}`, { stop });
    if (seat !== state.fetched) return;
    mayWait = status === 200 || status === 204;
    if (status === 401 || status === 404) {
      change({ refusal: status === 404 ? words.noSeat : data.error, isOffline: false });
      return takeSeat(null);
    }
    if (status === 200) accept(data);
    if (!stop.signal.aborted) change({ isOffline: !mayWait });
    if (!mayWait && !stop.signal.aborted) await pause(RETRY_MILLISECONDS);
  }
}

/** A request that was open during sleep may be dead without knowing it. */
export function wake() {
  waiting.abort();
}

/** @param {View} view An action's answer and the wait for changes may overtake each other. */
export function accept(view) {
  const isOlder = view.revision < (state.view?.revision ?? 0) && !state.isOffline;
  /** @param {View | null} each */
  const moment = (each) => `${each?.scene?.serial} ${each?.fight?.turn}`;
  /** @param {View | null} each */
  const isOpen = (each) => each?.open.some(({ id }) => id === state.result?.id);
  // Once a roll is no longer sent, the words that came with the action may be out of date.
  const hasClosed = isOpen(state.view) && !isOpen(view);
  const result = moment(view) === moment(state.view) && !hasClosed ? state.result : null;
  /** @param {View | null} each */
  const setting = (each) => `${each?.scene?.serial} ${Boolean(each?.fight)}`;
  if (view.id !== state.campaign || isOlder) return;
  if (setting(view) !== setting(state.view)) {
    state.chosen = new Set();
    // What was only there to be read belongs to the scene before.
    for (const { id, calls } of state.view?.open ?? []) if (!calls.length) state.dismissed.add(id);
  }
  change({ view, result });
}

/**
 * What is not a part of the view. It is asked for again whenever `version` is another, and the
 * old one is shown meanwhile. Undefined until it comes, and null if it is not there.
 * @param {string} path
 * @param {unknown} version
 */
export function fetched(path, version) {
  const known = state.fetched.get(path) ?? { version: NaN, isLoading: false };
  state.fetched.set(path, known);
  if (known.version !== version && !known.isLoading) load(path, version);
  return known.data;
}

/**
 * @param {string} path
 * @param {unknown} [version]
 */
export async function load(path, version = state.fetched.get(path)?.version) {
  const known = state.fetched.get(path) ?? { version, isLoading: false };
  const ticket = (known.ticket = Symbol());
  state.fetched.set(path, known);
  known.isLoading = true;
  const answer = await request(`/${state.campaign}${path}`);
  const isKnown = [200, 404, 422].includes(answer.status);
  if (!isKnown) await pause(RETRY_MILLISECONDS);
  if (known.ticket !== ticket) return;
  if (isKnown) Object.assign(known, { version, data: answer.status === 200 ? answer.data : null });
  known.isLoading = false;
  change();
}

/** Notes and scenes are their author's, not the table's, so their version is the time. */
export const everyMoment = () => Math.floor(Date.now() / 500);
