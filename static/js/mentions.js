// Offering the names at the table after an @, or after /w.
import { element, enter } from "./dom.js";

const MOST = 6;
const list = document.getElementById("name-suggestions");
const allNames = () => [...document.querySelectorAll("#post-readers [data-called]")];
const personOf = (name) => name.closest("label").control;
const plain = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "").toLowerCase();

/** The tick box of the one person whose name the text begins with, if that is beyond doubt. */
export function addresseeOf(text) {
  const begins = ({ textContent }) => [" ", ":", ",", "\n"].some((end) => plain(text).startsWith(plain(textContent) + end));
  const people = new Set(allNames().filter(begins).map(personOf));
  return people.size === 1 ? [...people][0] : undefined;
}

export function closeSuggestions() {
  list.replaceChildren();
}

/** Take the first name on offer, and return whether there was one. */
export function completeName() {
  const first = list.firstElementChild;
  first?.click();
  return Boolean(first);
}

/** A name that is picked after /w is given to `whisperTo`, by id, in place of the command. */
export function suggestNames(box, whisperTo) {
  const [before, after] = [box.value.slice(0, box.selectionStart), box.value.slice(box.selectionStart)];
  const whisper = before.match(/^\s*\/w(?:hisper)? @?(.{0,80})$/i);
  const [, start] = whisper ?? before.match(/(?:^|[^\w/])[@＠]([^@＠\n]{0,80})$/) ?? [];
  if (start === undefined) return closeSuggestions();
  const names = allNames().filter(({ textContent }) => plain(textContent).startsWith(plain(start)));
  const pick = (name) => () => {
    if (whisper) whisperTo([personOf(name).value]);
    const head = whisper ? "" : `${before.slice(0, before.length - start.length)}${name.textContent} `;
    enter(box, head + after);
    box.setSelectionRange(head.length, head.length);
    box.focus();
    closeSuggestions();
  };
  list.replaceChildren(...names.slice(0, MOST).map((name) => element("button", name.textContent, { type: "button", onclick: pick(name) })));
}
