// The mouse, and each finger or pen.

import { canvas, find, stage } from "./elements.js";
import * as notes from "./notes.js";
import { FRAME } from "./picture.js";

const PIXELS_A_NOTCH = 80;
const NOWHERE = -1;

/**
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
function place({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [Math.floor(((clientX - left) * FRAME.width) / width), Math.floor(((clientY - top) * FRAME.height) / height)];
}

/** @param {import("./engine.js").Engine} engine */
export function followPointer({ page, act }) {
  /**
   * @param {"pointerdown" | "pointermove" | "pointerup" | "pointercancel" | "pointerleave"} type
   * @param {string} contact What a finger has done.
   * @param {(x: number, y: number) => void} byMouse
   */
  const on = (type, contact, byMouse) =>
    canvas.addEventListener(type, (event) => {
      if (event.button > 0) return;
      const at = place(event);
      const answer = () => (event.pointerType === "mouse" ? byMouse(...at) : page.touch(contact, event.pointerId, ...at));
      act(answer, { isSlight: contact === "move" });
    });

  canvas.addEventListener("pointerdown", (event) => {
    // A finger is captured without asking.
    if (event.pointerType === "mouse" && event.button === 0) canvas.setPointerCapture(event.pointerId);
    if (find("#note").contains(document.activeElement)) stage.focus();
    notes.withdraw("files");
  });
  on("pointerdown", "down", (x, y) => page.pointer_pressed(x, y));
  on("pointermove", "move", (x, y) => page.pointer_moved(x, y));
  on("pointerup", "up", (x, y) => page.pointer_released(x, y));
  on("pointercancel", "cancel", () => page.pointer_released(NOWHERE, NOWHERE));
  on("pointerleave", "cancel", () => page.pointer_moved(NOWHERE, NOWHERE));

  // The browser would take the focus from a field that the press has just given it.
  canvas.addEventListener("mousedown", (event) => {
    if (document.hasFocus()) event.preventDefault();
  });
  // A finger that is held asks what is under it, and wants no menu.
  canvas.addEventListener("contextmenu", (event) => {
    if (event instanceof PointerEvent && event.pointerType === "touch") event.preventDefault();
  });

  let scrolled = 0;
  const turn = (/** @type {WheelEvent} */ event) => {
    if (event.ctrlKey) return;
    scrolled -= event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / PIXELS_A_NOTCH : event.deltaY;
    if (Math.abs(scrolled) < 1) return;
    const notch = Math.sign(scrolled);
    scrolled = 0;
    act(() => page.wheel(notch));
  };
  canvas.addEventListener("wheel", turn, { passive: true });
}
