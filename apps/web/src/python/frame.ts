// Runs in the sandboxed frame, and starts and ends a worker for each realm. No program runs here.
import type { Failure, Readiness, Request, Supplies, Task } from "./messages.ts";

/** Without an origin, Chromium starts a worker only from `data:`, and WebKit only from `blob:`. */
function addressesOf(script: ArrayBuffer): string[] {
  const type = "text/javascript";
  const text = encodeURIComponent(new TextDecoder().decode(script));
  return [`data:${type},${text}`, URL.createObjectURL(new Blob([script], { type }))];
}

/** A worker's next message. */
function answerOf<Answer>(worker: Worker): Promise<Answer> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message ?? "a worker was refused"));
  });
}

/** Starts a worker from the first of `addresses` that will do, and drops those that will not. */
async function startWorker(addresses: string[]): Promise<Worker> {
  for (;;) {
    const [address = ""] = addresses;
    try {
      const worker = new Worker(address, { type: "module" });
      await answerOf(worker);
      return worker;
    } catch (error) {
      if (addresses[0] !== address) continue;
      if (addresses.length === 1) throw error;
      addresses.shift();
    }
  }
}

async function serve({ files: all, snapshot: kept }: Supplies, port: MessagePort): Promise<void> {
  const { realm, binary: bytes, ...files } = all;
  const addresses = addressesOf(realm);
  const task: Task = { files, binary: await WebAssembly.compile(bytes) };

  async function takeSnapshot(): Promise<Uint8Array> {
    const worker = await startWorker(addresses);
    worker.postMessage(task);
    const answer = await answerOf<Uint8Array | string>(worker).finally(() => worker.terminate());
    if (typeof answer === "string") throw new Error(answer);
    return answer;
  }
  const snapshot = kept ?? (await takeSnapshot());

  const realms = new Map<number, Promise<Worker>>();
  port.onmessage = async ({ data: request, ports }: MessageEvent<Request>) => {
    const { id } = request;
    try {
      if (request.kind === "end") {
        const worker = realms.get(id);
        realms.delete(id);
        (await worker)?.terminate();
        return;
      }
      const { hashSeed } = request;
      const worker = startWorker(addresses);
      realms.set(id, worker);
      const start = hashSeed === undefined ? { snapshot } : { hashSeed };
      (await worker).postMessage({ ...task, start } satisfies Task, [...ports]);
    } catch (error) {
      port.postMessage({ id, failure: String(error) } satisfies Failure);
    }
  };
  port.postMessage((kept ? {} : { snapshot }) satisfies Readiness);
}

addEventListener(
  "message",
  ({ data, ports }: MessageEvent<Supplies>) => {
    const port = ports[0] as MessagePort;
    serve(data, port).catch((error) => port.postMessage({ failure: String(error) }));
  },
  { once: true },
);
