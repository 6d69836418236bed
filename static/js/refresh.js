// Redrawing the parts of the page that change, around whatever the person is doing.
import { localizeTimes } from "./dom.js";
import { showError } from "./errors.js";

const live = document.getElementById("live");
let running = false;
let wanted = false;
let outdated = false;

/** Ask for the page's parts again. Calls made while one is on its way become one more. */
export function refresh({ afterWrite = false } = {}) {
  if (!live) return;
  wanted = true;
  // An answer that left before our own write would briefly put the old value back.
  outdated ||= afterWrite && running;
  if (running) return;
  running = true;
  wanted = outdated = false;
  htmx.trigger(live, "refresh");
}

live?.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (outdated) detail.shouldSwap = false;
});

live?.addEventListener("htmx:afterRequest", ({ detail }) => {
  running = false;
  // Signed out, or no longer at this table.
  if ([401, 404].includes(detail.xhr.status) && !document.querySelector("[data-then].htmx-request, [data-leaving]")) location.reload();
  if (detail.successful && !outdated) {
    localizeTimes(document);
    htmx.trigger(document.body, "refreshed");
  }
  // htmx is still finishing with this request, and would drop another.
  if (wanted) setTimeout(refresh);
});

const typedIn = (node) =>
  [...(node.querySelectorAll?.("textarea, input:not([type], [data-max])") ?? [])].filter(
    (control) => control.form?.matches("[data-dirty]:not(.htmx-request, [data-saves-itself])") && control.value !== control.defaultValue,
  );

Object.assign(Idiomorph.defaults.callbacks, {
  beforeNodeMorphed: (node) => !node.matches?.("form[data-dirty], .htmx-request:not(.roll-foot)"),
  beforeAttributeUpdated: (name, node) => !(name === "open" && node.matches("details")),
  afterNodeMorphed(node, fresh) {
    // Idiomorph syncs a textarea's value, but not always the text that says what it started as.
    if (node.matches?.("textarea") && node.defaultValue !== fresh.defaultValue) node.defaultValue = fresh.defaultValue;
  },
  beforeNodeRemoved(node) {
    if (node.matches?.("output.error")) return false;
    const [control] = typedIn(node);
    if (control && !("orphaned" in control.form.dataset)) {
      control.form.dataset.orphaned = "";
      const message = "This was settled while you were typing. Copy anything you want to keep.";
      showError(control.form, message, { buttons: { Close: () => node.remove() } });
    }
    return !control;
  },
});
