// Keys, typing and a screen reader's presses. Tab is left to the browser, which walks the mirror.

import { mirror } from "./mirror.js";

const NAMED = {
  ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down", " ": "Space", Enter: "Enter",
  Escape: "Escape", F1: "F1", Backspace: "Backspace", Delete: "Delete", Home: "Home", End: "End",
};
const PUNCTUATION = {
  Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\", Semicolon: ";", Quote: "'",
  Comma: ",", Period: ".", Slash: "/", Backquote: "`",
};
/** Every other chord is the browser's. */
const COMMANDS = /^[ZYS]$/;
const EDITING_COMMANDS = /^([ACX]|Left|Right|Home|End|Backspace|Delete)$/;
const MOVES_CARET = /^(Left|Right|Home|End)$/;

/** The key's place on a US keyboard. */
function position({ code, key }) {
  if (code.startsWith("Numpad")) return /^\d$/.test(key) ? key : undefined;
  return code.match(/^(?:Key|Digit)(.)$/)?.[1] ?? PUNCTUATION[code];
}

function latinLetter({ key }) {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : undefined;
}

/** As a script names it, or nothing if the key is not the arcade's. */
function nameOf(event, isTyping) {
  const named = NAMED[event.key];
  const shift = event.shiftKey ? "Shift+" : "";
  if (event.altKey || event.isComposing) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const key = named ?? latinLetter(event) ?? position(event);
    const isOurs = (COMMANDS.test(key) && (key === "Z" || !shift)) || (isTyping && EDITING_COMMANDS.test(key));
    return isOurs ? `Ctrl+${shift}${key}` : undefined;
  }
  if (!isTyping) return named ?? position(event);
  if (named === "Space") return undefined;
  return MOVES_CARET.test(named) ? shift + named : named;
}

function tap(page, name) {
  page.key_down(name, false);
  page.key_up(name);
}

function followKeys(act, engine) {
  /** By code, since Shift or Num Lock may change before a key comes up. */
  const held = new Map();
  addEventListener("keydown", (event) => {
    if (event.target.closest?.("#curtain")) return;
    const name = nameOf(event, engine.page.is_typing());
    if (!name) return;
    event.preventDefault();
    const { repeat } = event;
    if (repeat && name === "Ctrl+S") return;
    const label = name.length === 1 && latinLetter(event);
    held.set(event.code, name);
    act((page) => {
      if (label) page.label_key(name, label);
      page.key_down(name, repeat);
    });
  });
  addEventListener("keyup", ({ code }) => {
    const name = held.get(code);
    if (held.delete(code)) act((page) => page.key_up(name));
  });
}

function followTyping(act) {
  // A tablet's keyboard sends these, and no keys.
  mirror.addEventListener("beforeinput", (event) => {
    if (event.isComposing) return;
    event.preventDefault();
    const { inputType, data } = event;
    if (inputType === "deleteContentBackward") act((page) => tap(page, "Backspace"));
    else if (data) act((page) => page.type_text(data));
  });
  mirror.addEventListener("compositionupdate", ({ target, data }) => {
    target.dataset.isComposing = "yes";
    act((page) => page.compose(data));
  });
  mirror.addEventListener("compositionend", ({ target, data }) => {
    delete target.dataset.isComposing;
    act((page) => {
      page.compose("");
      page.type_text(data);
    });
  });
}

export function followKeyboard(act, engine) {
  followKeys(act, engine);
  followTyping(act);
  mirror.addEventListener("focusin", ({ target }) => act((page) => page.aim(target.dataset.target)));
  // No pointer reaches the mirror, so this is a screen reader.
  mirror.addEventListener("click", ({ target }) => {
    if (target.tagName !== "BUTTON") return;
    act((page) => {
      page.aim(target.dataset.target);
      tap(page, "Enter");
    });
  });
}
