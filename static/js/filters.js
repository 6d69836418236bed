// Narrowing a list to what has some words in it. It is this page's alone, so it is done again after each update.
import { on } from "./dom.js";
import { hasWords } from "./words.js";

// By the filter's id. An update puts a select back as the server drew it.
const facets = new Map();

/** An item's text, without the buttons and labels that every item has. */
function textOf(item) {
  const copy = item.cloneNode(true);
  for (const part of copy.querySelectorAll(".actions, select, dt")) part.remove();
  return copy.textContent;
}

function apply(list) {
  const filter = document.getElementById(`filter-${list.id}`);
  const select = filter?.querySelector("select");
  if (select) select.value = facets.get(filter.id) ?? "";
  if (select?.selectedIndex < 0) select.value = "";
  const typed = filter?.querySelector("input").value.trim() ?? "";
  const fits = (item) =>
    (!select?.value || item.dataset.facets.split("|").includes(select.value)) && (!typed || hasWords(textOf(item), typed));
  const items = [...list.querySelectorAll(":scope > [data-facets]")];
  const found = items.filter((item) => !item.toggleAttribute("data-filtered-out", !fits(item))).length;
  const status = filter?.querySelector("[role=status]");
  const count = typed || select?.value ? `${found || "None"} of ${items.length}` : "";
  if (status && status.textContent !== count) status.textContent = count;
}

const applyAll = () => document.querySelectorAll("[data-filtered]").forEach(apply);

/** Show all of the list that an item is in. */
export function unfilter(item) {
  const filter = document.getElementById(`filter-${item.parentElement.id}`);
  if (!filter) return;
  facets.delete(filter.id);
  filter.querySelector("input").value = "";
  applyAll();
}

on("input", ".filter", (filter) => {
  facets.set(filter.id, filter.querySelector("select")?.value ?? "");
  applyAll();
});
// In a drawer, Enter would send the form.
on("keydown", ".filter input", (_input, event) => event.key === "Enter" && event.preventDefault());
for (const type of ["updated", "htmx:afterSwap"]) document.body.addEventListener(type, applyAll);
