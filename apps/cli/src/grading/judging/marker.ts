import { ProblemError, type Result, unwrap } from "@pelman/core";
import {
  type Change,
  type JudgeOptions,
  judgeTask,
  type KeptClass,
  programOf,
  type Submission,
  type Task,
  termsOf,
} from "@pelman/gradebook";
import type { Grader, GraderOptions, ProgramVerification } from "@pelman/grader";
import { version } from "../../../../../package.json";

/** Judges any attempt: by its program if it has one, and otherwise by its recordings. */
export interface Marker {
  /** How many students to have in hand at once. */
  readonly width: number;
  /** Never throws: what goes wrong with one student is that student's blank mark. */
  judge(task: Task): Promise<Change[]>;
}

type Options = Pick<GraderOptions, "sandbox" | "graded" | "onNote"> &
  Pick<JudgeOptions, "atHand" | "programsOnly">;

/** Reading logs never waits, and nor does a signal or a program get an answer until something does. */
const LONGEST_STRETCH_MS = 20;
/** The bytecode that a function runs before it is optimised: some 20 times V8's own figure. */
const OPTIMISER_BUDGET = 1_500_000;

/** Gets ready for these tasks. Python is only looked for if there is a program to run. */
export async function openMarker(
  kept: KeptClass,
  tasks: readonly Task[],
  options: Options,
): Promise<Marker> {
  const { seed, timeout } = kept.settings;
  const { atHand, programsOnly, ...running } = options;
  const grader = tasks.some(({ program }) => program)
    ? await openRunner({ ...running, ...termsOf(kept.settings), seed, timeout })
    : undefined;

  async function run(submission: Submission): Promise<ProgramVerification> {
    return unwrap(grader as Result<Grader>).grade(programOf(submission));
  }

  let restedAt = performance.now();
  return {
    width: grader?.ok ? 2 * grader.value.jobs : 1,
    async judge(task) {
      if (grader || performance.now() - restedAt > LONGEST_STRETCH_MS) {
        await new Promise(setImmediate);
        restedAt = performance.now();
      }
      const own = task.program && grader?.ok ? [grader.value.runtime] : [];
      const runtime = [`Node ${process.versions.node}`, ...own];
      return judgeTask(kept, task, { runner: { run }, version, runtime, atHand, programsOnly });
    },
  };
}

async function openRunner(options: GraderOptions): Promise<Result<Grader>> {
  const { openGrader } = await import("@pelman/grader/node");
  const grader = await openGrader(options);
  // Without Python the logs can still be marked, but a demand for a sandbox stops everything.
  if (!grader.ok && options.sandbox === "require") throw new ProblemError(grader.problem);
  if (grader.ok) await delayOptimiser();
  return grader;
}

/**
 * Has V8 optimise only the code that runs for long. Grading is mostly waiting for a program, so the
 * optimiser would take a third of Node's time, on the cores that the program needs, and win none back.
 */
async function delayOptimiser(): Promise<void> {
  // Later versions than Node 20's have no such flag, and would complain of it on stderr.
  if (!process.versions.v8.startsWith("11.3.")) return;
  (await import("node:v8")).setFlagsFromString(`--interrupt-budget=${OPTIMISER_BUDGET}`);
}
