// The mouse, and the first finger or pen that is down.

import { FRAME, canvas } from "./picture.js";

const PIXELS_A_NOTCH = 80;

function place({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [Math.floor(((clientX - left) * FRAME.width) / width), Math.floor(((clientY - top) * FRAME.height) / height)];
}

export function followPointer(act) {
  const on = (type, answer) =>
    canvas.addEventListener(type, (event) => event.isPrimary && answer(event, place(event)));

  on("pointermove", (_, at) => act((page) => page.pointer_moved(...at), { isSlight: true }));
  on("pointerdown", (event, at) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    act((page) => page.pointer_pressed(...at));
  });
  on("pointerup", (event, at) => event.button === 0 && act((page) => page.pointer_released(...at)));
  on("pointercancel", () => act((page) => page.pointer_released(-1, -1)));
  // A finger that lifts leaves the pointer where it was, so a tap shows whatever a hover does.
  on("pointerleave", (event) => event.pointerType === "mouse" && act((page) => page.pointer_moved(-1, -1)));

  // The browser would take the focus from a field that the press has just given it.
  canvas.addEventListener("mousedown", (event) => {
    if (document.hasFocus()) event.preventDefault();
  });

  let scrolled = 0;
  const turn = (event) => {
    if (event.ctrlKey) return;
    scrolled -= event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / PIXELS_A_NOTCH : event.deltaY;
    if (Math.abs(scrolled) < 1) return;
    const notch = Math.sign(scrolled);
    scrolled = 0;
    act((page) => page.wheel(notch));
  };
  canvas.addEventListener("wheel", turn, { passive: true });
}
