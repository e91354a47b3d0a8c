// The page's state: who the visitor is, which chat is open, and what they do there.

import { $, $$, drawList, element, setChildren } from "./dom.js";
import { drawMessage, excerpt } from "./message.js";
import { closeApp, isAppOpen, showApp } from "./mini_app.js";
import { dialog, toast } from "./notices.js";

const RETRY_MILLISECONDS = 1500;
const NEAR_BOTTOM_PIXELS = 80;

const input = /** @type {HTMLTextAreaElement} */ ($("#text"));
const scroller = $("#scroller");
/** @type {Page} */
const page = { labels: {}, press, follow, reveal, replyTo, sendCommand };

/** @type {Scene} The page is inert until the first one comes. */
let scene;
/** @type {Place} Kept across a reload; on a first visit it comes with the scene. */
let place = JSON.parse(sessionStorage.getItem("place") ?? "null");
/** @type {Message | null} */
let replying = null;
let atBottom = true;
let sending = false;
/** @type {Map<string, HTMLElement>} */
let articles = new Map();
/** @type {Set<number>} */
let onePersonSeen = new Set();
/** @type {Map<string, string>} */
const drafts = new Map();

const openChat = () => scene.chats[place.chat];
/** @param {number | null} id */
const findMessage = (id) => openChat().messages.find((message) => message.id === id);

/** The open chat as the chosen person sees it. */
function visibleMessages() {
  const { messages, onePerson, order } = openChat();
  const byId = new Map([...messages, ...onePerson].map((message) => [message.id, message]));
  return order[place.person]?.flatMap((id) => byId.get(id) ?? []) ?? messages;
}

// Talking to the server

