// Moving about the table without loading a page: a phone's tabs, and whose sheet is showing.
import { on } from "./dom.js";
import { showError } from "./errors.js";
import { navigate } from "./stream.js";

const main = document.querySelector("main[data-tab]");
const KEPT = `tab ${location.pathname}`;
const scrolled = {};
// The character whose sheet was showing before the last link was followed.
let cameFrom;

function showTab(tab) {
  scrolled[main.dataset.tab] = main.scrollTop;
  main.dataset.tab = tab;
  sessionStorage.setItem(KEPT, tab);
  main.scrollTop = scrolled[tab] ?? 0;
  for (const button of document.querySelectorAll(".tabs button")) {
    button.setAttribute("aria-pressed", button.dataset.tab === tab);
  }
}

on("click", ".tabs button", (button) => {
  if (button.dataset.tab === main.dataset.tab) main.scrollTop = 0;
  showTab(button.dataset.tab);
});

on("click", "#ticker", (_ticker, { target }) => target.closest("button") || showTab("log"));

on("click", "a[data-show]", (link, event) => {
  if (event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  if (!navigator.onLine) {
    showError(link, "That can’t be opened until the connection is back.", { fades: true });
    return;
  }
  cameFrom = document.querySelector(".sheet")?.id.replace("sheet-", "");
  history.pushState(null, "", link.href);
  scrolled.side = document.querySelector(".side-column").scrollTop = 0;
  if (link.dataset.show) showTab(link.dataset.show);
  main.scrollTop = 0;
  navigate();
});

// The link that was followed has gone, and taken the focus with it.
document.body.addEventListener("navigated", () => {
  const next = document.querySelector(`#party-${cameFrom} a`) ?? document.querySelector(".sheet h2");
  if (document.activeElement === document.body) next?.focus({ preventScroll: true });
});

on("click", ".table #waiting-link", (link, event) => {
  event.preventDefault();
  if (Number(link.dataset.turns)) showTab("battle");
  else if (main.dataset.tab === "log") showTab("play");
  main.scrollTop = 0;
});

// With their character in the address, a player who is handed another doesn't find themselves playing it.
function pinCharacter() {
  const playing = document.getElementById("play")?.dataset.playing;
  if (playing && !location.search) history.replaceState(null, "", `?as=${playing}`);
}

/** A reload keeps the tab, unless it has gone. A link to the table starts where the server says. */
function firstTab() {
  const [{ type } = {}] = performance.getEntriesByType("navigation");
  const kept = document.querySelector(`.tabs [data-tab="${sessionStorage.getItem(KEPT)}"]`);
  if (type !== "navigate" && kept?.offsetParent) return kept.dataset.tab;
  // A fragment names the sheet, or a part of it.
  return location.hash === "#sheet" || (location.hash && location.search.includes("sheet=")) ? "side" : main.dataset.tab;
}

if (main) showTab(firstTab());
if (main) document.getElementById(location.hash.slice(1))?.scrollIntoView();
pinCharacter();
document.body.addEventListener("updated", pinCharacter);
if (main) addEventListener("popstate", navigate);

// Whoever has just set a battle up goes to it.
document.body.addEventListener("ownResult", ({ detail }) => detail.added.some((each) => each.matches(".battle")) && showTab("battle"));
