// Small helpers for the page's elements and events.

/** Listen for an event on whatever matches a selector, now or later. */
export function on(type, selector, handle) {
  const listener = (event) => {
    const match = event.target.closest?.(selector);
    if (match) handle(match, event);
  };
  // Capturing also catches events that don't bubble, such as toggle.
  document.addEventListener(type, listener, true);
}

export function element(tag, text = "", attributes = {}) {
  return Object.assign(document.createElement(tag), { textContent: text, ...attributes });
}

/** Its descendants count too, since an element drawn as `display: contents` has no box of its own. */
export const isInSight = (node) => [node, ...node.querySelectorAll("*")].some((each) => each.getClientRects().length);

export function parse(html) {
  return element("template", "", { innerHTML: html }).content;
}

/** Tell the form about a value that a script has set, as if it had been typed. */
export function enter(control, value) {
  control.value = value;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

export function announce(text) {
  const line = element("p", text);
  document.getElementById("announcer").append(line);
  setTimeout(() => line.remove(), 10_000);
}

/** Fill in the progress line within an element. No text hides it, and no percent leaves its bar indeterminate. */
export function showProgress(holder, text, percent) {
  const line = holder.querySelector(".progress");
  const bar = line.querySelector("progress");
  line.hidden = !text;
  line.querySelector("span").textContent = text;
  if (percent === undefined) bar.removeAttribute("value");
  else bar.value = percent;
}

export function localizeTimes(root) {
  for (const time of root.querySelectorAll("time[datetime]")) {
    const at = new Date(time.dateTime);
    const isToday = at.toDateString() === new Date().toDateString();
    const styles = { day: { dateStyle: "medium" }, hour: { timeStyle: "short" } };
    time.textContent = at.toLocaleString([], styles[time.dataset.as] ?? { ...styles.hour, ...(isToday ? {} : styles.day) });
  }
}
