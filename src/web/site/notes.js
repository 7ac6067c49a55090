// Small notes from the page itself, one at a time. They wait until no game is being played.

import { button, find, stage } from "./elements.js";

/** The most pressing comes first. */
const ORDER = /** @type {const} */ (["files", "update", "copy", "offline"]);
const READING_MS = 6000;

/**
 * @typedef {(typeof ORDER)[number]} Topic
 * @typedef {object} Note
 * @property {string} text
 * @property {import("./elements.js").Choice[]} [choices] A note with none goes away by itself.
 * @property {() => void} [onClose]
 */

const element = find("#note");
/** @type {Map<Topic, Note>} */
const waiting = new Map();
/** @type {Note | undefined} */
let shown;
let isAllowed = false;
let timer = 0;

function render() {
  const topic = isAllowed ? ORDER.find((topic) => waiting.has(topic)) : undefined;
  const note = topic && waiting.get(topic);
  if (note === shown) return;
  shown = note;
  clearTimeout(timer);
  if (element.contains(document.activeElement)) stage.focus();
  element.replaceChildren();
  if (!topic || !note) return;
  const close = () => {
    note.onClose?.();
    withdraw(topic);
  };
  element.append(Object.assign(document.createElement("p"), { textContent: note.text }));
  if (note.choices) {
    const cross = button({ label: "×", press: close });
    cross.className = "close";
    cross.setAttribute("aria-label", say("page-close"));
    element.append(...note.choices.map(button), cross);
  } else {
    timer = setTimeout(close, READING_MS);
  }
}

/**
 * @param {Topic} topic
 * @param {Note} note
 */
export function post(topic, note) {
  if (topic === "files" || waiting.get(topic)?.text !== note.text) waiting.set(topic, note);
  render();
}

/** @param {Topic} topic */
export function withdraw(topic) {
  waiting.delete(topic);
  render();
}

/** @param {boolean} isAtRest */
export function allow(isAtRest) {
  isAllowed = isAtRest;
  render();
}
