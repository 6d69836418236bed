// The game editor: its preview follows each save, and its lists follow each action.
import { flush, isSaved, isWaiting, start, startFrom } from "./autosave.js";
import { syncConditions } from "./controls.js";
import { enter, on, parse } from "./dom.js";
import { fieldsOf, revert } from "./edits.js";
import { hasWords } from "./words.js";

let refreshes = 0;
let isPaneStale = false;

const editedAt = (page) => page.getElementById("last-edit")?.dataset.editedAt;

/** The page as the server draws it now, or null if that fails or has been asked for again meanwhile. */
async function fetchPage() {
  const asked = ++refreshes;
  const html = await fetch(location.href).then((answer) => answer.ok && answer.text(), () => "");
  return html && asked === refreshes ? parse(html) : null;
}

async function refresh() {
  const page = await fetchPage();
  if (!page) return;
  for (const fresh of page.querySelectorAll("[data-follows]:not(#pane *)")) morph(fresh);
  // What is still being typed would be drawn over, and its save comes back here.
  const redraws = isPaneStale && !isWaiting();
  for (const fresh of page.querySelectorAll(redraws ? "#pane" : "#pane [data-follows]")) morph(fresh);
  if (redraws) settlePane();
}

function morph(fresh) {
  const { id } = fresh;
  Idiomorph.morph(document.getElementById(id), fresh);
  // The preview's forms are only a picture.
  if (id !== "preview") htmx.process(document.getElementById(id));
}

let lastUsed;
on("click", "#pane button[id]", (button) => (lastUsed = button));

function settlePane() {
  isPaneStale = false;
  for (const form of document.querySelectorAll("#pane form")) {
    // An action can change what a form holds, as a new stat does the numbers to share out.
    const isIdle = isSaved() && form.dataset.savesTo && !form.contains(document.activeElement);
    if (isIdle) fieldsOf(form).forEach(revert);
    syncConditions(form);
    if (isIdle) startFrom(form);
  }
  // A switch is drawn anew, and a row that moves loses the focus.
  const id = lastUsed?.id.replace(/^(on|off)-/, (_all, was) => (was === "on" ? "off-" : "on-"));
  if (document.activeElement === document.body) document.getElementById(id)?.focus();
  narrow();
}

on("input", "form[data-redraws]", () => (isPaneStale = true));
document.body.addEventListener("saved", refresh);
document.body.addEventListener("acted", () => {
  isPaneStale = true;
  refresh();
});

// An action, or another page, must start from all that has been typed.
document.body.addEventListener("htmx:confirm", async (event) => {
  const { elt, issueRequest } = event.detail;
  if (isSaved()) return;
  event.preventDefault();
  await flush();
  if (isSaved() || !(isWaiting() || elt.id === "publish")) issueRequest();
});

on("click", "a[href^='/']", async (link, event) => {
  if (!isWaiting() || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  await flush();
  if (isSaved()) location.assign(link.href);
});

on("click", "[data-moves]", (button) => {
  const form = document.getElementById("order");
  form.elements.key.value = button.dataset.moves;
  form.elements.to.value = button.dataset.to;
  // Until the list is drawn again, a second tap would move it back.
  if (!isPaneStale) form.requestSubmit();
});

// An imported move has its list in its prose, so a new choice starts with that.
on("click", "#pane .result > .rows > .add-row [data-add-row=choose]", (button) => {
  const texts = [button.closest(".result").querySelector("textarea"), button.form.elements.text];
  const labels = texts.map(({ value }) => value.match(/(?<=^\s*[-*•]\s+)\S.*/gm)).find(Boolean) ?? [];
  const adder = button.closest(".add-row").previousElementSibling.querySelector("[data-add-row=option]");
  for (const label of labels) {
    adder.click();
    enter(adder.previousElementSibling.querySelector("[name$='.label']"), label);
  }
});

let sought = "";

function narrow() {
  const filter = document.querySelector("#move-filter input");
  if (!filter) return;
  filter.value = sought;
  const chapters = [...document.querySelectorAll(".chapter")];
  for (const chapter of chapters) {
    const parts = [...chapter.querySelectorAll(".part")];
    for (const part of parts) part.hidden = !hasWords(`${chapter.firstElementChild.textContent} ${part.firstElementChild.textContent}`, sought);
    chapter.hidden = parts.every((part) => part.hidden);
  }
  document.getElementById("nothing-found").hidden = chapters.some((chapter) => !chapter.hidden);
}

on("input", "#move-filter input", (filter) => {
  sought = filter.value;
  narrow();
});

// Coming back must not show a page from before the latest edits.
addEventListener("pageshow", (event) => event.persisted && location.reload());
// A tab that comes back is loaded again if another tab has edited the draft.
document.addEventListener("visibilitychange", async () => {
  if (document.hidden) return isWaiting() && flush();
  const page = isSaved() && !isPaneStale && (await fetchPage());
  if (page && isSaved() && editedAt(page) !== editedAt(document)) location.reload();
});
document.querySelector(".sections [aria-current]").scrollIntoView({ block: "nearest", inline: "center" });
start();
