// Players and their work: tabs, storage that fails, and the reminder to keep a copy.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { addPlayer, click, download, loaded, offersGame, paste, says, visit, words } from "./visit.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const reminder = (page) => page.locator("#note").getByText("may erase");

test("two tabs keep each other's results", async (t) => {
  const { page: first, site, context } = await visit(t, "?game=challenge&seed=1");
  const second = await context.newPage();
  await second.goto(`${site.address}?game=runner`);
  await click(first, "start", "match");
  await click(second, "start", "pause", "end-run");
  await sleep(1000);
  await first.goto(`${site.address}?game=shelf`);
  await loaded(first);
  await click(first, "progress");
  for (const game of ["challenge", "runner"]) {
    await click(first, `progress-${game}`);
    await first.locator(`[data-target="progress-${game}"][aria-selected="true"]`).waitFor({ state: "attached" });
    assert.match(await words(first), /1 game played/);
  }
});

test("a tab keeps its player through a reload and through Exit", async (t) => {
  const { page: adas, site, context } = await visit(t, "?game=challenge&seed=7&level=2");
  await addPlayer(adas, "Ada");
  const bens = await context.newPage();
  await bens.goto(site.address);
  await addPlayer(bens, "Ben");
  await adas.bringToFront();
  await adas.reload();
  await says(adas, "Playing as Ada");
  await click(adas, "exit");
  await adas.getByRole("button", { name: "Play again" }).click();
  await says(adas, "Playing as Ada");
  await offersGame(adas, 2, 7);
});

test("with storage blocked, Exit warns and leads back to the work", async (t) => {
  const forbid = () => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  };
  const { page } = await visit(t, "?game=challenge", { prepare: forbid });
  await says(page, "allows no storage");
  await click(page, "start", "match");
  await says(page, "You missed");
  await sleep(1000);
  await click(page, "all-games", "exit");
  await page.getByText("could not store your work").waitFor();
  const [name] = await download(page, () => page.getByRole("button", { name: "Export a copy" }).click());
  assert.equal(name, "glyphcade-Player-1.zip");
  await page.getByRole("button", { name: "Go back" }).click();
  await click(page, "progress");
  await says(page, "1 game played");
});

test("full storage is reported each time, and what it missed is stored once there is room", async (t) => {
  const prepare = () => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...all) {
      if (window.isFull) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, all);
    };
  };
  const { page } = await visit(t, "?game=challenge", { prepare });
  await loaded(page);
  for (const press of [() => click(page, "start"), () => page.keyboard.press("Control+S")]) {
    await page.evaluate(() => (window.isFull = true));
    await press();
    await says(page, "Nothing is being saved. This browser’s storage is full");
    await page.evaluate(() => {
      window.isFull = false;
      dispatchEvent(new Event("focus"));
    });
    await sleep(500);
  }
  await page.reload();
  await says(page, "Continue");
});

/** Runs in the page. */
function answerPersist() {
  if (!isSecureContext) return;
  navigator.storage.persisted = async () => localStorage.granted === "yes";
  navigator.storage.persist = () => ((window.hasAsked = true), navigator.storage.persisted());
}

test("someone with a plan is reminded to keep a copy, until the storage is persistent", async (t) => {
  const { page } = await visit(t, "?game=seating", { prepare: answerPersist, permissions: ["clipboard-read", "clipboard-write"] });
  await loaded(page);
  assert.equal(await page.evaluate(() => window.hasAsked), undefined);
  await paste(page, "Ada Byron\nBen Okri\nCy Twombly");
  await click(page, "done");
  await reminder(page).waitFor();
  assert.ok(await page.evaluate(() => window.hasAsked));
  const [name, zip] = await download(page, () => page.getByRole("button", { name: "Keep a copy" }).click());
  assert.equal(name, "private-glyphcade-Player-1.zip");
  assert.ok(zip.includes("saves/seating"));
  assert.equal(await reminder(page).count(), 0);

  await page.clock.setFixedTime(Date.now() + 8 * DAY_MS);
  await page.reload();
  await reminder(page).waitFor();
  await page.evaluate(() => (localStorage.granted = "yes"));
  await page.reload();
  await loaded(page);
  assert.equal(await reminder(page).count(), 0);
});

test("results bring the reminder after a week, and never during a game", async (t) => {
  const { page } = await visit(t, "?game=challenge", { prepare: answerPersist });
  await click(page, "start", "match");
  await says(page, "You missed");
  assert.equal(await reminder(page).count(), 0);
  await page.clock.setFixedTime(Date.now() + 7 * DAY_MS);
  await page.reload();
  await reminder(page).waitFor();
  await click(page, "start");
  assert.equal(await reminder(page).count(), 0);
});
