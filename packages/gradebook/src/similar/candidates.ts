/** Chooses the few pairs that are worth comparing, so that time grows with the class and not its square. */
export interface Candidates {
  /** Takes the next program's phrases, and gives the earlier programs that have most of them. */
  add(phrases: Iterable<number>): number[];
}

const CANDIDATES = 8;
/** Only the last few programs that had a phrase gain by it. A copy has rarer ones to show it. */
const REACH = 8;

/** An index for this many programs, which are numbered from 0 as they are added. */
export function createCandidates(programs: number): Candidates {
  const holders = new Map<number, number[]>();
  const weights = new Float64Array(programs);
  const weightOf = (program: number): number => weights[program] as number;
  let next = 0;

  function weigh(phrases: Iterable<number>, program: number): number[] {
    const sharing: number[] = [];
    for (const phrase of phrases) {
      const all = holders.get(phrase);
      if (!all) {
        holders.set(phrase, [program]);
        continue;
      }
      for (let at = Math.max(0, all.length - REACH); at < all.length; at++) {
        const other = all[at] as number;
        if (weightOf(other) === 0) sharing.push(other);
        weights[other] = weightOf(other) + 1 / all.length;
      }
      all.push(program);
    }
    return sharing;
  }

  return {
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
