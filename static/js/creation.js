// Filling in the stats on the blank sheet's form. Making a character in steps is in steps.js.
import { on } from "./dom.js";

const stats = () => [...document.querySelectorAll("[data-stat]")];

function set(select, value) {
  select.value = value;
  select.dispatchEvent(new Event("input", { bubbles: true }));
}

on("change", "[data-stat-line]", (line) => {
  const values = line.dataset.statLine.split(" ");
  stats().forEach((select, position) => set(select, values[position]));
});

// While keeping to the array, whichever stat had the picked value takes the one given up.
on("change", "[data-stat]", (picked) => {
  const other = stats().find((select) => select !== picked && select.value === picked.value);
  const array = stats().map((select) => select.querySelector("[selected]")?.value);
  const count = (values, value) => values.filter((each) => each === value).length;
  const givenUp = array.find((value) => count(stats().map((select) => select.value), value) < count(array, value));
  if (other && givenUp !== undefined && document.querySelector("[data-keep-array]:checked")) set(other, givenUp);
});
