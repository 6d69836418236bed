// A form as the JSON that the API takes. `stats.cool` and `hx.0.value` nest, `dice[]` makes a list and `answers.0[]` a list of lists,
// data-null sends null, data-json what its value stands for,
// and neither a name that starts with a dash nor a choice marked data-unsent is sent.
import { fieldsOf, serverValue, startingText, valueOf } from "./edits.js";

export function encode(source, submitter) {
  // Numbered rows that were left out leave holes in their list.
  return JSON.stringify(build(source, submitter), (_key, value) => (Array.isArray(value) ? value.flat(0) : value));
}

function build(source, submitter) {
  const body = {};
  const controls = source.elements ? [...source.elements].filter(isSent) : [source];
  // From all its fields, since an unticked box is a change to its list too.
  const changed = new Set(fieldsOf(source).filter((control) => valueOf(control) !== serverValue(control)).map((control) => control.name));
  for (const control of [...controls, submitter]) {
    if (!control?.name || ("changedOnly" in source.dataset && !changed.has(control.name))) continue;
    put(body, control);
    if ("guarded" in control.dataset) (body.previous ??= {})[control.name] = startingText(control);
  }
  return body;
}

function isSent(control) {
  if (!control.name || control.name.startsWith("-") || control.matches("button, :disabled")) return false;
  if ("unsent" in (control.selectedOptions?.[0] ?? control).dataset) return false;
  return !["checkbox", "radio"].includes(control.type) || control.checked || isFlag(control);
}

function isFlag(control) {
  return control.type === "checkbox" && !control.hasAttribute("value");
}

function put(body, control) {
  const text = "json" in control.dataset ? JSON.parse(control.value) : control.value;
  const value = isFlag(control) ? control.checked : "null" in control.dataset ? null : text;
  const path = control.name.replace(/\[\]$/, "").split(".");
  const last = path.pop();
  const steps = control.name.endsWith("[]") ? [...path, last] : path;
  let holder = body;
  path.forEach((key, depth) => (holder = holder[key] ??= /^\d+$/.test(steps[depth + 1]) ? [] : {}));
  if (!control.name.endsWith("[]")) holder[last] = value;
  else if (value !== "" || "keepsPlace" in control.dataset) (holder[last] ??= []).push(value);
  // A hidden, empty member makes sure that the list is sent even when it has nothing in it.
  else if (control.type === "hidden") holder[last] ??= [];
}
