import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { count, formatMiB, ok, refuse, unwrap } from "@pelman/core";
import { fullestBoard, likenessesOf } from "./apart.ts";
import type { DeckDraft, DeckFace, Media } from "./draft.ts";
import { checkFace, tidy } from "./face.ts";
import { DECK_LIMITS } from "./limits.ts";
import { hashOf } from "./media.ts";
import type { DeckProblem, DeckResult } from "./problem.ts";

declare const checked: unique symbol;

/** A deck that can be dealt. Only `checkDeck` makes one. */
export interface Deck extends DeckDraft {
  /** A hash of the groups. The name has no part in it. */
  readonly id: string;
  /** The cards in a group. */
  readonly groupSize: number;
  /** How many groups fit on one board, given that no two may share a face. */
  readonly capacity: number;
  readonly [checked]: true;
}

/** The refusal of a deck with nothing in it. */
export const NO_GROUPS: DeckResult<never> = refuse("deck-empty", {}, "The deck has no cards.");

/** The refusal of a deck that is too long. */
export const TOO_MANY_GROUPS: DeckResult<never> = refuse(
  "deck-too-many-groups",
  { limit: DECK_LIMITS.groups },
  `The deck has more than the limit of ${count(DECK_LIMITS.groups, "group")}; split it.`,
);

/** Checks a draft, and tidies its text. A problem in a group says where it is `at`. */
export function checkDeck(draft: DeckDraft): DeckResult<Deck> {
  if (draft.groups.length === 0) return NO_GROUPS;
  if (draft.groups.length > DECK_LIMITS.groups) return TOO_MANY_GROUPS;

  const groupSize = groupSizeOf(draft.groups);
  const groups: DeckFace[][] = [];
  for (const [group, drafts] of draft.groups.entries()) {
    const sized = checkGroupSize(drafts.length, groupSize);
    if (!sized.ok) return placed(sized.problem, { group });
    const faces: DeckFace[] = [];
    for (const [index, drafted] of drafts.entries()) {
      const face = checkFace(drafted);
      if (!face.ok) return placed(face.problem, { group, face: index });
      faces.push(face.value);
    }
    groups.push(faces);
  }
  for (const check of [checkAllText, checkAllMedia]) {
    const bulk = check(groups.flat());
    if (!bulk.ok) return bulk;
  }

  const capacity = fullestBoard(likenessesOf(groups)).length;
  return ok({
    id: idOf(groups),
    name: nameOf(draft.name),
    groups,
    groupSize,
    capacity,
  } as unknown as Deck);
}

/** A deck of some of a deck's groups, such as those that were missed. There must be at least one. */
export function partOf(deck: Deck, groups: readonly number[], name: string): Deck {
  const wanted = new Set(groups);
  return unwrap(checkDeck({ name, groups: deck.groups.filter((_, group) => wanted.has(group)) }));
}

/** A deck in which each text matches itself, for typed phrases, which cannot be symbols. */
export function twinsOf(texts: readonly string[], name = texts.join(", ")): DeckResult<Deck> {
  return checkDeck({ name, groups: texts.map((text) => [{ text }]) });
}

/** The different pictures and sounds of some faces, by their hashes. */
export function mediaIn(faces: readonly DeckFace[]): Map<string, Media> {
  const all = faces.flatMap(({ picture, sound }) => [picture ?? [], sound ?? []].flat());
  return new Map(all.map((media) => [hashOf(media), media]));
}

/** The value that comes most often, or the first of those that tie. */
export function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** The size that most of the groups have, leaving twins aside. */
export function groupSizeOf(groups: DeckDraft["groups"]): number {
  return commonest(groups.map(({ length }) => length).filter((size) => size > 1)) ?? 2;
}

/** Accepts a group of one face, or of as many as the deck's other groups have. */
export function checkGroupSize(size: number, expected: number): DeckResult<number> {
  const limit = DECK_LIMITS.groupSize;
  if (size > limit) {
    return refuse(
      "group-too-large",
      { limit },
      `A group has more than the limit of ${limit} cards.`,
    );
  }
  if (size === 1 || size === expected) return ok(size);
  const message = `This group has ${count(size, "card")}, and the others have ${expected}.`;
  return refuse("group-uneven", { size, expected }, message);
}

/** Accepts faces whose text, all together, is within the limit. */
export function checkAllText(faces: readonly DeckFace[]): DeckResult<unknown> {
  const limit = DECK_LIMITS.totalTextLength;
  if (sum(faces.flatMap((face) => [face.text, face.description])) <= limit) return ok(faces);
  const message = `The deck's text is past the limit of ${count(limit, "character")}.`;
  return refuse("deck-too-large", { part: "text", limit }, message);
}

function checkAllMedia(faces: readonly DeckFace[]): DeckResult<unknown> {
  const media = [...mediaIn(faces).values()];
  const { mediaFiles, mediaBytes } = DECK_LIMITS;
  const past = "The deck's pictures and sounds are past the limit of";
  if (media.length > mediaFiles) {
    const message = `${past} ${count(mediaFiles, "file")}.`;
    return refuse("import-too-many-files", { limit: mediaFiles }, message);
  }
  if (sum(media.map(({ bytes }) => bytes)) <= mediaBytes) return ok(faces);
  const message = `${past} ${formatMiB(mediaBytes)}.`;
  return refuse("deck-too-large", { part: "media", limit: mediaBytes }, message);
}

function sum(parts: readonly ({ readonly length: number } | undefined)[]): number {
  return parts.reduce((total, part) => total + (part?.length ?? 0), 0);
}

function placed(problem: DeckProblem, at: NonNullable<DeckProblem["at"]>): DeckResult<never> {
  const message = `Group ${at.group + 1}: ${problem.message}`;
  return { ok: false, problem: { ...problem, message, at } };
}

/** A name often comes from a file's, so it is mended and never refused. */
function nameOf(given: string): string {
  const name = tidy(given.replace(/[\p{Cc}\p{Cs}]/gu, " "));
  if (name.length <= DECK_LIMITS.nameLength) return name || "Deck";
  return `${name.slice(0, DECK_LIMITS.nameLength - 1).replace(/\p{Cs}/u, "")}…`;
}

/** Games name their deck by this, so it is frozen. */
function idOf(groups: DeckDraft["groups"]): string {
  const content = groups.map((faces) =>
    faces.map(({ text, picture, sound, speak, description }) => [
      text,
      picture && hashOf(picture),
      sound && hashOf(sound),
      speak,
      description,
    ]),
  );
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(content)))).slice(0, 16);
}
