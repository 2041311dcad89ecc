// The worker in which one program runs. It has no network, so Pyodide's files come in a message.
import { PYODIDE } from "@pelman/grader/pyodide";
import { type Order, type Source, serve, startPython, takeSnapshot } from "@pelman/grader/wasm";
import type { Task } from "./messages.ts";

type Python = Awaited<ReturnType<typeof startPython>>;

function importBytes<Module>(bytes: ArrayBuffer): Promise<Module> {
  const type = "text/javascript";
  const address =
    location.protocol === "blob:"
      ? URL.createObjectURL(new Blob([bytes], { type }))
      : `data:${type},${encodeURIComponent(new TextDecoder().decode(bytes))}`;
  return import(/* @vite-ignore */ address);
}

async function sourceOf({ files, binary }: Task): Promise<Source> {
  const { loadPyodide } = await importBytes<{ loadPyodide: Source["load"] }>(files.loader);
  const glue = await importBytes<{ default: Source["config"]["createPyodideModule"] }>(files.glue);
  const native = { fetch, instantiateStreaming: WebAssembly.instantiateStreaming };
  const config = {
    indexURL: "https://python.invalid/",
    lockFileContents: new TextDecoder().decode(files.packages),
    createPyodideModule: glue.default,
  };
  const load: Source["load"] = async (options) => {
    // Pyodide would fetch its library and its binary. The binary is compiled once for all realms.
    globalThis.fetch = async (address) =>
      new Response(String(address).endsWith(PYODIDE.files.library) ? files.library : null);
    WebAssembly.instantiateStreaming = async (_, imports) => ({
      module: binary,
      instance: await WebAssembly.instantiate(binary, imports),
    });
    const python = await loadPyodide(options);
    globalThis.fetch = native.fetch;
    WebAssembly.instantiateStreaming = native.instantiateStreaming;
    return python;
  };
  return { load, config };
}

/** Gives the messages of a port one at a time. */
function ordersOn(port: MessagePort): () => Promise<Order> {
  const orders: Order[] = [];
  let wake = (): void => {};
  port.onmessage = ({ data }) => {
    orders.push(data);
    wake();
  };
  return async () => {
    if (orders.length === 0) await new Promise<void>((resolve) => (wake = resolve));
    return orders.shift() as Order;
  };
}

/**
 * WebKit ends a worker only when it next runs JavaScript, so a loop would keep its core for good.
 * Nothing writes to this buffer, but Python keeps looking into it, and does so through JavaScript.
 */
function stoppable(python: Python): Python {
  python.setInterruptBuffer(new Int32Array(1));
  return python;
}

function nextMessage<Data>(): Promise<MessageEvent<Data>> {
  return new Promise((heard) => addEventListener("message", heard, { once: true }));
}

/** Python starts with the task. The port comes later, when there is a program for it. */
async function carryOut({ data: task }: MessageEvent<Task>): Promise<void> {
  const { start } = task;
  if (!start) return postMessage(await sourceOf(task).then(takeSnapshot).catch(String));
  const python = sourceOf(task)
    .then((source) => startPython(source, start))
    .then(stoppable);
  const port = (await nextMessage()).ports[0] as MessagePort;
  const waits = "Suspending" in WebAssembly ? "suspended" : "never";
  await serve({ take: ordersOn(port), post: (events) => port.postMessage(events), waits }, python);
}

void nextMessage<Task>().then(carryOut);
postMessage("ready");
