import { ProblemError } from "@pelman/core";
import { combineStandings, type GameName, type Verification, variantOf } from "@pelman/verifier";
import { languageOf } from "../files/compiled.ts";
import { isNotebook, isPython } from "../files/python.ts";
import { holdsOnlyLogs, type Submission } from "../roster/submission.ts";
import { type Assessment, type Judgement, unassessed } from "./judgement.ts";
import { assessRecordings, type ReadingOptions } from "./recordings.ts";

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
export interface JudgingOptions<Run extends ProgramRun> extends ReadingOptions {
  readonly runner: Runner<Run>;
  /** What starts every submission, whatever it holds. */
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
export function isProgram(
  submission: { readonly files: readonly { readonly name: string }[] },
  { command, assignment }: Pick<JudgingOptions<ProgramRun>, "command" | "assignment">,
): boolean {
  if (command !== undefined) return true;
  if (assignment?.run !== undefined) return !holdsOnlyLogs(submission.files);
  return submission.files.some(({ name }) => isPython(name));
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
    (error: unknown): Assessed<Run> => ({
      assessment: unassessed(reasonFor(error), options.assignment?.game),
    }),
  );
  const { id, name, late } = submission;
  const notes = [...submission.notes, ...assessment.notes];
  const { assignment } = options;
  const anyDeal = (assignment?.game === "pymatch" && variantOf(assignment)?.anyDeal) || undefined;
  return { judgement: { id, name, late, ...assessment, notes, anyDeal }, run };
}

async function assess<Run extends ProgramRun>(
  submission: Submission,
  options: JudgingOptions<Run>,
): Promise<Assessed<Run>> {
  const { runner, assignment, programsOnly } = options;
  if (!isProgram(submission, options)) {
    const passedOver = programPassedOver(submission) ?? unbuilt(submission);
    const wanted = assignment?.run === undefined ? ".py file" : "source files";
    const read = programsOnly
      ? unassessed(`There is no program here; hand in its ${wanted}.`, assignment?.game)
      : assessRecordings(submission, options);
    return { assessment: passedOver ? withoutProgram(read, passedOver) : read };
  }
  if ("missing" in runner) {
    return { assessment: withoutProgram(assessRecordings(submission, options), runner.missing) };
  }
  const run = await runner.run(submission);
  return { assessment: assessRun(submission, run, assignment?.game), run };
}

/** Why source in another language is not run. */
function unbuilt({ files }: Submission): string | undefined {
  const source = files.find(({ name }) => languageOf(name));
  return (
    source &&
    `${source.name} is not Python, so the assignment needs build and run; pelman assignment writes them from a solution.`
  );
}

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
  return read.verdict === "unreadable"
    ? unassessed(why, read.game)
    : { ...read, notes: [...read.notes, why] };
}

function assessRun({ files }: Submission, run: ProgramRun, game?: GameName): Assessment {
  const { verdict, findings, games, reason, dialogue, entry } = run;
  const chosen = entry && files.filter(({ name }) => isPython(name)).length > 1;
  const notes = [...(chosen ? [`The file that was run is ${entry}.`] : []), ...run.notes];
  const standing = combineStandings([run], game);
  return { verdict, basis: "program", ...standing, findings, games, reason, dialogue, notes };
}

function reasonFor(error: unknown): string {
  if (error instanceof ProblemError) return error.message;
  const cause = error instanceof Error ? error.message : String(error);
  return `Pelman failed on this submission, through no fault of the student's: ${cause}`;
}
