// The count of prompts waiting on the viewer, in the tab's title and on a phone's tab bar.
import { announce } from "./dom.js";

const title = document.title;
const prompts = () => [...document.querySelectorAll(".prompt[data-says]")];
const known = new Set(prompts().map((prompt) => prompt.id));

export function showWaitingCount(count) {
  document.title = count ? `(${count}) ${title}` : title;
  const badge = document.getElementById("waiting-badge");
  if (badge) Object.assign(badge, { textContent: count, hidden: !count });
}

function update() {
  showWaitingCount(Number(document.getElementById("waiting")?.dataset.count ?? 0));
  for (const prompt of prompts().filter(({ id }) => !known.has(id))) {
    known.add(prompt.id);
    announce(prompt.dataset.says);
  }
}

update();
document.body.addEventListener("refreshed", update);
