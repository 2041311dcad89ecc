import type { Pairs } from "../../../assignment.ts";
import { type Page, pageOf, recut } from "../../../input/page.ts";
import type { PairsGame } from "../../../observation.ts";
import { CRASH } from "../../ending.ts";
import { crashAt } from "./ending.ts";
import { formsOf, USUAL_FORMS } from "./pick-forms.ts";
import { isAsking, type Picking, pickingsOf } from "./picks.ts";
import { echoedPages } from "./piped.ts";
import { type Candidate, type Choices, firstGame, isSure, isUnderstood } from "./search.ts";
import { gameOf } from "./steps.ts";
import { INTERRUPT, isStop } from "./wording.ts";

/** The games of a log, each in every way that it can be read, the likeliest first. */
export interface PairsLog {
  readonly games: readonly (readonly PairsGame[])[];
  /** Why the log, or the rest of it after these games, cannot be read. */
  readonly obstacle?: Obstacle;
  /** The log has a crash that ends none of these games. */
  readonly strayCrash?: boolean;
}

interface Obstacle {
  readonly reason: string;
  readonly line?: number;
}

/** What a log of pairs games may hold. The judge keeps every step. */
const PAIRS_LIMITS = { lines: 50_000, games: 50, picks: 2000 } as const;

const MOST_READINGS = 6;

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
  // A log may show the typed lines and come with them as well.
  const isPiped =
    input !== undefined && !echoed.games.some(([first]) => first?.astray === Infinity);
  const log = isPiped ? readPiped(page, input, choices) : echoed;
  const crashes = page.lines.filter((_, at) => crashAt(page.lines, at)).length;
  const crashed = log.games.filter(([first]) => first?.ending.kind === "crashed").length;
  return { ...log, strayCrash: crashes > crashed };
}

/** The first game of piped output, with its typed lines placed in each way that explains it best. */
function readPiped(output: Page, input: string, choices: Choices): PairsLog {
  const found: { score: number; misfits: number; readings: PairsGame[] }[] = [];
  for (const { page, misfits } of echoedPages(output, input)) {
    if (found[0] && misfits >= found[0].misfits + 1) break;
    const game = firstGame(page.lines, 0, choices);
    if (!game || !isSure(game)) continue;
    const readings = readingsOf(game, page)?.filter(({ astray }) => astray === Infinity);
    if (!readings) return { games: [], obstacle: { reason: WHY.picks } };
    const score = game.merit + game.stretch.boards.length;
    if (readings.length > 0) found.push({ score, misfits, readings });
  }
  const best = Math.max(...found.map(({ score }) => score));
  const readings = found.flatMap((one) => (one.score === best ? one.readings : []));
  if (readings.length === 0) return { games: [], obstacle: { reason: WHY.noPrompts } };
  return { games: [readings.slice(0, MOST_READINGS)] };
}

/** A crash or an interrupt may come on the line of a prompt. */
function apartFromStop(line: string): string[] {
  const at = line.search(INTERRUPT.test(line) ? INTERRUPT : CRASH);
  return at > 0 ? [line.slice(0, at), line.slice(at)] : [line];
}

function readPage(page: Page, choices: Choices): PairsLog {
  const { lines, places } = page;
  const games: PairsGame[][] = [];
  const stop = (reason: string, at?: number): PairsLog => ({
    games,
    obstacle: { reason, line: places[at ?? -1]?.line },
  });
  let settled = 0;
  for (let from = 0; from < lines.length; ) {
    const found = firstGame(lines, from, choices);
    if (!found) break;
    const { stretch } = found;
    if (!isUnderstood(found)) {
      // What is left of a log that was cut may look like a few cards turning up.
      if (games.length > 0 && found.turnUps < stretch.pattern.covers.length) break;
      return stop(WHY.noPicks, stretch.start);
    }
    if (games.length === PAIRS_LIMITS.games) return stop(WHY.games);
    const readings = readingsOf(found, page, lines.slice(settled, stretch.start));
    if (!readings) return stop(WHY.picks, stretch.start);
    games.push(readings);
    from = stretch.end;
    if (readings[0]?.astray) settled = from;
  }
  return games.length > 0 ? { games } : stop(WHY.noGame);
}

/**
 * A game in each way that it can be read, unless it has too many picks. If the `unread` lines above it
 * ask for picks, it may begin in mid-game, on the few rows that are still covered.
 */
function readingsOf(
  { stretch, fits }: Candidate,
  page: Page,
  unread: readonly string[] = [],
): PairsGame[] | undefined {
  const run = unread.slice(unread.findLastIndex(isStop) + 1);
  const distinct = new Map<string, Picking>();
  for (const fit of fits) {
    for (const picking of distinct.size < MOST_READINGS ? pickingsOf(stretch, fit) : []) {
      if (picking.picks.length > PAIRS_LIMITS.picks) return undefined;
      const key = picking.picks.map(({ answers, cards }) => `${answers[0]?.at} ${cards}`).join(";");
      if (!distinct.has(key)) distinct.set(key, picking);
    }
  }
  return [...distinct.values()].map((picking) => {
    const isLate = run.some((line) => isAsking(picking.prompts, line));
    return gameOf(stretch, isLate ? { ...picking, astray: -1 } : picking, page);
  });
}
