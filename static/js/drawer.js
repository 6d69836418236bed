// The one dialog. Its contents are fetched when it opens, and again when something happens at the table.
import { syncConditions } from "./controls.js";
import { localizeTimes, on } from "./dom.js";
import { hasTypedText } from "./edits.js";
import { clearError, explain, showError } from "./errors.js";

const drawer = document.getElementById("drawer");
const body = document.getElementById("drawer-body");
let opener;
let wanted;
let refreshTimer;
let refreshes = 0;
let changedSinceAsked = false;

export function closeDrawer() {
  drawer.close();
}

/** A form's error is shown in the form, even if its drawer was closed while it was being sent. */
export function reopenDrawerOf(source) {
  if (body.contains(source) && !drawer.open) drawer.showModal();
}

function openDrawer(url, button) {
  opener = button;
  wanted = url;
  changedSinceAsked = false;
  clearError(button);
  // A failure is reported below.
  htmx.ajax("GET", url, { source: body, target: body, swap: "innerHTML" }).catch(() => {});
}

on("click", "[data-drawer]", (button) => openDrawer(button.dataset.drawer, button));

body.addEventListener("htmx:afterSwap", ({ target }) => {
  body.querySelectorAll("form").forEach(syncConditions);
  localizeTimes(body);
  if (target !== body) return;
  if (!drawer.open) drawer.showModal();
  body.querySelector("#roll-button")?.focus({ preventScroll: true });
  drawer.scrollTop = 0;
  drawer.dataset.url = wanted;
  htmx.trigger(document.body, "drawerOpened");
});

body.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.requestConfig.elt !== body || detail.successful) return;
  showError(opener, explain(opener, detail.xhr).message, { fades: true });
});

/** Draw an open drawer again. If a part of it listens for `stale`, that part makes the request instead. */
async function refresh() {
  const { url } = drawer.dataset;
  const isIdle = () => drawer.open && drawer.dataset.url === url && !body.querySelector("form.htmx-request");
  if (!isIdle()) return;
  if (body.querySelector("[hx-trigger*=stale]")) return htmx.trigger(body, "stale");
  const asked = ++refreshes;
  // If what it shows has gone, it stays as it is, and sending it gives the reason.
  const html = await fetch(url, { headers: { "HX-Request": "true" } }).then((answer) => answer.ok && answer.text(), () => "");
  if (!html || asked !== refreshes || !isIdle()) return;
  Idiomorph.morph(body, html, { morphStyle: "innerHTML" });
  htmx.process(body);
  htmx.trigger(body.firstElementChild, "htmx:afterSwap");
}

// An action's entry and its regions come together, and need only one request.
function refreshSoon() {
  changedSinceAsked = true;
  clearTimeout(refreshTimer);
  refreshTimer = setTimeout(refresh, 50);
}
for (const type of ["updated", "logged"]) document.body.addEventListener(type, refreshSoon);

// The table may have moved on while the drawer was on its way.
body.addEventListener("htmx:afterSettle", ({ target }) => target === body && changedSinceAsked && refreshSoon());

on("click", "[data-close-drawer]", closeDrawer);

// A tap outside closes it, unless something has been typed: that tap is more often a slip.
drawer.addEventListener("click", ({ target }) => {
  if (target === drawer && ![...body.querySelectorAll("form")].some(hasTypedText)) closeDrawer();
});

function emptyOnceIdle() {
  if (drawer.open) return;
  if (body.querySelector(".htmx-request")) setTimeout(emptyOnceIdle, 1000);
  else body.replaceChildren();
}

// A closed drawer is emptied only after a moment, since a number in it may be about to save itself.
drawer.addEventListener("close", () => setTimeout(emptyOnceIdle, 1000));
