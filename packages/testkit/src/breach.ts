import { type Cell, formatBoard } from "@pelman/core";
import fc from "fast-check";
import type { Adapter } from "./adapter.ts";
import type { Law } from "./laws.ts";
import { visibleCards } from "./model.ts";
import { type Moment, placeOf, playTrial, type Trial } from "./trial.ts";

/** A game that breaks a law, cut off at the pick that does. */
export interface Breach {
  readonly trial: Omit<Trial, "moves"> & { readonly moves: readonly Cell[] };
  readonly moment: Moment;
  readonly message: string;
}

/** Cards looked at while shrinking, after which the smallest game so far has to do. */
const SHRINKING_EFFORT = 5_000_000;

/** The smallest game found among some trials in which an engine breaks a law. */
export async function searchForBreach<Game>(
  adapter: Adapter<Game>,
  law: Law,
  trials: fc.Arbitrary<Trial>,
  search: { readonly seed: number; readonly numRuns: number },
): Promise<Breach | undefined> {
  // An engine that deals for itself may not fail the same way twice, so keep what was seen.
  let smallest: Breach | undefined;
  let effort = SHRINKING_EFFORT;
  async function holds(trial: Trial): Promise<boolean> {
    if (effort <= 0) return true;
    const history = await playTrial(adapter, trial);
    if (smallest) effort -= history.length * trial.cards.length;
    const breach = breachIn(law, trial, history);
    if (breach && (!smallest || weightOf(breach) <= weightOf(smallest))) smallest = breach;
    return !breach;
  }
  await fc.check(fc.asyncProperty(trials, holds), search);

  for (let last: Breach | undefined; smallest && (!last || weightOf(smallest) < weightOf(last)); ) {
    last = smallest;
    for (const shorter of withFewerPicks(last.trial)) {
      if (effort <= 0) break;
      await holds(shorter);
    }
  }
  return smallest;
}

/** The first moment of a game that breaks a law. */
export function breachIn(law: Law, trial: Trial, history: readonly Moment[]): Breach | undefined {
  for (const [index, moment] of history.entries()) {
    const message = law.breach(moment, history.slice(0, index));
    if (!message) continue;
    const moves = history.slice(1, index + 1).map(({ cell }) => cell as Cell);
    return { trial: { ...trial, moves, toTheEnd: false }, moment, message };
  }
  return undefined;
}

/** What went wrong, the game, and the two boards where they can be compared. */
export function formatBreach({ trial, moment, message }: Breach): string {
  const draw = (title: string, cards: Moment["board"]): string =>
    `${title}:\n${formatBoard(trial, (cell) => cards[cell])
      .trimEnd()
      .replace(/^/gm, "  ")}`;
  if (moment.misfit) return `${message}\n${draw("Given", trial.cards)}`;
  const picks = trial.moves.map((cell) => `[${placeOf(trial, cell).join(", ")}]`);
  const wrongSize = moment.board.length !== moment.model.cards.length;
  const shown = wrongSize ? `Shown (${moment.board.length} cards)` : "Shown";
  return [
    message,
    draw("Cards", moment.model.cards),
    `Picks (${picks.length}), as [row, col] from 0: ${picks.join(" ") || "none"}`,
    draw("Expected", visibleCards(moment.model)),
    ...(moment.thrown ? [] : [draw(shown, moment.board)]),
  ].join("\n");
}

/** Fewer picks make a smaller game, and then fewer cards. */
function weightOf({ trial }: Breach): number {
  return trial.moves.length * 10_000 + trial.cards.length;
}

/** fast-check drops picks one at a time, but often only whole rounds can go. The most go first. */
function* withFewerPicks(trial: Trial): Generator<Trial> {
  for (let length = trial.moves.length - 1; length > 0; length--) {
    for (let start = 0; start + length < trial.moves.length; start++) {
      yield { ...trial, moves: trial.moves.toSpliced(start, length) };
    }
  }
}
