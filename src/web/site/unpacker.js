// A worker that unpacks the whole arcade.

import init, { unpack } from "./starter.js";

addEventListener("message", async ({ data: { starter, packed } }) => {
  try {
    await init({ module_or_path: starter });
    const bytes = unpack(packed, starter);
    postMessage(bytes, [bytes.buffer]);
  } catch (error) {
    postMessage(error);
  }
});
