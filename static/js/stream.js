// Following the campaign. Every connection says what the page has, and the server sends what it lacks.
import { POLL_MS, pollAddress, takePoll } from "./alerts.js";
import { addEntry, amendEntries, lastEntry } from "./log.js";
import { applyPage, applyRegions, digests } from "./regions.js";

// The server sends something every 15 seconds. Silence well past that is a dead connection.
const SILENCE_MS = 40_000;
// So that the address stays within a proxy's limit. Regions past this are sent again.
const MOST_DIGESTS = 400;
const STATES = { live: "Live", reconnecting: "Reconnecting", offline: "Offline" };

const live = document.getElementById("live");
let source;
let timer;
let failures = 0;
let repairs = 0;
// Counts the connections, so that an outdated one can tell.
let attempt = 0;
let needsPage = false;

/** Show the page at the present address, such as another sheet, without loading it. */
export function navigate() {
  needsPage = true;
  htmx.trigger(document.body, "navigating");
  connect();
}

function show(state) {
  const connection = document.getElementById("connection");
  if (connection.dataset.state === state) return;
  connection.dataset.state = state;
  connection.textContent = STATES[state];
}

function after(delay, next) {
  clearTimeout(timer);
  timer = setTimeout(next, delay);
}

function reload() {
  source?.close();
  clearTimeout(timer);
  if (!document.querySelector("[data-then].htmx-request, [data-leaving]")) location.reload();
}

async function connect() {
  const thisAttempt = ++attempt;
  source?.close();
  // Browsers allow six connections to a server, so a hidden tab gives its own up.
  if (document.hidden) return after(POLL_MS, pollWhileHidden);
  after(SILENCE_MS, retry);
  if (needsPage) {
    const html = await fetchAsMember(location.href);
    if (thisAttempt !== attempt) return;
    if (!html) return retry();
    const page = new DOMParser().parseFromString(html, "text/html");
    live.dataset.page = page.getElementById("live").dataset.page;
    needsPage = false;
    applyPage(page);
    htmx.trigger(document.body, "navigated");
  }
  const { stream, page, stars } = live.dataset;
  const regions = digests().slice(0, MOST_DIGESTS).join(" ");
  source = new EventSource(`${stream}?${new URLSearchParams({ ...lastEntry(), stars, page, regions })}`);
  source.onerror = () => {
    // The browser gives up on a stream that was refused, without saying why.
    if (source.readyState === EventSource.CLOSED) fetchAsMember(live.dataset.news);
    retry();
  };
  const handlers = { message: addEntry, amended: amendEntries, regions: applyRegions, "in-step": checkInStep, reload };
  for (const [type, handle] of Object.entries(handlers)) {
    source.addEventListener(type, ({ data }) => {
      after(SILENCE_MS, retry);
      try {
        handle(data);
      } catch (error) {
        console.warn(error);
        repair();
      }
    });
  }
}

/** The server lists the regions that it takes this page to have. Any other list means that an update was lost. */
function checkInStep(expected) {
  if (digests().join(" ") !== expected) return repair();
  failures = repairs = 0;
  show("live");
  htmx.trigger(document.body, "inStep");
}

/** A new connection brings whatever regions differ. If even that doesn't help, only a new page will. */
function repair() {
  if (++repairs > 2) reload();
  else retry();
}

/** Return the text, or nothing on a failure. Whoever is signed out, or no longer at this table, is told by a reload. */
async function fetchAsMember(url) {
  try {
    const answer = await fetch(url, { redirect: "manual" });
    if (answer.type === "opaqueredirect" || [401, 403, 404, 410].includes(answer.status)) reload();
    return answer.ok ? await answer.text() : "";
  } catch {
    return "";
  }
}

function retry() {
  source?.close();
  failures += 1;
  show(navigator.onLine && failures < 6 ? "reconnecting" : "offline");
  after(Math.min(250 * 2 ** failures, 4000), connect);
}

async function pollWhileHidden() {
  if (document.body.matches(".tv")) return;
  after(POLL_MS, pollWhileHidden);
  const news = await fetchAsMember(pollAddress(live.dataset.news));
  if (news && document.hidden) takePoll(JSON.parse(news));
}

if (live) {
  connect();
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", retry);
  addEventListener("pageshow", (event) => event.persisted && connect());
}
