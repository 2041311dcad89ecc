import type { Assignment, Rule } from "@pelman/verifier";
import type { Folder, Obstacle, Place, Upload } from "../files/upload.ts";
import type { Judgement } from "../mark/judgement.ts";
import type { Rubric } from "../mark/rubric.ts";
import type { Choices } from "../roster/choices.ts";
import type { Roster } from "../roster/roster.ts";
import type { HandedIn, Student, Submission } from "../roster/submission.ts";
import type { SourceText } from "../similar/shape.ts";

// What a class stores. Teachers' files hold these as JSON, which `file/schema.ts` checks.

/** What the teacher chose for the whole class. */
export interface Settings {
  /** Absent unless one was given. */
  readonly assignment?: Assignment;
  /** In full, so that a later release's own points change no mark. */
  readonly rubric: Rubric;
  /** Which of a student's attempts sets the mark. */
  readonly counts: "latest" | "best";
  readonly seed: number;
  readonly timeout: number;
  /** These two stand over the assignment's. With `run`, even what looks like logs is a program. */
  readonly build?: string;
  readonly run?: string;
  /** The symbols that every log was dealt from, and the text of their file. */
  readonly symbols?: readonly string[];
  readonly symbolText?: string;
  /** Whether findings name suspect lines. It stands over the assignment's, and changes no mark. */
  readonly suspects?: boolean;
  /** Code that everyone was given, and that makes no two programs similar. */
  readonly starter?: readonly SourceText[];
  /** They hold for files that come later too. */
  readonly choices?: Regrouping;
  readonly title?: string;
}

/** The settings that change. `null` takes one back to the usual. */
export type SettingsChange = { readonly [Key in keyof Settings]?: Settings[Key] | null };

/** A teacher's choices on who is who. */
export interface Regrouping extends Choices {
  /** The paths of files and folders that are no attempt of an earlier namesake's. */
  readonly apart?: readonly string[];
}

/**
 * What a teacher gave at one time. Who is who in it is stored, and not worked out on opening, so
 * that no later release regroups a class by itself. The items are there for when she does.
 */
export interface Batch extends Pick<Roster, "passedOver" | "ambiguities"> {
  readonly items: readonly KeptItem[];
  /** Each student's attempts, oldest first. */
  readonly handings: readonly Handing[];
}

/** A submission as plain data. */
export interface Handing extends Omit<Submission, "files" | "shared" | "origin"> {
  readonly files: readonly (Omit<HandedIn, "item"> & { readonly item: KeptFile | Obstacle })[];
  readonly shared: readonly KeptFile[];
  readonly origin?: Place;
}

/** An item as plain data. */
export type KeptItem = KeptFile | KeptFolder | Obstacle;

/** A file whose bytes are among the class's, unless it was too large to keep. */
export interface KeptFile extends Pick<Upload, "kind" | "name" | "path" | "size"> {
  readonly sha256: string;
  readonly beside?: readonly KeptFile[];
}

/** A folder, with all that was in it. */
export interface KeptFolder extends Omit<Folder, "items"> {
  readonly items: readonly KeptItem[];
}

/** What came of judging one attempt. */
export interface KeptResult {
  /** The key of the attempt, and of all else that the result depends on. */
  readonly attempt: string;
  readonly terms: string;
  /** The release of Pelman that judged it. */
  readonly version: string;
  /** What it ran on: `Python 3.12.1`, `seed 0`. */
  readonly runtime: readonly string[];
  /** A finding's `file` is here the student's own name for it. */
  readonly judgement: Omit<Judgement, keyof Student>;
  readonly examples: readonly KeptExample[];
  /** Present if it would change a mark that another release gave, and so waits for the teacher. */
  readonly offered?: true;
}

/** The smallest game found that breaks a rule, as a log and the symbol file that it names. */
export interface KeptExample {
  readonly rule: Rule;
  readonly log: string;
  readonly symbolFile?: { readonly name: string; readonly text: string };
}

/** What a teacher may have the last word on. A rule stands for its points. */
export type Subject = "score" | "comment" | "attempt" | Rule;

/** What a teacher said, with what she had before her then. */
export interface Word {
  /** Points, a comment, or the key of the attempt that counts. */
  readonly value: number | string;
  /** The key of the attempt that she saw. */
  readonly saw: string;
  /** The most that those points could be. */
  readonly outOf?: number;
}
