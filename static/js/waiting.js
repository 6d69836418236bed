// Telling the viewer that something is waiting on them.
import { announce } from "./dom.js";
import { DOUBLE_TAP_MS } from "./taps.js";

// The result of an action comes by the stream, a little before or after its answer.
const RESULT_MS = 2000;

const campaignName = () => document.getElementById("bar-title")?.textContent ?? "";
const [firstTitle, firstName] = [document.title, campaignName()];
const prompts = () => [...document.querySelectorAll(".prompt[data-says]")];
const watched = () => [...prompts(), ...document.querySelectorAll("#battles .battle")];
const known = new Set(watched().map(({ id }) => id));
// What has come since the viewer's own action began, and when that succeeded.
let added = [];
let actedAt = 0;

export function showWaitingCount(count) {
  const title = firstTitle.replace(firstName, campaignName);
  document.title = count ? `(${count}) ${title}` : title;
}

function update() {
  showWaitingCount(Number(document.getElementById("waiting-link")?.dataset.count ?? 0));
  for (const each of watched().filter(({ id }) => !known.has(id))) {
    known.add(each.id);
    added.push(each);
    // A finger that was on its way to something else must not answer it.
    if (each.matches(".prompt")) each.animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP_MS);
    if (each.dataset.says) announce(each.dataset.says);
  }
  if (Date.now() - actedAt < RESULT_MS) showOwnResult();
}

/** What your own action asks of you is brought into view. What other people's ask never moves the page. */
function showOwnResult() {
  const [focused, fresh] = [document.activeElement, added.filter((each) => each.isConnected)];
  added = [];
  htmx.trigger(document.body, "ownResult", { added: fresh });
  if (focused.matches("input, textarea, dialog[open] *")) return;
  const asked = fresh.find((each) => each.matches(".prompt"));
  asked?.closest("details")?.setAttribute("open", "");
  if (asked) asked.focus();
  else if (focused === document.body && prompts().length) prompts()[0].focus();
  else if (focused === document.body) document.getElementById("waiting")?.focus({ preventScroll: true });
}

update();
document.body.addEventListener("updated", update);
document.body.addEventListener("inStep", update);
document.body.addEventListener("acting", () => ([added, actedAt] = [[], 0]));
document.body.addEventListener("acted", () => {
  actedAt = Date.now();
  showOwnResult();
});
