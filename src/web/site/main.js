// Loads the arcade, and keeps the page in step with it.

import { followAddress } from "./address.js";
import { Page } from "./arcade.js";
import { Archive } from "./archive.js";
import * as curtain from "./curtain.js";
import { followDevice } from "./device.js";
import { find } from "./elements.js";
import { Engine } from "./engine.js";
import { followFiles, carryOutRequests } from "./files.js";
import { askToPersist, learnPersistence, remind } from "./keeping.js";
import { followKeyboard } from "./keyboard.js";
import { loadModule } from "./loader.js";
import { reflect } from "./mirror.js";
import * as notes from "./notes.js";
import { followPointer } from "./pointer.js";
import { recall, remember } from "./remembered.js";
import { Speaker } from "./speaker.js";
import { followBox, readBox } from "./textbox.js";
import { followUpdates } from "./updates.js";

/** While a game runs by itself, its mirror follows this often. */
const MIRROR_MS = 250;

const archive = new Archive();

/** @param {Engine} engine */
function sayGoodbye({ page, act }) {
  const comeBack = () => {
    curtain.raise();
    act(() => page.come_back());
    dispatchEvent(new Event("resize"));
  };
  if (!archive.wouldLoseWork) return curtain.lower(say("page-thanks"), [{ label: say("page-play-again"), press: comeBack }]);
  curtain.lower(say("page-not-stored"), [
    { label: say("page-export-a-copy"), press: () => act(() => page.keep_a_copy()) },
    { label: say("page-go-back"), press: comeBack },
  ]);
}

/**
 * Carries out whatever follows from each change.
 * @param {Engine} engine
 * @param {Speaker} speaker
 * @param {() => void} keepAddress
 */
function followChanges(engine, speaker, keepAddress) {
  const { page } = engine;
  let reflectedAt = 0;
  let hasFiles = archive.files.size > 0;
  engine.onChange = (isSlight) => {
    const changes = engine.takeChanges();
    hasFiles ||= changes.size > 0;
    if (changes.size > 0) archive.keep(changes);
    speaker.play();
    if (page.is_closed()) {
      sayGoodbye(engine);
    } else if (!isSlight || !page.is_moving() || performance.now() - reflectedAt >= MIRROR_MS) {
      reflectedAt = performance.now();
      if (page.language() !== document.documentElement.lang) speak(page.language());
      reflect(page);
      keepAddress();
      remember("sessionStorage", "player", page.player());
      const isAtRest = page.is_at_rest();
      if (isAtRest) remind(engine);
      notes.allow(isAtRest);
      find("#doors").hidden = !isAtRest;
      if (hasFiles && (isAtRest || !page.is_moving())) askToPersist();
    }
    carryOutRequests(engine);
  };
}

/** @param {Engine} engine */
function followStorage({ storage, act }) {
  archive.onChange = (path, bytes) => act(() => storage.recall(path, bytes));
  archive.onFailure = (failure) => act(() => storage.set_failure(failure));
  archive.onFailure(archive.failure);
  addEventListener("beforeunload", (event) => archive.wouldLoseWork && event.preventDefault());
}

/**
 * @param {Engine} engine
 * @param {Speaker} speaker
 */
function followAttention({ page, act }, speaker) {
  const attend = (/** @type {boolean} */ isAttended) => {
    act(() => page.set_attended(isAttended));
    // The storage may have room again.
    if (archive.wouldLoseWork) archive.keep(new Map());
  };
  addEventListener("blur", () => attend(false));
  addEventListener("pagehide", () => attend(false));
  addEventListener("focus", () => attend(true));
  document.addEventListener("visibilitychange", () => attend(!document.hidden));
  const allowSound = () => speaker.allow() || act(() => page.lose_speaker());
  for (const type of ["pointerdown", "pointerup", "keydown"]) addEventListener(type, allowSound, true);
}

function shareFonts() {
  for (const weight of ["normal", "bold"]) {
    const file = /** @type {Uint8Array<ArrayBuffer>} */ (Page.font(weight === "bold"));
    document.fonts.add(new FontFace("Glyphcade", file, { weight }));
  }
}

/**
 * @param {Response} response Has the module.
 * @param {number} bytes
 * @param {(received: number) => void} showProgress
 */
export async function start(response, bytes, showProgress) {
  const [memory] = await Promise.all([loadModule(response, bytes, showProgress), archive.open(), learnPersistence()]);
  const engine = new Engine(memory, archive.files, recall("sessionStorage", "player"));
  const speaker = new Speaker(engine.page);
  engine.onBefore = () => readBox(engine.page);
  // Until the page is running, a fault is a failed load, and boot.js names its first cause.
  engine.onFailure = (error) => {
    throw error;
  };
  shareFonts();
  curtain.raise();
  followDevice(engine);
  followChanges(engine, speaker, followAddress(engine));
  followStorage(engine);
  followAttention(engine, speaker);
  for (const follow of [followPointer, followKeyboard, followBox, followFiles]) follow(engine);
  engine.onFailure = (error) => {
    const retry = { label: say("page-try-again"), press: () => location.reload() };
    curtain.lower(say("page-fault", { cause: error }), [retry]);
  };
  followUpdates();
}
