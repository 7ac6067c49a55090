// Keeps the whole site, so that it plays offline. A new edition takes over once every tab of the
// old one has closed. The build puts EDITION and FILES above this line.

const FAMILY = `glyphcade ${registration.scope} `;
const CACHE = FAMILY + EDITION;

addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

addEventListener("activate", (event) => {
  const isOutdated = (name) => name.startsWith(FAMILY) && name !== CACHE;
  const dropAll = (names) => Promise.all(names.filter(isOutdated).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(dropAll));
});

addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  event.respondWith(caches.match(url, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});
