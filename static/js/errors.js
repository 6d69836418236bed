// Saying that something failed, at the place where it was tried.
import { element } from "./dom.js";

const shown = new WeakMap();

export function clearError(source) {
  shown.get(source)?.remove();
}

export function showError(source, message, { quote, button, onClick } = {}) {
  clearError(source);
  const error = element("output", message, { className: "error" });
  error.setAttribute("role", "alert");
  if (quote !== undefined) error.append(element("blockquote", quote || "(nothing)"));
  if (button) error.append(element("button", button, { type: "button", onclick: onClick }));
  const around = source.closest(source.dataset.errorsAfter ?? ".actions, .row, footer");
  if (source.matches("form:not([data-errors-after])")) (source.querySelector(".roll-foot") ?? source).append(error);
  else (around ?? source).after(error);
  shown.set(source, error);
  error.scrollIntoView({ block: "nearest" });
  return error;
}

/** An API error or a page's plain one, as a sentence that uses the labels the person can see. */
export function explain(source, xhr) {
  if (!xhr.status) return { message: "The server can’t be reached." };
  if (xhr.status >= 500) return { message: "Something went wrong on the server." };
  if (!xhr.getResponseHeader("Content-Type")?.includes("json")) return { message: xhr.responseText };
  const problem = JSON.parse(xhr.responseText);
  if (problem.code !== "invalid") return { ...problem, message: problem.detail };
  const parts = Object.entries(problem.errors).map(([field, messages]) => labelOf(source, field) + messages.join(" "));
  return { ...problem, message: parts.join(" ") };
}

function labelOf(source, field) {
  if (field === "dice") return "Dice: ";
  const control = [...(source.elements ?? [])].find((each) => each.name === field && !each.matches("[type=radio]"));
  const label = control?.ariaLabel ?? control?.labels?.[0]?.firstChild.textContent.trim();
  return label ? `${label.replace(/[?:]$/, "")}: ` : "";
}
