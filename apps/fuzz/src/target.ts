import { readdirSync, readFileSync } from "node:fs";

/** A parser to fuzz. */
export interface Target {
  /** Sound inputs to start from. */
  samples(): Uint8Array[] | Promise<Uint8Array[]>;
  /**
   * Parses an input, and throws if anything is amiss. It gives a short label for what came of it:
   * an input with a new label is kept, to be changed further.
   */
  run(input: Uint8Array): string | Promise<string>;
}

/** Every parser that we wrote. */
export const TARGETS: Readonly<Record<string, () => Promise<{ target: Target }>>> = {
  symbols: () => import("./targets/symbols.ts"),
  transcript: () => import("./targets/transcript.ts"),
  log: () => import("./targets/log.ts"),
  rubric: () => import("./targets/rubric.ts"),
  zip: () => import("./targets/zip.ts"),
  link: () => import("./targets/link.ts"),
};

/** The files in a folder of `fixtures/`. */
export function fixtures(folder: string): Uint8Array[] {
  const url = new URL(`../../../fixtures/${folder}/`, import.meta.url);
  return readdirSync(url).map((name) => readFileSync(new URL(name, url)));
}
