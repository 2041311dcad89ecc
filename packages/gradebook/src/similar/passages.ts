import { NO_PHRASE, PHRASE, type Shape } from "./shape.ts";

/** Lines of one file, counted from 1. Both ends belong to it. */
export interface Lines {
  readonly file: string;
  readonly from: number;
  readonly to: number;
}

/** The same structure in two programs: where it is in the first, and where in the second. */
export type Passage = readonly [Lines, Lines];

/** Tokens that two programs share: where they begin in each, and how many they are. */
export interface Run {
  readonly a: number;
  readonly b: number;
  readonly length: number;
}

/** More places for one phrase would make a file of like lines take quadratic time. */
const PLACES = 8;

/** The first few places of each phrase. */
function placesIn({ phrases }: Shape): Map<number, number[]> {
  const places = new Map<number, number[]>();
  phrases.forEach((phrase, at) => {
    if (phrase === NO_PHRASE) return;
    const known = places.get(phrase);
    if (!known) places.set(phrase, [at]);
    else if (known.length < PLACES) known.push(at);
  });
  return places;
}

/** The runs that two programs share, in any order. The longest go first, and no token twice. */
export function sharedRuns(a: Shape, b: Shape): Run[] {
  const places = placesIn(b);
  const alike = (inA: number, inB: number): boolean =>
    (a.phrases[inA] ?? NO_PHRASE) !== NO_PHRASE && a.phrases[inA] === b.phrases[inB];
  const longest: Run[] = [];
  const times = new Map<number, number>();
  a.phrases.forEach((phrase, inA) => {
    const starts = places.get(phrase);
    if (!starts) return;
    const seen = times.get(phrase) ?? 0;
    times.set(phrase, seen + 1);
    for (const inB of seen < PLACES ? starts : []) {
      if (alike(inA - 1, inB - 1)) continue;
      let phrases = 1;
      while (alike(inA + phrases, inB + phrases)) phrases++;
      longest.push({ a: inA, b: inB, length: phrases + PHRASE - 1 });
    }
  });

  const [takenInA, takenInB] = [new Uint8Array(a.lines.length), new Uint8Array(b.lines.length)];
  const runs: Run[] = [];
  for (const run of longest.sort((x, y) => y.length - x.length)) {
    const isFree = (offset: number): boolean =>
      offset < run.length && !takenInA[run.a + offset] && !takenInB[run.b + offset];
    let start = 0;
    while (start < run.length && !isFree(start)) start++;
    let end = start;
    while (isFree(end)) end++;
    if (end - start < PHRASE / 2) continue;
    takenInA.fill(1, run.a + start, run.a + end);
    takenInB.fill(1, run.b + start, run.b + end);
    runs.push({ a: run.a + start, b: run.b + start, length: end - start });
  }
  return runs.sort((x, y) => x.a - y.a);
}

/** A run as lines that a reader can be shown. */
export function passageOf(a: Shape, b: Shape, run: Run): Passage {
  return [linesOf(a, run.a, run.length), linesOf(b, run.b, run.length)];
}

function linesOf({ lines, files }: Shape, start: number, length: number): Lines {
  return {
    file: files.find(({ end }) => start < end)?.name as string,
    from: lines[start] as number,
    to: lines[start + length - 1] as number,
  };
}
