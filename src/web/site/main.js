// Loads the arcade, and keeps the page in step with it. Nothing runs while nothing moves.

import { Archive } from "./archive.js";
import * as curtain from "./curtain.js";
import { Engine } from "./engine.js";
import { followFiles, runErrands } from "./files.js";
import { followKeyboard } from "./keyboard.js";
import { loadStarter, loadWhole } from "./loader.js";
import { reflect } from "./mirror.js";
import { paint, room } from "./picture.js";
import { followPointer } from "./pointer.js";
import { Speaker } from "./speaker.js";

/** While a game runs by itself, its mirror follows this often. */
const MIRROR_MS = 250;
const CHORE_MS = 20;

const query = new URLSearchParams(location.search);
const archive = new Archive();
const engine = new Engine(archive.files);
const speaker = new Speaker(engine);
let isBusy = false;
let hasFailed = false;
/** Why the whole build did not arrive. Char & Codes can still be played. */
let loadingFailure;
let frame;
let choreTimer;
let reflectedAt = 0;

function fail(error) {
  hasFailed = true;
  curtain.end(`Glyphcade has stopped: ${error.message}. Your last save is kept.`, "Try again");
}

function doChores() {
  choreTimer = engine.page.do_chore() ? setTimeout(doChores, CHORE_MS) : undefined;
}

/** So that a reload comes back to the game on screen. */
function keepAddress(game) {
  const named = new URLSearchParams(location.search).get("game") || "codes";
  if (game !== named) history.replaceState(null, "", `?game=${game}`);
}

function follow({ isSlight }) {
  const { page } = engine;
  const changes = engine.takeChanges();
  if (changes.size > 0 || (page.is_closed() && archive.wouldLoseWork)) archive.keep(changes);
  speaker.play();
  if (page.is_closed()) return curtain.end("Thanks for playing", "Play again");
  if (page.needs_the_rest()) return loadingFailure ? fail(loadingFailure) : curtain.wait();
  if (!isSlight || !page.is_moving() || performance.now() - reflectedAt >= MIRROR_MS) {
    reflectedAt = performance.now();
    reflect(page);
  }
  if (!isSlight) keepAddress(page.game());
  runErrands(act, engine);
}

/** Time is brought up to date first, so that an input lands on the same tick at any frame rate. */
function act(change, { isSlight = false } = {}) {
  // Moving the focus raises events of its own, which are no input.
  if (isBusy || hasFailed || engine.page.needs_the_rest() || engine.page.is_closed()) return;
  isBusy = true;
  try {
    engine.advance();
    engine.call(change);
    follow({ isSlight });
    frame ??= requestAnimationFrame(draw);
    if (!isSlight) choreTimer ??= setTimeout(doChores, CHORE_MS);
  } catch (error) {
    fail(error);
  }
  isBusy = false;
}

function draw() {
  act(() => {}, { isSlight: true });
  frame = undefined;
  if (hasFailed || engine.page.needs_the_rest()) return;
  paint(engine);
  if (engine.page.is_moving()) frame = requestAnimationFrame(draw);
}

function resize() {
  const scale = room();
  act((page) => page.resized(scale));
}

function followStorage() {
  const tell = (change) => {
    engine.call((_, storage) => change(storage));
    act(() => {});
  };
  archive.onChange = (path, bytes) => tell((storage) => storage.recall(path, bytes));
  archive.onFailure = (failure) => tell((storage) => storage.set_failure(failure));
  archive.onFailure(archive.failure);
  addEventListener("beforeunload", (event) => archive.wouldLoseWork && event.preventDefault());
}

function followAttention() {
  const attend = (isAttended) => {
    act((page) => page.set_attended(isAttended));
    // The storage may have room again.
    if (archive.wouldLoseWork) archive.keep(new Map());
  };
  addEventListener("blur", () => attend(false));
  addEventListener("pagehide", () => attend(false));
  addEventListener("focus", () => attend(true));
  document.addEventListener("visibilitychange", () => attend(!document.hidden));
  const allowSound = () => speaker.allow() || act((page) => page.lose_speaker());
  for (const type of ["pointerdown", "pointerup", "keydown"]) addEventListener(type, allowSound, true);
}

function begin(build, options) {
  engine.run(build, options);
  const link = [location.origin + location.pathname, ...["game", "seed", "level"].map((name) => query.get(name) || null)];
  act((page) => page.follow_link(...link));
  followStorage();
  followAttention();
  followPointer(act);
  followKeyboard(act, engine);
  followFiles(act, engine);
  addEventListener("resize", resize);
  resize();
  curtain.raise();
}

async function start() {
  const beginsSmall = (query.get("game") || "codes") === "codes";
  const [starter] = await Promise.all([loadStarter(curtain.showProgress), archive.open()]);
  if (beginsSmall) begin(starter, { isWhole: false });
  const whole = await loadWhole(starter, curtain.showProgress);
  if (beginsSmall) {
    engine.run(whole, { isWhole: true });
    curtain.raise();
    act(() => {});
  } else {
    begin(whole, { isWhole: true });
  }
  document.documentElement.dataset.build = "whole";
  // Where a browser allows no service worker, the page still plays while it is online.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

start().catch((error) => {
  loadingFailure = error;
  if (engine.page?.game() !== "codes") fail(error);
});
