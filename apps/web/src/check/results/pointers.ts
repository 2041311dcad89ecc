import type { Program } from "@pelman/grader";
import type { Finding, Rule, Suspect } from "@pelman/verifier";
import { fileAt, textOf } from "../program/draft.ts";
import type { LineMark } from "../program/editing.ts";
import { followLine } from "../program/lines.ts";

/** A line of the program that a finding points at, as it was when it was checked. */
export interface Pointer extends Suspect {
  readonly rule: Rule;
  readonly kind: "crash" | "suspect";
}

/** The line that a finding crashed at, and then its suspects. */
export function pointersOf({ rule, crashedAt, suspects = [] }: Finding): Pointer[] {
  const others = suspects.filter(
    ({ file, line }) => file !== crashedAt?.file || line !== crashedAt.line,
  );
  return [
    ...(crashedAt ? [{ ...crashedAt, rule, kind: "crash" } as const] : []),
    ...others.map((suspect) => ({ ...suspect, rule, kind: "suspect" }) as const),
  ];
}

/** Where a line of the program that was checked is in the program as it stands, unless it has changed. */
export function lineNow(
  { file, line }: Suspect,
  checked: Program,
  now: Program,
): number | undefined {
  const [before, after] = [checked, now].map((program) => {
    const found = fileAt(program, file);
    return found && textOf(found);
  });
  return before === undefined || after === undefined ? undefined : followLine(before, after, line);
}

/** The editor's marks for the findings on logic. A line that has been changed has none. */
export function marksOf(
  findings: readonly Finding[],
  lineOf: (pointer: Pointer) => number | undefined,
): LineMark[] {
  const pointers = findings.filter(({ kind }) => kind === "logic").flatMap(pointersOf);
  return pointers.flatMap((pointer) => {
    const { file, kind, rule } = pointer;
    const line = lineOf(pointer);
    const title = kind === "crash" ? "The program stopped here" : `May be what breaks ${rule}`;
    return line === undefined ? [] : { file, line, kind, title };
  });
}
