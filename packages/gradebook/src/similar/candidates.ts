import { NO_PHRASE } from "./shape.ts";

/** Chooses the few pairs that are worth comparing, so that time grows with the class and not its square. */
export interface Candidates {
  /** Takes the next program's phrases, and gives the earlier programs that have most of them. */
  add(phrases: Int32Array): number[];
  /** Whether the program that was added last has a phrase. */
  has(phrase: number): boolean;
}

const CANDIDATES = 8;
/** Only the last few programs that had a phrase gain by it. A copy has rarer ones to show it. */
const REACH = 8;

/** An index for so many programs and phrases. Programs are numbered from 0 as they are added. */
export function createCandidates(programs: number, phraseCount: number): Candidates {
  const holders = new Int32Array(phraseCount);
  const lastHolder = new Int32Array(phraseCount).fill(-1);
  /** For each phrase, a ring of its last holders. */
  const recent = new Int32Array(phraseCount * REACH);
  const weights = new Float64Array(programs);
  const weightOf = (program: number): number => weights[program] as number;
  let next = 0;

  function weigh(phrases: Int32Array, program: number): number[] {
    const sharing: number[] = [];
    for (const phrase of phrases) {
      if (phrase === NO_PHRASE || lastHolder[phrase] === program) continue;
      lastHolder[phrase] = program;
      const before = holders[phrase] as number;
      for (let slot = 0; slot < Math.min(before, REACH); slot++) {
        const other = recent[phrase * REACH + slot] as number;
        if (weightOf(other) === 0) sharing.push(other);
        weights[other] = weightOf(other) + 1 / before;
      }
      recent[phrase * REACH + (before % REACH)] = program;
      holders[phrase] = before + 1;
    }
    return sharing;
  }

  return {
    has: (phrase) => lastHolder[phrase] === next - 1,
    add(phrases) {
      const best: number[] = [];
      const sharing = weigh(phrases, next++);
      for (const other of sharing) {
        let place = best.length;
        while (place > 0 && weightOf(best[place - 1] as number) < weightOf(other)) place--;
        if (place < CANDIDATES) best.splice(place, 0, other);
        if (best.length > CANDIDATES) best.pop();
      }
      for (const other of sharing) weights[other] = 0;
      return best;
    },
  };
}
