import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Workspace } from "../workspace.ts";
import { findOnPath, inShell, quote } from "./line.ts";

/** Commands that only change how a console looks, most of them Windows's. */
const COSMETIC = ["clear", "cls", "pause", "color", "title", "chcp", "mode", "cmd", "cmd.exe"];

/** What each of them does: nothing, unless it is to clear the screen. */
const STAND_IN = `#!/bin/sh
case "\${0##*/} $*" in cl* | *" cls") printf '\\033[H\\033[2J' ;; esac
`;

/** Where there is no shim, this keeps C from holding its prompts back. */
const STDBUF = "/usr/bin/stdbuf";

/** The ten years from 2015, in seconds. */
const EPOCHS = { first: 1_420_070_400, count: 315_360_000 };

/**
 * Gives a workspace what a console program expects of its terminal, without the waits. The function
 * that it returns gives the command line that runs a shell's `line` there. C's `time()` then begins
 * at a second drawn from `entropy`.
 */
export function furnish(
  workspace: Workspace,
  shim: Uint8Array | undefined,
): (line: string, entropy?: string) => string[] {
  if (process.platform === "win32") return inShell;
  const folder = join(workspace.root, "terminal");
  for (const name of COSMETIC) workspace.keep(join(folder, name), Buffer.from(STAND_IN));
  const library = join(folder, "shim.so");
  if (shim) workspace.keep(library, shim);
  // These are set inside the sandbox, since a program can rewrite the files that they name.
  const variables = [
    `PATH=${quote(folder)}:"$PATH"`,
    ...(shim ? [`LD_PRELOAD=${quote(library)}`] : []),
    // A sanitizer otherwise refuses to start behind a preloaded library, and fails a game that leaks.
    "ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0",
  ];
  const stdbuf = !shim && findOnPath("stdbuf") === STDBUF ? [STDBUF, "-o0"] : [];
  return (line, entropy) => {
    const clock = entropy === undefined ? [] : [`PELMAN_EPOCH=${epochOf(entropy)}`];
    return [...stdbuf, ...inShell(`export ${[...variables, ...clock].join(" ")}; ${line}`)];
  };
}

function epochOf(entropy: string): number {
  const hash = createHash("sha256").update(entropy).digest().readUInt32BE();
  return EPOCHS.first + (hash % EPOCHS.count);
}
