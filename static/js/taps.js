// The second tap of a double tap must not land on whatever has come under the finger since the first.
import { element, on } from "./dom.js";

export const DOUBLE_TAP_MS = 450;
const ACTS = "form button:not([type=button]), button:is([hx-post], [hx-patch], [hx-put], [hx-delete]), [data-drawer], [data-move]";

const shield = element("div", "", { className: "tap-shield" });
let timer;

// A tap on the shield must not take the focus from a control that has just been given it.
shield.addEventListener("mousedown", (event) => event.preventDefault());

on("click", `:is(${ACTS}):not([data-repeats])`, (_button, { detail: taps, clientX, clientY }) => {
  if (!taps) return;
  Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
});

// An open drawer lies over everything outside it, so the shield moves in and out with it.
const drawer = document.getElementById("drawer");
new MutationObserver(() => shield.isConnected && (drawer.open ? drawer : document.body).append(shield)).observe(drawer, {
  attributeFilter: ["open"],
});
