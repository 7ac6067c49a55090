// Keeps the arcade's files in IndexedDB, and tells other tabs of each change.

const NAME = "glyphcade";
const FILES = "files";

function done(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = (event) => reject(event.target.error);
  });
}

function explain(error) {
  const cause = error?.name === "QuotaExceededError" ? "This browser’s storage is full" : "This browser allows no storage";
  return `${cause}. Before you leave, use Export, under Players on the shelf.`;
}

export class Archive {
  /** As they were when the page opened, by path. */
  files = new Map();
  /** Called with a path and its bytes, or none, when another tab has changed it. */
  onChange = (path, bytes) => (bytes ? this.files.set(path, bytes) : this.files.delete(path));
  /** Called with why changes are not stored, or with nothing once they are. */
  onFailure = () => {};
  failure;
  #database;
  #tabs;
  #unsaved = new Map();

  async open() {
    try {
      this.#tabs = new BroadcastChannel(NAME);
      this.#tabs.onmessage = ({ data }) => data.forEach((bytes, path) => this.onChange(path, bytes));
      const opening = indexedDB.open(NAME, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
      this.#database = await done(opening);
      const store = this.#database.transaction(FILES).objectStore(FILES);
      const [paths, contents] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      paths.forEach((path, index) => this.files.set(path, contents[index]));
    } catch (error) {
      this.failure = explain(error);
    }
    return this;
  }

  get wouldLoseWork() {
    return Boolean(this.failure) && this.#unsaved.size > 0;
  }

  /** Writes all of `changes` or none. What fails is tried again with the next ones. */
  async keep(changes) {
    changes.forEach((bytes, path) => this.#unsaved.set(path, bytes));
    const batch = new Map(this.#unsaved);
    try {
      const transaction = this.#database.transaction(FILES, "readwrite");
      const store = transaction.objectStore(FILES);
      batch.forEach((bytes, path) => (bytes ? store.put(bytes, path) : store.delete(path)));
      // Otherwise it waits for this page, which may be closing.
      transaction.commit();
      await done(transaction);
      for (const [path, bytes] of batch) {
        if (this.#unsaved.get(path) === bytes) this.#unsaved.delete(path);
      }
      this.#tabs.postMessage(batch);
      this.#report(undefined);
    } catch (error) {
      this.#report(explain(error));
    }
  }

  #report(failure) {
    if (failure === this.failure) return;
    this.failure = failure;
    this.onFailure(failure);
  }
}
