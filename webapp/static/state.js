// What the page knows. After any change to it the whole page is described again.

const NOTICE_MILLISECONDS = 6000;

/** @returns {Seat} */
const emptySeat = () => ({
  view: null,
  tab: "table",
  character: null,
  scene: null,
  chosen: new Set(),
  result: null,
  dismissed: new Set(),
  fetched: new Map(),
});

/** @type {State} */
export const state = {
  ...emptySeat(),
  campaigns: null,
  campaign: null,
  dialog: null,
  notice: "",
  refusal: "",
  isOffline: false,
  pending: 0,
};

let draw = () => {};
let noticeTimer = 0;

/** @param {() => void} listener */
export function onChange(listener) {
  draw = listener;
}

/** @param {Partial<State>} changes */
export function change(changes = {}) {
  Object.assign(state, changes);
  draw();
}

/** @param {number | null} campaign Nothing of the table before is kept. */
export function takeSeat(campaign) {
  change({ ...emptySeat(), campaign, dialog: null });
}

/** @param {string} notice */
export function notify(notice) {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => change({ notice: "" }), NOTICE_MILLISECONDS + 40 * notice.length);
  change({ notice });
}

/**
 * @param {string} title
 * @param {() => Child} content
 */
export function openDialog(title, content) {
  change({ dialog: { title, content }, notice: "" });
}

export function closeDialog() {
  change({ dialog: null, notice: "" });
}

/** @param {number | null} id */
export const characterWith = (id) => state.view?.characters.find((each) => each.id === id);

/** @param {number} id */
export const nameOf = (id) => characterWith(id)?.name ?? "";
