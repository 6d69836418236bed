// Typed text stays on the device until the server has it, through a closed drawer, a reload or a dead network.
import { syncConditions } from "./controls.js";
import { element, on } from "./dom.js";
import { edited, fieldsOf, hasTypedText, identityOf, isText, markEdited, revert, serverValue, valueOf } from "./edits.js";

const PREFIX = `draft ${document.body.dataset.member} `;
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const tray = document.getElementById("tray");
// The forms that have been offered their draft, and the keys of the drafts that this page answers for.
const seen = new WeakSet();
const ours = new Set();

export const saveNow = (form) => htmx.ajax("PATCH", addressOf(form), { source: form }).catch(() => {});
export const addressOf = (form) => ["post", "patch", "put"].map((verb) => form.getAttribute(`hx-${verb}`)).find(Boolean);

const keys = new WeakMap();

/** Where a form's draft is stored. The key is remembered, since the form's response can come after its drawer has gone. */
function keyOf(form) {
  const drawer = form.closest("dialog")?.dataset.url ?? "";
  if (form.isConnected || !keys.has(form)) keys.set(form, form.dataset.draft ?? `${PREFIX}${addressOf(form)} ${form.id} ${drawer}`);
  return keys.get(form);
}

/** Tells one control from the others of its form, however many rows the form gains or loses. */
function placeOf(control) {
  const alike = fieldsOf(control.form).filter((each) => identityOf(each) === identityOf(control));
  return `${identityOf(control)}#${alike.indexOf(control)}`;
}

const read = (key) => JSON.parse(localStorage.getItem(key));

/** Ticks and numbers are quick to give again, so they make a draft only in a form that asks for it. */
function isWorthKeeping(form) {
  return hasTypedText(form) || ("keepsNumbers" in form.dataset && edited(form).some((control) => valueOf(control) !== serverValue(control)));
}

export function saveDraft(form) {
  if (!form.matches("form:not([data-no-draft])") || !addressOf(form)) return;
  if (!isWorthKeeping(form)) return dropDraft(form);
  // Real dice are for one roll only.
  const controls = edited(form).filter((control) => !control.matches("[type=file], [data-clears] *"));
  const fields = controls.map((control) => ({ place: placeOf(control), value: valueOf(control), previous: control.dataset.previous }));
  const draft = { fields, at: Date.now(), idempotencyKey: form.idempotencyKey, isAnswer: form.matches(".prompt") };
  if ("savesItself" in form.dataset) {
    const text = controls.find(isText);
    const label = [form.closest(".sheet")?.querySelector("h2"), text.labels[0].firstChild].filter(Boolean);
    draft.save = { url: addressOf(form), name: text.name, label: label.map((each) => each.textContent.trim()).join(" · ") };
  }
  ours.add(keyOf(form));
  localStorage.setItem(keyOf(form), JSON.stringify(draft));
}

export function dropDraft(form) {
  if (form.matches("form")) localStorage.removeItem(keyOf(form));
}

function restore(form) {
  seen.add(form);
  const key = keyOf(form);
  const draft = read(key);
  if (!draft || (!form.dataset.draft && cardFor(key))) return;
  ours.add(key);
  // If it did get through before, sending it again does nothing.
  form.idempotencyKey = draft.idempotencyKey;
  form.dispatchEvent(new CustomEvent("restoring", { detail: draft.fields }));
  const controls = new Map(fieldsOf(form).map((control) => [placeOf(control), control]));
  for (const { place, value, previous } of draft.fields) {
    const control = controls.get(place);
    if (!control) continue;
    control[typeof value === "boolean" ? "checked" : "value"] = value;
    if (previous !== undefined) control.dataset.previous = previous;
    markEdited(control);
    control.closest("details")?.setAttribute("open", "");
  }
  syncConditions(form);
  if (!isWorthKeeping(form)) discard(form);
  else if (draft.save) saveNow(form);
  else if (form.closest("dialog")) form.prepend(document.getElementById("draft-notice").content.cloneNode(true));
}

function discard(form) {
  delete form.idempotencyKey;
  dropDraft(form);
  fieldsOf(form).forEach(revert);
  form.dispatchEvent(new CustomEvent("reverted"));
  syncConditions(form);
  form.querySelector("#draft-kept")?.remove();
  if (tray.contains(form)) form.remove();
}

const cardFor = (key) => [...tray.querySelectorAll("form")].find(({ dataset }) => dataset.draft === key);

function fromTemplate(id, key) {
  const card = document.getElementById(id).content.firstElementChild.cloneNode(true);
  card.dataset.draft = key;
  return card;
}

/** A text that saves itself, but whose form is out of sight, is sent from a card that shows only if that fails. */
function addCard(key) {
  const { url, name, label } = read(key).save;
  const card = fromTemplate("draft-card", key);
  card.setAttribute("hx-patch", url);
  card.querySelector("label").prepend(element("b", label));
  card.querySelector("textarea").name = name;
  tray.append(card);
  htmx.process(card);
  restore(card);
}

export function moveToTray(form) {
  const key = keyOf(form);
  fieldsOf(form).forEach(revert);
  if (read(key) && !cardFor(key)) addCard(key);
}

function restoreAll() {
  const forms = [...document.forms].filter(addressOf);
  for (const form of forms) if (!seen.has(form)) restore(form);
  const shown = new Set(forms.map(keyOf));
  for (const key of ours) if (!shown.has(key) && read(key)?.save) addCard(key);
}

// Another tab has found this one's draft and saved it, so that is now the text to carry on from.
addEventListener("storage", ({ key, oldValue, newValue }) => {
  const form = [...document.querySelectorAll("form[data-saves-itself]")].find((each) => keyOf(each) === key);
  const text = form?.querySelector("[data-guarded][data-edited]");
  if (text && oldValue && !newValue) text.dataset.previous = JSON.parse(oldValue).fields[0].value;
});

on("input", "form", saveDraft);
on("discarded", "form", discard);
on("click", "[data-discard]", (button) => discard(button.form));
for (const type of ["updated", "drawerOpened"]) document.body.addEventListener(type, restoreAll);

export function restoreDrafts() {
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
    if (Date.now() - read(key).at > KEPT_MS) localStorage.removeItem(key);
    else ours.add(key);
  }
  // A restored text is sent at once, so htmx must have wired its form up.
  htmx.process(document.body);
  restoreAll();
  if (document.getElementById("waiting")) showSettledAnswers();
}

/** What was typed into a prompt that has gone since. */
function showSettledAnswers() {
  const shown = new Set([...document.forms].filter(addressOf).map(keyOf));
  for (const key of [...ours].filter((each) => !shown.has(each) && read(each)?.isAnswer)) {
    const card = fromTemplate("settled-card", key);
    card.querySelector("textarea").defaultValue = read(key).fields.find(({ place }) => place.startsWith("text#"))?.value ?? "";
    tray.append(card);
  }
}
