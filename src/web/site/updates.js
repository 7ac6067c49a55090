// Installs the service worker, and says when the page works offline and when a new version is waiting.

import * as notes from "./notes.js";

export async function followUpdates() {
  // Browsers allow no service worker over plain http, and some allow none in a private window.
  const workers = navigator.serviceWorker;
  const registration = await workers?.register(new URL("offline.js", import.meta.url)).catch(() => undefined);
  if (!registration) return;
  let isControlled = Boolean(workers.controller);
  let isAsked = false;

  const update = () => {
    isAsked = true;
    // Another tab may have let the new version in already.
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  };
  const offer = () => notes.post("update", { text: say("page-new-version"), choices: [{ label: say("page-update"), press: update }] });
  const offerIfWaiting = () => isControlled && registration.waiting && offer();
  const watch = () => registration.installing?.addEventListener("statechange", offerIfWaiting);

  workers.addEventListener("controllerchange", () => {
    if (isAsked) location.reload();
    else if (isControlled) offer();
    else notes.post("offline", { text: say("page-offline") });
    isControlled = true;
  });
  registration.addEventListener("updatefound", watch);
  watch();
  offerIfWaiting();
  // An installed page may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().then(offerIfWaiting, () => {}));
}
