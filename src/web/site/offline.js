// The service worker, which keeps one whole edition of the site so that it plays offline. A new
// edition takes over when the player asks for it, or when every tab of the old one has closed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FAMILY = `glyphcade ${scope} `;
const CACHE = FAMILY + EDITION;
const PAGE = "index.html";
const NAMED_BY_EDITION = /^\w+\.[0-9a-f]+\.(js|bin)$/;

/**
 * Refuses a filter's own page, and a page of another edition from a server that is half updated.
 * @param {string} name
 */
async function fetchWhole(name) {
  const response = await fetch(name, { cache: "no-cache" });
  const type = response.headers.get("Content-Type") ?? "";
  const body = await response.blob();
  const isRight = name === PAGE ? (await body.text()).includes(EDITION) : !type.includes("html");
  const isComplete = name !== MODULE.name || body.size === MODULE.bytes;
  if (!response.ok || !isRight || !isComplete) throw new Error(`${name} is not the file that was expected`);
  // A response that was redirected cannot answer a navigation, so a new one is made from its body.
  return new Response(body, { headers: { "Content-Type": type } });
}

async function install() {
  const responses = await Promise.all(FILES.map(fetchWhole));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((name, place) => cache.put(name, responses[place])));
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  // The last one stays, because a page of that edition may be half way through loading.
  await Promise.all(outdated.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function answer(request, name) {
  const kept = await caches.match(name, NAMED_BY_EDITION.test(name) ? {} : { cacheName: CACHE }).catch(() => undefined);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const asked = event.request.url.replace(/[?#].*/, "").replace(scope, "");
  const name = asked === "" || asked === "index" ? PAGE : asked;
  if (FILES.includes(name) || NAMED_BY_EDITION.test(name)) event.respondWith(answer(event.request, name));
});
