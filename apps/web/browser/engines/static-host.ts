import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type RequestListener } from "node:http";
import { extname, join } from "node:path";
import { ROOT } from "../chromium.mjs";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
};

/** A browser keeps storage by port, so none is used twice. */
const usedPorts = new Set<number>();

/** A server on loopback that counts the connections that come to it. */
export async function listen(answer: RequestListener) {
  const heard = { connections: 0 };
  const server = createServer(answer)
    .on("connection", () => heard.connections++)
    .listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  const { port } = server.address();
  if (usedPorts.has(port)) return listen(answer).finally(stop);
  usedPorts.add(port);
  return { address: `http://127.0.0.1:${port}/`, heard, stop };
}

export type Site = Awaited<ReturnType<typeof hostSite>>;

/**
 * The built site under a path of the plainest host, which sends a file's type and no other header.
 * `strays` are the requests that were not for one of its files.
 */
export async function hostSite() {
  const strays: string[] = [];
  const host = await listen(async ({ method, url }, response) => {
    const { pathname } = new URL(url, "http://host");
    const path = /^\/course\/(.*)/.exec(pathname)?.[1].replace(/^$/, "index.html") ?? "";
    const body = await readFile(join(ROOT, "dist/web", path)).catch(() => undefined);
    if (method !== "GET" || !body) strays.push(`${method} ${url}`);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
  });
  return { address: `${host.address}course/`, strays, stop: host.stop };
}
