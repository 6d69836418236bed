// Morphing regions into the page, around whatever the person is doing.
import { localizeTimes, parse } from "./dom.js";
import { hasTypedText, identityOf, isEdited, isText, revert, serverValue, valueOf } from "./edits.js";
import { showError } from "./errors.js";

// Scripts set these, so the server's markup knows nothing of them.
// An empty `details` is one that Idiomorph has just made, to go round something that was already on the page.
const OUR_ATTRIBUTES = { open: "details:not(:empty)", hidden: "[data-when]", disabled: "[data-when]", "data-unsent-edit": "form", style: ".stage, .pin" };
const ORPHANED = "This was settled while you were typing. Copy anything you want to keep.";
const OVERTAKEN = "Someone changed this before your change could be saved, so theirs stands.";

let isNavigating = false;
const overtaken = [];

export const digests = () => [...document.querySelectorAll("[data-region]")].map(({ dataset }) => dataset.region).sort();

/** It throws if the page lacks a region's place. */
export function applyRegions(html) {
  morphAll([...parse(html).children]);
}

/** Take the regions of a whole page, drawn for another sheet. */
export function applyPage(page) {
  isNavigating = true;
  try {
    morphAll([...page.querySelectorAll("[data-region]:not([data-region] *)")]);
  } finally {
    isNavigating = false;
  }
}

function morphAll(regions) {
  for (const fresh of regions) {
    const { id } = fresh;
    Idiomorph.morph(document.getElementById(id), fresh);
    htmx.process(document.getElementById(id));
    localizeTimes(document.getElementById(id));
  }
  for (const form of overtaken.splice(0)) showError(form, OVERTAKEN, { fades: true });
  htmx.trigger(document.body, "updated");
}

/** Note what the server has now, and leave the value as it was typed. */
function updateBeneath(control, fresh) {
  control.disabled = fresh.disabled;
  if (control.options) {
    const { value } = control;
    if (control.innerHTML !== fresh.innerHTML) control.replaceChildren(...fresh.children);
    if ([...control.options].some((option) => option.value === value)) control.value = value;
  } else if (typeof valueOf(control) === "boolean") {
    Object.assign(control, { defaultChecked: fresh.defaultChecked, checked: control.checked });
  } else {
    control.defaultValue = fresh.defaultValue;
  }
}

function beforeControlMorphed(control, fresh) {
  // A row with no id can become another row, whose control this edit was not meant for.
  if (identityOf(control) !== identityOf(fresh)) {
    revert(control);
  } else if ("unsentEdit" in control.form.dataset && !isText(control) && serverValue(control) !== serverValue(fresh)) {
    // A number set while offline was worked out from one that no longer stands.
    revert(control);
    delete control.form.dataset.unsentEdit;
    overtaken.push(control.form);
  } else {
    updateBeneath(control, fresh);
  }
  return !isEdited(control);
}

/** A form that has lost its cause stays for as long as it holds someone's words. */
function keepOrphan(form, node) {
  if ("orphaned" in form.dataset) return;
  form.dataset.orphaned = "";
  for (const region of [node, ...node.querySelectorAll("[data-region]")]) delete region.dataset.region;
  for (const button of form.querySelectorAll("button")) button.disabled = true;
  showError(form, ORPHANED, { buttons: { Close: () => htmx.trigger(form, "discarded") && node.remove() } });
}

Object.assign(Idiomorph.defaults.callbacks, {
  beforeNodeMorphed(node, fresh) {
    if (!(node instanceof Element)) return true;
    if (node.matches("[data-busy], output.error")) return false;
    if (node.matches(".htmx-request")) fresh.classList.add("htmx-request");
    if (node.matches("[data-orphaned]")) delete node.dataset.orphaned;
    return isEdited(node) ? beforeControlMorphed(node, fresh) : true;
  },
  beforeAttributeUpdated: (name, node) => !(name in OUR_ATTRIBUTES && node.matches(OUR_ATTRIBUTES[name])),
  afterNodeMorphed(node, fresh) {
    // Idiomorph syncs a textarea's value, but not always the text that says what it started as.
    if (node.matches?.("textarea") && node.defaultValue !== fresh.defaultValue) node.defaultValue = fresh.defaultValue;
  },
  beforeNodeRemoved(node) {
    if (!(node instanceof Element)) return true;
    if (node.matches("output.error, #draft-kept")) return false;
    // Otherwise its draft keeps what was typed.
    const forms = isNavigating ? [] : [node, ...node.querySelectorAll("form")];
    const typedIn = forms.find((form) => form.matches("form:not(.htmx-request, [data-saves-itself])") && hasTypedText(form));
    if (typedIn) keepOrphan(typedIn, node);
    return !typedIn;
  },
});
