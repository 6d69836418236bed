// The log's column, the viewer's own buttons on open rolls, and a phone's copy of the latest entry.
import { announce, localizeTimes, on } from "./dom.js";

const log = document.getElementById("log");
const toLatest = document.getElementById("to-latest");
// Whether the reader is at the end, and so wants to be carried along.
let following = true;

/** Take a frame from the stream: entry `seq`, after new drawings of any that it changed. */
export function addEntries(html, seq) {
  if (!log) return;
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  localizeTimes(parsed.content);
  for (const entry of [...parsed.content.children]) {
    const old = document.getElementById(entry.id);
    if (old) {
      old.replaceWith(entry);
    } else if (Number(entry.dataset.seq) === seq) {
      // In a tab that isn't showing, it would wait to tumble until that was opened.
      if (log.offsetParent) entry.dataset.fresh = "";
      log.append(entry);
      announce(entry.dataset.says);
      toLatest.hidden = following;
    } else {
      continue;
    }
    htmx.process(entry);
  }
  copyLatest(true);
  placeOffers();
}

export function keepUp() {
  if (following) log.scrollTop = log.scrollHeight;
}

function copyLatest(isFresh = false) {
  const copy = log.lastElementChild?.cloneNode(true);
  if (!copy) return;
  copy.removeAttribute("id");
  if (isFresh) copy.dataset.fresh = "";
  copy.querySelector("footer").remove();
  // A roll's buttons stay in reach for a few entries more.
  const slot = [...log.children].slice(-4).map((entry) => entry.querySelector("[data-offers]")).findLast(Boolean);
  if (slot && !copy.querySelector("[data-offers]")) copy.appendChild(slot.cloneNode()).dataset.named = "";
  document.querySelector("#ticker ol").replaceChildren(copy);
}

function placeOffers() {
  for (const slot of document.querySelectorAll("[data-offers]")) {
    const offer = document.querySelector(`#offers [data-roll="${slot.dataset.offers}"]`);
    const markup = offer?.innerHTML ?? "";
    if ("named" in slot.dataset) slot.dataset.named = offer?.dataset.name ?? "";
    if (slot.placed === markup) continue;
    slot.innerHTML = slot.placed = markup;
    htmx.process(slot);
  }
  keepUp();
}

localizeTimes(document);

function setStar(star, isStarred) {
  [star.ariaPressed, star.value] = [isStarred, !isStarred];
}

// Starring writes no entry, so the page's redraw says which of the latest have a star.
function placeStars() {
  const { since, seqs } = document.getElementById("stars").dataset;
  for (const star of log.querySelectorAll(".star")) {
    const { seq } = star.closest(".entry").dataset;
    if (Number(seq) > Number(since)) setStar(star, seqs.split(" ").includes(seq));
  }
}

on("htmx:beforeSend", "#log .star", (star) => (star.sent = star.value));
on("htmx:afterRequest", "#log .star", (star, { detail }) => detail.successful && setStar(star, star.sent === "true"));

if (log) {
  let lastTop = 0;
  log.addEventListener("scroll", () => {
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
    // Only scrolling up leaves the end: growing content must not count as leaving it.
    following = atEnd || (following && log.scrollTop >= lastTop);
    lastTop = log.scrollTop;
    if (following) toLatest.hidden = true;
  });
  on("click", "#to-latest", () => {
    following = true;
    keepUp();
  });
  on("animationend", "#log [data-fresh]", (entry) => delete entry.dataset.fresh);
  log.addEventListener("htmx:load", () => {
    localizeTimes(log);
    placeOffers();
  });
  document.body.addEventListener("refreshed", placeOffers);
  document.body.addEventListener("refreshed", placeStars);
  new ResizeObserver(keepUp).observe(log);
  document.fonts.ready.then(keepUp);
  copyLatest();
  placeOffers();
}
