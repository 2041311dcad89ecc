import type { Exchange } from "../../../input/dialogue.ts";
import type { Page } from "../../../input/page.ts";
import type { PairsEnding, PairsGame, PairsStep } from "../../../observation.ts";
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
  const { astray = Infinity } = picking;
  const game = {
    board: stretch.pattern,
    astray: picks.filter(({ answers }) => (answers[0]?.gap ?? 0) <= astray).length,
  };
  if (picking.astray === undefined) game.astray = Infinity;
  if (isWhole(steps, ending, stretch))
    return { ...game, steps, ending: { ...ending, line: lineAt(ending.line) } };
  return { ...game, steps: steps.slice(0, -1), ending: { kind: "waiting" } };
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
 * Whether the last pick's output can be trusted. Where a log may be cut, the pick may lack a digit,
 * its cards may be still to come, and a last row may be half drawn.
 */
function isWhole(steps: readonly PairsStep[], ending: PairsEnding, { boards }: Stretch): boolean {
  const last = steps.at(-1) as PairsStep;
  if (steps.length === 1 || ending.kind === "waiting" || ending.kind === "crashed") return true;
  if (ending.kind === "exited") return true;
  const cards = steps
    .slice(-2)
    .flatMap((step) => step.cards)
    .slice(-2);
  const { sight } = last.boards.at(-1) ?? {};
  if (!sight)
    return (
      ending.kind === "over" &&
      (boards.at(-1)?.sight.filter((face) => face === null).length ?? 0) <= 2
    );
  const [a = -1, b = -1] = cards;
  return sight.at(-1) === null || (sight[a] !== null && sight[a] === sight[b]);
}
