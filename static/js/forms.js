// Every write by a form or a button: sent as JSON, done once however often it is tried, and never losing what was typed.
import { syncConditions } from "./controls.js";
import { isInSight, on } from "./dom.js";
import { addressOf, dropDraft, moveToTray, saveDraft, saveNow } from "./drafts.js";
import { closeDrawer, reopenDrawerOf } from "./drawer.js";
import { edited, fieldsOf, hasTypedText, isEdited, isText, revert, valueOf } from "./edits.js";
import { encode } from "./encode.js";
import { clearError, explain, showError } from "./errors.js";
import { csrfHeader, jsonHeaders, mayPassLater, newKey } from "./requests.js";

// Long enough for the stream to bring the result of a save.
const SETTLE_MS = 1500;

// By form or button: the latest try, with the values that it sent.
const attempts = new WeakMap();
const isWrite = (detail) => (detail.requestConfig ?? detail).verb !== "get";
const savesItself = (source) => "savesItself" in source.dataset;
const valuesOf = (source) => new Map(fieldsOf(source).map((control) => [control, valueOf(control)]));

htmx.defineExtension("json", {
  encodeParameters: (_xhr, _parameters, source) => attempts.get(source)?.body ?? null,
});

// Pressing a button in an error must not first blur the text, which would save it over the other person's.
on("mousedown", ".error button, [data-discard]", (_button, event) => event.preventDefault());

// A second tap while the first is on its way is the same tap. A second save waits, to start from the first one's result.
document.addEventListener("htmx:confirm", (event) => {
  const attempt = attempts.get(event.detail.elt);
  if (!isWrite(event.detail) || !attempt?.isInFlight) return;
  event.preventDefault();
  attempt.isFollowed = true;
});

// A text that was saved in mid-sentence and then put back as it was gives no change event.
on("focusout", "form[data-saves-itself]", (form) => {
  if (hasTypedText(form) && !attempts.get(form)?.isInFlight && !form.querySelector(".error")) saveNow(form);
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (!isWrite(detail)) return;
  const source = detail.elt;
  const submitter = detail.triggeringEvent?.submitter;
  const hasFile = source.enctype === "multipart/form-data";
  attempts.set(source, { submitter, body: hasFile ? new FormData(source) : encode(source, submitter), sent: valuesOf(source) });
  Object.assign(detail.headers, csrfHeader());
  // The browser gives a form with a file its own type, and a big file needs its time.
  if (hasFile) detail.timeout = 0;
  else detail.headers["Content-Type"] = "application/json";
  clearError(source);
  if (savesItself(source)) return;
  detail.headers["Idempotency-Key"] = source.idempotencyKey ??= newKey();
  saveDraft(source);
  htmx.trigger(document.body, "acting");
});

// On the request itself, since the stream may take its form off the page before the answer comes.
document.addEventListener("htmx:beforeSend", ({ detail }) => {
  if (!isWrite(detail)) return;
  const [{ xhr }, source] = [detail, detail.requestConfig.elt];
  const attempt = Object.assign(attempts.get(source), { isInFlight: true });
  noteSent(attempt.sent);
  xhr.addEventListener("loadend", () => {
    attempt.isInFlight = false;
    if (xhr.status < 200 || xhr.status >= 300) return failed(source, xhr);
    succeeded(source, xhr);
    if (attempt.isFollowed && savesItself(source) && edited(source).length) saveNow(source);
  });
});

/** If a save's answer is lost, the server may have its text, which is then no conflict with someone else. */
function noteSent(sent) {
  for (const [control, value] of sent) if ("guarded" in control.dataset) (control.sentTexts ??= new Set()).add(value.trim());
}

// A page that is reloaded or put away mid-sentence saves the sentence. Only a keepalive request outlives it.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return;
  for (const form of document.querySelectorAll("form[data-saves-itself]")) {
    // One that is showing an error waits for the person's decision.
    if (!edited(form).length || form.querySelector(".error")) continue;
    const sent = valuesOf(form);
    noteSent(sent);
    fetch(addressOf(form), { method: "PATCH", headers: jsonHeaders(), body: encode(form), keepalive: true })
      .then((answer) => answer.ok && saved(form, sent))
      .catch(() => {});
  }
});

// Once the page has caught up, whatever could not be saved is sent again.
document.body.addEventListener("inStep", () => {
  for (const form of document.querySelectorAll("form[data-unsent-edit]")) saveNow(form);
  for (const message of document.querySelectorAll(".error[data-offline] .message")) {
    message.textContent = "The connection was down, so that may not have gone through.";
  }
});

