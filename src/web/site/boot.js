// Starts the page, and says what went wrong if it cannot. The build puts this inside index.html, so
// that it runs even when no other file arrives.

const STALL_MS = 20_000;
/** The smallest module that uses SIMD, which browsers gained no sooner than all else that the page needs. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

const [words, amount, bar, retry] = ["p", "small", "progress", "button"].map(
  (tag) => /** @type {HTMLElement} */ (document.querySelector(`#curtain ${tag}`)),
);
const tagline = words.textContent;
let stallTimer = 0;

/** @param {string} [problem] */
function showProblem(problem) {
  words.textContent = problem || tagline;
  retry.hidden = !problem;
}

function expectProgress(hasAllCome = false) {
  const cause = hasAllCome ? "Glyphcade is taking a long time to start." : "Loading has stopped, because the server is not answering.";
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => showProblem(`${cause} You can wait, or try again.`), STALL_MS);
}

/** @param {number} received */
function showProgress(received) {
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  bar.setAttribute("value", String(received / MODULE.bytes));
  amount.textContent = `${megabytes(received)} of ${megabytes(MODULE.bytes)} MB`;
  showProblem();
  expectProgress(received >= MODULE.bytes);
}

/**
 * Fetches a file of the site afresh, or throws an error that says why it did not come.
 * @param {string} folder
 * @param {string} name
 */
async function fetchFile(folder, name) {
  const response = await fetch(folder + name, { cache: "no-cache" }).catch(() => {
    throw new Error(`The file ${name} could not be fetched. Check the connection, and whether a web filter blocks it.`);
  });
  if (!response.ok) throw new Error(`The server answered with error ${response.status} for the file ${name}.`);
  const type = response.headers.get("Content-Type") || "an unknown type";
  if (type.includes("html")) {
    throw new Error(`A web page came in place of the file ${name}. A web filter or a sign-in page may be in the way.`);
  }
  if (name.endsWith(".js") && !/(java|ecma)script/.test(type)) {
    throw new Error(`The server sends ${name} as ${type}, and browsers need text/javascript.`);
  }
  return response;
}

/** Some hosts show a folder's page at an address with no slash at its end. */
async function findFolder() {
  const { origin, pathname } = location;
  const beside = new URL(".", location.href).href;
  if (/(\/|\.html?)$/.test(pathname)) return beside;
  const within = `${origin}${pathname}/`;
  return fetchFile(within, `main.${EDITION}.js`).then(() => within, () => beside);
}

async function boot() {
  if (location.protocol === "file:") throw new Error("The page must be opened from a web server, and not from a disk.");
  if (!window.WebAssembly || !WebAssembly.validate(new Uint8Array(SIMD_PROBE)) || !window.DecompressionStream) {
    throw new Error("It needs WebAssembly, in Chrome 105, Firefox 113, Safari 16.4 or a later version.");
  }
  const folder = await findFolder();
  /** @type {typeof import("./main.js")} */
  const main = await import(`${folder}main.${EDITION}.js`).catch(async () => {
    // A failed import does not say which file it missed, or why.
    await Promise.all(FILES.filter((name) => name.endsWith(".js")).map((name) => fetchFile(folder, name)));
    throw new Error("One of its scripts did not arrive whole.");
  });
  await main.start(await fetchFile(folder, MODULE.name), MODULE.bytes, showProgress);
}

retry.addEventListener("click", () => location.reload());
expectProgress();
boot()
  .catch((error) => {
    showProblem(`Glyphcade could not load. ${error.message}`);
    bar.hidden = amount.hidden = true;
    words.parentElement?.removeAttribute("hidden");
    retry.focus();
  })
  .finally(() => clearTimeout(stallTimer));
