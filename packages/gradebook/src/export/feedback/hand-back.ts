import type { KeptClass } from "../../class/kept-class.ts";
import type { Row } from "../../class/rows.ts";
import { hashesOf, provenanceOf } from "../provenance.ts";
import { formatFeedback, formatProvenance, standalone } from "./feedback.ts";
import { type FeedbackZip, feedbackZip } from "./zip.ts";

/** The whole of a student's feedback file. */
export function feedbackFor(kept: KeptClass, row: Row): string {
  const regrade = formatProvenance(provenanceOf(kept, [row]), hashesOf(row));
  return `${formatFeedback(standalone(row))}\n${regrade}`;
}

/** A class's feedback, for its course site's bulk upload. */
export function feedbackZipOf(kept: KeptClass, rows: readonly Row[]): FeedbackZip {
  return feedbackZip(rows.map((row) => ({ ...row, text: feedbackFor(kept, row) })));
}
