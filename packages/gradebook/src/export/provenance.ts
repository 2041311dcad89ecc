import type { Assignment } from "@pelman/verifier";
import type { KeptClass } from "../class/kept-class.ts";
import type { Row } from "../class/rows.ts";
import { termsOf } from "../class/settings.ts";
import { filesOf } from "../class/students.ts";
import type { Rubric } from "../mark/rubric.ts";

/** All that decides a mark beside the student's files, so that it can be given again. */
export interface Provenance {
  /** Absent unless one was given. */
  readonly assignment?: Assignment;
  readonly rubric: Rubric;
  /** `Pelman 1.0.0`, `Python 3.12.1`, `seed 0`. */
  readonly settings: readonly string[];
}

/** The files of a submission, each with its SHA-256. */
export type Hashes = readonly (readonly [file: string, sha256: string])[];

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
