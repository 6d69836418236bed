// Following the log. The page knows the last seq it has, and every connection asks for what came after.
import { addEntries } from "./log.js";
import { refresh } from "./refresh.js";
import { showWaitingCount } from "./waiting.js";

// The server sends something every 15 seconds. Silence well past that is a dead connection.
const SILENCE_MS = 40_000;
const HIDDEN_POLL_MS = 20_000;
const STATES = { live: "Live", reconnecting: "Reconnecting", offline: "Offline" };

const live = document.getElementById("live");
let seq = Number(live?.dataset.seq);
let source;
let timer;
let failures = 0;
let here;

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

function connect() {
  source?.close();
  // Browsers allow six connections to a server, so a hidden tab gives its own up.
  if (document.hidden) return after(HIDDEN_POLL_MS, pollWhileHidden);
  source = new EventSource(`${live.dataset.stream}?after=${seq}`);
  after(SILENCE_MS, retry);
  source.onerror = retry;
  source.onopen = () => {
    failures = 0;
    show("live");
    refresh();
  };
  source.onmessage = ({ data, lastEventId }) => {
    after(SILENCE_MS, retry);
    if (Number(lastEventId) <= seq) return;
    seq = Number(lastEventId);
    addEntries(data, seq);
    refresh();
  };
  source.addEventListener("redraw", () => refresh());
  source.addEventListener("here", ({ data }) => {
    after(SILENCE_MS, retry);
    if (here !== undefined && data !== here) refresh();
    here = data;
  });
}

function retry() {
  // The browser gives up on a stream that was refused. The page finds out why.
  if (source.readyState === EventSource.CLOSED) refresh();
  source.close();
  failures += 1;
  show(navigator.onLine && failures < 6 ? "reconnecting" : "offline");
  after(Math.min(250 * 2 ** failures, 4000), connect);
}

async function pollWhileHidden() {
  if (!live.dataset.waitingCount) return;
  after(HIDDEN_POLL_MS, pollWhileHidden);
  const answer = await fetch(live.dataset.waitingCount, { redirect: "error" }).catch(() => null);
  if (answer?.ok && document.hidden) showWaitingCount(Number(await answer.text()));
}

if (live) {
  connect();
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", retry);
  addEventListener("pageshow", (event) => event.persisted && connect());
}
