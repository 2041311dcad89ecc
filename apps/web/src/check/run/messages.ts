import type { Judgement } from "@pelman/gradebook";
import type { Example, Program } from "@pelman/grader";
import type { Assignment, Rule } from "@pelman/verifier";

/** A program, and what it is meant to do. */
export interface Job {
  readonly program: Program;
  readonly assignment: Assignment;
}

/** What the games so far have shown. None of it is final. */
export interface Tally {
  readonly games: number;
  readonly planned: number;
  readonly held: ReadonlySet<Rule>;
  readonly broken: ReadonlySet<Rule>;
}

/** All that a check found. */
export interface Report {
  readonly judgement: Judgement;
  readonly examples: readonly Example[];
  /** `Python 3.14.0`. */
  readonly runtime: string;
}

/** What the page asks of the worker: first to connect, and then for any number of checks. */
export type Request =
  | { readonly kind: "connect"; readonly port: MessagePort }
  | { readonly kind: "check"; readonly job: Job };

/** What the worker tells the page. */
export type Reply =
  | { readonly kind: "tally"; readonly tally: Tally }
  | { readonly kind: "report"; readonly report: Report };
