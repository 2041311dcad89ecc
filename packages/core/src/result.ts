/** An expected failure: a stable code for programs, and a sentence for the user. */
export interface Problem {
  readonly code: string;
  readonly message: string;
  /** Counted from 1, where the problem comes from a file. */
  readonly line?: number;
}

/** The problems in a table of codes and their facts, from which another language words them. */
export type ProblemOf<Facts> = {
  [Code in keyof Facts & string]: Problem & { readonly code: Code; readonly facts: Facts[Code] };
}[keyof Facts & string];

/** What anything that checks a user's input returns, in place of throwing. */
export type Result<T, P = Problem> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: P };

/** A successful result. */
export function ok<T, P = Problem>(value: T): Result<T, P> {
  return { ok: true, value };
}

/** A failed result. */
export function fail(code: string, message: string): Result<never> {
  return { ok: false, problem: { code, message } };
}

/** A failed result, with the facts that its message states. */
export function refuse<const Code extends string, const Facts>(
  code: Code,
  facts: Facts,
  message: string,
): Result<never, { readonly code: Code; readonly facts: Facts; readonly message: string }> {
  return { ok: false, problem: { code, message, facts } };
}

/** A problem in flight, for where a value cannot be returned. */
export class ProblemError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/** The value of a result. Throws an `Error` with the problem's message if there is none. */
export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new ProblemError(result.problem);
}
