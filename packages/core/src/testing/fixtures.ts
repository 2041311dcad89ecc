import { readFileSync } from "node:fs";
import { unwrap } from "../result.ts";
import { checkSetup, type SetupRequest } from "../setup.ts";

export const FIXTURES = new URL("../../../../fixtures/", import.meta.url);
export const fixture = (path: string) => readFileSync(new URL(path, FIXTURES));
export const vectors = (name: string) => JSON.parse(String(fixture(`vectors/${name}.json`)));

/** The course's sample: `D A A / A A A / A C B`. */
export const SAMPLE = { deal: "pymatch", rows: 3, cols: 3, seed: "1234" } as const;
export const setupOf = (changes: Partial<SetupRequest> = {}) =>
  unwrap(checkSetup({ ...SAMPLE, ...changes }));

export const utf16 = (text: string) => Buffer.from(text, "utf16le");
