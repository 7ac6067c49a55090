// Fetches the two builds. They come packed, since many static servers compress nothing.

import { SIZES } from "./edition.js";

/** The body of a file, as a stream that reports how much of it has come. */
async function download(name, showProgress) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  let received = 0;
  const transform = (chunk, controller) => {
    received += chunk.length;
    showProgress(received / SIZES[name]);
    controller.enqueue(chunk);
  };
  return response.body.pipeThrough(new TransformStream({ transform }));
}

async function collect(stream) {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function instantiate(glue, bytes) {
  const { memory } = await glue.default({ module_or_path: bytes });
  return { Page: glue.Page, Storage: glue.Storage, memory };
}

export async function loadStarter(showProgress) {
  const [glue, packed] = await Promise.all([import("./starter.js"), download("starter.wasm.gzip", showProgress)]);
  const bytes = await collect(packed.pipeThrough(new DecompressionStream("gzip")));
  return { ...(await instantiate(glue, bytes)), bytes };
}

/** The starter unpacks it, in a worker, so that play goes on meanwhile. */
export async function loadWhole(starter, showProgress) {
  const [glue, stream] = await Promise.all([import("./arcade.js"), download("arcade.wasm.lzma", showProgress)]);
  const packed = await collect(stream);
  const worker = new Worker("unpacker.js", { type: "module" });
  const bytes = await new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data instanceof Error ? reject(data) : resolve(data));
    worker.onerror = reject;
    worker.postMessage({ starter: starter.bytes, packed });
  }).finally(() => worker.terminate());
  return instantiate(glue, bytes);
}
