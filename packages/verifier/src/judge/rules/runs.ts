import type { Ending } from "../../observation.ts";
import type { Breach } from "../fault.ts";

const CODE_FOR = { crashed: "crash", exited: "crash", hung: "hang", flooded: "flood" } as const;

/** The fault in a crash, a hang, a flood or an exit with an error. `file` is the symbol file named. */
export function runFault(ending: Ending, file?: string): Breach | undefined {
  if (ending.kind === "waiting" || ending.kind === "cut") return undefined;
  if (ending.kind === "exited" && ending.status === 0) return undefined;
  const { line } = ending;
  const opened = ending.kind === "crashed" ? ending.crash.missing : undefined;
  if (opened !== undefined && file !== undefined && opened !== file) {
    return { code: "other-file", opened, named: file, line };
  }
  return { code: CODE_FOR[ending.kind], halt: ending, line };
}
