import type { Pairs } from "../../../assignment.ts";
import { type Page, pageOf, recut } from "../../../input/page.ts";
import type { PairsGame, Sketch } from "../../../observation.ts";
import { BoardPattern } from "../board-pattern.ts";
import { byWords } from "../fields.ts";
import { cardsIn, sketchesIn } from "../sketches.ts";
import { formsOf, type PickForm, USUAL_FORMS } from "./pick-forms.ts";
import { type Picking, pickingsOf } from "./picks.ts";
import { echoedPages } from "./piped.ts";
import { learnPrompts, type Prompts } from "./prompts.ts";
import { gameOf } from "./steps.ts";
import { firstStretch, type Stretch } from "./stretch.ts";
import { CRASH, INTERRUPT } from "./wording.ts";

/** The games of a log, each in every way that it can be read, the likeliest first. */
export interface PairsLog {
  readonly games: readonly (readonly PairsGame[])[];
  /** Why the log, or the rest of it after these games, cannot be read. */
  readonly obstacle?: Obstacle;
}

interface Obstacle {
  readonly reason: string;
  readonly line?: number;
}

/** A stretch of a log in which cards turn up, and the prompts that explain them. */
interface Candidate {
  readonly stretch: Stretch;
  readonly fits: readonly Prompts[];
  readonly turnUps: number;
  readonly merit: number;
}

/** What a log of pairs games may hold. The judge keeps every step. */
export const PAIRS_LIMITS = { lines: 50_000, games: 50, picks: 2000 } as const;

/** A game's covered board is looked for in so many lines at a time, and its rivals tried on so many. */
const SEARCHED_LINES = 200;
const STUDIED_LINES = 1000;
const MOST_SKETCHES = 24;
const MOST_READINGS = 6;
/** The share of the cards that turn up which picks must name, for a game to be read, and to end the search. */
const UNDERSTOOD = 0.6;
const SURE = 0.9;

const WHY = {
  long: `A log of pairs games is limited to ${PAIRS_LIMITS.lines.toLocaleString("en")} lines.`,
  games: `A log is limited to ${PAIRS_LIMITS.games} games of pairs.`,
  picks: `A game of pairs is limited to ${PAIRS_LIMITS.picks.toLocaleString("en")} picks.`,
  noGame:
    "No game of pairs was found: a log must show a covered board, then picks being typed and cards turning up.",
  noPicks:
    "Cards turn up, but the picks cannot be made out: no typed lines name those cards. For piped output, give the typed lines with --input.",
  noPrompts:
    "The typed lines cannot be placed in this piped output so that they name the cards that turn up. A copy of the terminal shows where they were typed.",
} as const;

/** Finds the games of pairs in a console log. `input` is what was typed, for piped output. */
export function readPairsLog(text: string, assignment: Pairs, input?: string): PairsLog {
  const whole = pageOf(text, PAIRS_LIMITS.lines);
  if (!whole) return { games: [], obstacle: { reason: WHY.long } };
  const page = recut(whole, apartFromStop);
  const told = [assignment.pick, assignment.turn, assignment.base].some((key) => key !== undefined);
  const choices = [...(told ? [formsOf(assignment)] : []), USUAL_FORMS];
  const echoed = readPage(page, choices);
  if (input === undefined || (echoed.games.length > 0 && !echoed.obstacle)) return echoed;

  const logs = echoedPages(page, input).map((one) => readPage(one, choices, 1));
  const games = logs.flatMap(({ games: [first] }) => first ?? []);
  const sound = games.filter(({ astray }) => astray === Infinity);
  const boardsIn = ({ steps }: PairsGame): number => steps.flatMap((step) => step.boards).length;
  const most = Math.max(...sound.map(boardsIn));
  const readings = sound.filter((game) => boardsIn(game) === most).slice(0, MOST_READINGS);
  return readings.length > 0
    ? { games: [readings] }
    : { games: [], obstacle: { reason: WHY.noPrompts } };
}

/** A crash or an interrupt may come on the line of a prompt. */
function apartFromStop(line: string): string[] {
  const at = line.search(INTERRUPT.test(line) ? INTERRUPT : CRASH);
  return at > 0 ? [line.slice(0, at), line.slice(at)] : [line];
}

