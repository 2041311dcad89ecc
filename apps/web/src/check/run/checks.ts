import { type Mark, markOf, termsOf } from "@pelman/gradebook";
import type { Program } from "@pelman/grader";
import { type Accessor, batch, createSignal, onCleanup } from "solid-js";
import { hasProgram } from "../program/draft.ts";
import type { Terms } from "../terms/link.ts";
import { Checker, type Phase } from "./checker.ts";
import type { Job, Report } from "./messages.ts";

/** A finished check, with all that it was of. */
export interface Checked extends Job {
  readonly terms: Terms;
  readonly report: Report;
  readonly mark: Mark;
}

/** The page's checks, as signals. */
export interface Checks {
  /** Present while a check is under way. */
  readonly phase: Accessor<Phase | undefined>;
  /** The last one that finished. */
  readonly last: Accessor<Checked | undefined>;
  /** Why the latest one did not start, or did not finish. */
  readonly problem: Accessor<string | undefined>;
  /** Gives the check when it has finished, if it does. */
  start(program: Program, terms: Terms | undefined): Promise<Checked | undefined>;
  stop(): void;
  /** For when what the problem was about has changed. */
  dropProblem(): void;
}

const NO_PROGRAM =
  "There is no Python to check yet. Put your program in a file whose name ends in .py.";
const NO_TERMS = "Choose a game first, or ask your teacher for the link again.";

/** It outlives a visit to another screen. */
const [last, setLast] = createSignal<Checked>();

/** Checks programs for as long as the calling component lives. */
export function createChecks(): Checks {
  const checker = new Checker();
  const [phase, setPhase] = createSignal<Phase>();
  const [problem, setProblem] = createSignal<string>();
  onCleanup(() => checker.close());

  async function start(
    { files, entry }: Program,
    terms: Terms | undefined,
  ): Promise<Checked | undefined> {
    const program = { files, entry };
    if (!terms || !hasProgram(program)) return void setProblem(terms ? NO_PROGRAM : NO_TERMS);
    setProblem();
    const job = { program, assignment: termsOf(terms).assignment ?? terms.assignment };
    const outcome = await checker.check(job, setPhase);
    return batch(() => {
      setPhase();
      if (!outcome?.ok) return void setProblem(outcome?.problem.message);
      const report = outcome.value;
      return setLast({ ...job, terms, report, mark: markOf(report.judgement, terms.rubric) });
    });
  }
  return {
    phase,
    last,
    problem,
    start,
    stop: () => checker.stop(),
    dropProblem: () => setProblem(),
  };
}
