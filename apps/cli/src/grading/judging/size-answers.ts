import type { Size } from "@pelman/core";
import type { Pairs } from "@pelman/verifier";

/** What a run of numbers among the answers may mean, and the boards that would tell. */
interface Meaning {
  readonly names: readonly string[];
  /** Smaller numbers are more likely a menu's choices. */
  readonly least: number;
  readonly sizes: readonly Size[];
}

const square = (side: number): Size => ({ rows: side, cols: side });
const OBLONG = [square(4), { rows: 2, cols: 4 }];

const MEANINGS: readonly Meaning[] = [
  { names: ["{rows}", "{cols}"], least: 2, sizes: OBLONG },
  { names: ["{cols}", "{rows}"], least: 2, sizes: OBLONG },
  { names: ["{rows}"], least: 4, sizes: [square(4), square(6)] },
  { names: ["{cards}"], least: 8, sizes: OBLONG },
  { names: ["{pairs}"], least: 4, sizes: OBLONG },
];

const NUMBER = /\d+/g;

/**
 * An assignment with placeholders for the numbers that may be its board's size, in each way that
 * they may be. With plain numbers, no student's board can be held to a size.
 */
export function withSizeAnswers(assignment: Pairs): Pairs[] {
  const { args, setup, sizes: given } = assignment;
  const answers = [args ?? [], setup ?? []].flat().join("\n");
  if (given || answers.includes("{")) return [];
  const numbers = answers.match(NUMBER)?.map(Number) ?? [];
  return MEANINGS.flatMap(({ names, least, sizes }) => {
    const start = numbers.findIndex((_, at) =>
      names.every((_, next) => (numbers[at + next] ?? 0) >= least),
    );
    if (start < 0) return [];
    let seen = 0;
    const named = (line: string): string =>
      line.replace(NUMBER, (digits) => names[seen++ - start] ?? digits);
    return { ...assignment, args: args?.map(named), setup: setup?.map(named), sizes };
  });
}
