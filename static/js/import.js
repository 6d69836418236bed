// Previewing a character file, by a dry run of the same request that imports it.
import { announce, element } from "./dom.js";
import { clearError, showError } from "./errors.js";
import { hideSeveral, previewSeveral } from "./import_several.js";
import { send } from "./requests.js";

const form = document.getElementById("import");
const input = form.elements.file;
const part = (selector) => form.querySelector(selector);
const hint = part("#file-hint").textContent;
let request;

input.addEventListener("change", preview);
// A browser may keep the chosen file over a reload.
preview();

async function preview() {
  request?.abort();
  clearError(input);
  clearError(form);
  reveal(false);
  hideSeveral();
  const [file] = input.files;
  if (!file) return;
  if (input.files.length > 1) return several();
  const { megabytes } = input.dataset;
  if (file.size > megabytes * 1e6) return refuse(`That file is over the limit of ${megabytes} MB.`);

  part("#file-hint").textContent = "Reading…";
  const { signal } = (request = new AbortController());
  try {
    const { preview: found } = await send("POST", `${form.getAttribute("hx-post")}?dry_run=true`, new FormData(form), { signal });
    // Only a character has stats, and moves to choose among.
    if (found.stats) draw(found);
    else several();
  } catch ({ message }) {
    if (!signal.aborted) refuse(message);
  }
}

function several() {
  reveal(false);
  part("#sources").hidden = true;
  previewSeveral([...input.files]);
}

function refuse(message) {
  reveal(false);
  showError(input, message);
  // Choosing the same file again, once it is mended, must count as a change.
  input.value = "";
}

function reveal(shown) {
  part("#preview").hidden = part("#preview").disabled = !shown;
  part("#sources").hidden = shown;
  part("#file-hint").textContent = hint;
}

function draw({ format, name, stats, highlights, found, moves, notes }) {
  part("#found .name").textContent = name;
  part("#found h2 small").textContent = `from ${format}`;
  part("#found .stats").replaceChildren(...Object.entries(stats).map(([stat, value]) => statBox(stat, value, highlights.includes(stat))));
  part("#found .facts").replaceChildren(...found.map(({ label, text }) => holding("div", element("dt", label), element("dd", text))));
  part("#offered .offers").replaceChildren(...moves.sort((a, b) => b.taken - a.taken).map(offer));
  part("#offered").hidden = !moves.length;
  part("#match").hidden = !moves.some(({ match }) => match);
  // A custom move in Tenplus’s own file does its bookkeeping already, and may differ on purpose.
  part("#match input").checked = format !== "Tenplus";
  part("#why-unticked").hidden = moves.every(({ taken }) => taken);
  part("#unplaced ul").replaceChildren(...notes.map((note) => element("li", note)));
  part("#unplaced").hidden = !notes.length;
  reveal(true);
  announce(`Found ${name}. Check the preview, then import.`);
}

function statBox(stat, value, marked) {
  const number = element("b", value > 0 ? `+${value}` : String(value).replace("-", "−"), { className: "number" });
  const box = holding("div", number, element("span", marked ? `${stat} ★` : stat, { className: "stat-name" }));
  box.className = marked ? "stat highlighted" : "stat";
  return box;
}

function offer({ number, name, text, taken, match, notes }) {
  const box = element("input", "", { type: "checkbox", name: "moves", value: number, checked: taken });
  const lines = [element("small", text, { className: "excerpt" }), ...notes.map((note) => element("small", note, { className: "caveat" }))];
  const label = holding("label", box, holding("span", element("b", name), ...lines));
  label.className = match ? "check matched" : "check";
  if (match) lines[0].before(element("small", `Matches the game’s ${match.name}.`, { className: "match" }));
  return label;
}

function holding(tag, ...children) {
  const holder = element(tag);
  holder.append(...children);
  return holder;
}
