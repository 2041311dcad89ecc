import type { Cell } from "@pelman/core";
import { sightsIn } from "../../observation.ts";
import type { Breach } from "../fault.ts";
import { isDrawnWhole, type Table, typedIn } from "./boards.ts";
import type { Turn } from "./course.ts";

/** What a game's misses showed. With neither a breach nor `held`, that cannot be told. */
export interface Revealing {
  readonly held?: boolean;
  readonly hidden?: { readonly frame: number; readonly breach: Breach; readonly sure: boolean };
}

/** So many misses, or pairs, that go the same way are no chance. */
const TELLING = 4;
/** A miss may be worded in one way for each of two players. */
const MOST_WORDINGS = 2;

/** Whether both cards of each miss were shown, on a board or in the prose. */
export function checkReveal(table: Table, turns: readonly Turn[]): Revealing {
  // The same two cards again are no further evidence.
  const distinct = new Map(turns.toReversed().map((turn) => [turn.cards.join(), turn]));
  const misses = turns.filter(
    (turn) => turn.outcome === "miss" && distinct.get(turn.cards.join()) === turn,
  );
  const undrawn = misses.map((turn) => undrawnIn(table, turn));
  const isMentioned = mentionsIn(table, turns);
  const told = misses.map((turn, index) =>
    (undrawn[index] as Cell[]).map((cell) => isMentioned(turn, cell)),
  );
  const named = pairsNamedIn(table, turns, misses);
  if (named.length >= TELLING - 1 && named.every(Boolean)) return { held: true };
  // Where no face ever comes to light, the prose would have to tell the pairs apart.
  const nameless =
    named.length >= TELLING - 1 &&
    !named.includes(true) &&
    !hasWanderingNumber(table, misses) &&
    told.every((cards) => cards.includes(undefined));
  const index = nameless ? 0 : told.findIndex((cards) => cards.includes(false));
  const turn = misses[index];
  if (!turn) {
    // A number may stand in the prose by chance, so one miss is not enough there.
    const numbered = table.faces.all.some((face) => face && /^\d+$/.test(face));
    const enough =
      told.filter((cards) => cards.length > 0 && cards.every(Boolean)).length >=
      (numbered ? TELLING : 2);
    // A pair that is covered again is taken for a miss, and shows nothing of the true ones.
    const isShown = ({ cards: [a = -1, b = -1] }: Turn, miss: number): boolean =>
      undrawn[miss]?.length === 0 && table.faces.isVaried && !table.faces.areAlike(a, b);
    return {
      held: enough || misses.some(isShown),
    };
  }

  const unseen = (undrawn[index] as Cell[]).filter(
    (_, card) => nameless || told[index]?.[card] === false,
  );
  const which = unseen.length > 1 ? "both" : unseen[0] === turn.cards[0] ? "first" : "second";
  const breach: Breach = { code: "miss-not-shown", turn: typedIn(table, turn), which };
  return {
    hidden: {
      frame: turn.to,
      breach,
      sure: drawsAlike(table, misses) && saysLittle(table, misses),
    },
  };
}

/** Whether the same cards of each turn are drawn. With picks out of step, they are at some times and not at others. */
export function drawsAlike(table: Table, turns: readonly Turn[]): boolean {
  const habits = turns.map((turn) => {
    const undrawn = undrawnIn(table, turn);
    return turn.cards.map((cell) => undrawn.includes(cell)).join();
  });
  return new Set(habits).size <= 1;
}

/** The turns that are known to be turns. After a refusal, that is so again only once a board has shown both cards of one. */
export function inStep(table: Table, turns: readonly Turn[]): Turn[] {
  let known = true;
  return turns.filter((turn) => {
    const isPlain = known && turn.to - turn.from <= 1;
    known = turn.outcome !== "refused" && (isPlain || isDrawnWhole(table, turn));
    return known;
  });
}

/** Whether a number in the prose of some misses goes up and down, as a face would and no counter does. */
function hasWanderingNumber({ steps }: Table, misses: readonly Turn[]): boolean {
  const series = new Map<string, number[]>();
  for (const { phrase, numbers } of misses.flatMap(({ to }) => steps[to]?.sayings ?? [])) {
    series.set(phrase, [...(series.get(phrase) ?? []), ...numbers.slice(-1)]);
  }
  return [...series.values()].some((values) => {
    const moves = new Set(
      values.map((value, index) => Math.sign(value - (values[index - 1] ?? value))),
    );
    return moves.has(1) && moves.has(-1) && new Set(values).size > MOST_WORDINGS;
  });
}

