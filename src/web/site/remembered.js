// Small things that the page remembers for the tab or for the browser. Storage may be blocked, so
// each also lasts in memory until the page is closed.

/** @typedef {"sessionStorage" | "localStorage"} Place */

/** @type {Map<string, string>} */
const inMemory = new Map();

/**
 * @param {Place} place
 * @param {string} key
 */
export function recall(place, key) {
  try {
    return window[place].getItem(`glyphcade ${key}`) ?? inMemory.get(key);
  } catch {
    return inMemory.get(key);
  }
}

/**
 * @param {Place} place
 * @param {string} key
 * @param {string} value
 */
export function remember(place, key, value) {
  if (inMemory.get(key) === value) return;
  inMemory.set(key, value);
  try {
    window[place].setItem(`glyphcade ${key}`, value);
  } catch {
    // The archive reports blocked storage.
  }
}
