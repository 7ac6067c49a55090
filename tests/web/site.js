// Serves the built page from a folder of a fussy static server, and opens Chromium on it.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "target/web");
export const PROGRAM = process.env.GLYPHCADE ?? join(ROOT, "target/debug/glyphcade");
export const SCRATCH = mkdtempSync(join(tmpdir(), "glyphcade-"));
export const FOLDER = "/some/school/";
/** A browser that uses the server as its proxy reaches it by this name, and treats it as plain http. */
export const PLAIN_HOST = "school.test";
/** Like IIS, the server has no file of any other kind. */
const TYPES = {
  ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png",
  ".json": "application/json", ".txt": "text/plain", ".bin": "application/octet-stream",
};

// A failed test leaves its pictures there.
process.on("exit", (code) => code === 0 && rmSync(SCRATCH, { recursive: true, force: true }));

/**
 * Like many hosts, it redirects index.html to its folder. `intercept` may hold up the answer for a
 * file, or give its own and return true. A test may change that and `folder` on what is returned.
 */
export async function serve(intercept = () => false) {
  const site = { intercept, folder: SITE };
  const server = createServer(async (request, response) => {
    const { hostname, pathname, search } = new URL(request.url, "http://127.0.0.1");
    const isOurs = ["127.0.0.1", PLAIN_HOST].includes(hostname) && `${pathname}/`.startsWith(FOLDER);
    const asked = pathname.slice(FOLDER.length);
    const name = asked || "index.html";
    if (isOurs && (await site.intercept(name, response))) return;
    if (isOurs && asked === "index.html") return response.writeHead(308, { Location: FOLDER + search }).end();
    const type = TYPES[extname(name)];
    const bytes = isOurs && type && (await readFile(join(site.folder, name)).catch(() => null));
    response.writeHead(bytes ? 200 : 404, { "Content-Type": bytes ? type : "text/html" }).end(bytes || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  const host = `127.0.0.1:${server.address().port}`;
  return Object.assign(site, { host, address: `http://${host}${FOLDER}`, close });
}

/** Builds another edition of the site, and returns its folder. */
export function nextEdition() {
  const [module, folder] = ["module", "next"].map((name) => mkdtempSync(join(SCRATCH, name)));
  cpSync(join(ROOT, "target/web-module"), module, { recursive: true });
  appendFileSync(join(module, "licences.txt"), "\n");
  execFileSync(join(ROOT, "target/tools/python/bin/python"), [join(ROOT, "scripts/assemble_site.py"), module, folder]);
  return folder;
}

export function which(program) {
  return execFileSync("which", [program], { encoding: "utf8" }).trim();
}

export const CHROMIUM = process.env.CHROMIUM ?? which("chromium");
export const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

export function launch() {
  return chromium.launch({ executablePath: CHROMIUM, args: QUIET });
}
