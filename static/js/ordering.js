// The drawer that puts a list in order. Rows move round the one that is held, so that it keeps the focus and the pointer.
import { on } from "./dom.js";

const nameOf = (row) => row.querySelector("bdi").textContent;

function changed(list, says) {
  // An update from the server would put them back.
  list.dataset.busy = "";
  list.closest("form").querySelector("[role=status]").textContent = says;
}

function shift(row, way) {
  const neighbour = way === "up" ? row.previousElementSibling : row.nextElementSibling;
  if (!neighbour) return;
  row[way === "up" ? "after" : "before"](neighbour);
  const rows = [...row.parentElement.children];
  changed(row.parentElement, `${nameOf(row)} is ${rows.indexOf(row) + 1} of ${rows.length}.`);
}

on("click", "[data-shifts]", (button) => {
  shift(button.closest("li"), button.dataset.shifts);
  button.scrollIntoView({ block: "nearest" });
});

on("click", "[data-sorts-by-name]", (button) => {
  const list = button.form.querySelector(".ordering");
  const { compare } = new Intl.Collator([], { numeric: true });
  list.append(...[...list.children].sort((one, other) => compare(nameOf(one), nameOf(other))));
  changed(list, "Sorted by name.");
});

on("pointerdown", ".ordering .handle", (handle, event) => {
  event.preventDefault();
  handle.setPointerCapture(event.pointerId);
  handle.parentElement.dataset.held = "";
});

on("pointermove", ".ordering [data-held]", (row, { clientY }) => {
  while (clientY < row.previousElementSibling?.getBoundingClientRect().bottom - 8) shift(row, "up");
  while (clientY > row.nextElementSibling?.getBoundingClientRect().top + 8) shift(row, "down");
  row.scrollIntoView({ block: "nearest" });
});

on("lostpointercapture", ".ordering [data-held]", (row) => delete row.dataset.held);
