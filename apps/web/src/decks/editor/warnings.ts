import { checkFace, type DeckProblem, likenessOf } from "@pelman/deck";
import { isBlank } from "../finished.ts";
import { isUntouched, type Row, type Rows } from "./rows.ts";

/** What is amiss in a row. Only a `problem` stops the deck from being played. */
export type Warning = { readonly side: number } & (
  | { readonly kind: "problem"; readonly problem: DeckProblem }
  | { readonly kind: "unfinished" }
  | { readonly kind: "clash"; readonly other: number }
  | { readonly kind: "undescribed" }
);

/** What can be told of a row without the others. */
interface Survey {
  readonly warning?: Warning;
  /** Of each card, if the row can be dealt. */
  readonly likenesses: readonly string[];
}

// A key changes one row, and the rest are not looked at again.
const surveys = new WeakMap<Row, Survey>();

/** The gravest warning of each row, by the row's index. */
export function warningsOf(rows: Rows): (Warning | undefined)[] {
  const holders = new Map<string, number[]>();
  const surveyed = rows.map(surveyOf);
  for (const [index, { likenesses }] of surveyed.entries()) {
    for (const likeness of likenesses) {
      const found = holders.get(likeness) ?? [];
      if (found.length < 2 && found[0] !== index) holders.set(likeness, [...found, index]);
    }
  }
  return surveyed.map(({ warning, likenesses }, index) => {
    for (const [side, likeness] of likenesses.entries()) {
      const other = holders.get(likeness)?.find((holder) => holder !== index);
      if (other !== undefined) return { kind: "clash", side, other };
    }
    return warning;
  });
}

/** How many rows can be dealt as they are. */
export function countReady(rows: Rows): number {
  return rows.filter((row) => surveyOf(row).likenesses.length > 0).length;
}

function surveyOf(row: Row): Survey {
  const found = surveys.get(row) ?? survey(row);
  surveys.set(row, found);
  return found;
}

function survey(row: Row): Survey {
  if (isUntouched(row)) return { likenesses: [] };
  const blank = row.findIndex(isBlank);
  if (blank >= 0) return { warning: { kind: "unfinished", side: blank }, likenesses: [] };

  const likenesses: string[] = [];
  let warning: Warning | undefined;
  for (const [side, drafted] of row.entries()) {
    const face = checkFace(drafted);
    if (!face.ok)
      return { warning: { kind: "problem", side, problem: face.problem }, likenesses: [] };
    likenesses.push(likenessOf(face.value));
    if (!face.value.text && !face.value.description) warning ??= { kind: "undescribed", side };
  }
  return { warning, likenesses };
}
