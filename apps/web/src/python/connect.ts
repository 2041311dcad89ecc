import { fail, ok, type Result } from "@pelman/core";
import { download, downloadPyodide, type OnProgress } from "./download.ts";
import frameAddress from "./frame.ts?worker&url";
import type { Files, Readiness, Supplies } from "./messages.ts";
import realmAddress from "./realm.ts?worker&url";
import { openStore } from "./store.ts";

/** A Python that is ready for programs. */
export interface Connection {
  /** For `hostOver`, in the worker that grades. */
  readonly port: MessagePort;
  /** Ends every program that is running. */
  close(): void;
}

/** Milliseconds for Python's first start, on the slowest of machines. */
const PATIENCE = 300_000;

/** Fetches Python if need be, and starts it in a frame that has no origin and no network. */
export async function connectPython(onProgress: OnProgress): Promise<Result<Connection>> {
  let files: Files;
  let script: string;
  try {
    const [pyodide, realm, frame] = await Promise.all([
      downloadPyodide(onProgress),
      download(realmAddress),
      download(frameAddress),
    ]);
    files = { ...pyodide, realm };
    script = new TextDecoder().decode(frame);
  } catch (error) {
    const cause = (error as Error).message;
    const advice = "It needs a connection the first time. Check yours, and try again.";
    return fail("no-python", `Python could not be downloaded (${cause}). ${advice}`);
  }

  // The realm's address changes with the launcher that a snapshot holds.
  const store = await openStore("memory", `${realmAddress} ${navigator.userAgent}`);
  const kept = await store.get("./snapshot");
  const holder = document.createElement("iframe");
  const { port1, port2 } = new MessageChannel();
  const supplies = { files, snapshot: kept && new Uint8Array(kept) };
  const readiness = await Promise.race([
    supply(holder, script, supplies, [port1, port2]).catch((error) => ({ failure: `${error}` })),
    new Promise<Readiness>((late) => setTimeout(late, PATIENCE, { failure: "it took too long" })),
  ]);
  if ("failure" in readiness) {
    holder.remove();
    return fail("no-python", `Python did not start in this browser (${readiness.failure}).`);
  }
  if (readiness.snapshot) await store.put("./snapshot", readiness.snapshot.buffer as ArrayBuffer);
  return ok({ port: port1, close: () => holder.remove() });
}

/**
 * The sandboxed frame lies in a page of this site, to inherit that page's policy. Were it loaded
 * by its own address, the service worker could not serve it offline.
 */
async function supply(
  holder: HTMLIFrameElement,
  script: string,
  supplies: Supplies,
  [near, far]: readonly [MessagePort, MessagePort],
): Promise<Readiness> {
  holder.hidden = true;
  holder.src = "./python.html";
  await loaded(holder, document.body);
  const page = holder.contentDocument;
  if (!page?.querySelector("meta[http-equiv]")) throw new Error("python.html could not be loaded");
  const frame = page.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<script type="module">${script}</script>`;
  await loaded(frame, page.body);
  return new Promise((answered) => {
    near.onmessage = ({ data }) => answered(data);
    frame.contentWindow?.postMessage(supplies, "*", [far, ...Object.values(supplies.files)]);
  });
}

function loaded(frame: HTMLIFrameElement, parent: HTMLElement): Promise<unknown> {
  return new Promise((done) => {
    frame.addEventListener("load", done, { once: true });
    parent.append(frame);
  });
}
