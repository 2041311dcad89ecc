import type { KeptClass } from "../class/kept-class.ts";
import type { Row } from "../class/rows.ts";
import { termsOf } from "../class/settings.ts";
import { filesOf } from "../class/students.ts";
import type { Hashes, Provenance } from "./feedback/feedback.ts";

/** What these rows' marks were given with. */
export function provenanceOf({ settings }: KeptClass, rows: readonly Row[]): Provenance {
  const results = rows.flatMap(({ result }) => result ?? []);
  const versions = results.map(({ version }) => `Pelman ${version}`);
  return {
    assignment: termsOf(settings).assignment,
    rubric: settings.rubric,
    settings: [...new Set([...versions, ...results.flatMap(({ runtime }) => runtime)])],
  };
}

/** The SHA-256 of each file of the attempt that counts. */
export function hashesOf({ attempt }: Row): Hashes {
  return filesOf(attempt).map(({ name, sha256 }) => [name, sha256]);
}
