// What the page owes as a page: links, the keyboard, text boxes, screen readers and sound.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { centre, click, loaded, paste, says, visit, words } from "./visit.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

test("an address with no seed stays as it is until play begins", async (t) => {
  const { page, site } = await visit(t, "");
  await loaded(page);
  assert.equal(page.url(), site.address);
  await click(page, "start");
  await page.waitForURL(/\?game=codes&seed=\d+&level=1$/);
});

test("a day's seed needs no level in a link", async (t) => {
  const { page } = await visit(t, "?game=cafe&seed=202612274000");
  await says(page, "Buns, in a café with little light");
});

test("a link that is wrong says why", async (t) => {
  const { page, site } = await visit(t, "?game=chess");
  await says(page, "There is no game");
  await page.goto(`${site.address}?game=cafe&seed=7&level=30`);
  await says(page, "There is no level");
  await page.goto(`${site.address}?seed=seven`);
  await says(page, "is not a game number");
});

test("Tab walks the screen and then leaves it, and the browser keeps its shortcuts", async (t) => {
  const { page } = await visit(t, "?game=cafe");
  await loaded(page);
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
  await page.getByRole("switch", { name: "Relaxed speed", checked: false }).dispatchEvent("click");
  await page.getByRole("heading", { name: "Settings" }).waitFor({ state: "attached" });
  await page.getByRole("slider", { name: "Music volume" }).press("ArrowLeft");
  assert.equal(await page.getByRole("slider", { name: "Music volume" }).getAttribute("aria-valuenow"), "60");
  assert.ok(await page.getByRole("switch", { name: "Relaxed speed" }).isChecked());
});

function countWork() {
  window.work = { callbacks: 0, loudest: 0 };
  for (const name of ["requestAnimationFrame", "setTimeout"]) {
    const schedule = window[name];
    window[name] = (callback, delay) => schedule(() => (window.work.callbacks++, callback()), delay);
  }
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (time) {
    window.work.loudest = Math.max(window.work.loudest, ...this.buffer.getChannelData(0));
    start.call(this, time);
  };
}

test("it sounds, and once hidden it pauses and does no work", async (t) => {
  const { page } = await visit(t, "?game=runner", { prepare: countWork });
  await click(page, "start");
  await page.waitForFunction(() => window.work.loudest > 0.01);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await says(page, "Paused");
  let before;
  for (let tries = 0; before !== (before = await page.evaluate(() => window.work.callbacks)); tries++) {
    assert.ok(tries < 5, "it never rests");
    await sleep(2500);
  }
});

test("the system's reduced motion holds until the player chooses, and Ctrl+M mutes", async (t) => {
  const { page } = await visit(t, "?game=shelf", { reducedMotion: "reduce" });
  await click(page, "settings");
  await page.keyboard.press("Control+M");
  await page.getByRole("radio", { name: "Sound: Off", checked: true }).waitFor({ state: "attached" });
  const motion = (checked) => page.getByRole("switch", { name: "Reduced motion", checked }).waitFor({ state: "attached" });
  await motion(true);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await motion(false);
  await click(page, "reduced-motion");
  await motion(true);
});

test("what an input method is still composing counts, and a reopened word is not doubled", async (t) => {
  const { page, context } = await visit(t, "?game=shelf");
  const browserSide = await context.newCDPSession(page);
  const compose = (text, more) =>
    browserSide.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length, ...more });
  await click(page, "players", "add-player");
  await compose("Ada");
  await page.getByRole("textbox").dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await says(page, "Who is playing?");
  await click(page, "confirm");
  await says(page, "Play as Ada");

  await click(page, "add-player");
  await page.keyboard.type("Light thr");
  await compose("thr", { replacementStart: 6, replacementEnd: 9 });
  await browserSide.send("Input.insertText", { text: "the" });
  await page.keyboard.press("Enter");
  await says(page, /^Play as Light the$/);
});

test("a field is a real text box, which takes the pointer and keeps the Lab's line ends", async (t) => {
  const { page } = await visit(t, "?game=lab", CLIPBOARD);
  await click(page, "start");
  const [x, y] = await centre(page, "text");
  assert.equal(await page.evaluate((at) => document.elementFromPoint(...at).tagName, [x, y]), "INPUT");
  await paste(page, "one\ntwo");
  await page.keyboard.type("!");
  assert.equal(await page.getByRole("textbox").inputValue(), "one↵two!");
  await page.keyboard.press("Control+A");
  await page.keyboard.press("Control+X");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "one\ntwo!");
  await paste(page, "x".repeat(10_001));
  await says(page, "up to 10000 characters");
  assert.equal(await page.getByRole("textbox").inputValue(), "");
});

test("Ctrl+Z takes back typing first, and then what was done on the screen", async (t) => {
  const { page } = await visit(t, "?game=seating");
  await click(page, "people");
  await page.keyboard.type("Zoe Park\nT");
  await page.keyboard.press("Control+Z");
  assert.equal(await page.getByRole("textbox").inputValue(), "");
  await says(page, "Zoe Park");
  await page.keyboard.press("Control+Z");
  assert.match(await words(page), /Who needs a desk/);
});

test("the page follows the browser's language, and then the player's choice", async (t) => {
  const { page } = await visit(t, "?game=shelf", { locale: "de-AT" });
  await says(page, "Optionen");
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
  await click(page, "settings", "language-fr");
  await says(page, "Langue");
  assert.equal(await page.locator("#doors a").first().textContent(), "Jouer");
});

test("a wide window has links to playing, teaching and planning, except during a game", async (t) => {
  const { page } = await visit(t, "", { viewport: { width: 1280, height: 640 } });
  await loaded(page);
  await click(page, "start");
  await page.locator("#doors").waitFor({ state: "hidden" });
  await page.reload();
  for (const [name, screen] of [["Teach", "New assignment"], ["Plan a room", "My plans"], ["Play", "Daily games"]]) {
    await page.getByRole("link", { name, exact: true }).click();
    await says(page, screen);
  }
});