// A number waits a moment for more taps before it is sent, and its form may be gone by then.
document.body.addEventListener("navigating", () => {
  for (const form of document.querySelectorAll("form[data-saves-itself]")) if (edited(form).length && !hasTypedText(form)) saveNow(form);
});

function succeeded(source, xhr) {
  const { sent } = attempts.get(source);
  if (savesItself(source)) return saved(source, sent);
  if (source.dataset.then) {
    dropDraft(source);
    document.body.dataset.leaving = "";
    return location.assign(source.dataset.then.replace("{id}", JSON.parse(xhr.responseText || "{}").id));
  }
  // A button that is only one step of its drawer's form leaves the rest as it is.
  if ("keepsDrawer" in source.dataset) return void delete source.idempotencyKey;
  // A drawer's form keeps its key, so that it can never act twice.
  if (source.closest("dialog")) closeDrawer();
  else delete source.idempotencyKey;
  const form = source.closest("form");
  if (form) clear(form, source === form ? sent : valuesOf(form));
  htmx.trigger(document.body, "acted");
}

function saved(form, sent) {
  delete form.dataset.unsentEdit;
  for (const [control, value] of sent) {
    if ("guarded" in control.dataset) control.dataset.previous = value;
    control.sentTexts?.clear();
    if (valueOf(control) === value) delete control.dataset.edited;
  }
  saveDraft(form);
  form.dataset.justSaved = "";
  if (form.closest("#tray") && !edited(form).length) form.remove();
  // The stream says nothing if the save changed nothing, as when “+2” was typed over 2.
  clearTimeout(form.settling);
  form.settling = setTimeout(() => {
    const settled = fieldsOf(form).filter((control) => !isEdited(control));
    if (!document.hidden && document.querySelector("#connection[data-state=live]")) settled.forEach(revert);
    delete form.dataset.justSaved;
  }, SETTLE_MS);
}

/** Empty a form of what it sent, and leave what has been typed since. */
function clear(form, sent) {
  for (const control of fieldsOf(form)) {
    const [before, now] = [sent.get(control), control.value];
    if (isText(control) && now !== before) control.value = now.startsWith(before) ? now.slice(before.length).trimStart() : now;
    else if (!control.matches("[data-stays]")) revert(control);
  }
  syncConditions(form);
  saveDraft(form);
  if ("orphaned" in form.dataset) form.remove();
}

function failed(source, xhr) {
  const { message, code, errors } = explain(source, xhr);
  const { submitter } = attempts.get(source);
  const again = () => (source.elements ? resubmit(source, submitter) : source.click());
  const isTemporary = mayPassLater(xhr.status);
  reopenDrawerOf(source);
  if (savesItself(source)) {
    source.toggleAttribute("data-unsent-edit", isTemporary);
    if (source.closest("#tray")) source.hidden = false;
    if (hasTypedText(source) && !isInSight(source)) {
      delete source.dataset.unsentEdit;
      return moveToTray(source);
    }
  }
  // It may have gone through. The key is kept, so trying again can't do it twice.
  if (isTemporary) {
    const buttons = source.isConnected ? { "Try again": again } : {};
    return showError(source, message, { buttons, closes: !savesItself(source) }).toggleAttribute("data-offline", !xhr.status);
  }
  delete source.idempotencyKey;
  saveDraft(source);
  if (code === "edit-conflict") return showConflict(source, errors, again);
  if (code === "key-reused") return showError(source, "Your first try did go through. Look at the log before sending this one.");
  // A refused number goes back to the server's. What was typed or ticked in any other form stays.
  if (savesItself(source) && !hasTypedText(source)) fieldsOf(source).forEach(revert);
  showError(source, message, { fades: !source.closest("dialog") && !edited(source).length });
}

function showConflict(form, errors, again) {
  const [[name, [theirs]]] = Object.entries(errors);
  const text = form.elements[name];
  const saving = (value) => () => {
    Object.assign(text, { value: value() }).dataset.previous = theirs;
    again();
  };
  if (text.sentTexts?.delete(theirs)) return saving(() => text.value)();
  showError(form, "Someone else changed this while you were writing. Theirs now reads:", {
    quote: theirs,
    buttons: {
      "Keep both": saving(() => `${theirs}\n\n${text.value}`),
      "Keep mine": saving(() => text.value),
      "Keep theirs": saving(() => theirs),
    },
  });
}

function resubmit(form, submitter) {
  if (savesItself(form)) saveNow(form);
  else form.requestSubmit(submitter);
}
