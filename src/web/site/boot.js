// Starts the page, and says what went wrong if it cannot. The build puts this inside index.html, so
// that it runs even when no other file arrives.

const STALL_MS = 20_000;
/** The smallest module that uses SIMD, which browsers gained no sooner than all else that the page needs. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** The browser's language, until the arcade knows the player's own. */
function usualLanguage() {
  const asked = new URLSearchParams(location.search).get("lang");
  const base = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
  const tags = Object.keys(WORDS);
  const nearest = (/** @type {string} */ wanted) => tags.find((tag) => tag === wanted) || tags.find((tag) => base(tag) === base(wanted));
  return [asked || "", ...navigator.languages].map(nearest).find(Boolean) || "en";
}

/**
 * A message of page.ftl, in the page's language. The other scripts call this too.
 * @param {string} id
 * @param {Record<string, unknown>} values
 */
function say(id, values = {}) {
  const pattern = (WORDS[document.documentElement.lang] || {})[id] || WORDS.en[id];
  return pattern.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} language */
function speak(language) {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-says]")) element.textContent = say(element.getAttribute("data-says") || "");
}

speak(usualLanguage());

const [words, amount, bar, retry] = ["p", "small", "progress", "button"].map(
  (tag) => /** @type {HTMLElement} */ (document.querySelector(`#curtain ${tag}`)),
);
bar.setAttribute("aria-label", say("page-loading"));
let stallTimer = 0;

/** @param {string} [problem] */
function showProblem(problem) {
  words.textContent = problem || say("page-tagline");
  retry.hidden = !problem;
}

function expectProgress(hasAllCome = false) {
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => showProblem(say(hasAllCome ? "page-slow" : "page-stalled")), STALL_MS);
}

/** @param {number} received */
function showProgress(received) {
  const megabytes = (/** @type {number} */ bytes) =>
    (bytes / 1e6).toLocaleString(document.documentElement.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  bar.setAttribute("value", String(received / MODULE.bytes));
  amount.textContent = say("page-received", { received: megabytes(received), all: megabytes(MODULE.bytes) });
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
    throw new Error(say("page-not-fetched", { name }));
  });
  if (!response.ok) throw new Error(say("page-server-error", { status: response.status, name }));
  const type = response.headers.get("Content-Type") || say("page-unknown-type");
  if (type.includes("html")) {
    throw new Error(say("page-replaced", { name }));
  }
  if (name.endsWith(".js") && !/(java|ecma)script/.test(type)) {
    throw new Error(say("page-wrong-type", { name, type }));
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
  if (location.protocol === "file:") throw new Error(say("page-from-disk"));
  if (!window.WebAssembly || !WebAssembly.validate(new Uint8Array(SIMD_PROBE)) || !window.DecompressionStream) {
    throw new Error(say("page-old-browser"));
  }
  const folder = await findFolder();
  /** @type {typeof import("./main.js")} */
  const main = await import(`${folder}main.${EDITION}.js`).catch(async () => {
    // A failed import does not say which file it missed, or why.
    await Promise.all(FILES.filter((name) => name.endsWith(".js")).map((name) => fetchFile(folder, name)));
    throw new Error(say("page-broken-script"));
  });
  await main.start(await fetchFile(folder, MODULE.name), MODULE.bytes, showProgress);
}

retry.addEventListener("click", () => location.reload());
expectProgress();
boot()
  .catch((error) => {
    showProblem(say("page-not-loaded", { cause: error.message }));
    bar.hidden = amount.hidden = true;
    words.parentElement?.removeAttribute("hidden");
    retry.focus();
  })
  .finally(() => clearTimeout(stallTimer));
