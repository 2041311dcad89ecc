/// <reference path="../raw.d.ts" />
import type { loadPyodide, PyodideAPI, PyodideConfig } from "pyodide";
import game from "../python/game.py?raw";
import { PROGRAM_LIMITS } from "../session.ts";
import { HOME } from "./disk.ts";
import launcher from "./launcher.py?raw";

/** How a realm gets at Pyodide's files. */
export interface Source {
  readonly load: typeof loadPyodide;
  readonly config: PyodideConfig;
}

/** What a realm's Python starts from. A snapshot takes a sixth of the time. */
export type Start = { readonly snapshot: Uint8Array } | { readonly hashSeed: number };

/** The launcher's module, under a name that no `import` statement can spell. */
export const LAUNCHER = "pelman-launcher";

const PAGE_BYTES = 2 ** 16;

/** Python's memory once the launcher is loaded, and before any program is. */
export async function takeSnapshot(source: Source): Promise<Uint8Array> {
  const python = await fromNothing(source, 0, { _makeSnapshot: true });
  return python.makeMemorySnapshot();
}

/** Starts Python with the launcher loaded. */
export function startPython(source: Source, start: Start): Promise<PyodideAPI> {
  limitMemory();
  return "snapshot" in start
    ? load(source, { _loadSnapshot: start.snapshot })
    : fromNothing(source, start.hashSeed);
}

async function fromNothing(
  source: Source,
  hashSeed: number,
  config?: PyodideConfig,
): Promise<PyodideAPI> {
  const python = await load(source, { ...config, env: { HOME, PYTHONHASHSEED: String(hashSeed) } });
  for (const [name, text] of Object.entries({ game, [LAUNCHER]: launcher })) {
    python.runPython(`
import sys
module = sys.modules["${name}"] = type(sys)("${name}")
exec(compile(${JSON.stringify(text)}, "<${name}>", "exec"), vars(module))`);
  }
  return python;
}

function load({ load, config }: Source, more: PyodideConfig): Promise<PyodideAPI> {
  const mute = { stdin: () => null, stdout() {}, stderr() {} };
  return load({ ...config, ...mute, env: { HOME }, ...more });
}

/** A refusal to grow becomes Python's `MemoryError`. */
function limitMemory(): void {
  const { prototype } = WebAssembly.Memory;
  const { grow } = prototype;
  prototype.grow = function (pages) {
    const wanted = this.buffer.byteLength + pages * PAGE_BYTES;
    if (wanted > PROGRAM_LIMITS.memoryBytes) throw new RangeError("Too much memory");
    return grow.call(this, pages);
  };
}
