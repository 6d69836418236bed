// Telling the viewer that something is waiting on them.
import { announce } from "./dom.js";

const title = document.title;
const prompts = () => [...document.querySelectorAll(".prompt[data-says]")];
const known = new Set(prompts().map((prompt) => prompt.id));
let hasJustActed = false;

export function showWaitingCount(count) {
  document.title = count ? `(${count}) ${title}` : title;
}

function update() {
  showWaitingCount(Number(document.getElementById("waiting-link")?.dataset.count ?? 0));
  const fresh = prompts().filter(({ id }) => !known.has(id));
  for (const prompt of fresh) {
    known.add(prompt.id);
    announce(prompt.dataset.says);
  }
  const focused = document.activeElement;
  if (hasJustActed && !focused.matches("input, textarea, dialog *")) {
    // What your own action asks of you is brought into view. What other people's ask never moves the page.
    if (fresh.length) fresh[0].focus();
    else if (focused === document.body && prompts().length) prompts()[0].focus();
    else if (focused === document.body) document.getElementById("waiting")?.focus({ preventScroll: true });
  }
  hasJustActed = false;
}

update();
document.body.addEventListener("acted", () => (hasJustActed = true));
document.body.addEventListener("refreshed", update);
