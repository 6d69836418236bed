// A blind spend as it is being built. The sums are done here, so that a draft never leaves the device.
import { on } from "./dom.js";

const pointsOn = (row) => Math.max(0, parseInt(row.querySelector("[data-max]").value, 10) || 0);

/** The points left: on each option, only what is beyond the car's tag comes out of the budget. */
function left(form, extraOn) {
  const byOption = new Map();
  for (const row of form.querySelectorAll("[data-option]")) {
    const soFar = byOption.get(row.dataset.option) ?? -Number(row.dataset.free);
    byOption.set(row.dataset.option, soFar + pointsOn(row) + (row === extraOn));
  }
  const spent = [...byOption.values()].reduce((sum, points) => sum + Math.max(0, points), 0);
  return Number(form.dataset.budget) - spent;
}

function show(form) {
  const rows = [...form.querySelectorAll("[data-option]")];
  const total = (...kinds) => rows.filter((row) => kinds.includes(row.dataset.does)).reduce((sum, row) => sum + pointsOn(row), 0);
  const { inflicts, suffers } = form.dataset;
  const effects = [
    inflicts && `Inflict ${Math.max(0, Number(inflicts) + total("harm", "chaos"))}`,
    suffers && `suffer ${Math.max(0, Number(suffers) + total("chaos") - total("armor", "guard"))}`,
  ].filter(Boolean);
  const remaining = left(form);
  form.querySelector("[data-left]").textContent = remaining < 0 ? `${-remaining} too many` : `${remaining} left`;
  form.querySelector("[data-effect]").textContent = effects.length ? `${effects.join(" · ")}, before other spends` : "";
  // Not `disabled`, which would drop the focus of someone using the keyboard.
  for (const row of rows) row.querySelector('[data-step="1"]').ariaDisabled = left(form, row) < 0;
}

const showAll = () => document.querySelectorAll("form.spend").forEach(show);

on("input", "form.spend", show);
// A draft fills the form only after this event.
on("restoring", "form.spend", (form) => queueMicrotask(() => show(form)));
on("reverted", "form.spend", show);
on("htmx:confirm", "form.spend", (form, event) => {
  const remaining = left(form);
  if (remaining > 0 && !confirm(`You have ${remaining} left to spend. Seal it anyway?`)) event.preventDefault();
});
for (const type of ["updated", "drawerOpened"]) document.body.addEventListener(type, showAll);
showAll();
