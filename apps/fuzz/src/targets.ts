import type { Target } from "./target.ts";

/** Every parser that we wrote. */
export const TARGETS: Readonly<Record<string, () => Promise<{ target: Target }>>> = {
  symbols: () => import("./targets/symbols.ts"),
  transcript: () => import("./targets/transcript.ts"),
  log: () => import("./targets/log.ts"),
  rubric: () => import("./targets/rubric.ts"),
  assignment: () => import("./targets/assignment.ts"),
  zip: () => import("./targets/zip.ts"),
  gradebook: () => import("./targets/gradebook.ts"),
  class: () => import("./targets/class.ts"),
  link: () => import("./targets/link.ts"),
  "deck-import": () => import("./targets/deck-import.ts"),
  "deck-file": () => import("./targets/deck-file.ts"),
  "deck-link": () => import("./targets/deck-link.ts"),
};
