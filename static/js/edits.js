// Which controls hold something that the server doesn't have yet. Updates leave their values alone, and only theirs.
import { on } from "./dom.js";

const TEXT = "textarea, input:not([type], [data-max], [data-clears] *)";

export const isText = (control) => control.matches(TEXT);
export const isEdited = (control) => "edited" in control.dataset;
export const edited = (form) => [...(form.elements ?? [])].filter(isEdited);
export const hasTypedText = (form) => edited(form).some((control) => isText(control) && control.value !== startingText(control));
export const valueOf = (control) => (["checkbox", "radio"].includes(control.type) ? control.checked : control.value);

/** What a control is for: its name and, for a box or a radio button, the value that it stands for. */
export const identityOf = (control) => (typeof valueOf(control) === "boolean" ? `${control.name}=${control.value}` : control.name);

/** The text that its editor started from, by which the server can tell if someone else has changed it. */
export function startingText(control) {
  return control.dataset.previous ?? control.defaultValue;
}

export function markEdited(control) {
  // Picking one of a group changes the others too.
  const group = control.type === "radio" ? [...control.form.elements].filter(({ name }) => name === control.name) : [control];
  for (const each of group) each.dataset.edited = "";
  if ("guarded" in control.dataset) control.dataset.previous ??= control.defaultValue;
}

/** Put a control back to what the server last sent. */
export function revert(control) {
  delete control.dataset.edited;
  delete control.dataset.previous;
  if (control.options) control.value = serverValue(control);
  else if (typeof valueOf(control) === "boolean") control.checked = control.defaultChecked;
  else if (control.type !== "file" && control.value !== control.defaultValue) control.value = control.defaultValue;
}

export function serverValue(control) {
  if (control.options) return ([...control.options].find((option) => option.defaultSelected) ?? control.options[0])?.value;
  return typeof valueOf(control) === "boolean" ? control.defaultChecked : control.defaultValue;
}

export const fieldsOf = (form) => [...(form.elements ?? [])].filter((control) => control.matches("input, select, textarea"));

on("input", "form :is(input, select, textarea)", markEdited);
