import type { Result } from "@pelman/core";
import { checkDeck, checkFace, type Deck, type DeckDraft, type DeckProblem } from "@pelman/deck";

/** A face, whether it holds its media or only names them. */
export interface Parts {
  readonly text?: string;
  readonly description?: string;
  readonly speak?: string;
  readonly picture?: unknown;
  readonly sound?: unknown;
}

/** Whether a card would have nothing to show or say. */
export function isBlank({ text, description, speak, picture, sound }: Parts): boolean {
  if (picture || sound) return false;
  const face = checkFace({ text, description, speak });
  return !face.ok && face.problem.code === "face-empty";
}

/** Whether each card of a group has something on it. Other groups are kept, but not dealt. */
export function isFinished(faces: readonly Parts[]): boolean {
  return !faces.some(isBlank);
}

/** The deck of a draft's finished groups. A problem is `at` a group of the draft. */
export function finishedDeck({ name, groups }: DeckDraft): Result<Deck, DeckProblem> {
  const finished = groups.filter(isFinished);
  const deck = checkDeck({ name, groups: finished });
  if (deck.ok || !deck.problem.at) return deck;
  const { problem } = deck;
  const group = groups.indexOf(finished[deck.problem.at.group] ?? []);
  return { ok: false, problem: { ...problem, at: { ...problem.at, group } } };
}

/** How many cards a draft's groups have. It is 1 if all are twins. */
export function sidesOf(groups: readonly (readonly unknown[])[]): number {
  return groups.reduce((most, { length }) => Math.max(most, length), 1);
}
