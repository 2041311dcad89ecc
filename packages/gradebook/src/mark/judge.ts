import { ProblemError } from "@pelman/core";
import type { Verification } from "@pelman/verifier";
import { isNotebook, isPython } from "../files/python.ts";
import type { Submission } from "../roster/submission.ts";
import { type Assessment, type Judgement, unassessed } from "./judgement.ts";
import { assessRecordings, type SymbolOptions } from "./recordings.ts";

/** What came of running a program. */
export interface ProgramRun extends Verification {
  /** The file that was started. */
  readonly entry?: string;
  readonly dialogue?: string;
}

/** Runs a submission's program, or says why programs cannot be run here. */
export type Runner<Run extends ProgramRun> =
  { readonly run: (submission: Submission) => Promise<Run> } | { readonly missing: string };

/** What every submission of a class is judged with. */
export interface JudgingOptions<Run extends ProgramRun> extends SymbolOptions {
  readonly runner: Runner<Run>;
  /** What starts each program, if it is not Python. */
  readonly command?: string;
  /** Where no teacher sees the mark first, a pasted log must not earn one. */
  readonly programsOnly?: boolean;
}

/** A judgement, with all that the runner gave if there was a program to run. */
export interface Judged<Run> {
  readonly judgement: Judgement;
  readonly run?: Run;
}

interface Assessed<Run> {
  readonly assessment: Assessment;
  readonly run?: Run;
}

/** Whether a submission is to be run, and not read. */
export function isProgram({ files }: Submission, command: string | undefined): boolean {
  return command !== undefined || files.some(({ name }) => isPython(name));
}

/**
 * Judges a submission by its program if it has one, and otherwise by its recordings.
 * It never throws: what goes wrong with one student is the reason why that student has no mark.
 */
export async function judgeSubmission<Run extends ProgramRun>(
  submission: Submission,
  options: JudgingOptions<Run>,
): Promise<Judged<Run>> {
  const { assessment, run } = await assess(submission, options).catch(
    (error: unknown): Assessed<Run> => ({ assessment: unassessed(reasonFor(error)) }),
  );
  const { id, name, late } = submission;
  const notes = [...submission.notes, ...assessment.notes];
  return { judgement: { id, name, late, ...assessment, notes }, run };
}

async function assess<Run extends ProgramRun>(
  submission: Submission,
  options: JudgingOptions<Run>,
): Promise<Assessed<Run>> {
  const { runner, command, programsOnly } = options;
  if (!isProgram(submission, command)) {
    const passedOver = programPassedOver(submission);
    const read = programsOnly ? unassessed(NO_PROGRAM) : assessRecordings(submission, options);
    return { assessment: passedOver ? withoutProgram(read, passedOver) : read };
  }
  if ("missing" in runner) {
    return { assessment: withoutProgram(assessRecordings(submission, options), runner.missing) };
  }
  const run = await runner.run(submission);
  return { assessment: assessRun(submission, run), run };
}

const NO_PROGRAM = "There is no program here; hand in its .py file.";

/** Why something that its author would call a program is not taken for one. */
function programPassedOver({ files, hidden }: Submission): string | undefined {
  const notebook = files.find(({ name }) => isNotebook(name));
  if (notebook) {
    return `${notebook.name} is a Jupyter notebook, which Pelman does not run; export it as a .py file, and hand that in.`;
  }
  if (hidden[0] === undefined) return undefined;
  return `${hidden[0]} was passed over, because a name that starts with a dot marks a hidden file; rename it without the dot.`;
}

/** Why a program was not run is a note beside the recordings, and the reason if there are none. */
function withoutProgram(read: Assessment, why: string): Assessment {
  return read.verdict === "unreadable" ? unassessed(why) : { ...read, notes: [...read.notes, why] };
}

function assessRun({ files }: Submission, run: ProgramRun): Assessment {
  const { verdict, rules, untested, doubts, findings, games, reason, dialogue, entry } = run;
  const chosen = entry && files.filter(({ name }) => isPython(name)).length > 1;
  const notes = [...(chosen ? [`The file that was run is ${entry}.`] : []), ...run.notes];
  const standing = { rules, untested, doubts };
  return { verdict, basis: "program", ...standing, findings, games, reason, dialogue, notes };
}

function reasonFor(error: unknown): string {
  if (error instanceof ProblemError) return error.message;
  const cause = error instanceof Error ? error.message : String(error);
  return `Pelman failed on this submission, through no fault of the student's: ${cause}`;
}
