// Tapping or dragging with one finger or the mouse, and pinching with two.
import { on } from "./dom.js";

// A pointer that has gone less far than this, in pixels, has tapped.
const TAP_REACH = 4;

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

function measure(pointers) {
  const [first, second = first] = pointers.values();
  const spread = Math.hypot(first.x - second.x, first.y - second.y);
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, spread };
}

/** `move` gets the element, and how far the gesture has gone (`dx`, `dy`), how it has grown (`scale`) and where it is. */
export function onGesture(selector, { move, tap, end, unless }) {
  const pointers = new Map();
  let isTap;
  on("pointerdown", selector, (target, event) => {
    if (event.button || (unless && event.target.closest(unless))) return;
    // One whose element left the page was never lifted.
    if (event.isPrimary) pointers.clear();
    isTap = event.isPrimary;
    target.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  on("pointermove", selector, (target, event) => {
    if (!pointers.has(event.pointerId) || !event.buttons) return;
    const before = measure(pointers);
    isTap &&= Math.hypot(event.clientX - before.x, event.clientY - before.y) < TAP_REACH;
    if (isTap) return;
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    const { x, y, spread } = measure(pointers);
    move(target, { x, y, dx: x - before.x, dy: y - before.y, scale: before.spread ? spread / before.spread : 1 });
  });
  on("pointerup", selector, (target, { pointerId }) => isTap && pointers.has(pointerId) && tap?.(target, measure(pointers)));
  on("lostpointercapture", selector, (target, event) => pointers.delete(event.pointerId) && end?.(target));
}
