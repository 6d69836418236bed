// What changes in a form with data-saves-to is sent as it is typed. Until the server has it, it is kept on the device.
import "./controls.js";
import { on } from "./dom.js";
import { edited, fieldsOf, serverValue, valueOf } from "./edits.js";
import { encode } from "./encode.js";
import { explain } from "./errors.js";
import { jsonHeaders, mayPassLater } from "./requests.js";

const PAUSE_MS = 600;
const RETRY_MS = 4000;
const STORE = `unsaved ${document.querySelector("[data-draft-id]").dataset.draftId}`;
const WORDS = { saved: "Saved", saving: "Saving", offline: "Offline", refused: "Not saved" };

// By form: its address and its body, while they wait, and why they were refused.
const waiting = new Map();
const refusals = new Map();
// By form: all that it held when it was last read, and the parts of that which the server has yet to take.
const held = new WeakMap();
const unsaved = new WeakMap();
let [timer, sending, isOffline] = [];

export const isSaved = () => !waiting.size && !refusals.size;
export const isWaiting = () => waiting.size > 0;

function show() {
  for (const form of refusals.keys()) if (form.isConnected === false) refusals.delete(form);
  const state = isOffline ? "offline" : waiting.size ? "saving" : refusals.size ? "refused" : "saved";
  Object.assign(document.getElementById("saving"), { textContent: WORDS[state] }).dataset.state = state;
  const messages = isOffline ? ["The server can’t be reached. This is kept on your device, and will be sent when it can be."] : [...refusals.values()];
  Object.assign(document.getElementById("refusal"), { textContent: messages.join(" "), hidden: !messages.length });
  if (waiting.size) localStorage.setItem(STORE, JSON.stringify([...waiting.values()]));
  else localStorage.removeItem(STORE);
}

async function sendAll() {
  for (const [form, save] of waiting) {
    const answer = await fetch(save.url, { method: "PATCH", headers: jsonHeaders(), body: save.body }).catch(() => null);
    isOffline = mayPassLater(answer?.status);
    if (isOffline) break;
    refusals.delete(form);
    if (!answer.ok) {
      const xhr = { status: answer.status, responseText: await answer.text(), getResponseHeader: (name) => answer.headers.get(name) };
      refusals.set(form, `Not saved yet. ${explain(form, xhr).message}`);
    }
    if (waiting.get(form) !== save) continue;
    waiting.delete(form);
    if (!answer.ok) continue;
    unsaved.delete(form);
    for (const control of edited(form)) delete control.dataset.edited;
  }
}

/** Send all that waits, one at a time so that none overtakes another. */
export async function flush() {
  clearTimeout(timer);
  while (waiting.size) {
    await (sending ??= sendAll().finally(() => (sending = null)));
    if (isOffline) break;
  }
  show();
  clearTimeout(timer);
  if (isOffline) timer = setTimeout(flush, RETRY_MS);
  else htmx.trigger(document.body, "saved");
}

/** Take what a form holds for what the server has. */
export function startFrom(form) {
  held.set(form, JSON.parse(encode(form)));
}

// Only the touched parts are written, so that two tabs don't undo each other's work.
function note(form) {
  const [before, changes] = [held.get(form) ?? {}, unsaved.get(form) ?? {}];
  startFrom(form);
  for (const [name, value] of Object.entries(held.get(form))) {
    if (JSON.stringify(value) !== JSON.stringify(before[name])) changes[name] = value;
  }
  unsaved.set(form, changes);
  waiting.set(form, { url: form.dataset.savesTo, body: JSON.stringify(changes) });
  show();
  clearTimeout(timer);
  timer = setTimeout(flush, PAUSE_MS);
}

// After the handlers that show and hide parts of the form, which decide what is sent.
document.addEventListener("input", ({ target }) => target.form?.dataset.savesTo && note(target.form));
on("submit", "form[data-saves-to]", (_form, event) => event.preventDefault());
addEventListener("online", flush);
addEventListener("beforeunload", (event) => refusals.size && event.preventDefault());

export function start() {
  const unsent = JSON.parse(localStorage.getItem(STORE) ?? "[]");
  for (const form of document.querySelectorAll("form[data-saves-to]")) {
    // On a slow connection, people start typing before this has loaded.
    if (fieldsOf(form).some((control) => valueOf(control) !== serverValue(control))) note(form);
    else startFrom(form);
  }
  if (unsent.length) recover(unsent);
}

/** What an earlier page could not send. This one was drawn without it, so it is loaded again afterwards. */
async function recover(unsent) {
  for (const save of unsent) waiting.set({}, save);
  document.getElementById("pane").inert = true;
  document.body.addEventListener("saved", () => (refusals.size ? giveUp() : location.reload()), { once: true });
  await flush();
}

function giveUp() {
  document.getElementById("pane").inert = false;
  document.getElementById("refusal").textContent = [...refusals.values()].join(" ").replace("Not saved yet.", "Your last edit was not saved.");
  refusals.clear();
}
