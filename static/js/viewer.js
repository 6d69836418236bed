// Zooming and moving about a picture, and its pins.
import { on } from "./dom.js";
import { clearError, showError } from "./errors.js";
import { ARROWS, clamp, onGesture } from "./gestures.js";
import { send } from "./requests.js";

const MOST_ZOOM = 8;
const KEY_STEP = 8;
// A pin is saved once the keys have stopped for this long.
const SETTLE_MS = 500;
// The pixels that a pin and its name need, and where a new one is tried, in steps of that from the middle.
const PIN_ROOM = 80;
const SPOTS = [0, 1, -1].flatMap((down) => [0, 1, -1, 2, -2].map((across) => [across, down]));

const canvasOf = (node) => node.closest(".stage").querySelector(".canvas");

/** The security policy allows no style in the server's markup. */
function layOut() {
  for (const stage of document.querySelectorAll(".stage")) {
    const picture = stage.querySelector("img");
    stage.style.setProperty("--ratio", picture.getAttribute("width") / picture.getAttribute("height"));
    stage.style.setProperty("--zoom", (stage.zoom ??= 1));
  }
  for (const pin of document.querySelectorAll(".pin:not([data-busy])")) place(pin, pin.dataset);
}

function place(pin, { x, y }) {
  pin.at = { x: clamp(x, 0, 1), y: clamp(y, 0, 1) };
  Object.assign(pin.style, { left: `${100 * pin.at.x}%`, top: `${100 * pin.at.y}%` });
}

function middleOf(stage) {
  const { left, top, width, height } = stage.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** How far across and down the picture a point of the screen is. */
function within(stage, { x, y }) {
  const { left, top, width, height } = canvasOf(stage).getBoundingClientRect();
  return { x: (x - left) / width, y: (y - top) / height };
}

/** What is under `point` stays there. */
function zoomBy(stage, scale, point = middleOf(stage)) {
  const held = within(stage, point);
  stage.style.setProperty("--zoom", (stage.zoom = clamp(stage.zoom * scale, 1, MOST_ZOOM)));
  const { left, top, width, height } = canvasOf(stage).getBoundingClientRect();
  stage.scrollBy(left + held.x * width - point.x, top + held.y * height - point.y);
}

onGesture(".stage", {
  unless: "button.pin",
  move(stage, { x, y, dx, dy, scale }) {
    stage.scrollBy(-dx, -dy);
    if (scale !== 1) zoomBy(stage, scale, { x, y });
  },
  tap(stage, point) {
    const pin = stage.querySelector(".pin[aria-pressed=true]");
    if (!pin) return;
    pickUp(pin);
    pin.dataset.busy = "";
    place(pin, within(stage, point));
    save(pin);
  },
});
on("click", "[data-zoom]", (button) => zoomBy(button.closest(".viewer").querySelector(".stage"), button.dataset.zoom));
on("dblclick", ".stage", (stage, { clientX: x, clientY: y }) => zoomBy(stage, stage.zoom > 1 ? 0 : 2.5, { x, y }));
on("keydown", ".stage", (stage, { key, ctrlKey, metaKey }) => {
  const scale = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[key];
  if (scale && !ctrlKey && !metaKey) zoomBy(stage, scale);
});

function zoomByWheel(event) {
  event.preventDefault();
  zoomBy(event.currentTarget, Math.exp(-clamp(event.deltaY, -100, 100) / 400), { x: event.clientX, y: event.clientY });
}
// On the stage itself, since a listener that can stop the wheel slows the scrolling of all that it covers.
on("pointerover", ".stage", (stage) => stage.addEventListener("wheel", zoomByWheel, { passive: false }));

function nudge(pin, dx, dy) {
  const { width, height } = canvasOf(pin).getBoundingClientRect();
  // Live updates leave a busy pin alone, so none puts it back before it is saved.
  pin.dataset.busy = "";
  place(pin, { x: pin.at.x + dx / width, y: pin.at.y + dy / height });
}

async function save(pin) {
  if (!("busy" in pin.dataset)) return;
  const [viewer, { at }] = [pin.closest(".viewer"), pin];
  clearError(viewer);
  try {
    await send("POST", pin.closest(".stage").dataset.pins, { target: pin.dataset.target, ...at });
    Object.assign(pin.dataset, at);
  } catch ({ message }) {
    showError(viewer, `The pin was not moved. ${message}`, { fades: true });
  }
  if (pin.at !== at) return;
  delete pin.dataset.busy;
  layOut();
}

/** For moving it without dragging: the next tap on the picture puts it down. A second call lets go of it. */
function pickUp(pin) {
  for (const each of canvasOf(pin).querySelectorAll(".pin")) each.ariaPressed = each === pin && pin.ariaPressed !== "true";
}

onGesture("button.pin", { move: (pin, { dx, dy }) => nudge(pin, dx, dy), tap: pickUp, end: save });
on("keydown", "button.pin", (pin, event) => {
  if (!ARROWS[event.key]) return;
  event.preventDefault();
  nudge(pin, ...ARROWS[event.key].map((way) => way * KEY_STEP * (event.shiftKey ? 5 : 1)));
  clearTimeout(pin.saving);
  pin.saving = setTimeout(save, SETTLE_MS, pin);
});

/** Near the middle of what is in view, where it covers no other pin. */
function freeSpot(stage) {
  const { width, height } = canvasOf(stage).getBoundingClientRect();
  const middle = within(stage, middleOf(stage));
  const spots = SPOTS.map(([across, down]) => ({ x: middle.x + (across * PIN_ROOM) / width, y: middle.y + (down * PIN_ROOM) / height }));
  const pins = [...stage.querySelectorAll(".pin")];
  const isFree = ({ x, y }) => pins.every(({ at }) => Math.hypot((at.x - x) * width, (at.y - y) * height) > PIN_ROOM / 2);
  return spots.find(isFree) ?? middle;
}

// A new pin takes the focus, so that the keys can move it.
let awaited;
on("submit", "[data-adds-pin]", ({ elements }) => {
  const stage = document.querySelector("#picture .stage");
  for (const [name, value] of Object.entries(freeSpot(stage))) elements[name].value = clamp(value, 0, 1);
  awaited = `pin-page-${elements.target.value}`;
});

document.body.addEventListener("updated", () => {
  layOut();
  const added = document.getElementById(awaited);
  if (!added) return;
  added.focus();
  awaited = undefined;
});
layOut();
