// Every write: sent as JSON, done once however often it is tried, and never losing what was typed.
import { on } from "./dom.js";
import { closeDrawer, openDrawer } from "./drawer.js";
import { encode } from "./encode.js";
import { clearError, explain, showError } from "./errors.js";
import { refresh } from "./refresh.js";

// By form or button: the latest try, with its idempotency key.
const attempts = new WeakMap();
const isWrite = (detail) => (detail.requestConfig ?? detail).verb !== "get";
const savesItself = (source) => "savesItself" in source.dataset;

htmx.defineExtension("json", {
  encodeParameters: (_xhr, _parameters, source) => attempts.get(source)?.body ?? null,
});

// A form that is being filled in is left alone by live updates.
on("input", "form", (form) => (form.dataset.dirty = ""));

// Pressing a button in an error must not first blur the text, which would save it over the other person's.
on("mousedown", ".error button", (_button, event) => event.preventDefault());

// A second tap while the first is on its way is the same tap.
document.addEventListener("htmx:confirm", (event) => {
  const { elt: source } = event.detail;
  if (isWrite(event.detail) && source.matches(".htmx-request") && !savesItself(source)) event.preventDefault();
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (!isWrite(detail)) return;
  const source = detail.elt;
  const submitter = detail.triggeringEvent?.submitter;
  const key = attempts.get(source)?.key ?? newKey();
  const hasFile = source.enctype === "multipart/form-data";
  attempts.set(source, { key, submitter, body: hasFile ? new FormData(source) : encode(source, submitter), values: valuesOf(source) });
  // The browser gives a form with a file its own type, and a big file needs its time.
  if (hasFile) detail.timeout = 0;
  else detail.headers["Content-Type"] = "application/json";
  if (!savesItself(source)) detail.headers["Idempotency-Key"] = key;
  clearError(source);
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const source = detail.requestConfig.elt;
  if (!isWrite(detail)) return;
  if (detail.successful) succeeded(source, detail.xhr);
  else failed(source, detail.xhr);
});

// A page that is reloaded or put away mid-sentence saves the sentence. Only a keepalive request outlives it.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return;
  for (const form of document.querySelectorAll("form[data-saves-itself][data-dirty][hx-patch]")) {
    const values = valuesOf(form);
    const headers = { "Content-Type": "application/json", ...JSON.parse(document.body.getAttribute("hx-headers")) };
    fetch(form.getAttribute("hx-patch"), { method: "PATCH", headers, body: encode(form), keepalive: true })
      .then((answer) => answer.ok && settle(form, values))
      .catch(() => {});
  }
});

function succeeded(source, xhr) {
  if (source.dataset.then) {
    source.dataset.leaving = "";
    location.assign(source.dataset.then.replace("{id}", JSON.parse(xhr.responseText || "{}").id));
    return;
  }
  const { values, submitter } = attempts.get(source);
  if (savesItself(source)) settle(source, values);
  // A drawer's form keeps its key, so that it can never act twice.
  else if (source.closest("dialog")) closeDrawer();
  else reset(source.closest("form") ?? source, source);
  if (submitter?.dataset.thenDrawer) openDrawer(submitter.dataset.thenDrawer, submitter);
  if (!savesItself(source)) htmx.trigger(document.body, "acted");
  refresh({ afterWrite: true });
}

function settle(form, values) {
  const guarded = form.querySelector("[data-guarded]");
  if (guarded) guarded.dataset.previous = values[[...form.elements].indexOf(guarded)];
  if (JSON.stringify(valuesOf(form)) === JSON.stringify(values)) delete form.dataset.dirty;
  form.dataset.justSaved = "";
}

function reset(form, source) {
  attempts.delete(source);
  delete form.dataset.dirty;
  const staying = [...form.querySelectorAll("[data-stays]:checked")];
  form.reset?.();
  for (const box of staying) box.checked = true;
  if ("orphaned" in form.dataset) form.remove();
}

function failed(source, xhr) {
  const { message, code, errors } = explain(source, xhr);
  const { submitter } = attempts.get(source);
  const again = () => (source.elements ? resubmit(source, submitter) : source.click());
  if (!xhr.status || xhr.status >= 500) {
    // It may have gone through. The key is kept, so trying again can't do it twice.
    showError(source, message, { buttons: { "Try again": again } });
    return;
  }
  attempts.delete(source);
  if (code === "edit-conflict") {
    const [[name, [theirs]]] = Object.entries(errors);
    const text = source.elements[name];
    const saving = (value) => () => {
      text.value = value();
      again();
    };
    text.dataset.previous = theirs;
    showError(source, "Someone else changed this while you were writing. Theirs now reads:", {
      quote: theirs,
      buttons: {
        "Keep both": saving(() => `${theirs}\n\n${text.value}`),
        "Keep mine": again,
        "Keep theirs": saving(() => theirs),
      },
    });
  } else if (code === "key-reused") {
    showError(source, "Your first try did go through. Look at the log before sending this one.");
  } else {
    const error = showError(source, message);
    if (!source.closest("dialog") && !source.querySelector("textarea, input:not([type], [data-max])")) {
      // Nothing was typed, so the control goes back to the truth and the message fades.
      delete source.dataset.dirty;
      setTimeout(() => error.remove(), 12_000);
    }
  }
  refresh();
}

function resubmit(form, submitter) {
  if (savesItself(form)) htmx.trigger(form, "change");
  else form.requestSubmit(submitter);
}

function valuesOf(source) {
  return [...(source.elements ?? [])].map((control) => (control.type === "checkbox" ? control.checked : control.value));
}

// Not crypto.randomUUID, which plain HTTP doesn't have.
function newKey() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");
}
