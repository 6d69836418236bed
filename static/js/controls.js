// Small behaviours of form controls.
import { enter, on } from "./dom.js";

on("click", "[data-step]:not([aria-disabled=true])", (button) => {
  const input = button.parentElement.querySelector("input");
  const next = (parseInt(input.value.replace("−", "-"), 10) || 0) + Number(button.dataset.step);
  enter(input, Math.max(Number(input.dataset.min), Math.min(Number(input.dataset.max), next)));
});

on("click", "[data-suggests]", (button) => enter(button.closest(".field").querySelector("input, textarea"), button.dataset.suggests));

on("click", "form .clock [data-sets]", (wedge) => {
  const select = wedge.closest("form").querySelector("select:enabled");
  if (select) enter(select, wedge.dataset.sets);
});

// Typed dice that are folded away must not be sent.
on("toggle", "details[data-clears]", (details) => {
  const inputs = details.querySelectorAll("input");
  if (details.open) inputs[0].focus();
  else for (const input of inputs) input.value = "";
});

on("input", "details[data-clears] input", (die) => die.value && die.nextElementSibling?.focus());

on("click", ".prompt button[name]", (button) => {
  const text = button.form.elements.text;
  if (text) text.required = "needsText" in button.dataset;
});

// execCommand, because plain HTTP has no navigator.clipboard.
on("click", "[data-copy]", (button) => {
  button.previousElementSibling.select();
  if (document.execCommand("copy")) button.textContent = "Copied";
});

/** A fieldset with data-when="name" is in play only while that field is one of data-is, or none of data-is-not. */
export function syncConditions(form) {
  for (const fieldset of form.querySelectorAll("fieldset[data-when]")) {
    const { when, is, isNot } = fieldset.dataset;
    const named = [...form.elements].filter((control) => control.name === when && !fieldset.contains(control));
    const values = named.filter((control) => !control.matches(":disabled, :is([type=checkbox], [type=radio]):not(:checked)")).map(({ value }) => value);
    const applies = is === undefined ? !values.includes(isNot) : is.split("\n").some((value) => values.includes(value));
    fieldset.hidden = fieldset.disabled = !applies;
  }
}

on("input", "form", syncConditions);
const syncAll = () => document.querySelectorAll("form").forEach(syncConditions);
document.body.addEventListener("updated", syncAll);
syncAll();

on("click", "[data-print]", () => print());
