import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { count, formatMiB, formatNumber, ok, refuse, unwrap } from "@pelman/core";
import { fullestBoard, likenessesOf } from "./apart.ts";
import { checkFace, type DeckFace, tidy } from "./face.ts";
import { DECK_LIMITS } from "./limits.ts";
import { hashOf, type Media } from "./media.ts";
import type { DeckProblem, DeckResult } from "./problem.ts";

/** A deck as someone made it, not yet checked. */
export interface DeckDraft {
  readonly name: string;
  /** The faces that match each other. A group of one face is dealt as twins. */
  readonly groups: readonly (readonly DeckFace[])[];
}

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

/** Checks a draft, and tidies its text. A problem in a group says where it is `at`. */
export function checkDeck(draft: DeckDraft): DeckResult<Deck> {
  const counted = checkCount(draft.groups.length);
  if (!counted.ok) return counted;

  const groupSize =
    commonest(draft.groups.map(({ length }) => length).filter((size) => size > 1)) ?? 2;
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
  const bulk = checkBulk(groups.flat());
  if (!bulk.ok) return bulk;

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

/** Accepts a number of groups that a deck may have. */
export function checkCount(groups: number): DeckResult<number> {
  const limit = DECK_LIMITS.groups;
  if (groups === 0) return refuse("deck-empty", {}, "The deck has no cards.");
  if (groups <= limit) return ok(groups);
  const message = `The deck has more than the limit of ${count(limit, "group")}; split it.`;
  return refuse("deck-too-many-groups", { limit }, message);
}

/** The value that comes most often, or the first of those that tie. */
export function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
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

function checkBulk(faces: readonly DeckFace[]): DeckResult<undefined> {
  const sum = (parts: readonly ({ length: number } | undefined)[]): number =>
    parts.reduce((total, part) => total + (part?.length ?? 0), 0);
  const { totalTextLength, mediaBytes, files } = DECK_LIMITS;
  if (sum(faces.flatMap((face) => [face.text, face.description])) > totalTextLength) {
    const message = `The deck's text is past the limit of ${formatNumber(totalTextLength)} characters.`;
    return refuse("deck-too-large", { part: "text", limit: totalTextLength }, message);
  }
  const media = [...mediaIn(faces).values()];
  if (media.length > files) {
    const message = `The deck has more than the limit of ${formatNumber(files)} pictures and sounds.`;
    return refuse("import-too-many-files", { limit: files }, message);
  }
  if (sum(media.map(({ bytes }) => bytes)) > mediaBytes) {
    const message = `The deck's pictures and sounds are past the limit of ${formatMiB(mediaBytes)}.`;
    return refuse("deck-too-large", { part: "media", limit: mediaBytes }, message);
  }
  return ok(undefined);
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
