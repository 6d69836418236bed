// Moving threats on their map, and picking a type in a threat's form.
import { announce, enter, on } from "./dom.js";
import { unfilter } from "./filters.js";

// A finger that moves less than this, in pixels, has tapped.
const SLIP = 6;
const KEYS = { ArrowLeft: ["direction", -1], ArrowRight: ["direction", 1], ArrowUp: ["ring", 1], ArrowDown: ["ring", -1] };

const formOf = (token) => document.getElementById(`move-${token.dataset.threat}`);
const draw = (token, at) => token.setAttribute("transform", `translate(${at})`);
let drag;
let hasDragged = false;

/** The token waits in the middle of its new place until the server draws it there. */
function move(token, { ring, direction }) {
  const fields = formOf(token).elements;
  if (fields.ring.value === ring && fields.direction.value === direction) return draw(token, token.dataset.home);
  draw(token, token.ownerSVGElement.querySelector(`[data-ring=${ring}][data-direction=${direction}]`).dataset.at);
  enter(fields.ring, ring);
  enter(fields.direction, direction);
  announce(`${ring}, ${direction}`);
}

// A move that failed, or that came back to where it began, brings no new drawing.
on("htmx:afterRequest", ".map-key form", (form, { detail }) => {
  const token = document.getElementById(form.id.replace("move-", "token-"));
  const isUnmoved = [...form.elements].every((select) => select.selectedOptions[0].defaultSelected);
  if (token && (!detail.successful || isUnmoved)) draw(token, token.dataset.home);
});

function aim(cell) {
  document.querySelector(".cell[data-aimed]")?.removeAttribute("data-aimed");
  cell?.setAttribute("data-aimed", "");
}

on("pointerdown", ".token[data-movable]", (token, event) => {
  if (event.button || !event.isPrimary) return;
  token.setPointerCapture(event.pointerId);
  drag = { x: event.clientX, y: event.clientY };
  hasDragged = false;
});

on("pointermove", ".token[data-movable]", (token, { clientX, clientY }) => {
  hasDragged ||= Boolean(drag) && Math.hypot(clientX - drag.x, clientY - drag.y) > SLIP;
  if (!drag || !hasDragged) return;
  // An update from the server would take it out from under the finger.
  token.dataset.busy = "";
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(token.ownerSVGElement.getScreenCTM().inverse());
  draw(token, `${x} ${y}`);
  drag.cell = document.elementsFromPoint(clientX, clientY).find((each) => each.matches(".cell"));
  aim(drag.cell);
});

for (const type of ["pointerup", "pointercancel"]) {
  on(type, ".token[data-movable]", (token) => {
    if (!drag) return;
    delete token.dataset.busy;
    if (drag.cell && type === "pointerup") move(token, drag.cell.dataset);
    else draw(token, token.dataset.home);
    aim((drag = undefined));
  });
}

// A finger that has a token must not scroll the page, and not every browser takes touch-action from part of an SVG.
document.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });

const open = (token) => document.querySelector(`#key-${token.dataset.threat} .row`).click();

on("click", ".token", (token) => {
  if (!hasDragged) open(token);
  hasDragged = false;
});

on("keydown", ".token", (token, event) => {
  if (["Enter", " "].includes(event.key)) {
    event.preventDefault();
    return open(token);
  }
  if (!(event.key in KEYS && "movable" in token.dataset) || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [name, step] = KEYS[event.key];
  const fields = formOf(token).elements;
  const { options, selectedIndex } = fields[name];
  // Directions go round, and rings end.
  const next = options[name === "ring" ? selectedIndex + step : (selectedIndex + step + options.length) % options.length];
  if (next) move(token, { ring: fields.ring.value, direction: fields.direction.value, [name]: next.value });
});

on("click", "a[href^='#threat-']", (link) => unfilter(document.getElementById(link.hash.slice(1))));

function markType() {
  for (const button of document.querySelectorAll("#threat-form [data-type]")) {
    button.ariaPressed = button.dataset.type === button.form.elements.type.value;
  }
}

/** Whatever the MC has written in their own words stays. */
function fillIn(form, listed) {
  const isListed = (name) => [...form.querySelectorAll("[data-type]")].some(({ dataset }) => dataset[name] === form.elements[name].value);
  if (listed.type || isListed("type")) enter(form.elements.type, listed.type);
  if (!form.elements.impulse.value || isListed("impulse")) enter(form.elements.impulse, listed.impulse);
}

on("click", "#threat-form [data-type]", (button) => fillIn(button.form, button.dataset));
on("change", "#threat-form [name=kind]", (radio) => fillIn(radio.form, { type: "", impulse: "" }));
for (const type of ["input", "htmx:afterSwap"]) document.body.addEventListener(type, markType);
