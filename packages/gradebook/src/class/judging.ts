import { judgeSubmission, type ProgramRun, type Runner } from "../mark/judge.ts";
import { isPlayed } from "../mark/judgement.ts";
import { markOf } from "../mark/mark.ts";
import type { Rubric } from "../mark/rubric.ts";
import { isSame } from "./digest.ts";
import type { Change, KeptClass } from "./kept-class.ts";
import type { AtHand } from "./kept-items.ts";
import { progressOf } from "./progress.ts";
import type { KeptExample, KeptResult } from "./records.ts";
import { termsOf } from "./settings.ts";
import {
  type Attempt,
  contendersOf,
  isReadable,
  type KeptStudent,
  studentsOf,
  submissionOf,
} from "./students.ts";

/** An attempt that is to be judged. */
export interface Task {
  readonly student: string;
  readonly attempt: Attempt;
  /** Whether it is to be run, and not read. */
  readonly program: boolean;
}

/** What is at hand to judge with. */
export interface Means {
  /** This release of Pelman. */
  readonly version: string;
  readonly atHand?: AtHand;
}

/** What decides whether an attempt is judged again. */
export interface TaskOptions extends Means {
  readonly canRun: boolean;
  /** Whether to judge again what another release did. */
  readonly upgrade?: boolean;
  /** The IDs of students to judge again in any case, as after a machine was too busy to be fair. */
  readonly again?: readonly string[];
}

/** What a task is done with. */
export interface JudgeOptions extends Means {
  readonly runner: Runner<ProgramRun & { readonly examples?: readonly KeptExample[] }>;
  /** What this machine judges with: `Python 3.12.1`. */
  readonly runtime?: readonly string[];
  readonly programsOnly?: boolean;
}

/** What is still to judge: attempts that may count, and have no result under the class's settings. */
export function tasksOf(kept: KeptClass, options: TaskOptions): Task[] {
  return studentsOf(kept).flatMap((student) => tasksFor(kept, student, options));
}

function tasksFor(kept: KeptClass, student: KeptStudent, options: TaskOptions): Task[] {
  const { version, canRun, upgrade, again, atHand } = options;
  return contendersOf(kept, student).flatMap((attempt) => {
    const { program, standing, current } = progressOf(kept, student.id, attempt);
    if (program && !canRun && wasRun(standing)) return [];
    const due =
      !current ||
      again?.includes(student.id) ||
      (program && canRun && !wasRun(current)) ||
      (upgrade && current.version !== version);
    return due && isReadable(attempt, kept, atHand)
      ? { student: student.id, attempt, program }
      : [];
  });
}

/** Judges an attempt, and gives the change that records it. It never throws. */
export async function judgeTask(
  kept: KeptClass,
  { student, attempt }: Task,
  { runner, version, runtime = [], atHand, programsOnly }: JudgeOptions,
): Promise<Change[]> {
  const { symbols, symbolText, run: command, rubric, seed, timeout } = kept.settings;
  const { assignment } = termsOf(kept.settings);
  const { judgement: whole, run } = await judgeSubmission(
    { ...submissionOf(kept, attempt, atHand), notes: [] },
    { runner, assignment, symbols, symbolText, command, programsOnly },
  );
  const { id, name, late, ...judgement } = whole;
  const names = new Map(attempt.files.map((file) => [file.item.path, file.name]));
  const findings = judgement.findings.map((finding) =>
    isPlayed(finding) || !finding.file ? finding : { ...finding, file: names.get(finding.file) },
  );

  const { program, terms, standing, current } = progressOf(kept, student, attempt);
  const result: KeptResult = {
    attempt: attempt.key,
    terms,
    version,
    runtime: run ? [...runtime, `seed ${seed}`, `timeout ${timeout} s`] : runtime,
    judgement: { ...judgement, findings },
    examples: run?.examples ?? [],
  };
  // A machine that cannot run a program takes nothing from one that could.
  if (program && wasRun(standing) && !wasRun(result)) return [];
  if (current && isSame(current, result)) return [];
  const waits = standing && standing.version !== version && marksDiffer(standing, result, rubric);
  return [{ kind: "result", student, result: waits ? { ...result, offered: true } : result }];
}

function wasRun(result: KeptResult | undefined): boolean {
  return result?.judgement.basis === "program";
}

/** Whether two results give different marks, under this rubric or another. */
function marksDiffer(a: KeptResult, b: KeptResult, rubric: Rubric): boolean {
  const gistOf = ({ judgement }: KeptResult): unknown => {
    const { score, ruleMarks } = markOf({ id: "", name: "", late: false, ...judgement }, rubric);
    return [score, ruleMarks.map(({ outcome }) => outcome)];
  };
  return !isSame(gistOf(a), gistOf(b));
}
