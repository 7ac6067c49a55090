// Real elements for what the canvas shows, so that a screen reader and the Tab key find it.
// Words only ever go in as text.

import { hasKeys } from "./device.js";
import { find, mirror, stage } from "./elements.js";
import { FRAME } from "./picture.js";
import { createBox, findBox, writeBox } from "./textbox.js";

/**
 * @typedef {object} Entry
 * @property {string} role
 * @property {string} words
 * @property {number[]} area Its left, top, width and height on the frame.
 * @property {string} [name] Of a target.
 * @property {string | number | boolean | null} [value]
 * @typedef {{ entries: Entry[], focus: string | null, box: import("./textbox.js").BoxState | null, hasNotice: boolean }} Reading
 */

/** @type {Record<string, string>} */
const TAGS = { heading: "h1", text: "p", news: "p", slider: "div" };
/** @type {Record<string, string>} */
const ROLES = { switch: "switch", choice: "radio", tab: "tab", slider: "slider" };

const announcer = find("#announcer");
/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {string[]} */
let saidWithNotice = [];
let announced = new Set();
let shown = "";
/** @type {HTMLElement | undefined} */
let lastFocused;

/** @param {Entry} entry */
function create({ name, role }) {
  const element = role === "field" ? createBox() : document.createElement(TAGS[role] ?? "button");
  if (name) element.dataset.target = name;
  if (name) element.tabIndex = 0;
  if (ROLES[role]) element.setAttribute("role", ROLES[role]);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Entry} entry
 */
function describe(element, { role, words, value, area: [x, y, width, height] }) {
  element.style.left = `${(100 * x) / FRAME.width}%`;
  element.style.top = `${(100 * y) / FRAME.height}%`;
  element.style.width = `${(100 * width) / FRAME.width}%`;
  element.style.height = `${(100 * height) / FRAME.height}%`;
  if (role === "field" || role === "slider") element.setAttribute("aria-label", words);
  else if (element.textContent !== words) element.textContent = words;

  if (role === "slider") element.setAttribute("aria-valuenow", String(value));
  if (role === "switch" || role === "choice") element.setAttribute("aria-checked", String(value));
  if (role === "tab") element.setAttribute("aria-selected", String(value));
  if (role === "button") element.setAttribute("aria-description", String(value ?? ""));
}

/**
 * An element that stays is never made again, so a screen reader keeps its place.
 * @param {Entry[]} entries
 */
function arrange(entries) {
  /** @type {Map<string, HTMLElement>} */
  const next = new Map();
  for (const entry of entries) {
    let key = `${entry.role} ${entry.name ?? entry.area[1]}`;
    while (next.has(key)) key += "'";
    const element = elements.get(key) ?? create(entry);
    next.set(key, element);
    describe(element, entry);
  }
  elements.forEach((element, key) => next.has(key) || element.remove());
  [...next.values()].forEach((element, place) => {
    // Moving the element that has the focus would close the keyboard, so the others move instead.
    while (element === document.activeElement && mirror.children[place] !== element) mirror.append(mirror.children[place]);
    if (mirror.children[place] !== element) mirror.insertBefore(element, mirror.children[place] ?? null);
  });
  elements = next;
}

/**
 * @param {Entry[]} entries
 * @param {boolean} hasNotice
 */
function announce(entries, hasNotice) {
  const current = entries.filter(({ role }) => role === "heading" || role === "news").map(({ words }) => words);
  const fresh = current.filter((words) => !announced.has(words));
  if (!hasNotice) saidWithNotice = [];
  // A notice must be heard to its end, so other news waits behind it.
  if (saidWithNotice.some((words) => current.includes(words))) {
    announcer.append(...fresh.map((words) => ` ${words}`));
  } else if (fresh.length > 0) {
    announcer.textContent = fresh.join(". ");
    saidWithNotice = hasNotice ? fresh : [];
  }
  announced = new Set(current);
}

/** @param {string | null} name */
function moveFocus(name) {
  const focused = [...elements.values()].find((element) => element.dataset.target === name) ?? stage;
  // A keyboard on the screen that the player has closed stays closed until they tap the box.
  const isLeftAlone = focused === lastFocused && (!hasKeys || find("#note").contains(document.activeElement));
  lastFocused = focused;
  if (document.hasFocus() && !isLeftAlone) focused.focus({ preventScroll: true });
}

/** @param {import("./arcade.js").Page} page */
export function reflect(page) {
  const reading = page.reading();
  const { entries, focus, box, hasNotice } = /** @type {Reading} */ (JSON.parse(reading));
  if (reading !== shown) {
    shown = reading;
    arrange(entries);
    announce(entries, hasNotice);
    // A notice may lie over the field. The canvas shows both.
    findBox()?.classList.toggle("under-notice", hasNotice);
    moveFocus(focus);
  }
  if (box) writeBox(box);
}
