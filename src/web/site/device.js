// Tells the arcade about the device: its size, whether it has keys, and whether it asks for less motion.

import { room } from "./picture.js";

/** On a device that is mainly touched, this is false until a key is used. */
export let hasKeys = !matchMedia("(pointer: coarse)").matches;

/** @param {import("./engine.js").Engine} engine */
export function followDevice({ page, act }) {
  const resize = () => room() > 0 && act(() => page.resized(room()));
  addEventListener("resize", resize);
  resize();

  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const tellMotion = () => act(() => page.learn(calm.matches ? "reduced-motion" : "full-motion"));
  calm.addEventListener("change", tellMotion);
  tellMotion();

  if (hasKeys) return;
  act(() => ["no-keys", "no-drops"].forEach((fact) => page.learn(fact)));
  const noticeKey = (/** @type {KeyboardEvent} */ event) => {
    // A keyboard on the screen sends keys too, but only to a text box.
    if (hasKeys || event.target instanceof HTMLInputElement) return;
    hasKeys = true;
    act(() => page.learn("keys"));
  };
  addEventListener("keydown", noticeKey, true);
}
