// The picture that the MC is showing. It opens by itself once, but never over someone who is in the middle of something.
import { on } from "./dom.js";

const FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=file])";
const TYPING_MS = 10_000;

const dialog = document.getElementById("shown");
const isTv = document.body.matches(".tv");
// A TV beside the MC's own page shares its browser, and must not share what that has closed.
const [storage, CLOSED] = isTv ? [sessionStorage, "closed on the TV"] : [localStorage, `closed ${document.body.dataset.member}`];

const showing = () => document.getElementById("shown-banner").dataset.showing;

// When the person last went to a field or typed in one.
let typedAt = -Infinity;
for (const type of ["focusin", "input"]) on(type, FIELDS, () => (typedAt = performance.now()));

/** An empty box that has merely been left with the focus doesn't count. */
function isTyping() {
  const field = document.activeElement;
  return field.matches(FIELDS) && (field.value || performance.now() - typedAt < TYPING_MS);
}

const isOnItsPage = () => document.querySelector(`#picture [data-image="${showing().split(" ")[0]}"]`);

function open() {
  dialog.showModal();
  dialog.querySelector(".stage").focus();
}

const dismiss = () => storage.setItem(CLOSED, showing());

function follow() {
  // Nothing may cover a pause.
  if (!showing() || (document.getElementById("paused") && !dialog.isAskedFor)) return dialog.close();
  // It waits for a drawer to close.
  if (document.querySelector("dialog[open]") || storage.getItem(CLOSED) === showing()) return;
  // The banner offers it instead.
  if (isTyping() || isOnItsPage()) dismiss();
  else open();
}

if (dialog) {
  on("click", "[data-view-shown]", () => {
    dialog.isAskedFor = Boolean(document.getElementById("paused"));
    open();
  });
  on("click", "[data-close-shown], #shown a", () => {
    dismiss();
    dialog.close();
  });
  dialog.addEventListener("cancel", dismiss);
  dialog.addEventListener("close", () => (dialog.isAskedFor = false));
  on("close", "#drawer", follow);
  document.body.addEventListener("updated", follow);
  follow();
}