async function listen() {
  let seen = "";
  for (;;) {
    /** @type {State | null} */
    const state = await fetch(`/state?seen=${seen}`)
      .then((response) => response.json())
      .catch(() => null);
    if (state) {
      if (!seen) applyLabels(state.labels);
      seen = state.revision;
      accept(state.scene);
    } else {
      seen = "";
      showStatus(page.labels.offline);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}

/**
 * Resolves to the answer, or to null once the visitor has been told what went wrong.
 * @param {string} path
 * @param {Record<string, string | number | boolean | File | undefined>} fields
 * @returns {Promise<{ text?: string, alert?: boolean, url?: string, chat?: number } | null>}
 */
async function post(path, fields) {
  const body = new FormData();
  /** @type {typeof fields} */
  const where = { scene: place?.scene, person: place?.person, chat: place?.chat };
  for (const [name, value] of Object.entries({ ...where, ...fields })) {
    body.set(name, value instanceof File ? value : String(value ?? ""));
  }
  const answer = await fetch(path, { method: "POST", body })
    .then((response) => response.json())
    .catch(() => ({ error: "offline" }));
  if (answer.error) toast(page.labels[answer.error]);
  return answer.error ? null : answer;
}

/** @param {Scene | null} next */
function accept(next) {
  document.body.inert = !next;
  if (!next) {
    document.body.classList.remove("guided");
    closeApp();
    return showStatus(page.labels.starting);
  }
  scene = next;
  if (place?.scene !== scene.id) {
    const read = Object.entries(scene.chats).map(([id, chat]) => [id, chat.messages.at(-1)?.id]);
    const [person, chat] = [scene.people[0].id, scene.group.id];
    place = { scene: scene.id, person, chat, read: Object.fromEntries(read) };
    drafts.clear();
    input.value = "";
    document.body.classList.add("guided");
    return go(person, chat);
  }
  draw();
}

// What the visitor does

/**
 * @param {number} person
 * @param {number} chat
 * @param {string} [draft]
 */
function go(person, chat, draft) {
  drafts.set(`${place.person} ${place.chat}`, input.value);
  const isAnother = person !== place.person;
  Object.assign(place, { person, chat });
  if (isAnother && isAppOpen()) openApp();
  articles = new Map();
  atBottom = true;
  replyTo(null);
  setDraft(draft || drafts.get(`${person} ${chat}`) || "");
  $("#toast").hidden = true;
  draw();
}

/** @param {Record<string, File>} attachment */
async function send(attachment = {}) {
  const text = input.value;
  if (sending || !(text.trim() || Object.keys(attachment).length)) return;
  sending = atBottom = true;
  const parent = replying;
  const sent = await post("/send", { text, message: parent?.id, ...attachment });
  sending = false;
  // Meanwhile the visitor may have typed on, and the bot may have asked for another reply.
  if (sent && input.value.startsWith(text)) setDraft(input.value.slice(text.length));
  if (sent && replying === parent) replyTo(null);
}

/** @param {string} text */
function sendCommand(text) {
  atBottom = true;
  return post("/send", { text });
}

/**
 * @param {Message} message
 * @param {Key} key
 */
async function press(message, key) {
  if (key.url) return follow(key.url);
  if (key.web_app) return openApp(key.web_app.url);
  if (key.copy_text) return navigator.clipboard.writeText(key.copy_text.text);
  const answer = await post("/press", { message: message.id, data: key.callback_data });
  if (answer?.alert && answer.text) dialog(answer.text, page.labels.close);
  else if (answer?.text) toast(answer.text);
  if (answer?.url) await follow(answer.url);
}

/** @param {string} url */
async function follow(url) {
  if (/^https:\/\/t\.me\/\w+\?startapp=/.test(url)) {
    await openApp(url);
  } else if (/^(https?:\/\/)?t\.me\//.test(url)) {
    const answer = await post("/link", { url });
    if (answer?.chat) go(place.person, answer.chat);
  } else if (/^https?:\/\//.test(url)) {
    window.open(url, "_blank", "noreferrer");
  }
}

/** @param {string} [url] Of the button that opens it. The menu button has none. */
async function openApp(url) {
  const name = scene.people.find((person) => person.id === place.person)?.name;
  const answer = await post("/launch", { url });
  if (answer?.url) showApp(answer.url, `${scene.appLabel} · ${name}`);
}

/** @param {Message | null} message */
function replyTo(message) {
  replying = message;
  $("#replying").hidden = !message;
  if (!message) return;
  $("#replying .quote").replaceChildren(...excerpt(message, page.labels));
  input.focus();
}

/** @param {number | null} id */
function reveal(id) {
  const article = document.getElementById(`message-${id}`);
  atBottom = false;
  article?.scrollIntoView({ block: "center" });
  article?.animate({ opacity: [0.3, 1] }, 600);
}

/** @param {Hint} hint */
function tryHint({ person, chat, draft }) {
  document.body.classList.remove("guided");
  go(person, chat, draft);
  if (draft) input.focus();
}

/** @param {boolean} empty */
async function restart(empty) {
  const { confirm_restart, restart, restart_empty } = page.labels;
  if (await dialog(confirm_restart, empty ? restart_empty : restart, { mayDecline: true })) {
    await post("/restart", { empty });
  }
}

async function restartApp() {
  if (!(await post("/restart-app", {}))) return;
  document.body.classList.remove("guided");
  toast(page.labels.app_restarted);
}

/** @param {string} text */
function setDraft(text) {
  input.value = text;
  fitInput();
  showMenu(null);
}

// Drawing

/** @param {Labels} labels */
function applyLabels(labels) {
  page.labels = labels;
  document.documentElement.lang = labels.language;
  for (const node of $$("[data-text]")) {
    node.textContent = labels[node.dataset.text ?? ""];
  }
  for (const node of $$("[data-name]")) {
    node.ariaLabel = node.title = labels[node.dataset.name ?? ""];
  }
}

function draw() {
  drawMessages();
  drawSwitches();
  drawList($("#hints"), scene.hints, (hint) =>
    element(
      "button",
      { onclick: () => tryHint(hint) },
      hint.text,
      hint.draft && element("code", {}, hint.draft),
    ),
  );
  const pinned = findMessage(openChat().pinned);
  $("#pinned").hidden = !pinned;
  $("#pinned span").textContent = pinned?.text ?? "";
  const name = scene.people.find((person) => person.id === place.person)?.name;
  input.placeholder = `${page.labels.message} · ${name}`;
  $("#restart-app").textContent = `${page.labels.restart_app} · ${name}`;
  const { appLabel } = scene;
  Object.assign($("#open-app"), { hidden: !appLabel, title: appLabel, ariaLabel: appLabel });
  $("#restart-app").hidden = !scene.knowsOnePerson;
  showStatus(articles.size ? "" : page.labels.no_messages);
  sessionStorage.setItem("place", JSON.stringify(place));
}

function drawMessages() {
  const messages = visibleMessages();
  const before = articles;
  /** @param {Message} message */
  const articleOf = (message) => {
    const own = message.sender === place.person;
    const colour = scene.people.findIndex((person) => person.id === message.sender) + 1;
    const showName = !own && place.chat === scene.group.id;
    const parent = findMessage(message.replyTo);
    return drawMessage(message, { own, colour, showName, parent }, page);
  };
  articles = new Map(
    messages.map((message) => {
      const key = `${message.id} ${message.edits}`;
      return [key, before.get(key) ?? articleOf(message)];
    }),
  );
  setChildren($("#messages"), [...articles.values()]);
  // One in place of a card is already under the finger; any other comes at the bottom.
  const added = messages.filter(({ onePerson, replaces }) => onePerson && replaces === null);
  if (added.some(({ id }) => !onePersonSeen.has(id))) atBottom = true;
  onePersonSeen = new Set(added.map(({ id }) => id));
  const last = openChat().messages.at(-1);
  if (last && last.id > (place.read[place.chat] ?? 0)) {
    place.read[place.chat] = last.id;
    // A card pressed far above may answer with a new message, which must not go unseen.
    atBottom = true;
    if (last.forceReply) replyTo(last);
  }
  keepBottom();
}

function drawSwitches() {
  /** @param {number} sender */
  const isPerson = (sender) => scene.people.some(({ id }) => id === sender);
  /** @param {number} chat */
  const unread = (chat) =>
    scene.chats[chat].messages.filter(
      ({ id, sender }) => id > (place.read[chat] ?? 0) && !isPerson(sender),
    ).length;
  /** @param {number} count */
  const badge = (count) => count > 0 && element("mark", {}, String(count));
  // A private chat has its person's id.
  const people = scene.people.map((person) => ({
    ...person,
    current: person.id === place.person,
    count: unread(person.id),
  }));
  drawList($("#people"), people, ({ id, name, role, current, count }, index) =>
    element(
      "button",
      {
        ariaPressed: String(current),
        className: `colour-${index + 1}`,
        onclick: () => go(id, place.chat === scene.group.id ? place.chat : id),
      },
      element("b", {}, name),
      element("small", {}, role),
      badge(count),
    ),
  );
  const chats = [scene.group, { id: place.person, title: page.labels.private_chat }].map(
    (chat) => ({ ...chat, current: chat.id === place.chat, count: unread(chat.id) }),
  );
  drawList($("#chats"), chats, ({ id, title, current, count }) =>
    element(
      "button",
      { ariaPressed: String(current), onclick: () => go(place.person, id) },
      element("span", {}, title),
      badge(count),
    ),
  );
}

/** @param {string} beginning */
function showCommands(beginning) {
  const commands = openChat().commands.filter(([name]) => name.startsWith(beginning));
  drawList($("#commands"), commands, ([name, description]) => {
    const onclick = () => {
      if (typedCommand() === undefined) showMenu(null);
      else setDraft("");
      sendCommand(`/${name}`);
    };
    return element("button", { onclick }, element("b", {}, `/${name}`), description);
  });
  showMenu(commands.length ? $("#commands") : null);
}

function typedCommand() {
  return input.value.toLowerCase().match(/^\/(\w*)$/)?.[1];
}

/** @param {HTMLElement | null} shown */
function showMenu(shown) {
  for (const menu of $$(".menu")) menu.hidden = menu !== shown;
}

/** @param {string} text */
function showStatus(text) {
  Object.assign($("#status"), { textContent: text, hidden: !text });
}

function fitInput() {
  input.style.height = "auto";
  if (input.value) input.style.height = `${input.scrollHeight}px`;
}

function keepBottom() {
  if (atBottom) scroller.scrollTop = scroller.scrollHeight;
}

// Wiring

input.oninput = () => {
  fitInput();
  const typed = typedCommand();
  if (typed === undefined) showMenu(null);
  else showCommands(typed);
};
input.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  send();
};
document.onkeydown = (event) => event.key === "Escape" && showMenu(null);
$("#send").onclick = () => send();
$("#show-commands").onclick = () => ($("#commands").hidden ? showCommands("") : showMenu(null));
$("#attach").onclick = () => showMenu($("#attachments").hidden ? $("#attachments") : null);
for (const kind of ["photo", "file"]) {
  const picker = /** @type {HTMLInputElement} */ ($(`#${kind}`));
  $(`#pick-${kind}`).onclick = () => picker.click();
  picker.onchange = () => {
    showMenu(null);
    if (picker.files?.length) send({ [kind]: picker.files[0] });
    picker.value = "";
  };
}
$("#stop-replying").onclick = () => replyTo(null);
$("#pinned").onclick = () => reveal(openChat().pinned);
$("#open-app").onclick = () => openApp();
$("#show-guide").onclick = () => document.body.classList.add("guided");
$("#hide-guide").onclick = () => document.body.classList.remove("guided");
$("#restart-app").onclick = restartApp;
$("#restart").onclick = () => restart(false);
$("#restart-empty").onclick = () => restart(true);
scroller.onclick = () => showMenu(null);

// Only scrolling up lets go of the bottom: a picture that loads also moves the bottom away.
let lastTop = 0;
scroller.onscroll = () => {
  const { scrollTop, scrollHeight, clientHeight } = scroller;
  const near = scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM_PIXELS;
  atBottom = near || (atBottom && scrollTop >= lastTop);
  lastTop = scrollTop;
};
const sizes = new ResizeObserver(keepBottom);
sizes.observe($("#messages"));
sizes.observe(scroller);

listen();
