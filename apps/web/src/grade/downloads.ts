import {
  classTitle,
  feedbackFor,
  feedbackZipOf,
  formatCsv,
  formatReport,
  provenanceOf,
  type Row,
} from "@pelman/gradebook";
import { formatClass } from "@pelman/gradebook/class-file";
import { download } from "../files/download.ts";
import type { OpenClass } from "./open-class.ts";

/** The file that `pelman grade --class` reads, and that opens here again. */
export function saveClass({ kept }: OpenClass): void {
  const name = classTitle(kept()).replace(/\.zip$/i, "") || "class";
  download(`${name}.pelman`, formatClass(kept()), "application/octet-stream");
}

/** Every mark, with its rules, for a spreadsheet. */
export function saveCsv({ kept, rows }: OpenClass): void {
  download("grades.csv", formatCsv(rows(), kept().settings.assignment?.game), "text/csv");
}

/** The report on the whole class. */
export function saveReport({ kept, rows }: OpenClass): void {
  const report = formatReport(classTitle(kept()), rows(), provenanceOf(kept(), rows()));
  download("report.html", report, "text/html");
}

/** Each student's feedback, named for the course site. It gives those whom the site cannot take. */
export function saveFeedback({
  kept,
  rows,
}: OpenClass): ReturnType<typeof feedbackZipOf>["leftOut"] {
  const { bytes, leftOut } = feedbackZipOf(kept(), rows());
  download("feedback.zip", bytes, "application/zip");
  return leftOut;
}

/** One student's feedback, to send by hand. */
export function saveOwnFeedback({ kept }: OpenClass, row: Row): void {
  download(`feedback-${row.id}.txt`, feedbackFor(kept(), row), "text/plain");
}
