// The device's own text box. It does all editing, so that selection, Paste, autocorrect and input
// methods work as they do anywhere else, and the arcade's field follows it.

import { mirror } from "./elements.js";

/** @typedef {{ text: string, anchor: number, caret: number }} BoxState */

/** Case is part of what the games study, and a spell checker may send text to a server. */
const ATTRIBUTES = { autocapitalize: "none", autocorrect: "on", spellcheck: "false", dir: "auto", enterkeyhint: "done" };

/** The state that the box and the arcade last agreed on. */
let agreed = "";
let isComposing = false;
/** The text as the arcade last gave it, and what the player has done to it since. */
let given = "";
/** @type {"nothing" | "edited" | "undone"} */
let editing = "nothing";

/** @param {string} text */
function startFrom(text) {
  given = text;
  editing = "nothing";
  isComposing = false;
}

/**
 * Undo takes back typing first, and only then what was done on the screen.
 * @param {boolean} isRedo
 */
export function hasOwnHistory(isRedo) {
  return isRedo ? editing !== "nothing" : editing === "edited";
}

export function findBox() {
  return mirror.querySelector("input");
}

export function createBox() {
  const box = document.createElement("input");
  Object.entries(ATTRIBUTES).forEach(([name, value]) => box.setAttribute(name, value));
  startFrom("");
  return box;
}

/** @param {HTMLInputElement} box */
function stateOf({ value: text, selectionStart, selectionEnd, selectionDirection }) {
  const ends = [selectionStart ?? 0, selectionEnd ?? 0];
  const [anchor, caret] = selectionDirection === "backward" ? ends.reverse() : ends;
  // Half of an emoji is no text to the arcade.
  return JSON.stringify({ text: text.replace(/\p{Surrogate}/gu, "\uFFFD"), anchor, caret });
}

/**
 * Gives the arcade whatever has been done in the box.
 * @param {import("./arcade.js").Page} page
 */
export function readBox(page) {
  const box = findBox();
  if (!box || stateOf(box) === agreed) return;
  agreed = stateOf(box);
  page.follow_box(agreed);
}

/**
 * Gives the box whatever the arcade has done to its field.
 * @param {BoxState} state
 */
export function writeBox({ text, anchor, caret }) {
  const box = findBox();
  if (!box) return;
  if (box.value !== text) {
    box.value = text;
    startFrom(text);
  }
  // Moving the caret would end what an input method is composing.
  if (!isComposing && stateOf(box) !== JSON.stringify({ text, anchor, caret })) {
    box.setSelectionRange(Math.min(anchor, caret), Math.max(anchor, caret), caret < anchor ? "backward" : "forward");
  }
  agreed = stateOf(box);
}

/** Whether the box would lose part of this text, so that the arcade must be given it directly. */
export function hasControls(/** @type {string} */ text) {
  return /\p{Control}/u.test(text);
}

/** @param {import("./engine.js").Engine} engine */
export function followBox({ page, act }) {
  mirror.addEventListener("compositionstart", () => (isComposing = true));
  mirror.addEventListener("compositionend", () => (isComposing = false));
  mirror.addEventListener("input", (event) => {
    const isAllUndone = event instanceof InputEvent && event.inputType === "historyUndo" && findBox()?.value === given;
    editing = isAllUndone ? "undone" : "edited";
    act();
  });
  document.addEventListener("selectionchange", () => {
    const box = findBox();
    if (box && stateOf(box) !== agreed) act();
  });
  // Android's keyboard pastes from its own clipboard in this way.
  mirror.addEventListener("beforeinput", (event) => {
    const { data } = event;
    if (!data || !event.cancelable || !hasControls(data)) return;
    event.preventDefault();
    act(() => page.type_text(data));
  });
  const copy = (/** @type {ClipboardEvent} */ event) => {
    act();
    const text = page.selected_text();
    if (!text || !hasControls(text)) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    if (event.type === "cut") findBox()?.setRangeText("");
    act();
  };
  mirror.addEventListener("copy", copy);
  mirror.addEventListener("cut", copy);
}
