// The running arcade. All input goes through `act`, and nothing runs while nothing moves.

import { Page, Storage } from "./arcade.js";
import { paint } from "./picture.js";

const PRELOAD_MS = 20;

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export class Engine {
  /** Called before each change, for input that the browser has taken by itself. */
  onBefore = () => {};
  /** @type {(isSlight: boolean) => void} Called after each change. A slight one is a tick or a movement. */
  onChange = () => {};
  /** @type {(error: unknown) => void} Called once, after which nothing more runs. */
  onFailure = () => {};
  #memory;
  #isBusy = false;
  #hasFailed = false;
  #frame = 0;
  #preloadTimer = 0;

  /**
   * @param {WebAssembly.Memory} memory
   * @param {import("./archive.js").Changes} files
   * @param {string | undefined} player
   */
  constructor(memory, files, player) {
    const [entropy] = crypto.getRandomValues(new BigUint64Array(1));
    this.#memory = memory;
    this.storage = new Storage(entropy);
    files.forEach((bytes, path) => this.storage.recall(path, bytes));
    this.page = new Page(this.storage, entropy, today(), player, document.documentElement.lang);
  }

  /**
   * Time is brought up to date first, so that an input lands on the same tick at any frame rate.
   * @param {() => void} [change]
   */
  act = (change, { isSlight = false } = {}) => {
    this.#guard(() => {
      this.page.advance(performance.now(), Date.now(), today());
      this.onBefore();
      change?.();
      this.onChange(isSlight);
      if (!this.#frame) this.#frame = requestAnimationFrame(() => this.#draw());
      if (!isSlight && !this.#preloadTimer) this.#preloadTimer = setTimeout(() => this.#preload(), PRELOAD_MS);
    });
  };

  /** @returns {import("./archive.js").Changes} */
  takeChanges() {
    return new Map(this.storage.take_changed().map((path) => [path, this.storage.read(path)]));
  }

  /** @param {() => void} work */
  #guard(work) {
    // Moving the focus raises events of its own, which are no input.
    if (this.#isBusy || this.#hasFailed) return;
    this.#isBusy = true;
    try {
      work();
    } catch (error) {
      this.#hasFailed = true;
      this.onFailure(error);
    }
    this.#isBusy = false;
  }

  #draw() {
    this.act(undefined, { isSlight: true });
    this.#frame = 0;
    this.#guard(() => {
      paint(this.page, this.#memory);
      if (this.page.is_moving()) this.#frame = requestAnimationFrame(() => this.#draw());
    });
  }

  #preload() {
    this.#guard(() => {
      this.#preloadTimer = this.page.preload_one() ? setTimeout(() => this.#preload(), PRELOAD_MS) : 0;
    });
  }
}
