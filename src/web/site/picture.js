// Puts the arcade's own buffer on the canvas.

export const FRAME = { width: 800, height: 600 };
export const canvas = document.querySelector("canvas");
const context = canvas.getContext("2d", { alpha: false });

/** How many times the frame fits in the window, in the screen's own pixels. */
export function room() {
  return (canvas.clientWidth * devicePixelRatio) / FRAME.width;
}

export function paint({ page, memory }) {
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
}
