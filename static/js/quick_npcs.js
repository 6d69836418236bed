// After an NPC is added in one tap, go to their card, or pick them as the roll's target. The stream brings either.
import { unfilter } from "./filters.js";

let awaited;

function arrive() {
  const found = awaited && document.getElementById(awaited);
  if (!found) return;
  awaited = undefined;
  if (found.matches("input")) found.click();
  else {
    unfilter(found);
    found.tabIndex = -1;
  }
  found.focus();
}

// On the request itself, since the stream may redraw the button before the answer comes.
document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  const { goesTo } = requestConfig.elt.dataset;
  if (!goesTo) return;
  xhr.addEventListener("loadend", () => {
    if (xhr.status === 201) awaited = goesTo + JSON.parse(xhr.responseText).id;
    arrive();
  });
});
for (const type of ["updated", "htmx:afterSettle"]) document.body.addEventListener(type, arrive);
