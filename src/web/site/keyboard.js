// Keys, and a screen reader's presses. Tab is left to the browser, which walks the mirror.

import { mirror } from "./elements.js";
import * as notes from "./notes.js";
import { findBox, hasOwnHistory } from "./textbox.js";

/** @type {Record<string, string>} */
const NAMED = {
  ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down", " ": "Space", Enter: "Enter",
  Escape: "Escape", F1: "F1", Backspace: "Backspace", Delete: "Delete", Home: "Home", End: "End",
  PageUp: "PageUp", PageDown: "PageDown",
};
/** @type {Record<string, string>} */
const PUNCTUATION = {
  Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\", Semicolon: ";", Quote: "'",
  Comma: ",", Period: ".", Slash: "/", Backquote: "`",
};
const UNDOING = ["Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Y"];
/** Every other chord is the browser's. */
const COMMANDS = [...UNDOING, "Ctrl+S", "Ctrl+M"];
/** Every other key is the text box's. */
const WHILE_TYPING = ["Enter", "Escape", "F1", "Up", "Down", "Ctrl+S", "Ctrl+M"];
/** Safari sends the Enter that confirms an input method with this code, after the composition has ended. */
const INPUT_METHOD = 229;

/**
 * The key's place on a US keyboard.
 * @param {KeyboardEvent} event
 */
function position({ code, key }) {
  if (code.startsWith("Numpad")) return /^\d$/.test(key) ? key : undefined;
  return code.match(/^(?:Key|Digit)(.)$/)?.[1] ?? PUNCTUATION[code];
}

/** @param {KeyboardEvent} event */
function latinLetter({ key }) {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : undefined;
}

/**
 * As a script names it, or nothing if the key is not the arcade's.
 * @param {KeyboardEvent} event
 */
function nameOf(event) {
  if (event.altKey || event.isComposing || event.keyCode === INPUT_METHOD) return undefined;
  if (!event.ctrlKey && !event.metaKey) return NAMED[event.key] ?? position(event);
  const chord = `Ctrl+${event.shiftKey ? "Shift+" : ""}${latinLetter(event) ?? position(event)}`;
  // Cmd+M hides the window of a Mac.
  return COMMANDS.includes(chord) && !(event.metaKey && chord === "Ctrl+M") ? chord : undefined;
}

/** @param {import("./engine.js").Engine} engine */
function followKeys({ page, act }) {
  /** @type {Map<string, string>} By code, since Shift or Num Lock may change before a key comes up. */
  const held = new Map();
  addEventListener("keydown", (event) => {
    if (page.is_closed() || (event.target instanceof Element && event.target.closest("#curtain, #note, #doors"))) return;
    const isTyping = page.is_typing();
    if (isTyping && event.key !== "Tab") findBox()?.focus({ preventScroll: true });
    const name = nameOf(event);
    if (!name) return;
    const isScreensUndo = UNDOING.includes(name) && page.has_undo() && !hasOwnHistory(name !== "Ctrl+Z");
    if (isTyping && !WHILE_TYPING.includes(name) && !isScreensUndo) return;
    event.preventDefault();
    if (event.repeat && name.startsWith("Ctrl") && !UNDOING.includes(name)) return;
    notes.withdraw("files");
    const label = name.length === 1 && latinLetter(event);
    held.set(event.code, name);
    act(() => {
      if (label) page.label_key(name, label);
      page.key_down(name, event.repeat);
    });
  });
  addEventListener("keyup", ({ code }) => {
    const name = held.get(code);
    if (name && held.delete(code)) act(() => page.key_up(name));
  });
}

/** @param {import("./engine.js").Engine} engine */
export function followKeyboard(engine) {
  const { page, act } = engine;
  const targetOf = (/** @type {Event} */ event) => /** @type {HTMLElement} */ (event.target).dataset.target ?? "";
  followKeys(engine);
  mirror.addEventListener("focusin", (event) => act(() => page.aim(targetOf(event))));
  // No pointer reaches the mirror's buttons, so this is a screen reader.
  mirror.addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLButtonElement)) return;
    act(() => {
      page.aim(targetOf(event));
      page.key_down("Enter", false);
      page.key_up("Enter");
    });
  });
}
