// Keeps the arcade's files in IndexedDB, and tells other tabs of each change.

const NAME = "glyphcade";
const FILES = "files";

/** @typedef {Map<string, Uint8Array | undefined>} Changes By path, with no bytes for a file that was removed. */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

function connect() {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
  return result(opening);
}

/** @param {unknown} error */
function explain(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return say(isFull ? "page-storage-full" : "page-no-storage");
}

export class Archive {
  /** @type {Changes} The files as they were when the page opened. */
  files = new Map();
  /** @type {(path: string, bytes?: Uint8Array) => void} Another tab has changed a file. */
  onChange = (path, bytes) => this.files.set(path, bytes);
  /** @type {(failure?: string) => void} Hears why changes are not stored, or nothing once they are. */
  onFailure = () => {};
  /** @type {string | undefined} */
  failure;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Files that could not be read must not be written over. */
  #isRead = false;
  /** @type {BroadcastChannel | undefined} */
  #tabs;
  /** @type {Changes} */
  #unsaved = new Map();

  async open() {
    try {
      this.#tabs = new BroadcastChannel(NAME);
      this.#tabs.onmessage = (/** @type {MessageEvent<Changes>} */ { data }) =>
        data.forEach((bytes, path) => this.onChange(path, bytes));
      this.#database = await connect();
      const store = this.#database.transaction(FILES).objectStore(FILES);
      const [paths, contents] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      paths.forEach((path, index) => this.files.set(String(path), contents[index]));
      this.#isRead = true;
    } catch (error) {
      this.failure = explain(error);
    }
  }

  get wouldLoseWork() {
    return Boolean(this.failure) && this.#unsaved.size > 0;
  }

  /**
   * Writes all of `changes` or none. What fails is tried again with the next ones.
   * @param {Changes} changes
   */
  async keep(changes) {
    changes.forEach((bytes, path) => this.#unsaved.set(path, bytes));
    if (!this.#isRead) return;
    try {
      // Safari drops the connection of a page that has been in the background, so a failure gets a new one.
      await this.#write().catch(async () => {
        this.#database?.close();
        this.#database = await connect();
        await this.#write();
      });
      this.#report(undefined);
    } catch (error) {
      this.#report(explain(error));
    }
  }

  async #write() {
    const batch = new Map(this.#unsaved);
    const transaction = /** @type {IDBDatabase} */ (this.#database).transaction(FILES, "readwrite");
    const store = transaction.objectStore(FILES);
    batch.forEach((bytes, path) => (bytes ? store.put(bytes, path) : store.delete(path)));
    // Otherwise it waits for this page, which may be closing.
    transaction.commit();
    await completion(transaction);
    for (const [path, bytes] of batch) {
      if (this.#unsaved.get(path) === bytes) this.#unsaved.delete(path);
    }
    this.#tabs?.postMessage(batch);
  }

  /** @param {string | undefined} failure */
  #report(failure) {
    if (failure === this.failure) return;
    this.failure = failure;
    this.onFailure(failure);
  }
}
