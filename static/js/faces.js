// A log entry is drawn once and a portrait can change, so each entry copies its face from the page's `faces` region.
import { parse } from "./dom.js";

class EntryFace extends HTMLElement {
  connectedCallback() {
    const markup = document.querySelector(`#faces > [data-of="${CSS.escape(this.dataset.of)}"]`)?.innerHTML ?? "";
    if (this.innerHTML !== markup) this.replaceChildren(parse(markup));
  }
}

customElements.define("entry-face", EntryFace);

document.body.addEventListener("updated", () => {
  for (const face of document.querySelectorAll("entry-face")) face.connectedCallback();
});
