// The page's frame: its tabs, its dialog, and what shows when there is no table.

import { h, render } from "./dom.js";
import { follow, start, wake } from "./following.js";
import { masterTab, selectionBar } from "./master.js";
import { notesTab } from "./notes.js";
import { dock, isAsked } from "./results.js";
import { scenesTab } from "./scenes.js";
import { sheetTab } from "./sheet.js";
import { change, closeDialog, onChange, state } from "./state.js";
import { dropStrayClicks } from "./stray_clicks.js";
import { tableTab } from "./table.js";
import { connect, showBackButton, wantedCampaign } from "./telegram.js";
import { button, card, hint, iconButton, loading } from "./widgets.js";
import { words } from "./words.js";

const REFRESH_MILLISECONDS = 500;

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const modal = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

/** @type {number | string | null} */
let shownTurn = null;

/** @type {(view: View) => Record<string, [string, string, () => Child]>} */
const tabsOf = (view) => ({
  table: ["🗺", words.tableTab, () => tableTab(view)],
  sheet: ["📜", words.sheetTab, () => sheetTab(view, state.character)],
  ...(view.isMaster && {
    master: ["🎩", words.masterTab, () => masterTab(view)],
    scenes: ["🎬", words.scenesTab, scenesTab],
  }),
  notes: ["📝", words.notesTab, notesTab],
});

function draw() {
  const { view, dialog, isOffline, pending } = state;
  document.body.ariaBusy = String(pending > 0);
  const offline = isOffline && h("p", { class: "offline", role: "status" }, words.offline);
  render(page, [offline, view ? tableFrame(view) : h("main", { key: "lobby" }, lobby())]);
  render(
    modal,
    dialog && [
      h(
        "header",
        { class: "line" },
        h("h2", { id: "dialog-title", class: "wide" }, dialog.title),
        iconButton("✕", words.close, closeDialog),
      ),
      notice(),
      h("div", { key: dialog, class: "content" }, dialog.content()),
    ],
  );
  if (dialog && !modal.open) modal.showModal();
  if (!dialog && modal.open) modal.close();
  showBackButton(Boolean(wayBack()));
  showANewTurn();
}

/** The map and the turn's buttons are at the top, and the viewer may be reading the results. */
function showANewTurn() {
  const fight = state.view?.fight;
  const turn = fight ? (fight.turns.length ? fight.turn : "another's") : null;
  const isNews = turn !== shownTurn && (shownTurn === null || typeof turn === "number");
  if (isNews && state.tab === "table") page.querySelector("main")?.scrollTo(0, 0);
  shownTurn = turn;
}

/** @param {View} view */
function tableFrame(view) {
  const tabs = tabsOf(view);
  const open = state.tab in tabs ? state.tab : "table";
  const isOwnTurn = Boolean(view.fight?.turns.length);
  const switches = Object.entries(tabs).map(([tab, [sign, label]]) =>
    h(
      "button",
      {
        key: tab,
        class: tab === "table" && isOwnTurn && "calling",
        "aria-current": tab === open && "page",
        onclick: () => change({ tab, notice: "", scene: tab === open ? null : state.scene }),
      },
      h("span", { "aria-hidden": "true" }, sign),
      label,
    ),
  );
  const selection = open === "master" && selectionBar(view);
  const title = hasOthers() ? button(`‹ ${view.title}`, () => follow(null)) : view.title;
  return [
    h("main", { key: `${open} ${state.scene}` }, h("h1", {}, title), tabs[open][2]()),
    !state.dialog && notice(),
    // A small screen has room for both only when somebody is waiting for the GM.
    (!selection || isAsked(view)) && dock(view),
    selection,
    h("nav", {}, switches),
  ];
}

function lobby() {
  const { campaigns, campaign, refusal } = state;
  const listed = campaigns?.map(({ id, title }) =>
    button(title, () => follow(id), { class: "person" }),
  );
  if (refusal) return card("", h("p", { role: "alert" }, refusal), listed);
  if (campaign || !listed) return loading();
  return card(words.campaigns, listed.length ? listed : hint(words.noCampaigns));
}

function notice() {
  const onclick = () => change({ notice: "" });
  return state.notice && h("p", { class: "notice prose", role: "alert", onclick }, state.notice);
}

const hasOthers = () => (state.campaigns?.length ?? 0) > 1;

function wayBack() {
  if (state.dialog) return closeDialog;
  if (state.tab === "scenes" && state.scene) return () => change({ scene: null });
  if (state.tab !== "table") return () => change({ tab: "table" });
  return state.campaign && hasOthers() ? () => follow(null) : null;
}

dropStrayClicks();
modal.onclick = ({ target }) => {
  // Not where it would lose typed text.
  if (target === modal && !modal.querySelector("textarea")) closeDialog();
};
modal.oncancel = closeDialog;
document.onvisibilitychange = () => document.hidden || wake();
window.ononline = wake;
setInterval(() => {
  const isTicking = state.tab === "table" && state.view?.timer?.seconds;
  if (!document.hidden && (isTicking || ["notes", "scenes"].includes(state.tab))) change();
}, REFRESH_MILLISECONDS);

onChange(draw);
connect(() => wayBack()?.());
draw();
start(wantedCampaign);
