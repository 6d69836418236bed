// The picture that the MC is showing. It opens by itself once, but never over someone who is in the middle of something.
import { on } from "./dom.js";

const dialog = document.getElementById("shown");
const isTv = document.body.matches(".tv");
// A TV beside the MC's own page shares its browser, and must not share what that has closed.
const [storage, CLOSED] = isTv ? [sessionStorage, "closed on the TV"] : [localStorage, `closed ${document.body.dataset.member}`];

const showing = () => document.getElementById("shown-banner").dataset.showing;

function isOccupied() {
  const isTyping = document.activeElement.matches("textarea, select, input:not([type=checkbox], [type=radio], [type=file])");
  const hasItOpen = document.querySelector(`#picture [data-image="${showing().split(" ")[0]}"]`);
  return isTyping || hasItOpen || document.querySelector("#drawer[open]");
}

function open() {
  dialog.showModal();
  dialog.querySelector(".stage").focus();
}

const dismiss = () => storage.setItem(CLOSED, showing());

function follow() {
  // Nothing may cover a pause.
  if (!showing() || (document.getElementById("paused") && !dialog.isAskedFor)) return dialog.close();
  if (dialog.open || storage.getItem(CLOSED) === showing()) return;
  // The banner offers it instead.
  if (isOccupied()) dismiss();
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
  document.body.addEventListener("updated", follow);
  follow();
}
