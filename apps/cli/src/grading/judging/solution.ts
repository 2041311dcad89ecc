import { decodeText, type Size } from "@pelman/core";
import type { Program, ProgramVerification } from "@pelman/grader";
import { type Assignment, PAIRS, type Pairs, PYMATCH } from "@pelman/verifier";

/** Grades the solution against one assignment. */
export type Trial = (assignment: Assignment) => Promise<ProgramVerification>;

/** The games that a solution may be, the likelier first: a wrong one takes long to rule out. */
export function gamesFor({ files }: Program): Assignment[] {
  const seeded = files.some(({ bytes }) => /seed/i.test(decodeText(bytes.subarray(0, 2 ** 18))));
  return seeded ? [PYMATCH, PAIRS] : [PAIRS, PYMATCH];
}

/**
 * Plays a solution as each game until it passes one, and gives the result that went best. That has
 * `spoken` unless the solution could not be played at all.
 */
export async function studySolution(
  games: readonly Assignment[],
  trial: Trial,
): Promise<ProgramVerification> {
  const results: ProgramVerification[] = [];
  for (const game of games) {
    const first = await trial(game);
    const { spoken } = first;
    // What the game's usual form calls a fault, such as counting from 0, may be the course's own way.
    const result =
      spoken && first.verdict === "invalid" ? { ...(await trial(spoken)), spoken } : first;
    if (result.verdict === "valid") return withSizes(result, trial);
    results.push(result);
  }
  return results.reduce((best, result) => (meritOf(result) > meritOf(best) ? result : best));
}

/** The same result, but for a pairs game that is seen to draw whatever size it is asked for. */
async function withSizes(result: ProgramVerification, trial: Trial): Promise<ProgramVerification> {
  for (const spoken of result.spoken?.game === "pairs" ? withSizeAnswers(result.spoken) : []) {
    const sized = await trial(spoken);
    const isAsGood = meritOf(sized) >= meritOf(result) && sized.notes.length <= result.notes.length;
    if (sized.verdict === "valid" && sized.rules.shape === "passed" && isAsGood)
      return { ...sized, spoken };
  }
  return result;
}

/** The share of its game's rules that a solution was seen to keep. Of none, a dialogue says most. */
function meritOf({ spoken, rules, dialogue }: ProgramVerification): number {
  const tally = (wanted: string): number =>
    Object.values(rules).filter((status) => status === wanted).length;
  return spoken ? tally("passed") / Object.keys(rules).length : dialogue ? -1 : -2;
}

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
function withSizeAnswers(assignment: Pairs): Pairs[] {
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
