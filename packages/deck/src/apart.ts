import type { DeckFace } from "./draft.ts";
import { likenessOf } from "./face.ts";

/** For each group of a deck, the likenesses of its faces. */
export type Likenesses = readonly (readonly string[])[];

/** What tells the groups apart. */
export function likenessesOf(groups: readonly (readonly DeckFace[])[]): Likenesses {
  return groups.map((faces) => [...new Set(faces.map(likenessOf))]);
}

/** Goes through the groups in `order`, and keeps each that shares no face with one already kept. */
export function keepApart(groups: Likenesses, order: readonly number[]): number[] {
  const taken = new Set<string>();
  return order.filter((group) => {
    const faces = groups[group] as readonly string[];
    if (faces.some((face) => taken.has(face))) return false;
    for (const face of faces) taken.add(face);
    return true;
  });
}

/**
 * Groups that fit on one board together, whatever the seed. Finding the most is set packing, which
 * is NP-hard; taking first those that share least finds them in all but tangled decks.
 */
export function fullestBoard(groups: Likenesses): number[] {
  const uses = new Map<string, number>();
  for (const face of groups.flat()) uses.set(face, (uses.get(face) ?? 0) + 1);
  const order = groups
    .map((faces, group) => {
      const rivals = faces.reduce((sum, face) => sum + (uses.get(face) as number) - 1, 0);
      return { group, rivals };
    })
    .sort((a, b) => a.rivals - b.rivals)
    .map(({ group }) => group);
  return keepApart(groups, order);
}
