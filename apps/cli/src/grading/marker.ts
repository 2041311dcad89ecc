import { ProblemError, type Result } from "@pelman/core";
import {
  blankMark,
  isPython,
  type Mark,
  markByRules,
  markRecordings,
  type Provenance,
  type RecordingOptions,
  type Submission,
} from "@pelman/gradebook";
import type { Example, Grader, GraderOptions, Program } from "@pelman/grader";
import { version } from "../../../../package.json";
import { causeOf, refusal } from "../failure.ts";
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

interface Options extends RecordingOptions, GraderOptions {
  /** Where no teacher sees the mark first, a pasted log must not earn one. */
  readonly programsOnly: boolean;
}

/** Whether a submission is to be run, and not read. */
export function isProgram({ files }: Submission, run: string | undefined): boolean {
  return run !== undefined || files.some(({ name }) => isPython(name));
}

/** Gets ready to mark these submissions. Python is only looked for if there is a program. */
export async function openMarker(roster: readonly Submission[], options: Options): Promise<Marker> {
  const { rubric, run } = options;
  const runner = roster.some((submission) => isProgram(submission, run))
    ? await openRunner(options)
    : undefined;

  async function gradeProgram(submission: Submission, grader: Result<Grader>): Promise<Graded> {
    if (!grader.ok) throw new ProblemError(grader.problem);
    const program = await programOf(submission, options.graded ?? []);
    const { entry, examples, ...judgement } = await grader.value.grade(program);
    const chosen = entry && submission.files.filter(({ name }) => isPython(name)).length > 1;
    const notes = [...(chosen ? [`The file that was run is ${entry}.`] : []), ...judgement.notes];
    const mark = markByRules(submission, "program", { ...judgement, notes }, rubric);
    return { submission, mark, examples, program };
  }

  const versions = [`Pelman ${version}`, `Node ${process.versions.node}`];
  return {
    width: runner?.grader.ok ? 2 * runner.grader.value.jobs : 1,
    provenance: { rubric, settings: [...versions, ...(runner?.settings ?? [])] },
    async grade(submission) {
      // Reading logs never waits, so a run of them would leave the programs in hand unanswered.
      if (runner) await new Promise(setImmediate);
      try {
        if (runner && isProgram(submission, run))
          return await gradeProgram(submission, runner.grader);
        if (options.programsOnly) throw refusal("There is no program here; hand in its .py file.");
        return { submission, mark: markRecordings(submission, options) };
      } catch (error) {
        const reason =
          error instanceof ProblemError
            ? error.message
            : `Pelman failed on this submission, through no fault of the student's: ${causeOf(error)}`;
        return { submission, mark: blankMark(submission, reason, rubric) };
      }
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
  const { seed = DEFAULT_SEED, timeout = DEFAULT_TIMEOUT } = options;
  return { grader, settings: [grader.value.runtime, `seed ${seed}`, `timeout ${timeout} s`] };
}
