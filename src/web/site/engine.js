// The running arcade. It begins as the small build, which has Char & Codes alone. When the whole
// arrives it is given the same files, entropy and calls, and so reaches the same moment.

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export class Engine {
  page;
  memory;
  #storage;
  #files;
  #entropy = crypto.getRandomValues(new BigUint64Array(1))[0];
  #openedOn = today();
  /** Every call so far, while a larger build is still to come. */
  #calls = [];

  constructor(files) {
    this.#files = files;
  }

  run(build, { isWhole }) {
    this.page?.free();
    this.#storage?.free();
    this.memory = build.memory;
    this.#storage = new build.Storage(this.#entropy);
    this.#files.forEach((bytes, path) => this.#storage.recall(path, bytes));
    this.page = new build.Page(this.#storage, this.#entropy, this.#openedOn);
    const isReplay = this.#calls.length > 0;
    this.#calls.forEach((call) => call(this.page, this.#storage));
    if (isReplay) {
      // These have been heard, copied and stored once.
      this.page.drop_sound();
      this.page.take_copied();
      this.#storage.take_changed();
    }
    if (isWhole) this.#calls = this.#files = null;
  }

  /** Anything that changes the arcade goes through here, and must not read the time itself. */
  call(change) {
    this.#calls?.push(change);
    return change(this.page, this.#storage);
  }

  advance() {
    const time = [performance.now(), Date.now(), today()];
    this.call((page) => page.advance(...time));
  }

  /** By path, with no bytes for a file that was removed. */
  takeChanges() {
    return new Map(this.#storage.take_changed().map((path) => [path, this.#storage.read(path)]));
  }
}
