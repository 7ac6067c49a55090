// Files and text, in and out. Nothing here touches the network.

import { find } from "./elements.js";
import * as notes from "./notes.js";
import { findBox, hasControls } from "./textbox.js";

/** @typedef {import("./engine.js").Engine} Engine */

const URL_LIFE_MS = 60_000;
const dialog = /** @type {HTMLInputElement} */ (find("#file"));

/**
 * @param {Engine} engine
 * @param {FileList | null | undefined} files
 */
async function readAll({ page, act }, files) {
  for (const file of [...(files ?? [])]) {
    let isWanted = false;
    act(() => (isWanted = !page.is_closed() && page.wants_file(file.name, file.size)));
    if (!isWanted) continue;
    await file.arrayBuffer().then(
      (bytes) => act(() => page.take_file(file.name, new Uint8Array(bytes))),
      (error) => act(() => page.announce(`${file.name}: ${error.message}`)),
    );
  }
}

/** @param {Engine} engine */
export function followFiles(engine) {
  engine.page.set_insecure(!isSecureContext);
  dialog.addEventListener("change", () => readAll(engine, dialog.files));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    readAll(engine, event.dataTransfer?.files);
  });
  addEventListener("paste", (event) => {
    // A spreadsheet copies a picture of its cells beside their text.
    const text = event.clipboardData?.getData("text/plain");
    if (text && event.target === findBox() && !hasControls(text)) return;
    event.preventDefault();
    if (text) engine.act(() => engine.page.type_text(text));
    else readAll(engine, event.clipboardData?.files);
  });
}

/** @param {import("./arcade.js").Download} file */
function download(file) {
  const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (file.bytes);
  // With any other type, some browsers show the file in place of the game, or change its name.
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
  file.free();
}

/**
 * Browsers allow one download for each press, so an export's other files get a button each.
 * @param {Engine} engine
 * @param {string[]} names
 */
function offer({ page, act }, names) {
  const choices = names.map((name) => ({
    label: name.slice(name.lastIndexOf(".") + 1).toUpperCase(),
    press: () => act(() => page.download_offered(name)),
  }));
  if (choices.length > 0) notes.post("files", { text: say("page-other-formats"), choices });
  else notes.withdraw("files");
}

/**
 * Unlike the newer clipboard interface, this also works over plain http. WebKit needs a selection.
 * @param {string} text
 */
function copyBySelecting(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  Object.assign(area.style, { position: "fixed", top: "0", opacity: "0", fontSize: "16px" });
  document.body.append(area);
  area.focus({ preventScroll: true });
  area.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  area.remove();
  focused?.focus({ preventScroll: true });
  return isCopied;
}

/**
 * @param {Engine} engine
 * @param {string} text
 */
function copy({ page, act }, text) {
  if (copyBySelecting(text)) return;
  const written = navigator.clipboard?.writeText(text) ?? Promise.reject();
  written.catch(() => act(() => page.announce(say("page-not-copied", { text }))));
}

/** @param {Engine} engine */
export function carryOutRequests(engine) {
  const { page } = engine;
  const [file, offered, text] = [page.take_download(), page.take_offer(), page.take_copied()];
  if (file) download(file);
  if (offered) offer(engine, offered);
  if (text) copy(engine, text);
  if (page.take_wish_for_file()) {
    // Otherwise choosing the same file again would be no change.
    dialog.value = "";
    dialog.click();
  }
}
