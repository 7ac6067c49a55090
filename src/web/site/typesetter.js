// Draws text that no bundled font has with the device's own fonts. The module calls these.

/** Text is set at one size and then scaled, so that its width does not depend on hinting. */
const SIZE = 100;
/** How far ink may reach from the baseline and the ends of a run, in ems. */
const REACH = { above: 1.3, below: 0.6, beside: 0.3 };
const WIDEST = 8192;
/** How much of a light colour is left out. A colour emoji keeps its outline and its dark features. */
const LIGHTENING = 0.8;
/** No font has a glyph for this. */
const NO_CHARACTER = "\u{10FFFF}";

const canvas = document.createElement("canvas");
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
/** @type {Map<string, boolean>} */
const known = new Map();

/**
 * @param {boolean} isBold
 * @param {boolean} isRightToLeft
 */
function setStyle(isBold, isRightToLeft) {
  context.font = `${isBold ? "bold" : "normal"} ${SIZE}px system-ui, sans-serif`;
  context.direction = isRightToLeft ? "rtl" : "ltr";
  context.textAlign = "left";
}

/**
 * The width of the text in ems.
 * @param {string} text
 * @param {boolean} isBold
 * @param {boolean} isRightToLeft
 */
export function measure(text, isBold, isRightToLeft) {
  setStyle(isBold, isRightToLeft);
  return context.measureText(text).width / SIZE;
}

/**
 * Returns how much of each pixel the text covers, row by row.
 * @param {string} text
 * @param {boolean} isBold
 * @param {boolean} isRightToLeft
 * @param {number} em In pixels.
 * @param {Int32Array} area Is given the left, top, width and height, from the left end of the baseline.
 */
export function draw(text, isBold, isRightToLeft, em, area) {
  const [margin, above, below] = [REACH.beside, REACH.above, REACH.below].map((ems) => Math.ceil(ems * em));
  const width = Math.min(Math.ceil(measure(text, isBold, isRightToLeft) * em) + 2 * margin, WIDEST);
  const height = above + below;
  // A new size also clears the canvas and its style.
  Object.assign(canvas, { width, height });
  setStyle(isBold, isRightToLeft);
  context.setTransform(em / SIZE, 0, 0, em / SIZE, margin, above);
  context.fillText(text, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  area.set([-margin, -above, width, height]);
  const shares = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < shares.length; pixel++, at += 4) {
    const lightness = (0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2]) / 255;
    shares[pixel] = data[at + 3] * (1 - LIGHTENING * lightness);
  }
  return shares;
}

/**
 * Whether the character is drawn as anything but the browser's box.
 * @param {string} character
 */
export function hasFont(character) {
  const look = (/** @type {string} */ text) => draw(text, false, false, 16, new Int32Array(4)).join();
  if (!known.has(character)) known.set(character, look(character) !== look(NO_CHARACTER));
  return known.get(character);
}
