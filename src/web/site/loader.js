// Loads the arcade's module. It comes gzipped, since many static servers compress nothing, and is
// named .bin, since every server knows that extension and none unpacks it on the way.

import init from "./arcade.js";

/**
 * @param {Response} response
 * @param {(received: number) => void} showProgress
 */
async function receive(response, showProgress) {
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      showProgress(received);
      controller.enqueue(chunk);
    },
  });
  try {
    return await new Response(response.body?.pipeThrough(counter)).blob();
  } catch {
    throw new Error(say("page-connection-lost"));
  }
}

/**
 * Returns the module's memory.
 * @param {Response} response
 * @param {number} bytes How many there should be.
 * @param {(received: number) => void} showProgress
 */
export async function loadModule(response, bytes, showProgress) {
  const damaged = new Error(say("page-damaged"));
  const packed = await receive(response, showProgress);
  if (packed.size !== bytes) throw damaged;
  const unpacked = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
  const module = await unpacked.arrayBuffer().catch(() => Promise.reject(damaged));
  const { memory } = await init({ module_or_path: module }).catch((error) => {
    throw new Error(say("page-not-run", { cause: error.message }));
  });
  return memory;
}
