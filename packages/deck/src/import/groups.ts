import { ok, quote } from "@pelman/core";
import { checkAllText, checkGroupSize, groupSizeOf, TOO_MANY_GROUPS } from "../deck.ts";
import type { DeckFace } from "../draft.ts";
import { checkFaceWith, labelOf, likenessOf } from "../face.ts";
import { DECK_LIMITS } from "../limits.ts";
import { checkMedia } from "../media.ts";
import type { DeckProblem, DeckResult } from "../problem.ts";
import type { Line } from "./list/rows.ts";
import type { Column, Reading } from "./reading.ts";

/** Where in an import something is. */
export type Place = Pick<DeckProblem, "file" | "line">;

/** A group as it was read, not yet checked. */
export interface Candidate extends Place {
  readonly faces: readonly DeckFace[];
}

/** What a reader found in its input. */
export interface Found {
  readonly kind: Reading["kind"];
  /** The deck's name, if the input has one inside it. */
  readonly name?: string;
  readonly candidates: readonly Candidate[];
  readonly problems: readonly DeckProblem[];
  readonly columns?: readonly Column[];
}

const WHY_LEFT_OUT = {
  "row-extra":
    "has more parts than the other rows; put quotation marks round a part that holds the separator",
  "row-quote": "has a quotation mark that is not closed",
  "row-repeated": "repeats an earlier one",
  "row-title": "was taken for a title or a comment",
};

/** The problem of a row that is left out. */
export function leftOut(code: keyof typeof WHY_LEFT_OUT, text: string, place: Place): DeckProblem {
  return { code, facts: { text }, message: `${quote(text)} ${WHY_LEFT_OUT[code]}.`, ...place };
}

/** The problem of a row that is no part of its table. */
export function asTitle({ text, line }: Line): DeckProblem {
  return leftOut("row-title", text, { line });
}

/** Keeps the groups that a deck can hold, once each, and gives a problem for each of the others. */
export function sift(
  candidates: readonly Candidate[],
): DeckResult<{ groups: DeckFace[][]; problems: DeckProblem[] }> {
  const groupSize = groupSizeOf(candidates.map(({ faces }) => faces));
  const groups = new Map<string, DeckFace[]>();
  const problems: DeckProblem[] = [];
  for (const { faces, ...place } of candidates) {
    const group = checkGroup(faces, groupSize);
    if (!group.ok) {
      problems.push({ ...group.problem, ...place });
      continue;
    }
    const key = JSON.stringify(group.value.map(likenessOf).sort());
    if (!groups.has(key)) groups.set(key, group.value);
    else problems.push(leftOut("row-repeated", group.value.map(labelOf).join(" – "), place));
  }
  if (groups.size > DECK_LIMITS.groups) return TOO_MANY_GROUPS;
  const text = checkAllText([...groups.values()].flat());
  return text.ok ? ok({ groups: [...groups.values()], problems }) : text;
}

function checkGroup(drafts: readonly DeckFace[], groupSize: number): DeckResult<DeckFace[]> {
  const sized = checkGroupSize(drafts.length, groupSize);
  if (!sized.ok) return sized;
  const faces: DeckFace[] = [];
  for (const draft of drafts) {
    const face = checkFaceWith(anyPicture, draft);
    if (!face.ok) return face;
    faces.push(face.value);
  }
  return ok(faces);
}

/** The editor scales down and redraws pictures, but takes sounds as they are. */
const anyPicture: typeof checkMedia = (media, kind) =>
  kind === "picture" ? ok(media) : checkMedia(media, kind);
