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

/** The files in a folder of `fixtures/`. */
export function fixtures(folder: string): Uint8Array[] {
  const url = new URL(`../../../fixtures/${folder}/`, import.meta.url);
  return readdirSync(url, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => fixture(`${folder}/${name}`));
}

/** A file in `fixtures/`. */
export function fixture(path: string): Uint8Array {
  return readFileSync(new URL(`../../../fixtures/${path}`, import.meta.url));
}
