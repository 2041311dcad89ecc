// `pelman/grading`. Whatever is exported here must keep working in every later release.
import { statSync } from "node:fs";
import { ok, type Result } from "@pelman/core";
import {
  asOneSubmission,
  formatFeedback,
  jsonRowOf,
  judgeSubmission,
  markOf,
  programOf,
  rubricOf,
  standalone,
} from "@pelman/gradebook";
import { parseAssignment as parseBytes } from "@pelman/gradebook/assignment";
import { itemAt, withNeighbours } from "@pelman/gradebook/disk";
import { openGrader as openRunner } from "@pelman/grader/node";
import {
  type Assignment,
  type Finding,
  PYMATCH,
  type Standing,
  type Verdict,
} from "@pelman/verifier";

export type { Assignment };

/** One student's result, with the keys of a row of `pelman grade --json`. */
export interface Mark extends Standing {
  readonly verdict: Verdict;
  /** Null, never 0, where Pelman could not play the program. `reason` then says why. */
  readonly score: number | null;
  readonly maxScore: number;
  /** Points for rules that are untested: in `maxScore`, and not in `score`. */
  readonly untestedPoints: number;
  /** Present while points are in doubt. Such a mark is for a person to settle. */
  readonly provisional?: true;
  /** For a provisional mark, the score if every point in doubt is awarded. */
  readonly scoreAtBest?: number;
  readonly findings: readonly Finding[];
  readonly notes: readonly string[];
  readonly reason?: string;
  /** With no mark, or a provisional one: what was typed in one game, and what came. */
  readonly dialogue?: string;
  /** The mark in plain text, for the student. */
  readonly feedback: string;
}

/** The flags of `pelman grade` that bear on one program, with the same defaults. */
export interface GraderOptions {
  /** The game, its dialogue, its commands and its points. */
  readonly assignment?: Assignment;
  /** Chooses the games that programs play. */
  readonly seed?: number;
  /** Seconds that a program has for each reply. */
  readonly timeout?: number;
  /** `require` refuses to open where programs cannot be contained. */
  readonly sandbox?: "auto" | "require" | "off";
}

/** Grades programs against one assignment. It needs no closing. */
export interface Grader {
  /** Whether programs run in a sandbox. */
  readonly sandboxed: boolean;
  /** Grades one student's main file, folder or zip. Calls may overlap: each waits for a free core. */
  grade(path: string): Promise<Mark>;
}

/** Reads an assignment file, in YAML or JSON. The least is `game: pairs`. */
export function parseAssignment(file: Uint8Array | string): Result<Assignment> {
  return parseBytes(typeof file === "string" ? new TextEncoder().encode(file) : file);
}

/** Gets ready to run programs on this machine. */
export async function openGrader(options: GraderOptions = {}): Promise<Result<Grader>> {
  const { assignment = PYMATCH, seed, timeout, sandbox } = options;
  const { build, run } = assignment;
  const opened = await openRunner({ assignment, build, run, seed, timeout, sandbox });
  if (!opened.ok) return opened;
  const runner = opened.value;

  return ok({
    sandboxed: runner.sandboxed,
    async grade(path) {
      // A slip in the path is the script's to hear of, and no student's blank mark.
      statSync(path);
      const item = itemAt(path);
      const submission = asOneSubmission(item.name, withNeighbours([item], { assignment }));
      const { judgement } = await judgeSubmission(submission, {
        assignment,
        programsOnly: true,
        runner: { run: () => runner.grade(programOf(submission)) },
      });
      const mark = markOf(judgement, rubricOf(assignment));
      return { ...jsonRowOf(mark), feedback: formatFeedback(standalone(mark)) };
    },
  });
}
