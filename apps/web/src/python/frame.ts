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

  async function startRealm(start: Task["start"]): Promise<Worker> {
    const worker = await startWorker(addresses);
    worker.postMessage({ ...task, start } satisfies Task);
    return worker;
  }
  /** A realm that starts while the student edits, so that her next check need not wait for one. */
  let spare: Promise<Worker> | undefined;
  const realms = new Map<number, Promise<Worker>>();

  async function carryOut(request: Request, ports: readonly MessagePort[]): Promise<void> {
    if (request.kind === "end") {
      const ending = realms.get(request.id);
      realms.delete(request.id);
      spare ??= startRealm({ snapshot });
      return (await ending)?.terminate();
    }
    const { id, hashSeed } = request;
    const realm =
      hashSeed === undefined ? (spare ?? startRealm({ snapshot })) : startRealm({ hashSeed });
    if (realm === spare) spare = undefined;
    realms.set(id, realm);
    (await realm).postMessage("port", [...ports]);
  }
  port.onmessage = ({ data, ports }: MessageEvent<Request>) =>
    carryOut(data, ports).catch((error) => {
      port.postMessage({ id: data.id, failure: String(error) } satisfies Failure);
    });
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
