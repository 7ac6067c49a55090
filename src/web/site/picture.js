// Puts the arcade's own buffer on the canvas.

import { canvas } from "./elements.js";

export const FRAME = { width: 800, height: 600 };
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/** How many times the frame fits in the window, in the screen's own pixels. */
export function room() {
  return (canvas.clientWidth * devicePixelRatio) / FRAME.width;
}

/**
 * @param {import("./arcade.js").Page} page
 * @param {WebAssembly.Memory} memory
 */
export function paint(page, memory) {
  const painted = page.paint(room());
  if (painted) {
    const { address, width, height } = painted;
    painted.free();
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pixels = new Uint8ClampedArray(memory.buffer, address, width * height * 4);
    context.putImageData(new ImageData(pixels, width, height), 0, 0);
  }
  const isWholeMultiple = Number.isInteger((room() * FRAME.width) / canvas.width);
  canvas.style.imageRendering = isWholeMultiple ? "pixelated" : "auto";
  canvas.style.cursor = page.is_over_target() ? "pointer" : "";
  // Two thumbs in a race must not be taken for a pinch, but a player who has zoomed in needs a way out.
  const isZoomed = (visualViewport?.scale ?? 1) > 1.01;
  canvas.style.touchAction = page.is_moving() && !isZoomed ? "none" : "";
}
