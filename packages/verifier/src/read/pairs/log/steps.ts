import type { Exchange } from "../../../input/dialogue.ts";
import type { Page } from "../../../input/page.ts";
import {
  type PairsEnding,
  type PairsGame,
  type PairsStep,
  sightsIn,
} from "../../../observation.ts";
import { partsOf, readPairsStep } from "../onlooker.ts";
import { endingOf } from "./ending.ts";
import type { Picking } from "./picks.ts";
import type { TypedPick } from "./prompts.ts";
import type { Stretch } from "./stretch.ts";

/** A game's steps and its ending, for one way of reading its picks. */
export function gameOf(stretch: Stretch, picking: Picking, { places }: Page): PairsGame {
  const ending = endingOf(stretch, picking);
  const { unfinished } = picking;
  const dies = unfinished && ending.kind === "crashed";
  const picks = dies ? [...picking.picks, { answers: [unfinished], cards: [-1] }] : picking.picks;
  const lineAt = (at: number | undefined): number | undefined => places[at ?? -1]?.line;
  const steps = partsOf(exchangesOf(stretch, picks)).map((part): PairsStep => {
    const step = readPairsStep(part, stretch.pattern);
    const boards = step.boards.map(({ sight, line = 0 }) => ({ sight, line: lineAt(line - 1) }));
    const at = Math.max(stretch.start, (step.line ?? 0) - 1);
    return { ...step, boards, line: lineAt(at), t: places[at]?.t };
  });
  const { astray, wraps } = picking;
  const mayBeCut = (ending.kind === "cut" || ending.kind === "over") && steps.length > 1;
  const trusted = mayBeCut ? uncut(steps, ending) : steps;
  return {
    board: stretch.pattern,
    steps: trusted,
    // The program did ask for a pick that is left out.
    ending:
      trusted.length < steps.length
        ? { kind: "waiting" }
        : { ...ending, line: lineAt(ending.line) },
    astray:
      astray === undefined
        ? Infinity
        : picks.filter(({ answers }) => (answers[0]?.gap ?? 0) <= astray).length,
    wraps,
  };
}

/** Lines are numbered from 1 on the page. */
function exchangesOf({ lines, start, end }: Stretch, picks: readonly TypedPick[]): Exchange[] {
  const exchanges: Exchange[] = [];
  let current: Omit<Exchange, "output"> = {};
  let from = start;
  for (const { answers, cards } of picks) {
    for (const [index, { at, typed }] of answers.entries()) {
      const line = (lines[at] as string).trimEnd();
      const prompt = line.slice(0, line.length - typed.length);
      exchanges.push({
        ...current,
        line: from + 1,
        output: [...lines.slice(from, at), prompt].join("\n"),
      });
      [current, from] = [{ typed, cards: index === 0 ? cards : [] }, at + 1];
    }
  }
  return [...exchanges, { ...current, line: from + 1, output: lines.slice(from, end).join("\n") }];
}

/**
 * The steps that can be trusted where a log may be cut. The last pick may lack a digit, its cards may
 * be still to come, and the last row of the last board may be half drawn.
 */
function uncut(steps: readonly PairsStep[], { kind }: PairsEnding): PairsStep[] {
  const last = steps.at(-1) as PairsStep;
  const sights = sightsIn(steps);
  const [before = [], sight = []] = sights.slice(-2);
  const corner = sight.length - 1;
  const isPaired =
    sight[corner] &&
    sight.some(
      (face, cell) =>
        cell < corner &&
        face === sight[corner] &&
        last.cards.concat(steps.at(-2)?.cards ?? []).includes(cell),
    );
  const isWhole = sight[corner] === null || sight[corner] === before[corner] || isPaired;
  const boards = isWhole ? last.boards : last.boards.slice(0, -1);
  const shown = boards.some((board) => last.cards.some((cell) => board.sight[cell]));
  const undrawn =
    kind === "over" &&
    sight.filter((face) => face === null).length <= 2 &&
    last.boards.length === 0;
  return [...steps.slice(0, -1), ...(shown || undrawn ? [{ ...last, boards }] : [])];
}
