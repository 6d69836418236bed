// The line in the log where the viewer stopped reading, and telling the server how far they have got.
import { isForViewer } from "./alerts.js";
import { on, parse } from "./dom.js";
import { followLog, scrollLogTo } from "./log.js";
import { jsonHeaders } from "./requests.js";

// While the page is open the marker is saved this seldom, so that play doesn't cost a write from everyone watching.
const SAVE_MS = 60_000;
// How long the way to the campaign list waits for the marker to be saved.
const LEAVING_MS = 500;
// Someone who has been away this long may have missed the end of a session.
const LONG_AWAY_MS = 30 * 60 * 1000;
// A phone that has shown this many new entries outside its Log tab is playing along, and no longer catching up.
const PLAYING_ALONG = 10;

const template = document.getElementById("unread");
const log = document.getElementById("log");
const entries = () => [...log.querySelectorAll(":scope > .entry")];
const seqOf = (entry) => Number(entry?.dataset.seq ?? 0);
const hasUnreadPost = () => entries().some((entry) => seqOf(entry) > read && isForViewer(entry));

let [read, saved] = [0, 0];
let line;
let timer;
let hiddenAt = 0;
let watched = 0;
// Whether they have read up to the line and past it, to the end. From then on a phone's latest entry counts as read.
let isCaughtUp = true;
let isCatchingUp = false;
let isLineShown = false;

function drawLineAbove(entry) {
  line?.remove();
  line = template.content.firstElementChild.cloneNode(true);
  // Only the first line can have unread entries that the page doesn't reach back to.
  template.content.querySelector("a")?.remove();
  entry.before(line);
  isCaughtUp = isLineShown = false;
  watched = 0;
}

function look() {
  if (document.hidden || isCatchingUp) return;
  const [all, wasCaughtUp] = [entries(), isCaughtUp];
  if (log.offsetParent) {
    if (line && !isLineShown) scrollLogTo(line);
    isLineShown = true;
    const { bottom } = log.getBoundingClientRect();
    const lastInView = all.findLast((entry) => entry.getBoundingClientRect().top < bottom);
    read = Math.max(read, seqOf(lastInView));
    isCaughtUp ||= lastInView === all.at(-1);
  } else if (isCaughtUp || (watched >= PLAYING_ALONG && !hasUnreadPost())) {
    if (!isCaughtUp) followLog();
    isCaughtUp = isLineShown = true;
    read = Math.max(read, seqOf(all.at(-1)));
  }
  const tab = document.querySelector(".tabs [data-tab=log]");
  tab.toggleAttribute("data-unread", !isCaughtUp);
  tab.toggleAttribute("data-for-you", hasUnreadPost());
  if (isCaughtUp && !wasCaughtUp) save();
  else if (read > saved) timer ??= setTimeout(save, SAVE_MS);
}

async function save() {
  timer = clearTimeout(timer);
  if (read <= saved || !navigator.onLine) return;
  const [before, seq] = [saved, read];
  saved = seq;
  const answer = await fetch(template.dataset.url, { method: "PUT", headers: jsonHeaders(), body: JSON.stringify({ seq }), keepalive: true }).catch(() => null);
  if (!answer?.ok) saved = before;
}

/** A phone keeps a page for days, so coming back to it loads nothing. */
async function fetchSummary() {
  const html = await fetch(template.dataset.summary, { redirect: "manual" }).then((answer) => answer.ok && answer.text(), () => "");
  const card = html && parse(html).firstElementChild;
  if (!card) return;
  document.getElementById("last-time")?.remove();
  document.getElementById("waiting").after(card);
  htmx.process(card);
}

function start() {
  read = saved = Number(template.dataset.read);
  // A reload can overtake the marker that the page before it sent on leaving.
  const key = `read ${document.body.dataset.member}`;
  const [seq, id] = sessionStorage.getItem(key)?.split(" ") ?? [];
  if (entries().some(({ dataset }) => dataset.id === id)) read = Math.max(read, Number(seq));
  const first = template.dataset.first && entries().find((entry) => seqOf(entry) >= Math.max(template.dataset.first, read + 1));
  if (read > saved) template.content.querySelector("a")?.remove();
  if (first) drawLineAbove(first);

  document.body.addEventListener("entryAdded", ({ detail: { entry } }) => {
    const isMissed = isCatchingUp || (isForViewer(entry) && !log.offsetParent);
    if (isMissed && isCaughtUp) drawLineAbove(entry);
    watched = isCatchingUp || log.offsetParent ? 0 : watched + 1;
    look();
  });
  document.body.addEventListener("inStep", () => {
    isCatchingUp = false;
    look();
  });
  // Whoever acts wants to see what came of it.
  document.body.addEventListener("acted", () => !isCaughtUp && log.offsetParent && followLog());
  document.addEventListener("visibilitychange", () => {
    isCatchingUp = true;
    if (!document.hidden) return hiddenAt && Date.now() - hiddenAt > LONG_AWAY_MS && fetchSummary();
    hiddenAt = Date.now();
    sessionStorage.setItem(key, `${read} ${document.getElementById(`entry-${read}`)?.dataset.id}`);
    save();
  });
  on("click", "a[href='/']", async (link, event) => {
    if (read <= saved || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    await Promise.race([save(), new Promise((resolve) => setTimeout(resolve, LEAVING_MS))]);
    location.assign(link.href);
  });
  log.addEventListener("scroll", look);
  // The log changes size when a phone opens its tab, and its entries do when the fonts come.
  document.fonts.ready.then(() => new ResizeObserver(look).observe(log));
}

if (template) start();
