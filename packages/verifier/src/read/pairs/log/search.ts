import type { Sketch } from "../../../observation.ts";
import { BoardPattern } from "../board-pattern.ts";
import { sketchesIn } from "../sketches.ts";
import type { PickForm } from "./pick-forms.ts";
import { learnPrompts, type Prompts, TELLING } from "./prompts.ts";
import { firstStretch, type Stretch } from "./stretch.ts";
import { isRegular, leavesRowOut } from "./whole-board.ts";

/** A stretch of a log, and the prompts that explain the cards which turn up in it. */
export interface Candidate {
  readonly stretch: Stretch;
  readonly fits: readonly Prompts[];
  readonly turnUps: number;
  readonly merit: number;
}

/** Sets of forms to try, each only if those before it fail. */
export type Choices = readonly (readonly PickForm[])[];

/** Rival boards are tried on so many lines. */
const STUDIED_LINES = 1000;
const LONGEST_PASSAGE = 200;
const MOST_SKETCHES = 60;
/** The share of the cards that turn up which picks must name, for a game to be read, and to end the search. */
const UNDERSTOOD = 0.6;
const SURE = 0.9;

/**
 * The first game from a line on: of all that looks like a covered board, the one whose cards turn up
 * where typed lines name them. Failing that, one whose cards do turn up.
 */
export function firstGame(
  lines: readonly string[],
  from: number,
  choices: Choices,
): Candidate | undefined {
  const candidates: Candidate[] = [];
  const tried = new Set<string>();
  const seen = new Set<string>();
  for (const { start, end } of passagesIn(lines, from)) {
    // With the line on each side, which a sketch keeps.
    const top = Math.max(from, start - 1);
    const passage = lines.slice(top, end + 1);
    const text = passage.join("\n");
    if (seen.has(text)) continue;
    seen.add(text);
    for (const pattern of patternsIn(passage)) {
      const key = keyOf(pattern.sketch);
      if (tried.has(key) || tried.size >= MOST_SKETCHES) continue;
      tried.add(key);
      const to = Math.min(lines.length, end + STUDIED_LINES);
      const stretch = firstStretch(lines, pattern, {
        from,
        top: Math.max(from, top - LONGEST_PASSAGE),
        to,
      });
      if (stretch && !leavesRowOut(stretch)) candidates.push(candidateOf(stretch, choices));
    }
    if (tried.size >= MOST_SKETCHES || candidates.some(isSure)) break;
  }
  // In mid-game, the cards that are still covered look like a smaller board.
  const isPart = ({ stretch: { pattern, start } }: Candidate): boolean =>
    candidates.some(
      ({ stretch: whole, turnUps }) =>
        turnUps >= TELLING &&
        whole.start < start &&
        start < whole.end &&
        whole.pattern.covers.length > pattern.covers.length &&
        whole.pattern.covers.includes(pattern.covers[0] as string),
    );
  const understood = candidates
    .filter((one) => isUnderstood(one) && !isPart(one))
    .sort((a, b) => b.merit - a.merit);
  const [best] = understood;
  if (!best) return candidates.find((one) => one.turnUps >= TELLING && !isUnderstood(one));
  const first = understood.find(({ stretch }) => stretch.end <= best.stretch.start) ?? best;
  const { pattern, start, end } = first.stretch;
  if (end < start + STUDIED_LINES / 2) return first;
  const whole = firstStretch(lines, pattern, { from, top: start, to: lines.length });
  return whole ? candidateOf(whole, choices) : first;
}

/** Whether a game's picks can be made out. */
export function isUnderstood({ merit, turnUps }: Candidate): boolean {
  return merit > UNDERSTOOD * turnUps;
}

/** Whether so many cards turn up where they were picked that no other reading need be sought. */
export function isSure({ merit, turnUps }: Candidate): boolean {
  return turnUps >= TELLING && merit > SURE * turnUps;
}

/** The runs of lines between sentences. A board lies within one, so it cannot run on into the next board. */
function* passagesIn(
  lines: readonly string[],
  from: number,
): Generator<{ start: number; end: number }> {
  for (let start = from, end = from; end <= lines.length; end++) {
    if (end < lines.length && end - start < LONGEST_PASSAGE && !isProse(lines[end] as string))
      continue;
    if (lines.slice(start, end).some((line) => line.trim())) yield { start, end };
    start = end + 1;
  }
}

/** A covered row may have words beside it, but then it has its cover over and over. */
function isProse(line: string): boolean {
  return (
    /\p{Ll}{3}|\p{Lo}{2}/u.test(line) &&
    !/(?<!\S)(\S{1,4})(?:[\s|]+\1(?!\S)){2}|(\]\s?\[.*){2}/u.test(line)
  );
}

/** A line of numbers beside a covered board is its labels. */
function patternsIn(passage: readonly string[]): BoardPattern[] {
  const patterns = sketchesIn(passage)
    .filter(isRegular)
    .map((sketch) => new BoardPattern(sketch));
  const isUniform = ({ covers }: BoardPattern): boolean => covers[0] === covers[1];
  return patterns.filter(
    (one) =>
      isUniform(one) || !patterns.some((other) => isUniform(other) && other.cols === one.cols),
  );
}

function keyOf({ lines, spans }: Sketch): string {
  return JSON.stringify(spans) + lines.slice(1, -1);
}

function candidateOf(stretch: Stretch, choices: Choices): Candidate {
  const turnUps = stretch.gaps.reduce((sum, { fresh }) => sum + Math.min(fresh.length, 2), 0);
  let candidate: Candidate = { stretch, fits: [], turnUps, merit: 0 };
  for (const forms of turnUps > 0 ? choices : []) {
    const fits = learnPrompts(stretch, forms);
    candidate = { stretch, fits, turnUps, merit: Math.max(0, ...fits.map(({ merit }) => merit)) };
    if (isUnderstood(candidate)) break;
  }
  return candidate;
}
