// Uploading pictures that are chosen, photographed, pasted or dropped.
import { enter, isInSight, on, showProgress } from "./dom.js";
import { clearError, showError } from "./errors.js";
import { newKey, send } from "./requests.js";

function upload(box, file, key, name) {
  const { upload: url, megabytes } = box.dataset;
  if (file.size > megabytes * 1e6) throw { message: `That file is ${(file.size / 1e6).toFixed(1)} MB, which is over the limit of ${megabytes} MB.` };
  const body = new FormData();
  body.append("file", file);
  const onProgress = (percent) => (percent < 100 ? showProgress(box, `Sending ${name}…`, percent) : showProgress(box, `Preparing ${name}…`));
  onProgress(0);
  return send("POST", url, body, { key, onProgress });
}

/** Each file keeps its key, so trying again never stores one twice. */
async function uploadAll(box, queue) {
  if ("busy" in box.dataset || !queue.length) return;
  // A busy box takes no more files, and live updates leave it alone.
  box.dataset.busy = "";
  clearError(box);
  const failures = [];
  for (const { file, key } of queue) {
    try {
      const image = await upload(box, file, key, queue.length > 1 ? file.name : "the picture");
      // Closing the drawer meanwhile means that it is not wanted there.
      if (isInSight(box)) box.dispatchEvent(new CustomEvent("uploaded", { detail: image }));
    } catch (failure) {
      failures.push({ file, key, message: queue.length > 1 ? `${file.name}: ${failure.message}` : failure.message, mayPassLater: failure.mayPassLater });
    }
  }
  showProgress(box, "");
  delete box.dataset.busy;
  if (!failures.length) return;
  const again = failures.filter((each) => each.mayPassLater);
  const buttons = again.length ? { "Try again": () => uploadAll(box, again) } : {};
  showError(box, failures.map((each) => each.message).join(" "), { buttons });
}

function take(box, files) {
  const wanted = [...files].slice(0, box.querySelector("[multiple]") ? undefined : 1);
  uploadAll(box, wanted.map((file) => ({ file, key: newKey() })));
}

on("change", "[data-upload] input", (input) => {
  take(input.closest("[data-upload]"), input.files);
  // So that choosing the same file again is a change.
  input.value = "";
});

document.addEventListener("paste", (event) => {
  const box = [...document.querySelectorAll("[data-upload]")].find(isInSight);
  if (!box || !event.clipboardData.files.length) return;
  event.preventDefault();
  take(box, event.clipboardData.files);
});

on("dragover", "[data-upload]", (box, event) => {
  event.preventDefault();
  box.dataset.over = "";
});
on("dragleave", "[data-upload]", (box) => delete box.dataset.over);
on("drop", "[data-upload]", (box, event) => {
  event.preventDefault();
  delete box.dataset.over;
  take(box, event.dataTransfer.files);
});

on("uploaded", "[data-upload]", (box, { detail: image }) => {
  const form = box.parentElement.querySelector("form[data-takes-upload]");
  if (!form) return;
  enter(form.elements.image, image.id);
  form.requestSubmit();
});
