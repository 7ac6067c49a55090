// A browser may erase a site's storage: Safari does after seven days of use without a visit. The page
// asks it not to, and until it agrees, reminds a player with something to lose to keep a copy.

import * as notes from "./notes.js";
import { recall, remember } from "./remembered.js";

const QUIET_MS = 7 * 24 * 60 * 60 * 1000;

let isPersistent = true;
let hasAsked = false;

/** Firefox puts the question to the player, so it is asked only once there is something to keep. */
export async function askToPersist() {
  if (hasAsked) return;
  hasAsked = true;
  if (await navigator.storage?.persist?.().catch(() => false)) {
    isPersistent = true;
    notes.withdraw("copy");
  }
}

export async function learnPersistence() {
  isPersistent = Boolean(await navigator.storage?.persisted?.().catch(() => false));
  // Browsers agree more readily once a page is installed.
  addEventListener("appinstalled", () => {
    hasAsked = false;
    askToPersist();
  });
}

/** @param {import("./engine.js").Engine} engine */
export function remind({ page, act }) {
  const key = `reminded ${page.player()}`;
  const isQuiet = isPersistent || Math.abs(Date.now() - Number(recall("localStorage", key))) < QUIET_MS;
  const atRisk = isQuiet ? undefined : page.at_risk();
  if (!atRisk) return notes.withdraw("copy");
  const onClose = () => remember("localStorage", `reminded ${page.player()}`, String(Date.now()));
  const press = () => {
    onClose();
    act(() => page.keep_a_copy());
  };
  const text = say(atRisk === "plans" ? "page-plans-at-risk" : "page-results-at-risk");
  notes.post("copy", { text, choices: [{ label: say("page-keep-a-copy"), press }], onClose });
}
