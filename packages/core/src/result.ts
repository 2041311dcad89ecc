/** An expected failure: a stable code for programs, and a sentence for the user. */
export interface Problem {
  readonly code: string;
  readonly message: string;
  /** Counted from 1, where the problem comes from a file. */
  readonly line?: number;
}

/** What anything that checks a user's input returns, in place of throwing. */
export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: Problem };

/** A successful result. */
export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** A failed result. */
export function fail(code: string, message: string): Result<never> {
  return { ok: false, problem: { code, message } };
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
