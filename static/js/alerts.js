// A chime, a vibration and a system notification when something new waits on the viewer. Each has a switch.
import { on } from "./dom.js";
import { showWaitingCount } from "./waiting.js";

// What comes this soon after the viewer's own action is its result, and needs no chime.
const OWN_RESULT_MS = 3000;
// One action can bring several things.
const QUIET_MS = 2000;
export const POLL_MS = 20_000;
// A tab that has been hidden this long stops counting as being at the table.
const AWAY_MS = 15 * 60 * 1000;
const WAITING = "Something waits on you.";
const POSTED = "There is a post for you.";

const { member } = document.body.dataset;
const settings = document.getElementById("alerts")?.dataset;
const isOn = (way) => localStorage.getItem(`no ${way}`) === null;
// Plain HTTP has neither notifications nor service workers.
const canNotify = "Notification" in window && "serviceWorker" in navigator;
const mayNotify = () => canNotify && Notification.permission === "granted" && isOn("notification");
const shownCount = () => Number(document.getElementById("waiting-link")?.dataset.count ?? 0);
const shownPrompts = () => [...document.querySelectorAll(".prompt.accent")].map(({ id }) => id);

let audio;
let [actedAt, alertedAt, hiddenAt] = [0, 0, Date.now()];
let [count, prompts, polled] = [shownCount(), shownPrompts(), null];
// A tab that comes back is being looked at, so what it catches up on needs no chime.
let isCatchingUp = false;

const WAYS = {
  async chime() {
    if (!audio) return;
    await audio.resume();
    const notes = [659.3, 880].map((frequency, place) => {
      const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
      const start = audio.currentTime + place * 0.14;
      volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.12, start + 0.02).exponentialRampToValueAtTime(0.001, start + 0.8);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.8);
      return tone;
    });
    notes.at(-1).onended = () => audio.suspend();
  },
  vibration() {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([80, 60, 80]);
  },
  /** A phone shows a notification only through a service worker. It says no more than a locked screen should. */
  async notification(body) {
    if (!mayNotify()) return;
    const registration = await navigator.serviceWorker.register(settings.worker);
    const worker = registration.installing ?? registration.waiting;
    while (!registration.active) await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    const options = { body, icon: settings.icon, tag: member, renotify: true, silent: !isOn("chime"), data: settings.table };
    await registration.showNotification(document.getElementById("bar-title").textContent, options);
  },
};

function alertWith(text) {
  if (!settings || Date.now() - alertedAt < QUIET_MS) return;
  alertedAt = Date.now();
  if (isOn("chime")) WAYS.chime();
  if (isOn("vibration")) WAYS.vibration();
  if (document.hidden || !document.hasFocus()) WAYS.notification(text);
}

/** Whether no tab on this device has told of that post yet. It is then taken as told. */
function isNewPost(seq) {
  const key = `alerted ${member}`;
  if (seq <= Number(localStorage.getItem(key))) return false;
  localStorage.setItem(key, seq);
  return true;
}

export const isForViewer = (entry) => Boolean(member) && (entry.dataset.mentions ?? "").split(" ").includes(member);

export const pollAddress = (address) => (Date.now() - hiddenAt > AWAY_MS ? `${address}?away` : address);

/** Take the answer to a hidden tab's poll. */
export function takePoll({ waiting, post }) {
  const hasMore = polled ? waiting.some((id) => !polled.includes(id)) : waiting.length > count;
  [count, polled] = [waiting.length, waiting];
  showWaitingCount(count + (post ? 1 : 0));
  if (isNewPost(post)) alertWith(POSTED);
  else if (hasMore) alertWith(WAITING);
}

function afterUpdate() {
  const hasMore = shownCount() > count || shownPrompts().some((id) => !prompts.includes(id));
  [count, prompts] = [shownCount(), shownPrompts()];
  if (hasMore && !isCatchingUp && Date.now() - actedAt > OWN_RESULT_MS) alertWith(WAITING);
}

/** A page with no log is sent no entries, so it has to ask. */
async function pollForPosts(address) {
  if (document.hidden || !document.querySelector("#connection[data-state=live]")) return;
  const news = await fetch(address, { redirect: "manual" }).then((answer) => answer.ok && answer.json(), () => null);
  if (news && isNewPost(news.post)) alertWith(POSTED);
}

function showSwitches() {
  for (const box of document.querySelectorAll("[data-alert]")) {
    const way = box.dataset.alert;
    const isPossible = { chime: true, vibration: "vibrate" in navigator, notification: canNotify && Notification.permission !== "denied" }[way];
    box.disabled = !isPossible;
    box.checked = way === "notification" ? mayNotify() : isPossible && isOn(way);
    const reason = box.closest("label").querySelector("small");
    if (reason) reason.hidden = isPossible;
  }
}

on("change", "[data-alert]", async ({ checked, dataset: { alert: way } }) => {
  if (checked) localStorage.removeItem(`no ${way}`);
  else localStorage.setItem(`no ${way}`, "");
  if (checked && way === "notification") await Notification.requestPermission();
  showSwitches();
  if (checked) WAYS[way]("This is how you will be told.");
});

if (settings) {
  // Browsers allow sound only from a context that was made during a tap or a key press.
  for (const type of ["click", "keydown"]) on(type, "body", () => audio || (audio = new AudioContext()).suspend());
  for (const type of ["acting", "acted"]) document.body.addEventListener(type, () => (actedAt = Date.now()));
  document.body.addEventListener("updated", afterUpdate);
  document.body.addEventListener("updated", showSwitches);
  document.body.addEventListener("inStep", () => (isCatchingUp = false));
  document.body.addEventListener("entryAdded", ({ detail: { entry } }) => {
    if (isForViewer(entry) && isNewPost(Number(entry.dataset.seq)) && !isCatchingUp) alertWith(POSTED);
  });
  document.addEventListener("visibilitychange", () => ([isCatchingUp, hiddenAt, polled] = [true, Date.now(), null]));
  if (!document.getElementById("log")) setInterval(pollForPosts, POLL_MS, document.getElementById("live").dataset.news);
  showSwitches();
}
