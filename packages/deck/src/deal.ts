import { deal, ok, quote, refuse, type Setup, seededRandom, shuffle } from "@pelman/core";
import { fullestBoard, keepApart, likenessesOf } from "./apart.ts";
import { allTwins } from "./board.ts";
import type { Deck } from "./deck.ts";
import type { DeckFace } from "./draft.ts";
import type { DeckResult } from "./problem.ts";

/** What lies on a cell. */
export interface DealtFace {
  readonly face: DeckFace;
  /** An index into the deck's groups. */
  readonly group: number;
}

/**
 * The face on each cell. The set-up has already placed its groups, and a stream of its own chooses
 * their faces, so a deck changes no deal. A set-up and a deck give the same faces in every release.
 */
export function dealFaces(setup: Setup, deck: Deck): DeckResult<readonly DealtFace[]> {
  const { rows, cols, groupSize } = setup;
  const needed = (rows * cols) / groupSize;
  const fits = needed <= deck.capacity && (groupSize === deck.groupSize || allTwins(deck));
  if (setup.deck?.id !== deck.id || !fits) {
    const { name } = deck;
    return refuse("deck-mismatch", { name }, `This game was not dealt from ${quote(name)}.`);
  }

  const random = seededRandom(`faces ${setup.seed}`);
  const likenesses = likenessesOf(deck.groups);
  const drawn = keepApart(likenesses, shuffle([...deck.groups.keys()], random));
  // An unlucky draw takes groups that each shut out several others.
  const groups = drawn.length >= needed ? drawn : shuffle(fullestBoard(likenesses), random);

  const piles = groups.slice(0, needed).map((group) => {
    const faces = deck.groups[group] as readonly DeckFace[];
    const pile = Array.from({ length: groupSize }, (_, card) => faces[card % faces.length]);
    return shuffle(pile, random).map((face) => ({ face, group }));
  });
  return ok(Array.from(deal(setup).cards, (symbol) => piles[symbol]?.pop() as DealtFace));
}
