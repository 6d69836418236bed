// Choosing the square of a picture that becomes a portrait. The server cuts it, since few browsers can read HEIC.
import { enter, on } from "./dom.js";
import { clearError, showError } from "./errors.js";
import { ARROWS, clamp, onGesture } from "./gestures.js";
import { newKey, send } from "./requests.js";

const KEY_STEP = 12;

// The picture in hand, and the centre and zoom of its square.
let crop;

const editor = () => document.getElementById("portrait-editor");
const addressOf = (name, id) => editor().dataset[name].replace("ID", id);

function showStep(name) {
  for (const step of editor().querySelectorAll("[data-part]")) step.hidden = step.dataset.part !== name;
  editor().querySelector(name === "crop" ? ".crop" : "input").focus();
}

function begin(id, ratio, isUpload) {
  // In a tall photo, the face is above the middle.
  crop = { url: addressOf("images", id), ratio, isUpload, x: 0.5, y: 1 / 3, zoom: 1 };
  editor().querySelector(".crop img").src = addressOf("files", id);
  showStep("crop");
  adjust({});
}

/** An upload was made only to be cropped, so it must not go on using the quota. */
function discardCrop() {
  if (crop?.isUpload) send("DELETE", crop.url).catch(() => {});
  crop = undefined;
}

function adjust({ dx = 0, dy = 0, zoom = crop.zoom }) {
  const [frame, slider] = editor().querySelectorAll(".crop, [type=range]");
  slider.value = crop.zoom = clamp(zoom, Number(slider.min), Number(slider.max));
  // In widths of the frame.
  const [width, height] = [Math.max(1, crop.ratio) * crop.zoom, Math.max(1, 1 / crop.ratio) * crop.zoom];
  crop.x = clamp(crop.x - dx / frame.clientWidth / width, 0.5 / width, 1 - 0.5 / width);
  crop.y = clamp(crop.y - dy / frame.clientWidth / height, 0.5 / height, 1 - 0.5 / height);
  crop.key = newKey();
  const sides = { width, height, left: 0.5 - crop.x * width, top: 0.5 - crop.y * height };
  for (const [name, value] of Object.entries(sides)) frame.querySelector("img").style[name] = `${100 * value}%`;
}

on("uploaded", "#portrait-editor", (_editor, { detail: { id, width, height } }) => begin(id, width / height, true));
on("click", "[data-crops]", (button) => {
  const thumbnail = button.querySelector("img");
  begin(button.value, thumbnail.getAttribute("width") / thumbnail.getAttribute("height"), false);
});

onGesture(".crop", {
  move: (_frame, { dx, dy, scale }) => adjust({ dx, dy, zoom: crop.zoom * scale }),
  tap(frame, { x, y }) {
    const { left, top, width, height } = frame.getBoundingClientRect();
    adjust({ dx: left + width / 2 - x, dy: top + height / 2 - y });
  },
});
on("input", "#portrait-editor [type=range]", (slider) => adjust({ zoom: Number(slider.value) }));
on("keydown", ".crop", (_frame, event) => {
  const [dx, dy] = ARROWS[event.key] ?? [0, 0];
  const closer = { "+": 0.2, "=": 0.2, "-": -0.2 }[event.key] ?? 0;
  if (event.ctrlKey || event.metaKey || !(dx || dy || closer)) return;
  event.preventDefault();
  adjust({ dx: dx * KEY_STEP, dy: dy * KEY_STEP, zoom: crop.zoom + closer });
});

on("click", "[data-save-crop]", async (button) => {
  if (button.matches(".htmx-request")) return;
  const [asked, form] = [crop, editor().querySelector("form")];
  const { url, x, y, zoom, key } = asked;
  clearError(button);
  button.classList.add("htmx-request");
  try {
    const { id } = await send("POST", `${url}crop/`, { x, y, zoom }, { key });
    if (crop !== asked) return;
    enter(form.elements.portrait, id);
    form.requestSubmit();
  } catch ({ message }) {
    showError(button, message);
  } finally {
    button.classList.remove("htmx-request");
  }
});

on("click", "[data-choose-again]", () => {
  discardCrop();
  showStep("choose");
});
on("close", "#drawer", discardCrop);
