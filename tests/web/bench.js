// What a frame costs in Chromium, in microseconds: `node tests/web/bench.js`, after scripts/web.
// The screens are those of the same names in `cargo bench --bench redraw`.

import { launch, serve } from "./site.js";

const SCREENS = {
  "challenge-utf8": ["challenge", "4", "9", 60],
  "runner-still": ["runner", "1", "5", 900],
  "cafe-still": ["cafe", "1", "5", 900],
};

/** Runs in the page. */
async function measure([game, seed, level, ticks]) {
  const glue = await import(`./arcade.${document.documentElement.dataset.edition}.js`);
  const { memory } = await glue.default();
  const page = new glue.Page(new glue.Storage(1n), 1n, "2026-12-29");
  page.follow_link(`?game=${game}&seed=${seed}&level=${level}`);
  if (ticks > 0) page.key_down("Enter", false);
  for (let tick = 1; tick <= ticks; tick++) page.advance((tick * 1000) / 60 + 1, 0, "2026-12-29");
  const { address, width, height } = page.paint(1);
  const context = new OffscreenCanvas(width, height).getContext("2d", { alpha: false });
  const show = () => {
    const pixels = new Uint8ClampedArray(memory.buffer, address, width * height * 4);
    context.putImageData(new ImageData(pixels, width, height), 0, 0);
  };
  const median = async (work) => {
    const times = [];
    for (let round = 0; round < 41; round++) {
      const began = performance.now();
      for (let count = 0; count < 100; count++) work();
      times.push((performance.now() - began) * 10);
      await new Promise(setTimeout);
    }
    return Math.round(times.sort((a, b) => a - b)[20]);
  };
  return { redraw: await median(() => page.redraw()), "to the canvas": await median(show) };
}

const site = await serve();
const browser = await launch();
const page = await browser.newPage();
await page.goto(site.address);
await page.locator("#curtain").waitFor({ state: "hidden" });
const times = {};
for (const [name, screen] of Object.entries(SCREENS)) times[name] = await page.evaluate(measure, screen);
console.table(times);
await browser.close();
site.close();
