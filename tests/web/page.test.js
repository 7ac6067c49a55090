// What the page owes as a page: its weight, loading, offline play, touch, the keyboard and storage.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { SITE, launch, serve } from "./site.js";
import { centre, click, says, whole } from "./twins.js";

const browser = await launch();
after(() => browser.close());

async function visit(t, query, { before, prepare, ...options } = {}) {
  const site = await serve(before);
  const context = await browser.newContext({ viewport: { width: 800, height: 600 }, ...options });
  const troubles = [];
  context.on("weberror", (error) => troubles.push(error.error().message));
  context.on("request", (request) => request.url().startsWith(site.address) || troubles.push(request.url()));
  t.after(async () => {
    await context.close();
    site.close();
    assert.deepEqual(troubles, []);
  });
  if (prepare) await context.addInitScript(prepare);
  const page = await context.newPage();
  await page.goto(site.address + query);
  return { page, site, context };
}

const weigh = (names) => names.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
const words = (page) => page.locator("#mirror").textContent();

/** What the screen says with nothing hovered, once it has stopped changing. */
async function settledWords(page) {
  await page.mouse.move(1, 1);
  let before;
  while (before !== (before = await words(page))) await sleep(1500);
  return before;
}

test("the whole site is within 5 MB, gzipped", () => {
  assert.ok(weigh(readdirSync(SITE)) <= 5_000_000, `it has ${weigh(readdirSync(SITE))} bytes`);
});

test("Char & Codes plays within 1.5 MB, and goes on as it was when the rest arrives", async (t) => {
  const fetched = [];
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const before = (name) => (name === "arcade.wasm.lzma" ? held : fetched.push(name));
  const { page } = await visit(t, "", { before });
  await click(page, "level-3", "start");
  await sleep(1200);
  await click(page, "match");
  await says(page, "Matched");
  assert.ok(weigh(fetched) <= 1_500_000, `it took ${weigh(fetched)} bytes`);
  const matched = await settledWords(page);

  await click(page, "pause", "all-games");
  await page.getByRole("progressbar").waitFor();
  release();
  await click(page, "carry-on-codes");
  assert.equal(await settledWords(page), matched);
});

test("after one visit it plays with no server", async (t) => {
  const { page, site } = await visit(t, "");
  await whole(page);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  site.close();
  await page.goto(`${site.address}?game=puzzle&seed=7&level=3`);
  await says(page, "Level 3 · Seed 7");
});

test("a day's seed needs no level in a link", async (t) => {
  const { page } = await visit(t, "?game=cafe&seed=202612274000");
  await says(page, "The Night Owl");
});

test("a link that is wrong says why", async (t) => {
  const { page, site } = await visit(t, "?game=chess");
  await says(page, "There is no game");
  await page.goto(`${site.address}?game=cafe&seed=7&level=30`);
  await says(page, "There is no level");
  await page.goto(`${site.address}?seed=seven`);
  await says(page, "is not a seed");
});

test("it fills a tablet held upright, and plays by touch", async (t) => {
  const { page } = await visit(t, "?game=lab", { viewport: { width: 600, height: 900 }, hasTouch: true });
  await whole(page);
  assert.deepEqual(await page.locator("canvas").boundingBox(), { x: 0, y: 225, width: 600, height: 450 });
  await page.touchscreen.tap(...(await centre(page, "start")));
  // A real field with the focus is what brings up a tablet's keyboard.
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "INPUT");
  await page.touchscreen.tap(...(await centre(page, "pause")));
  await says(page, "Paused");
});

test("Tab walks the screen and then leaves it, and the browser keeps its shortcuts", async (t) => {
  const { page } = await visit(t, "?game=cafe");
  await whole(page);
  const stops = await page.locator("[data-target]").evaluateAll((all) => all.map(({ dataset }) => dataset.target));
  const reached = [];
  for (let count = 0; count <= stops.length; count++) {
    await page.keyboard.press("Tab");
    reached.push(await page.evaluate(() => document.activeElement.dataset.target));
  }
  assert.deepEqual(reached, [...stops, undefined]);

  const isKept = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }));
  for (const key of [{ key: "r", ctrlKey: true }, { key: "l", metaKey: true }, { key: "F5" }, { key: "ArrowLeft", altKey: true }]) {
    assert.ok(await page.evaluate(isKept, key), key.key);
  }
});

test("a screen reader finds roles and states, and can press", async (t) => {
  const { page } = await visit(t, "?game=shelf");
  await page.getByRole("button", { name: "Settings" }).dispatchEvent("click");
  await page.getByRole("switch", { name: "Relaxed pace", checked: false }).dispatchEvent("click");
  await page.getByRole("heading", { name: "Settings" }).waitFor({ state: "attached" });
  await page.getByRole("slider", { name: "Music volume" }).press("ArrowLeft");
  assert.equal(await page.getByRole("slider", { name: "Music volume" }).getAttribute("aria-valuenow"), "60");
  assert.ok(await page.getByRole("switch", { name: "Relaxed pace" }).isChecked());
});

function countWork() {
  window.work = { callbacks: 0, loudest: 0 };
  for (const name of ["requestAnimationFrame", "setTimeout"]) {
    const schedule = window[name];
    window[name] = (callback, delay) => schedule(() => (work.callbacks++, callback()), delay);
  }
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (time) {
    work.loudest = Math.max(work.loudest, ...this.buffer.getChannelData(0));
    start.call(this, time);
  };
}

test("it sounds, and once hidden it pauses and does no work", async (t) => {
  const { page } = await visit(t, "?game=runner", { prepare: countWork });
  await click(page, "start");
  await page.waitForFunction(() => work.loudest > 0.01);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await says(page, "Paused");
  let before;
  for (let tries = 0; before !== (before = await page.evaluate(() => work.callbacks)); tries++) {
    assert.ok(tries < 5, "it never rests");
    await sleep(2500);
  }
});

test("forbidden or full storage is reported, and play goes on", async (t) => {
  const forbid = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  };
  const forbidden = await visit(t, "?game=challenge", { prepare: forbid });
  await says(forbidden.page, "allows no storage");
  await click(forbidden.page, "start", "match");
  await says(forbidden.page, "got away");

  const { page, site, context } = await visit(t, "?game=challenge", { serviceWorkers: "block" });
  const browserSide = await context.newCDPSession(page);
  await browserSide.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.address).origin, quotaSize: 1 });
  await click(page, "start");
  await says(page, "storage is full");
});

test("two tabs keep each other's results", async (t) => {
  const { page: first, site, context } = await visit(t, "?game=challenge&seed=1");
  const second = await context.newPage();
  await second.goto(`${site.address}?game=runner`);
  await click(first, "start", "match");
  await click(second, "start", "pause", "end-run");
  await sleep(1000);
  await first.goto(`${site.address}?game=shelf`);
  await whole(first);
  assert.equal((await words(first)).match(/Best \d/g).length, 2);
});
