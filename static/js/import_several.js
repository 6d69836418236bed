// Several character files at once, or an NPC's. Each is previewed, and then imported, by a request of its own.
import { announce, element } from "./dom.js";
import { newKey, send } from "./requests.js";

const form = document.getElementById("import");
const section = document.getElementById("several");
const [list, button, onward] = section.children;
let waiting = [];

button.addEventListener("click", importAll);

export function hideSeveral() {
  section.hidden = true;
  waiting = [];
}

export async function previewSeveral(files) {
  const mine = (waiting = []);
  list.replaceChildren();
  section.hidden = button.hidden = false;
  button.disabled = onward.hidden = true;
  button.textContent = "Reading…";
  for (const file of files) {
    const card = element("article", "", { className: "card" });
    const { body, error } = await sendFile(file, "?dry_run=true");
    if (waiting !== mine) return;
    list.append(card);
    if (error) card.append(element("b", file.name), element("p", error, { className: "error" }));
    else mine.push({ file, card, key: newKey(), status: describe(card, body) });
  }
  offer();
  announce(`${waiting.length} of ${files.length} can be imported.`);
}

function describe(card, { preview, notes }) {
  const status = element("small", preview.stats ? "a character" : "an NPC, for the cast");
  const heading = element("p");
  heading.append(element("strong", preview.name, { className: "name" }), " ", status);
  const stats = Object.entries(preview.stats ?? {}).map(([stat, value]) => `${stat} ${value > 0 ? "+" : ""}${value}`);
  const found = [...stats, ...preview.found.map(({ label, text }) => `${label}: ${text}`)].join(" · ");
  const caveats = notes.map((note) => element("p", note, { className: "caveat" }));
  card.append(heading, element("p", found, { className: "muted" }), ...caveats);
  return status;
}

function offer() {
  button.textContent = `Import ${waiting.length} file${waiting.length === 1 ? "" : "s"}`;
  button.hidden = !waiting.length;
  button.disabled = false;
}

async function importAll() {
  button.disabled = form.elements.file.disabled = true;
  for (const each of [...waiting]) {
    const { error } = await sendFile(each.file, "", each.key);
    Object.assign(each.status, { textContent: error ?? "imported", className: error ? "error" : "good" });
    if (!error) waiting = waiting.filter((other) => other !== each);
  }
  form.elements.file.disabled = onward.hidden = false;
  offer();
  announce(waiting.length ? `${waiting.length} could not be imported.` : "All are imported.");
  (waiting.length ? button : onward).focus();
}

/** With its own key, a file that is sent again after a lost answer is imported only once. */
async function sendFile(file, query, key) {
  const { megabytes } = form.elements.file.dataset;
  if (file.size > megabytes * 1e6) return { error: `That file is over the limit of ${megabytes} MB.` };
  const data = new FormData();
  data.append("file", file);
  try {
    return { body: await send("POST", form.getAttribute("hx-post") + query, data, { key }) };
  } catch ({ message }) {
    return { error: message };
  }
}
