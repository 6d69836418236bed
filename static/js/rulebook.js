// Narrowing the rulebook to the moves that have some words in them.
import { on } from "./dom.js";
import { hasWords } from "./words.js";

function narrow() {
  const typed = document.querySelector("#rulebook-filter input").value.trim();
  const sections = [...document.querySelectorAll("#rulebook section")];
  for (const section of sections) {
    const moves = [...section.querySelectorAll(".ruling")];
    for (const move of moves) {
      const parts = [section.querySelector("h2"), ...move.querySelectorAll("summary, .stack > :not(.actions)")];
      move.hidden = !hasWords(parts.map((each) => each.textContent).join(" "), typed);
    }
    section.hidden = typed !== "" && moves.every((move) => move.hidden);
  }
  document.getElementById("nothing-found").hidden = sections.some((section) => !section.hidden);
}

on("input", "#rulebook-filter", narrow);
document.body.addEventListener("updated", narrow);
narrow();

// A link to a move opens it.
document.getElementById(location.hash.slice(1))?.closest(".ruling")?.setAttribute("open", "");
