// The log's box: saying who will read a post, and sending it. The server reads its commands.
import { enter, on } from "./dom.js";
import { markEdited } from "./edits.js";
import { clearError } from "./errors.js";
import { addresseeOf, closeSuggestions, completeName, suggestNames } from "./mentions.js";

const form = document.getElementById("note-form");
const box = document.getElementById("note-text");
const panel = document.getElementById("readers");
const WHISPER = /^\s*[/／\\]w(hisper)?(\s+@?|$)/i;

const people = () => [...form.querySelectorAll("[name='to[]']")];
const isMc = (person) => "isMc" in person.dataset;
const isPrivate = () => form.elements.visibility.value !== "table";

/** Tell the form of it too, so that it is kept with the draft and through live updates. */
function tick(control, checked = true) {
  if (control.checked === checked) return;
  control.checked = checked;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

const choose = (visibility) => tick(form.querySelector(`[name=visibility][value=${visibility}]`));

function whisperTo(ids) {
  choose("whisper");
  for (const person of people()) tick(person, ids.includes(person.value));
  if (!people().some(({ checked }) => checked)) choose("mc");
}

function readers() {
  if (WHISPER.test(box.value)) {
    const named = addresseeOf(box.value.replace(WHISPER, ""));
    if (named) return whisperLabel([named]);
    return `Whisper to whoever you name${people().some(isMc) ? `, and the ${form.dataset.master}` : ""}`;
  }
  if (!isPrivate()) return "To everyone";
  if (form.elements.visibility.value === "mc") return `To the ${form.dataset.master} only`;
  const chosen = people().filter(({ checked }) => checked);
  return chosen.length ? whisperLabel(chosen) : "Choose whom to whisper to";
}

/** The MCs read every whisper, so it names them too. */
function whisperLabel(chosen) {
  const mcs = people().filter((person) => isMc(person) && !chosen.includes(person));
  const names = [...chosen, ...mcs].map(({ labels }) => labels[0].querySelector("bdi").textContent);
  return `Whisper to ${new Intl.ListFormat("en-GB").format(names)}`;
}

/** The MC names a speaker who is not in the cast, and may give a hidden one another name. */
function showSpeaker() {
  const { speaker, speaker_name: name } = form.elements;
  // A draft's speaker may have gone since.
  if (speaker?.selectedIndex < 0) speaker.selectedIndex = 0;
  if (!name) return;
  const { hidden, unsent } = speaker.selectedOptions[0].dataset;
  name.required = unsent !== undefined;
  name.hidden = name.disabled = !(name.required || hidden || name.value);
  name.placeholder = hidden ? `Shown as “${hidden}”, or type a name` : "Name on the post";
}

function show() {
  const [line, words] = [document.getElementById("readers-now"), readers()];
  if (line.textContent !== words) line.textContent = words;
  showSpeaker();
  box.placeholder = isPrivate() ? "Say something in private…" : "Say something to everyone…";
  box.parentElement.dataset.text = box.value;
  form.toggleAttribute("data-private", isPrivate() || WHISPER.test(box.value));
  form.toggleAttribute("data-in-use", Boolean(box.value || isPrivate() || form.elements.speaker?.value));
}

function typed({ target }) {
  if (target.name === "to[]" && target.checked) choose("whisper");
  if (target.name === "visibility" && target.value !== "whisper") for (const person of people()) tick(person, false);
  if (target.name === "speaker" && form.elements.speaker_name?.value) enter(form.elements.speaker_name, "");
  if (target === box) suggestNames(box, whisperTo);
  // An error with buttons is about a post that may have gone through.
  if (!form.querySelector(".error button")) clearError(form);
  show();
}

/** A phone's keyboard has no Shift+Enter, so there Enter starts a line and the button sends. */
function pressed(event) {
  // Safari says only by this code that the key ended an input method's word.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key === "Tab" && !event.shiftKey && completeName()) event.preventDefault();
  const sends = event.ctrlKey || event.metaKey || !(event.shiftKey || matchMedia("(pointer: coarse)").matches);
  if (event.key !== "Enter" || !sends) return;
  event.preventDefault();
  if (box.value.trim()) form.requestSubmit();
}

if (form) {
  // Every draft then says who it is for, even if that was chosen before this script had loaded.
  markEdited(form.elements.visibility[0]);
  form.addEventListener("input", typed);
  box.addEventListener("keydown", pressed);
  form.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    closeSuggestions();
    panel.open = false;
    box.focus();
  });
  form.addEventListener("submit", closeSuggestions);
  form.addEventListener("focusin", () => (form.dataset.focused = ""));
  box.addEventListener("focus", () => (panel.open = false));
  // On a click and not on a blur, so that nothing moves from under a finger that is still down.
  document.addEventListener("click", (event) => {
    if (event.composedPath().includes(form) || form.contains(document.activeElement)) return;
    delete form.dataset.focused;
    panel.open = false;
    closeSuggestions();
  });
  // A phone's keyboard stays up.
  on("mousedown", "#note-form :is(.inline, #name-suggestions) button", (_button, event) => event.preventDefault());
  on("click", "[data-reply]", (button) => {
    whisperTo(button.dataset.reply.split(" "));
    box.focus();
  });
  // Restoring a draft opens the panel, and fills the form only after this event.
  form.addEventListener("restoring", () =>
    queueMicrotask(() => {
      panel.open = false;
      show();
    }),
  );
  for (const type of ["updated", "acted"]) document.body.addEventListener(type, show);
}
