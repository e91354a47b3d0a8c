// Sending actions, one at a time and each of them once.

import { mayPass, pause, request } from "./api.js";
import { accept } from "./following.js";
import { change, closeDialog, notify, state } from "./state.js";
import { noteAnAction } from "./stray_clicks.js";
import { words } from "./words.js";

const ATTEMPTS = 20;
const RETRY_MILLISECONDS = 1000;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * While another is on its way it is taken for a double tap. Resolves to null if it was not done.
 * @param {Action} action
 * @returns {Promise<Done | null>}
 */
export async function act(action) {
  return state.pending ? null : inTurn(() => send(action));
}

/**
 * For what is rightly tapped several times running.
 * @template T
 * @param {() => Promise<T>} work
 */
export function inTurn(work) {
  change({ pending: state.pending + 1 });
  const done = queue.then(work).finally(() => change({ pending: state.pending - 1 }));
  queue = done.catch(console.error);
  return done;
}

/**
 * @param {Action} action
 * @returns {Promise<Done | null>}
 */
export async function send(action) {
  const { view, dialog } = state;
  if (!view) return null;
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const body = { key, revision: view.revision, basis: view.basis, action };
  let answer = await request(`/${view.id}/actions`, { body });
  for (let attempt = 1; mayPass(answer) && attempt < ATTEMPTS; attempt++) {
    await pause(RETRY_MILLISECONDS);
    answer = await request(`/${view.id}/actions`, { body });
  }
  const { view: fresh, error, question, said, card } = answer.data;
  if (fresh) accept(fresh);
  if (error) notify(mayPass(answer) ? words.unconfirmed : error);
  if (error || view.id !== state.campaign) return null;
  if (!question) noteAnAction();
  if (!question && state.dialog === dialog) closeDialog();
  if (!question) change({ result: said && card ? { id: card, text: said } : null });
  if (said && !card) notify(said);
  return answer.data;
}
