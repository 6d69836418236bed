// Narrowing the rulebook to the moves that have some words in them.
import { on } from "./dom.js";

const plain = (text) => text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase();

function narrow() {
  const words = plain(document.querySelector("#rulebook-filter input").value).split(/\s+/).filter(Boolean);
  const sections = [...document.querySelectorAll("#rulebook section")];
  for (const section of sections) {
    const moves = [...section.querySelectorAll(".ruling")];
    for (const move of moves) {
      const parts = [section.querySelector("h2"), ...move.querySelectorAll("summary, .stack > :not(.actions)")];
      const text = plain(parts.map((each) => each.textContent).join(" "));
      move.hidden = !words.every((word) => text.includes(word));
    }
    section.hidden = words.length > 0 && moves.every((move) => move.hidden);
  }
  document.getElementById("nothing-found").hidden = sections.some((section) => !section.hidden);
}

on("input", "#rulebook-filter", narrow);
document.body.addEventListener("updated", narrow);
narrow();
