// How the page arrives: its weight, its progress bar, failed loads, offline play and updates.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { SITE, nextEdition } from "./site.js";
import { click, loaded, offersGame, says, visit } from "./visit.js";

const NAMES = readdirSync(SITE);
const MODULE = NAMES.find((name) => name.endsWith(".bin"));
const MODULE_BYTES = readFileSync(join(SITE, MODULE));
const edition = (page) => page.locator("html").getAttribute("data-edition");
const note = (page, words) => page.locator("#note").getByText(words);

test("the whole site is within 7 MB, gzipped", () => {
  const weight = NAMES.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
  assert.ok(weight <= 7_000_000, `it has ${weight} bytes`);
});

test("the bar shows how much has arrived, and a server that stalls is reported", async (t) => {
  let held;
  const half = MODULE_BYTES.length >> 1;
  const intercept = (name, response) => {
    if (name !== MODULE || held) return false;
    held = response.writeHead(200);
    held.write(MODULE_BYTES.subarray(0, half));
    return true;
  };
  const { page } = await visit(t, "", { intercept });
  await page.waitForFunction(() => Math.abs(document.querySelector("progress")?.value - 0.5) < 0.001);
  await page.getByText("the server is not answering").waitFor();
  await page.getByRole("button", { name: "Try again" }).waitFor();
  held.end(MODULE_BYTES.subarray(half));
  await loaded(page);
});

const filterPage = (response) => response.writeHead(200, { "Content-Type": "text/html" }).end("<h1>Blocked</h1>");
const FAILURES = [
  ["mirror.", (response) => response.writeHead(404).end(), /error 404 for the file mirror/],
  ["main.", filterPage, /A web page came in place of the file main/],
  ["keyboard.", (response) => response.destroy(), /keyboard.* could not be fetched/],
  ["notes.", (response) => response.writeHead(200, { "Content-Type": "text/plain" }).end(), /as text\/plain/],
  ["files.", (response) => response.writeHead(200, { "Content-Type": "text/javascript" }).end("{"), /did not arrive whole/],
  [MODULE, filterPage, /A web page came in place of the file arcade/],
  [MODULE, (response) => response.end(MODULE_BYTES.subarray(0, 1000)), /cut short/],
  [MODULE, (response) => response.write(MODULE_BYTES, () => response.destroy()), /connection was lost/],
];

test("a failed load says what happened, and Try again then works", async (t) => {
  const { page, site } = await visit(t, "", { serviceWorkers: "block" });
  await loaded(page);
  for (const [start, answer, cause] of FAILURES) {
    site.intercept = (name, response) => name.startsWith(start) && (answer(response), true);
    await page.reload();
    await page.getByText(cause).waitFor();
  }
  site.intercept = () => false;
  await page.getByRole("button", { name: "Try again" }).click();
  await loaded(page);
});

test("it plays from a folder whose address has no slash at its end", async (t) => {
  const { page, site } = await visit(t, "", { serviceWorkers: "block" });
  await page.goto(`${site.address.slice(0, -1)}?game=puzzle&seed=7&level=3`);
  await offersGame(page, 3, 7);
});

test("it can be installed", async (t) => {
  const { page, context } = await visit(t, "");
  await loaded(page);
  const browserSide = await context.newCDPSession(page);
  const { installabilityErrors } = await browserSide.send("Page.getInstallabilityErrors");
  const { errors, data } = await browserSide.send("Page.getAppManifest");
  assert.deepEqual([...errors, ...installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")], []);
  assert.ok(JSON.parse(data).icons.every(({ src }) => NAMES.includes(src)));
});

test("a new version waits for the end of a game, and a half-finished upload is never taken", async (t) => {
  const { page, site, context } = await visit(t, "?game=challenge&seed=7&level=1");
  await note(page, "ready to work offline").waitFor();
  const first = await edition(page);
  const check = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    });

  site.folder = nextEdition();
  site.intercept = (name, response) => name === "index.html" && response.end(readFileSync(join(SITE, name)));
  assert.equal(await check(), "redundant");
  site.intercept = () => false;
  await click(page, "start");
  assert.equal(await check(), "installed");
  assert.equal(await note(page, "new version").count(), 0);

  const other = await context.newPage();
  await other.goto(site.address);
  assert.equal(await edition(other), first);
  site.close();
  await Promise.all([other.waitForEvent("load"), other.getByRole("button", { name: "Update now" }).click()]);
  await loaded(other);
  assert.notEqual(await edition(other), first);
  // A tab that was still loading the old edition can finish.
  assert.equal(await page.evaluate(async (name) => (await (await fetch(name)).blob()).size, MODULE), MODULE_BYTES.length);

  await click(page, "match");
  await says(page, "You missed");
  await note(page, "new version").waitFor();
  assert.equal(await edition(page), first);
});
