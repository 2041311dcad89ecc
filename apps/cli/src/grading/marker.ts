import { ProblemError, type Result, unwrap } from "@pelman/core";
import {
  isProgram,
  judgeSubmission,
  type Mark,
  markOf,
  type Provenance,
  type ReadingOptions,
  type Rubric,
  type Submission,
} from "@pelman/gradebook";
import type { Example, Grader, GraderOptions, Program, ProgramVerification } from "@pelman/grader";
import { version } from "../../../../package.json";
import { programOf } from "./programs.ts";

/** A submission with its mark, and what a program left to be saved. */
export interface Graded {
  readonly submission: Submission;
  readonly mark: Mark;
  readonly examples?: readonly Example[];
  readonly program?: Program;
}

/** Marks any submission: by its program if it has one, and otherwise by its recordings. */
export interface Marker {
  /** How many submissions to have in hand at once. */
  readonly width: number;
  readonly provenance: Provenance;
  /** Never throws: what goes wrong with one student is that student's blank mark. */
  grade(submission: Submission): Promise<Graded>;
}

interface Options extends ReadingOptions, GraderOptions {
  readonly rubric: Rubric;
  /** What starts every submission, even one that looks like logs. */
  readonly command?: string;
  readonly programsOnly: boolean;
}

interface Run extends ProgramVerification {
  readonly program: Program;
}

/** Gets ready to mark these submissions. Python is only looked for if there is a program. */
export async function openMarker(roster: readonly Submission[], options: Options): Promise<Marker> {
  const { assignment, rubric, symbols, symbolText, programsOnly, command } = options;
  const opened = roster.some((submission) => isProgram(submission, options))
    ? await openRunner(options)
    : undefined;

  async function runProgram(submission: Submission): Promise<Run> {
    const grader = unwrap((opened ?? (await openRunner(options))).grader);
    const program = await programOf(submission, options.graded ?? []);
    return { ...(await grader.grade(program)), program };
  }

  const judging = {
    assignment,
    symbols,
    symbolText,
    programsOnly,
    command,
    runner: { run: runProgram },
  };
  const versions = [`Pelman ${version}`, `Node ${process.versions.node}`];
  return {
    width: opened?.grader.ok ? 2 * opened.grader.value.jobs : 1,
    provenance: { assignment, rubric, settings: [...versions, ...(opened?.settings ?? [])] },
    async grade(submission) {
      // Reading logs never waits, so a run of them would leave the programs in hand unanswered.
      if (opened) await new Promise(setImmediate);
      const { judgement, run } = await judgeSubmission(submission, judging);
      const mark = markOf(judgement, rubric);
      return { submission, mark, examples: run?.examples, program: run?.program };
    },
  };
}

async function openRunner(
  options: GraderOptions,
): Promise<{ grader: Result<Grader>; settings: string[] }> {
  const { DEFAULT_SEED, DEFAULT_TIMEOUT } = await import("@pelman/grader");
  const { openGrader } = await import("@pelman/grader/node");
  const grader = await openGrader(options);
  if (!grader.ok) {
    // Without Python the logs can still be marked, but a demand for a sandbox stops everything.
    if (options.sandbox === "require") throw new ProblemError(grader.problem);
    return { grader, settings: [] };
  }
  (await import("./optimiser.ts")).delayOptimiser();
  const { seed = DEFAULT_SEED, timeout = DEFAULT_TIMEOUT } = options;
  return { grader, settings: [grader.value.runtime, `seed ${seed}`, `timeout ${timeout} s`] };
}
