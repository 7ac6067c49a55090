// Chromium, Firefox and WebKit, each driven through WebDriver with its usual settings.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { By, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { CHROMIUM, QUIET, ROOT, SCRATCH, which } from "./site.js";

const PATIENCE_MS = 60_000;
const SANDBOX = process.getuid() === 0 ? ["--no-sandbox"] : [];

function miniBrowser() {
  // A cross-compiler adds a folder of libraries for another processor.
  const places = readdirSync("/usr/lib").map((name) => join("/usr/lib", name, "webkit2gtk-4.1/MiniBrowser"));
  return process.env.MINIBROWSER ?? places.find((place) => existsSync(place));
}

/** Each has its driver's program, and its capabilities given a folder for downloads. */
export const ENGINES = {
  Chromium: {
    driver: "chromedriver",
    capabilities: (folder) => ({
      "goog:chromeOptions": { binary: CHROMIUM, args: [...QUIET, ...SANDBOX], prefs: { "download.default_directory": folder } },
    }),
    /** Over plain http it holds a download until the player chooses Keep, which a driver cannot do. */
    holdsPlainDownloads: true,
  },
  Firefox: {
    driver: join(ROOT, "target/tools/gecko/bin/geckodriver"),
    capabilities: (folder) => ({
      "moz:firefoxOptions": {
        binary: which("firefox-esr"),
        prefs: {
          "browser.download.folderList": 2,
          "browser.download.dir": folder,
          "browser.download.alwaysOpenPanel": false,
          // It would otherwise open a downloaded PDF in a new tab.
          "pdfjs.disabled": true,
        },
      },
    }),
  },
  WebKit: {
    driver: "WebKitWebDriver",
    capabilities: () => ({ "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] } }),
    /** Its driver cannot answer the dialog that asks where to save. */
    hasNoDownloads: true,
  },
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Opens a browser on a display of its own, with `proxy` for every address but this computer's. */
export async function open(t, { driver: program, capabilities }, proxy) {
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(createInterface(xvfb.stdout), "line");
  const [port, home] = [await freePort(), mkdtempSync(join(SCRATCH, "home"))];
  const downloads = mkdtempSync(join(home, "downloads"));
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${display}`, LANG: "C.UTF-8" };
  const service = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
  let driver;
  t.after(async () => {
    await driver?.quit().catch(() => {});
    service.kill();
    xvfb.kill();
  });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, PATIENCE_MS);
  const proxied = { proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy } };
  driver = WebDriver.createSession(new Executor(new HttpClient(address)), { ...proxied, ...capabilities(downloads) });
  await driver.getSession();
  return new Tab(driver, downloads);
}

class Tab {
  constructor(driver, downloads) {
    Object.assign(this, { driver, downloads });
  }

  run(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  until(condition, what) {
    return this.driver.wait(condition, PATIENCE_MS, what, 100);
  }

  says(words, place = "#mirror") {
    const has = (words, place) => document.querySelector(place)?.textContent.includes(words);
    const shown = () => [location.href, document.querySelector("#curtain:not([hidden]), #stage:has(#mirror *)")?.textContent].join(" ");
    return this.until(() => this.run(has, words, place).catch(() => false)).catch(async () => {
      throw new Error(`the page never says "${words}", but: ${await this.run(shown)}`);
    });
  }

  /** Waits for an opening screen with this level and game number. */
  async offersGame(level, number) {
    await this.says(`Game number ${number}`);
    await this.says(`Level ${level}`, `[data-target="level-${level}"][aria-checked="true"]`);
  }

  /** Presses the canvas where the mirror says that each target is. */
  async click(...names) {
    for (const name of names) {
      const find = (name) => document.querySelector(`[data-target="${name}"]`)?.getBoundingClientRect().toJSON();
      const { x, y, width, height } = await this.until(() => this.run(find, name), `there is no ${name}`);
      const middle = { x: Math.floor(x + width / 2), y: Math.floor(y + height / 2), duration: 0 };
      await this.driver.actions({ async: true }).move(middle).press().release().perform();
    }
  }

  press(label) {
    return this.driver.findElement(By.xpath(`//*[@id="note" or @id="curtain"]//button[text()="${label}"]`)).click();
  }

  type(...keys) {
    return this.driver.actions({ async: true }).sendKeys(...keys).perform();
  }

  chord(modifier, key) {
    return this.driver.actions({ async: true }).keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
  }
}
