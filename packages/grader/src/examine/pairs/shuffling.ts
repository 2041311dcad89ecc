import type { Cell } from "@pelman/core";
import { PLAIN } from "../../plan/pairs/stories.ts";
import type { Game } from "../../talk/pairs/driver.ts";
import { type Opening, open } from "../../talk/pairs/openings.ts";
import type { PairsSearch } from "./search.ts";

/** A program that is seeded by the clock deals alike within a second. */
const CLOCK_TICK_MS = 1100;
const MOST_TICKS = 10;
/** Boards must agree beyond a chance of one in so many. */
const ODDS = 10_000;

/**
 * Whether a program's pairs lie in other places from run to run, if that can be told. Before it says
 * no, it lets the clock move on, reorders Python's sets, and changes each answer that might be a seed.
 */
export async function isShuffled(search: PairsSearch): Promise<boolean | undefined> {
  const { deal } = search;
  const twins = new Map<Cell, Cell>();
  const differs = (game: Game | undefined): boolean =>
    pairsIn(game).some(([a, b]) => {
      const moved = (twins.get(a) ?? b) !== b || (twins.get(b) ?? a) !== a;
      twins.set(a, b).set(b, a);
      return moved;
    });
  if (search.games.filter(({ plan }) => plan.deal === deal).some(differs)) return true;

  let odds = 1;
  for (let tick = 0; tick < MOST_TICKS && odds < ODDS && twins.size > 0; tick++) {
    await new Promise((resolve) => setTimeout(resolve, CLOCK_TICK_MS));
    // The first of these may have been started before the wait.
    if (differs(await search.play(PLAIN))) return true;
    const known = new Set(twins.keys());
    const game = await search.play(PLAIN);
    if (differs(game)) return true;
    const agreeing = pairsIn(game).filter((pair) => pair.some((cell) => known.has(cell)));
    for (const index of agreeing.keys())
      odds *= Math.max(1, deal.pattern.covers.length - 2 * index - 1);
  }
  if (odds < ODDS) return undefined;

  const reordered = { deal, story: PLAIN, seed: search.nextSeed(), hashSeed: 1 };
  if (differs(await search.driver.playOnce(reordered))) return true;
  let isSure = true;
  for (const opening of withOtherAnswers(deal.opening)) {
    const seed = search.nextSeed();
    const other = search.dealAfter(
      await open(search.driver.stage, opening, { size: deal.size, seed }),
      deal.size,
    );
    if (
      other?.pattern.cols !== deal.pattern.cols ||
      other.pattern.covers.length !== deal.pattern.covers.length
    )
      continue;
    const game = await search.driver.playOnce({ deal: other, story: PLAIN, seed });
    if (differs(game)) return true;
    isSure &&= pairsIn(game).length > 0;
  }
  return isSure && search.goesOn ? false : undefined;
}

/** The pairs that a game showed before any re-pick, unless it lost track of its picks. */
function pairsIn(game: Game | undefined): (readonly [Cell, Cell])[] {
  if (!game || game.judgement.lost !== undefined) return [];
  const { turns, repick = Infinity } = game.judgement;
  const matches = turns.filter(({ outcome, to }) => outcome === "match" && to < repick);
  return matches.map(({ cards }) => cards as readonly [Cell, Cell]);
}

/** An opening with each of its numbers, or each answer that has none, changed in turn. */
function withOtherAnswers({ args, setup }: Opening): Opening[] {
  const others = (line: string): string[] => {
    const numbers = [...line.matchAll(/\d{1,9}/g)];
    if (numbers.length === 0) return /^[^{]{2,}$/.test(line) ? [`${line}a`] : [];
    return numbers.flatMap(({ 0: digits, index }) =>
      [1, 2].map(
        (more) =>
          line.slice(0, index) + (Number(digits) + more) + line.slice(index + digits.length),
      ),
    );
  };
  const varied = (lines: readonly string[]): string[][] =>
    lines.flatMap((line, index) => others(line).map((other) => lines.with(index, other)));
  return [
    ...varied(args).map((other) => ({ args: other, setup })),
    ...varied(setup).map((other) => ({ args, setup: other })),
  ];
}
