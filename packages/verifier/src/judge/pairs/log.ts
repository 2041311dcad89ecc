import type { PairsGame } from "../../observation.ts";
import type { Rule } from "../../rule.ts";
import type { Fault } from "../fault.ts";
import type { Unclear } from "../tally.ts";
import { OF_THE_PICKS, type PairsJudgement } from "./game.ts";
import { judgeReading, type LoggedJudgement, suspicion } from "./reading.ts";

/** On a smaller board, a shuffle too often leaves the pairs in order, or where they were. */
const FEWEST_TELLING = 8;

/** Judges a game from a log. A rule fails only if every reading fails it, and holds only if it holds in all. */
export function judgeReadings(readings: readonly PairsGame[]): LoggedJudgement {
  const all = readings.map(judgeReading);
  // A reading in which the boards make no sense is no rival to one in which all is well.
  const clean = all.filter(({ lost, faults }) => lost === undefined && faults.length === 0);
  const judgements = all.filter(
    ({ lost }, index) => lost === undefined || clean.length === 0 || index === 0,
  );
  const failsAll = ({ rule }: Fault): boolean =>
    judgements.every(({ faults }) =>
      faults.some((one) => one.rule === rule && one.sure === "seen"),
    );
  const [likeliest, ...others] = judgements as [LoggedJudgement, ...LoggedJudgement[]];
  const faults = [
    ...likeliest.faults,
    ...others.flatMap((other) => other.faults).filter((fault) => !failsAll(fault)),
  ];
  return {
    ...likeliest,
    faults: faults.map((fault) => (failsAll(fault) ? fault : suspicion(fault))),
    held: new Set([...likeliest.held].filter((rule) => others.every(({ held }) => held.has(rule)))),
    unclear: new Map(judgements.flatMap(({ unclear }) => [...unclear])),
    misgivings: judgements.flatMap(({ misgivings }) => misgivings),
  };
}

/**
 * A log's games, each in the light of the others. `deal` is in doubt if their cards look unshuffled.
 * A `strayCrash`, which ends none of them, may be of legal input or of nonsense.
 */
export function judgeTogether(
  games: readonly LoggedJudgement[],
  strayCrash: boolean,
): PairsJudgement[] {
  const pairings = games
    .map(twinsIn)
    .filter((twins) => twins.length >= FEWEST_TELLING && !twins.includes(-1));
  const doubts = new Map<Rule, Unclear>(strayCrash ? [["runs", "stray-crash"]] : []);
  // A game that could not be followed may have broken what the others keep.
  if (games.some(({ lost }) => lost !== undefined))
    for (const rule of OF_THE_PICKS) doubts.set(rule, "picks-astray");
  if (pairings.some(isRegular)) doubts.set("deal", "in-order");
  else if (new Set(pairings.map(String)).size < pairings.length) doubts.set("deal", "same-pairing");
  const misgivings = games.flatMap((game) => game.misgivings);
  for (const rule of strayCrash ? [...misgivings, "bad-input" as const] : misgivings) {
    if (!doubts.has(rule) && games.some(({ held }) => held.has(rule)))
      doubts.set(rule, "unexplained");
  }
  const isHeld = (rule: Rule): boolean => !doubts.has(rule);
  return games.map((game) => ({
    ...game,
    held: new Set([...game.held].filter(isHeld)),
    unclear: new Map([...game.unclear, ...doubts]),
  }));
}

/** For each card, the one that it was matched with, or else that has its face, or -1. */
function twinsIn({ faces, turns }: PairsJudgement): number[] {
  const twins = faces.map((face, cell) =>
    faces.findIndex((other, twin) => face !== undefined && other === face && twin !== cell),
  );
  for (const { outcome, cards } of turns) {
    const [a = 0, b = 0] = cards;
    if (outcome === "match") [twins[a], twins[b]] = [b, a];
  }
  return twins;
}

/** Whether twins lie side by side, or half the deck apart, or as in a mirror. */
function isRegular(twins: readonly number[]): boolean {
  const { length } = twins;
  const orders = [
    (cell: number) => cell ^ 1,
    (cell: number) => (cell + length / 2) % length,
    (cell: number) => length - 1 - cell,
  ];
  return orders.some((twinOf) => twins.every((twin, cell) => twin === twinOf(cell)));
}
