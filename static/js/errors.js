// Saying that something failed, at the place where it was tried.
import { element, isInSight } from "./dom.js";

const FADE_MS = 12_000;
const shown = new WeakMap();

export function clearError(source) {
  shown.get(source)?.remove();
}

export function showError(source, message, { quote, buttons = {}, fades = false, closes = false } = {}) {
  clearError(source);
  // One whose place is out of sight goes where the person now is.
  const isAway = !isInSight(source);
  if (isAway || closes) buttons = { ...buttons, Close: buttons.Close ?? (() => error.remove()) };
  const error = element("output", "", { className: "error" });
  error.append(element("span", message, { className: "message" }));
  error.setAttribute("role", "alert");
  if (quote !== undefined) error.append(element("blockquote", quote || "(nothing)"));
  const actions = error.appendChild(element("span", "", { className: "actions" }));
  for (const [label, onclick] of Object.entries(buttons)) actions.append(element("button", label, { type: "button", onclick }));
  const around = source.closest(source.dataset.errorsAfter ?? ".actions, .row, footer");
  if (isAway) {
    error.prepend(element("b", nameOf(source)));
    document.getElementById("tray").append(error);
  } else if (source.matches("form:not([data-errors-after])")) (source.querySelector(".roll-foot") ?? source).append(error);
  else (around ?? source).after(error);
  shown.set(source, error);
  error.scrollIntoView({ block: "nearest" });
  if (fades) setTimeout(() => error.remove(), FADE_MS);
  return error;
}

/** What was being tried, for an error that is shown away from it. */
function nameOf(source) {
  const control = source.querySelector("select, [data-max], .primary") ?? source;
  const name = (control.ariaLabel ?? control.labels?.[0]?.firstChild.textContent ?? control.textContent).trim();
  return name && name.length < 60 ? `${name}: ` : "";
}

/** An API error or a page's plain one, as a sentence that uses the labels the person can see. */
export function explain(source, xhr) {
  if (!xhr.status) return { message: "The server can’t be reached." };
  const type = xhr.getResponseHeader("Content-Type") ?? "";
  if (!type.includes("json")) return { message: type.includes("text/plain") || xhr.status < 500 ? xhr.responseText : "Something went wrong on the server." };
  const problem = JSON.parse(xhr.responseText);
  if (problem.code !== "invalid") return { ...problem, message: problem.detail };
  const parts = Object.entries(problem.errors).flatMap(([field, messages]) => messages.map((each) => labelled(source, field, each)));
  return { ...problem, message: [...new Set(parts)].join(" ") };
}

function labelled(source, field, message) {
  const controls = [...(source.elements ?? [])].filter((control) => !control.matches(".chip > *, [type=hidden]"));
  // A message about part of a field starts with the rest of its path: "10+.hold: Enter a whole number".
  const [, path, rest] = message.match(/^(\S+): (.*)/s) ?? [];
  const inner = controls.find(({ name }) => name === `${field}.${path}`);
  const control = inner ?? controls.find(({ name }) => name === field);
  const label = (control?.ariaLabel ?? control?.labels?.[0]?.firstChild.textContent ?? "").trim().replace(/\?$|:.*/, "");
  return (label && `${label}: `) + (inner ? rest : message);
}
