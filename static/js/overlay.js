// The overlay shows the last few rolls among the entries that it holds.
// CSS could count them, but not in the older browsers that streaming software is built on.
const ROLLS = 3;
const list = document.getElementById("overlay-rolls");

function showRecent() {
  const recent = [...list.querySelectorAll(':is([data-kind="roll"], [data-kind="dice"]):not(.undone)')].slice(-ROLLS);
  for (const entry of list.children) entry.classList.toggle("recent", recent.includes(entry));
}

new MutationObserver(showRecent).observe(list, { childList: true });
showRecent();
