// Real elements for what the canvas shows, so that a screen reader and the Tab key find it.
// Words only ever go in as text.

import { FRAME } from "./picture.js";

export const stage = document.querySelector("#stage");
export const mirror = document.querySelector("#mirror");
const announcer = document.querySelector("#announcer");

const TAGS = { heading: "h1", text: "p", news: "p", field: "input", slider: "div" };
const ROLES = { switch: "switch", choice: "radio", slider: "slider" };
const PLAIN_TYPING = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

let elements = new Map();
let announced = new Set();
let shown;

function create({ name, role }) {
  const element = document.createElement(TAGS[role] ?? "button");
  if (name) element.dataset.target = name;
  if (name) element.tabIndex = 0;
  if (ROLES[role]) element.setAttribute("role", ROLES[role]);
  if (role === "field") Object.entries(PLAIN_TYPING).forEach((pair) => element.setAttribute(...pair));
  return element;
}

function describe(element, { role, words, value, area: [x, y, width, height] }) {
  const share = (length, whole) => `${(100 * length) / whole}%`;
  element.style.left = share(x, FRAME.width);
  element.style.top = share(y, FRAME.height);
  element.style.width = share(width, FRAME.width);
  element.style.height = share(height, FRAME.height);
  if (role === "field" || role === "slider") element.setAttribute("aria-label", words);
  else if (element.textContent !== words) element.textContent = words;

  if (role === "field" && !element.dataset.isComposing) element.value = value;
  if (role === "slider") element.setAttribute("aria-valuenow", value);
  if (role === "switch" || role === "choice") element.setAttribute("aria-checked", value);
  if (role === "button") element.setAttribute("aria-description", value ?? "");
}

/** An element that stays is never made again, so a screen reader keeps its place. */
function arrange(entries) {
  const next = new Map();
  for (const entry of entries) {
    let key = `${entry.role} ${entry.name ?? entry.area[1]}`;
    while (next.has(key)) key += "'";
    next.set(key, elements.get(key) ?? create(entry));
    describe(next.get(key), entry);
  }
  elements.forEach((element, key) => next.has(key) || element.remove());
  [...next.values()].forEach((element, place) => {
    if (mirror.children[place] !== element) mirror.insertBefore(element, mirror.children[place] ?? null);
  });
  elements = next;
}

function announce(entries) {
  const current = entries.filter(({ role }) => role === "heading" || role === "news").map(({ words }) => words);
  const fresh = current.filter((words) => !announced.has(words));
  if (fresh.length > 0) announcer.textContent = fresh.join(". ");
  announced = new Set(current);
}

export function reflect(page) {
  const reading = page.reading();
  if (reading === shown) return;
  shown = reading;
  const { entries, focus } = JSON.parse(reading);
  arrange(entries);
  announce(entries);
  const focused = [...elements.values()].find((element) => element.dataset.target === focus);
  if (document.hasFocus()) (focused ?? stage).focus({ preventScroll: true });
}
