// Lists in a form that grow and shrink. A new row is a copy of the form's template of that kind.
import { enter, on, parse } from "./dom.js";

// Above the number of any row that the server has drawn.
const FIRST_NEW = 100;

// What has been added and removed is kept in a field that isn't sent, so that a draft brings the rows back too.
const stepsOf = (form) => JSON.parse(form.elements["-rows"].value || "[]");
const find = (form, attribute, name) => form.querySelector(`[${attribute}="${CSS.escape(name)}"]`);

function apply(form, { list, kind, removed }, number) {
  // An update from the server knows nothing of these rows, and would take them away.
  form.dataset.busy = "";
  if (removed) return Object.assign(find(form, "data-row", removed) ?? {}, { hidden: true, disabled: true });
  const blank = find(form, "data-kind", kind)?.innerHTML ?? "";
  const row = parse(blank.replaceAll("__row__", `${list}.${FIRST_NEW + number}`)).firstElementChild;
  if (!row) return;
  row.dataset.added = "";
  find(form, "data-rows", list)?.lastElementChild.before(row);
  return row;
}

function take(form, step) {
  const steps = stepsOf(form);
  const row = apply(form, step, steps.length);
  enter(form.elements["-rows"], JSON.stringify([...steps, step]));
  return row;
}

on("click", "[data-add-row]", (button) => {
  const row = take(button.form, { list: button.closest("[data-rows]").dataset.rows, kind: button.dataset.addRow });
  button.closest(".actions")?.parentElement.removeAttribute("open");
  row.scrollIntoView({ block: "nearest" });
  // A number would bring up a phone's keyboard for nothing.
  row.querySelector("input:not([type=hidden], [data-max]), select, button").focus();
});

on("click", "[data-remove-row]", (button) => {
  const row = button.closest("[data-row]");
  take(button.form, { removed: row.dataset.row });
  row.parentElement.querySelector(":scope > button, :scope > .add-row > summary").focus();
});

on("restoring", "form", (form, { detail: fields }) => {
  const steps = fields.find(({ place }) => place === "-rows#0")?.value;
  JSON.parse(steps || "[]").forEach((step, number) => apply(form, step, number));
});

on("reverted", "form:has([data-rows])", (form) => {
  form.elements["-rows"].value = "";
  for (const row of form.querySelectorAll("[data-row]")) {
    if ("added" in row.dataset) row.remove();
    else row.hidden = row.disabled = false;
  }
});
