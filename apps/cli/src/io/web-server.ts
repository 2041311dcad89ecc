import { readdirSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { extname, join } from "node:path";

const TYPES: Readonly<Record<string, string>> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/**
 * A server for the files of a folder. It reads them all now and never touches the disk again, so no
 * request, however it is spelt, can reach anything else.
 */
export function createWebServer(folder: string): Server {
  const files = new Map(filesIn(folder, "/"));
  return createServer(({ method, url = "/" }, response) => {
    const path = url.replace(/\?.*/s, "").replace(/^\/$/, "/index.html");
    const body = files.get(path);
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (method !== "GET" && method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    } else if (body === undefined) {
      response.writeHead(404, { "Content-Type": TYPES[".txt"] }).end("Not found.\n");
    } else {
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      const headers = { "Content-Type": type, "Content-Length": body.length };
      response.writeHead(200, { ...headers, "Cache-Control": "no-cache" }).end(body);
    }
  });
}

/** Each file's address and bytes. A symbolic link is neither file nor folder, and is left out. */
function* filesIn(folder: string, address: string): Generator<[string, Buffer]> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* filesIn(path, `${address}${entry.name}/`);
    if (entry.isFile()) yield [address + entry.name, readFileSync(path)];
  }
}
