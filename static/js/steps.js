// Making a character in steps. The answers are a query string, from which the server draws all the steps again.
// They are kept in the address and on the device, so that Back, a reload or a trip to another page loses none.
import { on, parse } from "./dom.js";
import { fieldsOf, isText } from "./edits.js";
import { clearError, showError } from "./errors.js";
import { jsonHeaders } from "./requests.js";

const KEPT = `making ${document.body.dataset.member}`;
const TYPING_MS = 250;
const root = document.getElementById("making");
const part = (id) => document.getElementById(id);
const steps = () => [...root.querySelectorAll(".step")];
const stepInAddress = () => location.hash.slice(1);

let answers = new URLSearchParams(localStorage.getItem(KEPT) ?? root.dataset.answers);
let wanted = stepInAddress();
let request, timer, reported;
// Whether the page has yet to be drawn from the latest answers.
let isBehind = false;
// Sends the latest request again, if it failed.
let retry;

const current = () => steps().find(({ dataset }) => dataset.key === wanted) ?? steps()[0];
const address = () => `?${answers}#${wanted}`;

function keep() {
  localStorage.setItem(KEPT, answers);
  history.replaceState(null, "", address());
}

/** A phone has room for only some of the steps' names. */
function centre({ parentElement: list, offsetLeft, offsetWidth }) {
  list.scrollLeft = offsetLeft - (list.clientWidth - offsetWidth) / 2;
}

function show() {
  const step = current();
  const { key, name } = step.dataset;
  for (const each of steps()) each.hidden = each !== step;
  for (const each of root.querySelectorAll("[data-for]")) each.hidden = each.dataset.for !== key;
  for (const each of part("step-list").children) each.ariaCurrent = each.dataset.go === key ? "step" : null;
  centre(part(`to-${key}`));
  root.dataset.shows = key;
  part("step-back").hidden = step === steps()[0];
  part("step-next").hidden = key === "finish";
  part("step-next").classList.toggle("primary", !("open" in step.dataset));
  part("step-create").hidden = key !== "finish";
  if (isBehind) part("step-create").disabled = true;
  report(name, root.dataset.playbook);
}

function arrive() {
  show();
  scrollTo(0, 0);
  current().querySelector("h1").focus({ preventScroll: true });
}

function go(key) {
  if (key === current().dataset.key) return;
  wanted = key;
  history.pushState(null, "", address());
  arrive();
}

/** Tell the table where this person has got to. */
function report(step, playbook) {
  const body = JSON.stringify({ step, playbook });
  if (body === reported) return;
  reported = body;
  fetch(root.dataset.progress, { method: "PUT", headers: jsonHeaders(), body, keepalive: true }).catch(() => (reported = null));
}

/** An answer to an earlier request would take back what has been done since. */
function fallBehind() {
  request?.abort();
  clearTimeout(timer);
  isBehind = true;
  retry = null;
}

async function redraw(surprise = "") {
  fallBehind();
  const { signal } = (request = new AbortController());
  const query = new URLSearchParams([...answers, ...(surprise ? [["surprise", surprise]] : [])]);
  const html = await fetch(`?${query}`, { signal, headers: { "HX-Request": "true" } }).then((answer) => answer.ok && answer.text()).catch(() => "");
  if (signal.aborted) return;
  if (!html) {
    show();
    retry = () => redraw(surprise);
    return showError(part("step-notes"), "That couldn’t be added up just now. Your choices are kept.", { buttons: { "Try again": retry } });
  }
  clearError(part("step-notes"));
  for (const control of fieldsOf(part("answers"))) delete control.dataset.edited;
  // Hiding the step that is in view, even for a moment, would take its focus.
  const fresh = parse(html).firstElementChild;
  for (const each of fresh.querySelectorAll(".step")) each.hidden = each.id !== current().id;
  Idiomorph.morph(root, fresh);
  htmx.process(root);
  answers = new URLSearchParams(root.dataset.answers);
  isBehind = false;
  keep();
  show();
}

function answered(wait) {
  keep();
  fallBehind();
  timer = setTimeout(redraw, wait);
}

on("input", "#answers input", (input) => {
  const question = input.closest("fieldset");
  const inputs = [...question.querySelectorAll("input")];
  for (const each of inputs) {
    answers.delete(each.name);
    if (question.dataset.most === "1" && each !== input) each[isText(each) ? "value" : "checked"] = "";
  }
  for (const { name, value } of inputs.filter((each) => (isText(each) ? each.value : each.checked))) answers.append(name, value);
  answered(isText(input) ? TYPING_MS : 0);
});

on("input", "#answers select", ({ name, value }) => {
  answers.set(name, value);
  answered(0);
});

on("submit", "#answers", (_form, event) => event.preventDefault());
on("click", "[data-go]", (button) => go(button.dataset.go));

on("click", "[data-move]", (button) => {
  const step = steps()[steps().indexOf(current()) + Number(button.dataset.move)];
  if (step) go(step.dataset.key);
});

on("click", "[data-surprise]", async (button) => {
  await redraw(button.dataset.surprise);
  current().querySelector(".cards:only-of-type :checked")?.parentElement.scrollIntoView({ block: "nearest", behavior: "smooth" });
});

on("click", "[data-start-over]", () => {
  if (!confirm("Throw away these choices and start over?")) return;
  answers = new URLSearchParams();
  go(steps()[0].dataset.key);
  keep();
  redraw();
});

// An earlier address has earlier answers, so only its step is taken.
addEventListener("popstate", () => {
  wanted = stepInAddress();
  keep();
  arrive();
});

addEventListener("pagehide", () => {
  report("", "");
  if (!("leaving" in document.body.dataset)) return;
  // The character is made, and Back must not offer to make them again.
  localStorage.setItem(KEPT, (answers = new URLSearchParams()));
});

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// Someone may have taken a playbook.
for (const type of ["updated", "inStep"]) {
  document.body.addEventListener(type, () => current() === steps()[0] && !isBehind && redraw());
}
document.body.addEventListener("inStep", () => retry?.());

show();
if (String(answers) !== String(new URLSearchParams(root.dataset.answers))) redraw();
