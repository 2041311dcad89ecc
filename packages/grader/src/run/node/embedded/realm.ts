// The process in which Pelman's own Python runs. Its one argument is a `Task`, as JSON.
import { readFileSync, readSync, writeFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deserialize } from "node:v8";
import { PYODIDE } from "../../wasm/distribution.ts";
import { startPython, takeSnapshot } from "../../wasm/interpreter.ts";
import type { Order } from "../../wasm/realm.ts";
import { serve } from "../../wasm/server.ts";
import { ORDERS, type Task } from "./task.ts";

const chunk = Buffer.alloc(2 ** 16);
let unread = "";

/** Each order is a line of base64. The end of them is the end of this process. */
function take(): Order {
  let line = "";
  while (!unread.includes("\n")) {
    line += unread;
    unread = chunk.toString("latin1", 0, readSync(ORDERS, chunk)) || process.exit(0);
  }
  const end = unread.indexOf("\n");
  line += unread.slice(0, end);
  unread = unread.slice(end + 1);
  return deserialize(Buffer.from(line, "base64"));
}

function post(events: unknown): void {
  const line = Buffer.from(`${JSON.stringify(events)}\n`);
  for (let sent = 0; sent < line.length; ) sent += writeSync(1, line, sent);
}

async function main(task: Task): Promise<void> {
  // Without a `require` to be seen, Pyodide imports a package that only sockets need.
  globalThis.require = createRequire(import.meta.url);
  // It draws its noise as in a browser, where a tape can take that over.
  require("node:crypto").randomFillSync = (bytes: Uint8Array<ArrayBuffer>) =>
    crypto.getRandomValues(bytes);
  // It also prints its whole source, on one line, with a fatal error.
  console.error = () => {};
  const loader = pathToFileURL(join(task.pyodide, PYODIDE.files.loader));
  const { loadPyodide } = await import(loader.href);
  const source = { load: loadPyodide, config: { indexURL: task.pyodide } };
  if (!task.waits) return writeFileSync(task.snapshot, await takeSnapshot(source));
  const { hashSeed, waits } = task;
  const start = hashSeed === undefined ? { snapshot: readFileSync(task.snapshot) } : { hashSeed };
  return serve({ take, post, waits }, startPython(source, start));
}

main(JSON.parse(process.argv[2] as string)).catch((error) => post([["broke", String(error)]]));
