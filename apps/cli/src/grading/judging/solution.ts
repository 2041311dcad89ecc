import { decodeText } from "@pelman/core";
import type { Program, ProgramVerification } from "@pelman/grader";
import { type Assignment, PAIRS, PYMATCH } from "@pelman/verifier";
import { withSizeAnswers } from "./size-answers.ts";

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
