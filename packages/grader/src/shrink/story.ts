import type { Board, Cell } from "@pelman/core";
import { type Effect, isRefusal, Model } from "../plan/move.ts";

/** Tries at placing a story before a board is given up. Short stories need far fewer. */
const MOST_STEPS = 400;

/** What one pick did. `card` only says which picks were of the same card. */
export interface Beat {
  readonly effect: Effect;
  readonly card: number;
}

/** What happened in a game, apart from its board, so that it can be told again on a smaller one. */
export function storyOf(board: Board, picks: readonly Cell[]): Beat[] {
  const model = new Model(board);
  return picks.map((card) => ({ effect: model.pick(card), card }));
}

/** Picks that tell a story on a board, if there are any. */
export function retell(story: readonly Beat[], board: Board): Cell[] | undefined {
  const cells = [...board.cards.keys()];
  let steps = 0;

  const extend = (picks: Cell[]): Cell[] | undefined => {
    const beat = story[picks.length];
    if (!beat) return picks;
    const earlier = picks[story.findIndex(({ card }) => card === beat.card)];
    const refused = isRefusal(beat.effect);
    const options =
      earlier === undefined ? cells.filter((cell) => picks.includes(cell) === refused) : [earlier];
    for (const cell of options) {
      if (++steps > MOST_STEPS) return undefined;
      const told =
        fits(new Model(board, picks).pick(cell), beat.effect) && extend([...picks, cell]);
      if (told) return told;
    }
    return undefined;
  };
  return extend([]);
}

/** On a smaller board, a group that was one of several may well be the last. */
function fits(effect: Effect, wanted: Effect): boolean {
  return effect === wanted || (effect === "won" && wanted === "found");
}
