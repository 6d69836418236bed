// Filling in a new character's stats.
import { on } from "./dom.js";

const stats = () => [...document.querySelectorAll("[data-stat]")];
let before = stats().map((select) => select.value);

on("change", "[data-stat-line]", (line) => {
  const values = line.dataset.statLine.split(" ");
  stats().forEach((select, position) => (select.value = values[position]));
});

// While keeping to the array, whichever stat had the picked value takes the one given up.
on("change", "[data-stat]", (picked) => {
  const other = stats().find((select) => select !== picked && select.value === picked.value);
  if (other && document.querySelector("[data-keep-array]:checked")) other.value = before[stats().indexOf(picked)];
  before = stats().map((select) => select.value);
});
