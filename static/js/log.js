// The log's column, the viewer's own buttons on open rolls, and a phone's copy of the latest entry.
import { announce, localizeTimes, on, parse } from "./dom.js";

// The table's log, or the TV's few latest entries.
const list = document.querySelector("[data-log]");
const log = document.getElementById("log");
const toLatest = document.getElementById("to-latest");
// Whether the reader is at the end, and so wants to be carried along.
let following = true;
let lastTop = 0;
const isAtEnd = () => log.scrollHeight - log.scrollTop - log.clientHeight < 40;

/** Where the stream is to carry on from. */
export function lastEntry() {
  const { seq, id } = list?.lastElementChild?.dataset ?? {};
  return seq ? { after: seq, entry: id } : list ? { after: 0 } : {};
}

export function addEntry(html) {
  const entry = parse(html).firstElementChild;
  // Only a log in view animates its dice. A hidden one would do so late, when its tab is opened.
  if (log?.offsetParent) entry.dataset.fresh = "";
  list.append(entry);
  while (list.children.length > Number(list.dataset.most)) list.firstElementChild.remove();
  announce(entry.dataset.says);
  if (log) toLatest.hidden = following;
  placed([entry], true);
  htmx.trigger(document.body, "entryAdded", { entry });
  // An open drawer may show what this entry changed, though no region does.
  if (entry.dataset.kind !== "note") htmx.trigger(document.body, "logged");
}

/** Take new drawings of earlier entries: struck through, revised, starred, revealed or withdrawn. */
export function amendEntries(html) {
  const entries = [...parse(html).children].filter((entry) => document.getElementById(entry.id) || makeRoomFor(entry));
  for (const entry of entries) {
    const old = document.getElementById(entry.id);
    const hadFocus = old.contains(document.activeElement);
    old.replaceWith(entry);
    if ("withdrawn" in entry.dataset) entry.remove();
    if (hadFocus) entry.querySelector(".star")?.focus({ preventScroll: true });
  }
  placed(entries, false);
}

/** A revealed entry goes where it was made, unless the page doesn't reach back that far. */
function makeRoomFor({ id, dataset }) {
  const entries = [...list.querySelectorAll(":scope > [data-seq]")];
  const before = entries.findLast((each) => Number(each.dataset.seq) < Number(dataset.seq));
  before?.after(Object.assign(document.createElement("li"), { id }));
  return before;
}

function placed(entries, isFresh) {
  for (const entry of entries) {
    localizeTimes(entry);
    htmx.process(entry);
  }
  if (!log) return;
  copyLatest(isFresh);
  placeOffers();
}

function keepUp() {
  if (following) log.scrollTop = log.scrollHeight;
}

export function followLog() {
  following = true;
  keepUp();
}

/** Start reading at an earlier place, if what comes after it is more than fits. */
export function scrollLogTo(item) {
  log.scrollTop = lastTop = item.offsetTop;
  toLatest.hidden = following = isAtEnd();
  keepUp();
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
  // A button is for a role, a member, or whoever is playing a character.
  const actsAs = document.getElementById("play").dataset.actsAs.trim().split(" ");
  const isOurs = (button) => button.dataset.for.split(" ").some((who) => actsAs.includes(who));
  for (const slot of document.querySelectorAll("[data-offers]")) {
    const offer = document.getElementById(`offer-${slot.dataset.offers}`);
    const buttons = [...(offer?.children ?? [])];
    const markup = buttons.filter(isOurs).map((button) => button.outerHTML).join(" ");
    if ("named" in slot.dataset) slot.dataset.named = offer?.dataset.name ?? "";
    if (slot.placed === markup) continue;
    slot.innerHTML = slot.placed = markup;
    htmx.process(slot);
  }
  keepUp();
}

localizeTimes(document);

if (log) {
  log.addEventListener("scroll", () => {
    // Only scrolling up leaves the end: growing content must not count as leaving it.
    following = isAtEnd() || (following && log.scrollTop >= lastTop);
    lastTop = log.scrollTop;
    if (following) toLatest.hidden = true;
  });
  on("click", "#to-latest", followLog);
  on("animationend", "#log [data-fresh]", (entry) => delete entry.dataset.fresh);
  log.addEventListener("htmx:load", () => {
    localizeTimes(log);
    placeOffers();
  });
  document.body.addEventListener("updated", placeOffers);
  new ResizeObserver(keepUp).observe(log);
  document.fonts.ready.then(keepUp);
  copyLatest();
  placeOffers();
}
