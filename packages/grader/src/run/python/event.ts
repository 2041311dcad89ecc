import type { Crash } from "@pelman/verifier";
import { promptOf, type Reply } from "../session.ts";

/** What a launcher reports, such as `started`, `waiting`, `crashed` or `finished`. */
export type Event = readonly [name: string, ...fields: string[]];

/** How a program stands when a reply has ended with `event`. */
export function stateAfter(output: string, [name, ...fields]: Event): Reply["state"] {
  if (name === "waiting") return { kind: "waiting", prompt: `${fields[0]} ${promptOf(output)}` };
  if (name === "crashed") return { kind: "crashed", crash: crashOf(fields) };
  return { kind: "exited", status: 0 };
}

function crashOf([error = "", message = "", missing, file, line, source = ""]: string[]): Crash {
  return {
    error,
    message,
    ...(file && { place: { file, line: Number(line), source } }),
    ...(missing && { missing }),
  };
}