function readPage(
  page: Page,
  choices: readonly (readonly PickForm[])[],
  most = Infinity,
): PairsLog {
  const { lines, places } = page;
  const games: PairsGame[][] = [];
  const stop = (reason: string, at?: number): PairsLog => ({
    games,
    obstacle: { reason, line: places[at ?? -1]?.line },
  });
  for (let from = 0; from < lines.length && games.length < most; ) {
    const found = firstGame(lines, from, choices);
    if (!found) {
      from += SEARCHED_LINES / 2;
      continue;
    }
    const { stretch } = found;
    if (!isUnderstood(found)) return stop(WHY.noPicks, stretch.start);
    if (games.length === PAIRS_LIMITS.games) return stop(WHY.games);
    const pickings = distinct(found.fits.flatMap((fit) => pickingsOf(stretch, fit)));
    if (pickings.some(({ picks }) => picks.length > PAIRS_LIMITS.picks))
      return stop(WHY.picks, stretch.start);
    games.push(pickings.slice(0, MOST_READINGS).map((picking) => gameOf(stretch, picking, page)));
    from = stretch.end;
  }
  return games.length > 0 ? { games } : stop(WHY.noGame);
}

/** Of all that looks like a covered board, the one whose cards turn up where picks name them. */
function firstGame(
  lines: readonly string[],
  from: number,
  choices: readonly (readonly PickForm[])[],
): Candidate | undefined {
  const to = Math.min(lines.length, from + STUDIED_LINES);
  const searched = lines.slice(from, from + SEARCHED_LINES);
  const sketches = sketchesIn(searched)
    .filter((sketch) => cardsIn(sketch) % 2 === 0 && !isPartOfBoard(sketch))
    .map((sketch) => ({ sketch, end: endOf(sketch, searched) }))
    .sort((a, b) => a.end - b.end);
  const candidates: Candidate[] = [];
  let settled = Infinity;
  for (const { sketch, end } of sketches.slice(0, MOST_SKETCHES)) {
    // What is drawn only after a game's first pick is no board of its own.
    if (from + end > settled) break;
    const stretch = firstStretch(lines, new BoardPattern(sketch), from, to);
    const candidate = stretch && candidateOf(stretch, choices);
    if (candidate) candidates.push(candidate);
    if (candidate && candidate.merit > SURE * candidate.turnUps)
      settled = Math.min(settled, stretch.boards[1]?.start ?? to);
  }
  const understood = candidates.filter(isUnderstood).sort((a, b) => b.merit - a.merit);
  const [best] = understood;
  if (!best) return candidates.find(({ turnUps }) => turnUps >= 4);
  const first = understood.find(({ stretch }) => stretch.end <= best.stretch.start) ?? best;
  if (first.stretch.end < to - SEARCHED_LINES || to === lines.length) return first;
  const whole = firstStretch(lines, first.stretch.pattern, from, lines.length) as Stretch;
  return candidateOf(whole, choices);
}

function candidateOf(stretch: Stretch, choices: readonly (readonly PickForm[])[]): Candidate {
  const turnUps = stretch.gaps.reduce((sum, { fresh }) => sum + fresh.length, 0);
  let candidate: Candidate = { stretch, fits: [], turnUps, merit: 0 };
  for (const forms of turnUps > 0 ? choices : []) {
    const fits = learnPrompts(stretch, forms);
    candidate = { stretch, fits, turnUps, merit: Math.max(0, ...fits.map(({ merit }) => merit)) };
    if (isUnderstood(candidate)) break;
  }
  return candidate;
}

function isUnderstood({ merit, turnUps }: Candidate): boolean {
  return merit > UNDERSTOOD * turnUps;
}

/** The index of the line after a sketch's last row, where it is first drawn. */
function endOf({ lines: drawn }: Sketch, lines: readonly string[]): number {
  const rows = drawn.slice(1, -1);
  return (
    lines.findIndex((_, at) => rows.every((row, offset) => lines[at + offset] === row)) +
    rows.length
  );
}

/** In mid-game, the rows that are still all covered look like a board of their own. */
function isPartOfBoard({ lines, spans }: Sketch): boolean {
  const [above = "", row = ""] = lines;
  const cover = row.slice(...(spans[0]?.[0] ?? [0, 0]));
  const words = (line: string): string[] => byWords(row)(line).map(({ text }) => text);
  const isRow = (line: string): boolean =>
    words(line).length === words(row).length && words(line).includes(cover) && !/\d/.test(cover);
  return isRow(above) || isRow(lines.at(-1) ?? "");
}

function distinct(pickings: readonly Picking[]): Picking[] {
  const byPicks = new Map<string, Picking>();
  for (const picking of pickings) {
    const key = picking.picks.map(({ answers, cards }) => `${answers[0]?.at} ${cards}`).join(";");
    if (!byPicks.has(key)) byPicks.set(key, picking);
  }
  return [...byPicks.values()];
}