/** The cards of a turn that none of its boards showed. */
export function undrawnIn({ steps, faces, board }: Table, { cards, from, to }: Turn): Cell[] {
  const sights = sightsIn(steps.slice(from, to + 1));
  // A face that is the very text of its cover looks the same, up or down.
  const isPlain = (cell: Cell): boolean => faces.all[cell] !== board.covers[cell];
  return cards.filter((cell) => isPlain(cell) && !sights.some((sight) => faces.shows(sight, cell)));
}

function wordsIn({ steps }: Table, { from, to }: Turn): string[] {
  return steps.slice(from, to + 1).flatMap(({ words }) => words);
}

/** Tells whether a turn's prose has a card's face, unless that face never came to light. */
function mentionsIn(
  { steps, faces }: Table,
  turns: readonly Turn[],
): (turn: Turn, cell: Cell) => boolean | undefined {
  const linesWith = (face: string, { from, to }: Pick<Turn, "from" | "to">): string[] =>
    steps.slice(from, to + 1).flatMap((step) => step.linesWith(face));
  // A line that comes whatever is picked, such as a list of positions, tells nothing.
  const usual = new Map<string, ReadonlySet<string>>();
  const usualWith = (face: string): ReadonlySet<string> => {
    const without = turns.filter(({ cards }) =>
      cards.every((cell) => (faces.at(cell) ?? face) !== face),
    );
    return new Set([{ from: 0, to: 0 }, ...without].flatMap((turn) => linesWith(face, turn)));
  };
  return (turn, cell) => {
    const face = faces.at(cell);
    if (face === undefined) return undefined;
    if (!usual.has(face)) usual.set(face, usualWith(face));
    return linesWith(face, turn).some((line) => !usual.get(face)?.has(line));
  };
}

/**
 * For each pair that can tell, whether the prose has a name for it: a word that is in every miss with either of
 * its cards, and that half of the other misses lack. The boards need never show that name.
 */
function pairsNamedIn(table: Table, turns: readonly Turn[], missed: readonly Turn[]): boolean[] {
  const misses = missed.map((turn) => ({ cards: turn.cards, words: wordsIn(table, turn) }));
  const copies = (word: string, words: readonly string[]): number =>
    words.filter((one) => one === word).length;
  const fewest = (word: string, among: typeof misses): number =>
    Math.min(...among.map(({ words }) => copies(word, words)));
  const onlyCounts = !hasWanderingNumber(table, missed);
  return turns.flatMap(({ outcome, cards: pair }) => {
    const own = misses.filter(({ cards }) => cards.some((cell) => pair.includes(cell)));
    if (outcome !== "match" || own.length < 2 || own.length === misses.length) return [];
    const others = misses.filter((miss) => !own.includes(miss));
    const names = (own[0]?.words ?? []).filter((word) => {
      const least = fewest(word, own);
      const lacking = others.filter(({ words }) => copies(word, words) < least);
      return 2 * lacking.length >= others.length;
    });
    // A number or a letter that goes with one twin alone may be its position, echoed.
    const hasBoth = pair.every((cell) => own.some(({ cards }) => cards.includes(cell)));
    const isEcho = (word: string): boolean => !hasBoth && /^(\d+|\p{L})$/u.test(word);
    // A score stands still for a while, and so may seem to go with a pair.
    const isChance = (word: string): boolean => isEcho(word) || (onlyCounts && /^\d/.test(word));
    return names.length > 0 && names.every(isChance) ? [] : [names.length > 0];
  });
}

/** Prose that differs from miss to miss, in more than numbers and known faces, may name cards in words of its own. */
function saysLittle(table: Table, misses: readonly Turn[]): boolean {
  const known = new Set(table.faces.all);
  const wordings = misses.map((turn) =>
    wordsIn(table, turn)
      .filter((word) => !known.has(word) && !/^\d/.test(word))
      .join(" "),
  );
  return misses.length >= TELLING && new Set(wordings).size <= MOST_WORDINGS;
}
