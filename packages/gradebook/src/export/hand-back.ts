import type { KeptClass } from "../class/kept-class.ts";
import type { Row } from "../class/rows.ts";
import { isProvisional } from "../mark/mark.ts";
import { formatFeedback, formatProvenance, standalone } from "./feedback/feedback.ts";
import { type FeedbackZip, feedbackZip } from "./feedback/zip.ts";
import type { Gradable } from "./gradebook/fill.ts";
import { hashesOf, provenanceOf } from "./provenance.ts";

/** A row's mark as a gradebook takes it. One that waits to be graded again is not final. */
export function gradableOf(row: Row): Gradable {
  const { id, name, account, score, maxScore, state, teacher } = row;
  const isHers = teacher?.score !== undefined;
  const provisional = !isHers && (isProvisional(row) || state === "outdated");
  const untestedPoints = isHers ? 0 : row.untestedPoints;
  return { id, name, account, score, maxScore, untestedPoints, provisional };
}

/** The whole of a student's feedback file. */
export function feedbackFor(kept: KeptClass, row: Row): string {
  const regrade = formatProvenance(provenanceOf(kept, [row]), hashesOf(row));
  return `${formatFeedback(standalone(row))}\n${regrade}`;
}

/** A class's feedback, for its course site's bulk upload. */
export function feedbackZipOf(kept: KeptClass, rows: readonly Row[]): FeedbackZip {
  return feedbackZip(rows.map((row) => ({ ...row, text: feedbackFor(kept, row) })));
}
