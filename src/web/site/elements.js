// The elements of index.html that the scripts share.

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

export const stage = find("#stage");
export const mirror = find("#mirror");
export const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));

/** @typedef {{ label: string, press: () => void }} Choice */

/** @param {Choice} choice */
export function button({ label, press }) {
  return Object.assign(document.createElement("button"), { textContent: label, onclick: press });
}
