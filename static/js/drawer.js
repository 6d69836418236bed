// The one dialog. Its contents are fetched when it opens, and live updates never touch it.
import { syncConditions } from "./controls.js";
import { localizeTimes, on } from "./dom.js";
import { clearError, explain, showError } from "./errors.js";

const drawer = document.getElementById("drawer");
const body = document.getElementById("drawer-body");
let opener;

export function closeDrawer() {
  drawer.close();
}

export function openDrawer(url, button) {
  opener = button;
  clearError(button);
  // A failure is reported below.
  htmx.ajax("GET", url, { source: body, target: body, swap: "innerHTML" }).catch(() => {});
}

on("click", "[data-drawer]", (button) => openDrawer(button.dataset.drawer, button));

body.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target !== body) return;
  body.querySelectorAll("form").forEach(syncConditions);
  localizeTimes(body);
  if (!drawer.open) drawer.showModal();
  body.querySelector("#roll-button")?.focus({ preventScroll: true });
  drawer.scrollTop = 0;
});

body.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.requestConfig.elt !== body || detail.successful) return;
  const error = showError(opener, explain(opener, detail.xhr).message);
  setTimeout(() => error.remove(), 8000);
});

on("click", "[data-close-drawer]", closeDrawer);

// A tap outside closes it, unless that would throw away something typed.
drawer.addEventListener("click", ({ target }) => {
  const typed = [...body.querySelectorAll("textarea, input:not([type], [data-max])")];
  if (target === drawer && typed.every((control) => control.value === control.defaultValue)) closeDrawer();
});

drawer.addEventListener("close", () => {
  // Wait for a number that is still about to save itself.
  setTimeout(() => drawer.open || body.replaceChildren(), 1000);
});
