import type { Host } from "@pelman/grader";
import { wasmHost } from "@pelman/grader/wasm";
import type { Failure, Request } from "./messages.ts";

/** Each realm may take half a gigabyte, so a large machine's cores are not all used. */
const MOST_REALMS = 4;

/** What runs programs for a grader, through the port of `connectPython`. */
export async function hostOver(frame: MessagePort): Promise<Host> {
  const listeners = new Map<number, (message: unknown) => void>();
  let opened = 0;
  frame.onmessage = ({ data }: MessageEvent<Failure>) =>
    listeners.get(data.id)?.([["broke", data.failure]]);
  const cores = Math.min(MOST_REALMS, navigator.hardwareConcurrency || 1);
  return wasmHost(
    (hear, hashSeed) => {
      const id = opened++;
      const { port1: near, port2: far } = new MessageChannel();
      listeners.set(id, hear);
      near.onmessage = ({ data }) => hear(data);
      frame.postMessage({ kind: "open", id, hashSeed } satisfies Request, [far]);
      return {
        send: (order) => near.postMessage(order),
        async end() {
          listeners.delete(id);
          near.close();
          frame.postMessage({ kind: "end", id } satisfies Request);
        },
      };
    },
    { sandboxed: true, cores },
  );
}
