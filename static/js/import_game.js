// Previewing a game as soon as its file is chosen or its text is pasted.
import { announce, parse } from "./dom.js";
import { clearError, showError } from "./errors.js";
import { csrfHeader } from "./requests.js";

const TYPING_MS = 500;
const form = document.getElementById("import-game");
const { file, text, name } = form.elements;
const [preview, keep, sources, hint] = ["game-preview", "keep", "sources", "file-hint"].map((id) => document.getElementById(id));
const usualHint = hint.textContent;
let request, typing, suggested = "";

file.addEventListener("change", () => {
  text.value = "";
  read();
});
// Choosing the same file again, once it is mended, must count as a change.
file.addEventListener("click", () => {
  file.value = "";
  read();
});
text.addEventListener("input", () => {
  file.value = "";
  keep.hidden = true;
  request?.abort();
  clearTimeout(typing);
  typing = setTimeout(read, TYPING_MS);
});
// A browser may keep what was chosen over a reload.
read();

function read() {
  request?.abort();
  show();
  const [chosen] = file.files;
  if (!chosen && !text.value.trim()) return;
  const { megabytes } = file.dataset;
  if (chosen?.size > megabytes * 1e6) return showError(form, `That file is over the limit of ${megabytes} MB.`);
  hint.textContent = "Reading…";
  request = new XMLHttpRequest();
  request.open("POST", form.dataset.previews);
  request.setRequestHeader(...Object.entries(csrfHeader())[0]);
  request.onload = request.onerror = ({ target }) => {
    const answer = parse(target.responseText).querySelector(".game-preview, .faults");
    show(answer);
    if (!answer) showError(form, whyUnread(target.status), { buttons: { "Try again": read } });
  };
  request.send(new FormData(form));
}

function whyUnread(status) {
  if (!status) return "The server can’t be reached.";
  return status === 413 ? "That is too large to paste. Save it as a file, and choose that." : "It couldn’t be read just now.";
}

function show(answer) {
  clearError(form);
  hint.textContent = usualHint;
  preview.replaceChildren(answer ?? "");
  const found = answer?.dataset.name;
  keep.hidden = !found;
  sources.hidden = Boolean(found);
  if (!found) return;
  if (name.value === suggested) name.value = suggested = found;
  announce(`Found ${found}. Check the preview, then import.`);
}
