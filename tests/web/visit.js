// One visit to the page in Chromium, which must raise no error and ask nothing of another server.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { launch, serve } from "./site.js";

export const browser = await launch();
after(() => browser.close());

export async function visit(t, query, { intercept, prepare, ...options } = {}) {
  const site = await serve(intercept);
  const context = await browser.newContext({ viewport: { width: 800, height: 600 }, ...options });
  const troubles = [];
  context.on("weberror", (error) => troubles.push(error.error().message));
  context.on("request", (request) => request.url().includes(`//${site.host}/`) || troubles.push(request.url()));
  t.after(async () => {
    await context.close();
    site.close();
    assert.deepEqual(troubles, []);
  });
  if (prepare) await context.addInitScript(prepare);
  const page = await context.newPage();
  await page.goto(site.address + query, { waitUntil: "commit" });
  return { page, site, context };
}

export function loaded(page) {
  return page.locator("[data-target]").first().waitFor({ state: "attached" });
}

/** Where the mirror says that a target is. */
export async function centre(page, name) {
  const { x, y, width, height } = await page.locator(`[data-target="${name}"]`).boundingBox();
  return [Math.floor(x + width / 2), Math.floor(y + height / 2)];
}

export async function click(page, ...names) {
  for (const name of names) await page.mouse.click(...(await centre(page, name)));
}

export async function tap(page, ...names) {
  for (const name of names) await page.touchscreen.tap(...(await centre(page, name)));
}

export function words(page) {
  return page.locator("#mirror").textContent();
}

export function says(page, words) {
  return page.locator("#mirror").getByText(words).first().waitFor({ state: "attached" });
}

/** Waits for an opening screen with this level and game number. */
export async function offersGame(page, level, number) {
  await says(page, new RegExp(`^Game number ${number}\\b`));
  await page.locator(`[data-target="level-${level}"][aria-checked="true"]`).waitFor({ state: "attached" });
}

/** The name and the bytes of the file that a press gives. */
export async function download(page, press) {
  const [file] = await Promise.all([page.waitForEvent("download"), press()]);
  return [file.suggestedFilename(), readFileSync(await file.path())];
}

/** Pastes through the browser's own clipboard, which the visit needs the permission to write. */
export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+V");
}

export async function addPlayer(page, name) {
  await click(page, "players", "add-player");
  await page.keyboard.type(name);
  await click(page, "confirm", "back");
}
