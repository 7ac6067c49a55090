// What a frame costs in each browser, in microseconds: `node tests/web/bench.js`, after scripts/web.
// The screens are those of the same names in `cargo bench --bench redraw`.

import { ENGINES, open } from "./drivers.js";
import { serve } from "./site.js";

const SCREENS = {
  "challenge-utf8": ["challenge", "4", "9", 60],
  "runner-still": ["runner", "1", "5", 900],
  "cafe-still": ["cafe", "1", "5", 900],
};

/** Runs in the page. */
async function measure([game, seed, level, ticks]) {
  const file = (end) => new URL(`arcade.${document.documentElement.dataset.edition}.${end}`, location.href).href;
  const glue = await import(file("js"));
  // A driver's script may get a copy of its own, which has not been loaded yet.
  const unpacked = (await fetch(file("bin"))).body.pipeThrough(new DecompressionStream("gzip"));
  await glue.default({ module_or_path: await new Response(unpacked).arrayBuffer() });
  const page = new glue.Page(new glue.Storage(1n), 1n, "2026-12-29", undefined, "en");
  page.follow_link(`?game=${game}&seed=${seed}&level=${level}`);
  page.key_down("Enter", false);
  for (let tick = 1; tick <= ticks; tick++) page.advance((tick * 1000) / 60 + 1, 0, "2026-12-29");
  const times = [];
  // Firefox and WebKit round the clock to a millisecond, so each round is long.
  for (let round = 0; round < 21; round++) {
    const began = performance.now();
    for (let count = 0; count < 500; count++) page.redraw();
    times.push((performance.now() - began) * 2);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return Math.round(times.sort((a, b) => a - b)[10]);
}

const site = await serve();
const times = {};
for (const [browser, engine] of Object.entries(ENGINES)) {
  const cleanups = [];
  try {
    const tab = await open({ after: (cleanup) => cleanups.push(cleanup) }, engine, site.host);
    await tab.driver.get(site.address);
    await tab.says("Char & Codes");
    for (const [name, screen] of Object.entries(SCREENS)) (times[name] ??= {})[browser] = await tab.run(measure, screen);
  } finally {
    for (const cleanup of cleanups) await cleanup();
  }
}
console.table(times);
site.close();
