// Files and text, in and out. Nothing here touches the network.

const URL_LIFE_MS = 60_000;

async function read(file, act, engine) {
  const { name, size } = file;
  if (!engine.call((page) => page.wants_file(name, size))) return act(() => {});
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    act((page) => page.take_file(name, bytes));
  } catch (error) {
    act((page) => page.announce(`${name}: ${error.message}`));
  }
}

export function followFiles(act, engine) {
  const readAll = async (files) => {
    for (const file of [...files]) await read(file, act, engine);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    readAll(event.dataTransfer.files);
  });
  addEventListener("paste", (event) => {
    event.preventDefault();
    // A spreadsheet copies a picture of its cells beside their text.
    const text = event.clipboardData.getData("text/plain");
    if (text) act((page) => page.type_text(text));
    else readAll(event.clipboardData.files);
  });
}

function download({ name, bytes }) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

function choose(extensions, act, engine) {
  const dialog = Object.assign(document.createElement("input"), { type: "file", accept: extensions.join() });
  dialog.addEventListener("change", () => dialog.files[0] && read(dialog.files[0], act, engine));
  dialog.click();
}

/** Unlike the newer clipboard interface, this also works on a school's plain http server. */
function copy(text, act) {
  const fill = (event) => {
    event.preventDefault();
    event.clipboardData.setData("text/plain", text);
  };
  addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill);
  if (isCopied) return;
  const written = navigator.clipboard?.writeText(text) ?? Promise.reject();
  written.catch(() => act((page) => page.announce(`This browser would not copy: ${text}`)));
}

export function runErrands(act, engine) {
  const { page } = engine;
  for (let file; (file = page.take_download()); file.free()) download(file);
  const extensions = page.take_wanted_file();
  if (extensions) choose(extensions, act, engine);
  const text = page.take_copied();
  if (text) copy(text, act);
}
