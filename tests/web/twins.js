// The page and the desktop program, given the same steps. The page's clock moves only when a test waits.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PROGRAM, SCRATCH } from "./site.js";
import { centre } from "./visit.js";

export const DATE = "2026-12-29";
const KEYS = { Left: "ArrowLeft", Right: "ArrowRight", Up: "ArrowUp", Down: "ArrowDown" };

export class Desktop {
  constructor(words) {
    const rest = ["--date", DATE, "--export-dir", SCRATCH, "--script", "-"];
    this.child = spawn(PROGRAM, ["headless", ...words, ...rest], { stdio: ["pipe", "pipe", "inherit"] });
    this.lines = createInterface(this.child.stdout)[Symbol.asyncIterator]();
  }

  /** Returns the screen after the steps. */
  async run(...steps) {
    this.child.stdin.write([...steps, "dump", ""].join("\n"));
    return JSON.parse((await this.lines.next()).value);
  }

  close() {
    this.child.stdin.end();
  }
}

export async function stopClock(context) {
  await context.clock.install({ time: `${DATE}T12:00:00` });
  await context.clock.pauseAt(`${DATE}T12:00:10`);
}

/** Runs in the page. */
async function differingBytes(base64) {
  const png = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const shot = await createImageBitmap(new Blob([png]), { colorSpaceConversion: "none" });
  const copy = new OffscreenCanvas(shot.width, shot.height).getContext("2d");
  copy.drawImage(shot, 0, 0);
  const canvas = document.querySelector("canvas");
  if (canvas.width !== shot.width) return Infinity;
  const bytes = (context) => context.getImageData(0, 0, shot.width, shot.height).data;
  const expected = bytes(copy);
  return bytes(canvas.getContext("2d")).filter((byte, index) => byte !== expected[index]).length;
}

export class Twins {
  constructor(page, desktop) {
    Object.assign(this, { page, desktop });
  }

  async click(...names) {
    for (const name of names) {
      const [x, y] = await centre(this.page, name);
      await this.page.mouse.click(x, y);
      this.screen = await this.desktop.run(`click ${x} ${y}`);
    }
  }

  async key(...names) {
    for (const name of names) {
      await this.page.keyboard.press(KEYS[name] ?? name.replace("Ctrl", "Control"));
      this.screen = await this.desktop.run(`key ${name}`);
    }
  }

  async type(text) {
    await this.page.keyboard.type(text);
    this.screen = await this.desktop.run(`type ${text}`);
  }

  /** Lets whole seconds pass, and then holds the canvas against the desktop's frame, byte for byte. */
  async agreeAfter(seconds) {
    const { page } = this;
    await page.clock.runFor(seconds * 1000);
    // An input runs the ticks that are due, and a frame is then painted with the clock held still.
    await page.mouse.move(1, 1);
    await page.evaluate(() => window.paintNow());
    const shot = join(SCRATCH, "shot.png");
    this.screen = await this.desktop.run(`wait ${seconds * 60}`, "move 1 1", `shot ${shot}`);
    const differing = await page.evaluate(differingBytes, readFileSync(shot).toString("base64"));
    if (differing > 0) await page.screenshot({ path: join(SCRATCH, "page.png") });
    assert.equal(differing, 0, `the page differs from the desktop: see ${SCRATCH}`);
  }
}

/** Runs in the page, to give it `paintNow`. */
export function holdFrames() {
  const request = requestAnimationFrame;
  let waiting;
  window.paintNow = () => {
    const draw = waiting;
    waiting = undefined;
    draw?.();
  };
  window.requestAnimationFrame = (draw) => {
    waiting = draw;
    return request(() => waiting === draw && window.paintNow());
  };
}
