import { type Problem, ProblemError, printable, type Result } from "@pelman/core";
import { causeOf } from "@pelman/gradebook/system-errors";
import { printNote } from "./output.ts";

export { causeOf };

/** Exit statuses. Where several files are read, the highest wins. */
export const EXIT = { ok: 0, brokenRule: 1, unfinished: 1, unusable: 2 } as const;

/** The exit status for each verdict. */
export const EXIT_FOR = {
  valid: EXIT.ok,
  invalid: EXIT.brokenRule,
  unreadable: EXIT.unusable,
} as const;

/** An error that ends the command with this one line, and the status for unusable input. */
export function refusal(message: string, code = "usage"): ProblemError {
  return new ProblemError({ code, message });
}

/** `file:line: message`, the form that editors can jump to. */
export function locate(file: string, { line, message }: Omit<Problem, "code">): string {
  return `${file}${line === undefined ? "" : `:${line}`}: ${message}`;
}

/** The value read from a file; otherwise ends the command, saying where the problem is. */
export function unwrapFrom<T>(file: string, result: Result<T>): T {
  if (result.ok) return result.value;
  throw refusal(locate(file, result.problem), result.problem.code);
}

/** Prints one line for anything thrown, never a stack trace, and gives the exit status. */
export function reportFailure(error: unknown): number {
  const expected = error instanceof ProblemError;
  printNote(`pelman: ${expected ? "" : "unexpected error: "}${printable(causeOf(error))}`);
  if (!expected && process.env.PELMAN_DEBUG) printNote(String((error as Error).stack));
  return EXIT.unusable;
}
