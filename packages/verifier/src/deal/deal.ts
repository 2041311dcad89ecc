import { boardOf, type Cell, type SetupRequest } from "@pelman/core";
import type { ObservedGame, Step } from "../observation.ts";
import { chanceOfAnyFit, inferSymbols } from "./inference.ts";
import { choices, type Misdeal, misdeals, seedsFor } from "./misdeal.ts";
import { type LearntBoard, learnBoard, type Sighting, sightingsIn } from "./seen-cards.ts";

/** How the cards that were seen compare with the seed's. */
export type Fit =
  /** They agree, and neither chance nor a usual mistake explains that. `listed` symbols were inferred. */
  | { readonly kind: "proven"; readonly listed?: number }
  | { readonly kind: "too-few" }
  | { readonly kind: "unknown"; readonly why: "no-seed" | "no-symbols" | "no-list-fits" }
  | (Sighting & {
      readonly kind: "wrong";
      /** The first card that differs. */
      readonly cell: Cell;
      readonly due: readonly string[];
      /** The usual mistakes that give these cards. */
      readonly misdeals: readonly Misdeal[];
    });

/** The board that a program plays on, as far as it can be known. */
export interface Dealing extends LearntBoard {
  readonly fit: Fit;
  /** Its unseen cards are a guess from the seed, which a mistake in dealing would make wrong. */
  readonly assumed?: boolean;
  /** Set if the board is the one that Pelman deals. */
  readonly setup?: SetupRequest;
}

/** What a program was asked to deal. */
type Order = Pick<ObservedGame, "rows" | "cols" | "seed" | "source" | "experiments">;

/** A fit is evidence once a board dealt at random would fit less often than one time in this. */
const LONG_ODDS = 1000;

/** To fault a program for a card that nobody saw takes longer odds than to pass its deal. */
const DAMNING_ODDS = LONG_ODDS ** 2;

/** Settles the board first, so that a wrong deal is one fault and the rest is judged on its own. */
export function settleDeal(order: Order, steps: readonly Step[]): Dealing {
  const { rows, cols, seed, source, experiments } = order;
  const sightings = sightingsIn(order, steps);
  const seen = new Map([...sightings].map(([cell, { symbol }]) => [cell, symbol]));
  const whole = seen.size === rows * cols;
  const on = (faces?: readonly string[], certain = true): Omit<Dealing, "fit"> =>
    faces && !experiments?.cards
      ? { board: boardOf(order, faces), unseen: new Set(), assumed: !certain && !whole }
      : learnBoard(order, withCards(seen, experiments?.cards), steps);
  const unknown = (why: (Fit & { kind: "unknown" })["why"]): Dealing => ({
    ...on(),
    fit: seen.size > 0 ? { kind: "unknown", why } : { kind: "too-few" },
  });
  if (seed === undefined) return unknown("no-seed");

  const seeds = seedsFor(seed);
  const infer = (): Dealing => {
    const inferences = seeds.map((one) => inferSymbols(order, one, seen, LONG_ODDS));
    const found = inferences.find((one) => typeof one === "object");
    if (!found) return unknown(inferences.includes("no-list-fits") ? "no-list-fits" : "no-symbols");
    const certain = chanceOfAnyFit(seen) * DAMNING_ODDS < 1;
    return { ...on(found.faces, certain), fit: { kind: "proven", listed: found.length } };
  };
  if (!source) return infer();

  const { symbols } = source;
  const listed = new Set(symbols);
  const cards = [...seen];
  const fits = (faces: readonly string[]): boolean => cards.every(([at, is]) => faces[at] === is);
  const beatsOdds = (odds: number): boolean => whole || listed.size ** seen.size > odds;
  const mistakes = (): Misdeal[] =>
    misdeals(order, seeds[0] as string, source).filter(({ faces }) => fits(faces));
  const differ = (from: readonly string[], others: readonly Misdeal[]): boolean =>
    others.some(({ faces }) => faces.some((face, at) => face !== from[at]));

  const deals = seeds.map((one) => choices(order, one, symbols));
  const right = experiments?.seeded ? deals[0] : deals.find(fits);
  if (right) {
    const setup =
      right === deals.at(-1) ? { deal: "pymatch" as const, rows, cols, seed, symbols } : undefined;
    const proven =
      experiments?.seeded || whole || (beatsOdds(LONG_ODDS) && !differ(right, mistakes()));
    const certain = !!experiments?.seeded || (proven && beatsOdds(DAMNING_ODDS));
    return { ...on(right, certain), fit: { kind: proven ? "proven" : "too-few" }, setup };
  }

  const fitting = mistakes();
  const [likeliest] = fitting;
  if (!likeliest && source.assumed && cards.some(([, symbol]) => !listed.has(symbol)))
    return infer();
  const due = deals[0] as string[];
  const [cell, sighting] = [...sightings].find(([at, { symbol }]) => symbol !== due[at]) as [
    Cell,
    Sighting,
  ];
  // One of twenty boards fits by chance twenty times as often.
  const telling = beatsOdds(20 * LONG_ODDS);
  const named = fitting.filter(({ misreading }) => misreading || telling);
  const settled = likeliest && telling && !differ(likeliest.faces, fitting);
  const fit = { kind: "wrong", ...sighting, cell, due, misdeals: named } as const;
  return { ...on(settled ? likeliest.faces : undefined), fit };
}

/** Where any deal will do, the seed tells the unseen cards only of a program that is proven to follow it. */
export function settleAnyDeal(order: Order, steps: readonly Step[]): Dealing {
  const dealing = settleDeal(order, steps);
  return dealing.fit.kind === "proven" ? dealing : settleDeal({ ...order, seed: undefined }, steps);
}

/** The cards seen, and those that other games showed, unless the two disagree. */
function withCards(
  seen: ReadonlyMap<Cell, string>,
  cards: readonly (string | null)[] = [],
): ReadonlyMap<Cell, string> {
  if ([...seen].some(([cell, symbol]) => (cards[cell] ?? symbol) !== symbol)) return seen;
  const earlier = [...cards.entries()].filter((card): card is [Cell, string] => card[1] !== null);
  return new Map([...earlier, ...seen]);
}
