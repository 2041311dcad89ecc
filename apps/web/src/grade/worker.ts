import {
  blankMark,
  companionsIn,
  DEFAULT_RUBRIC,
  formatCsv,
  formatReport,
  isPython,
  type Mark,
  markRecordings,
  type Rubric,
  readUpload,
  rosterOf,
  type Submission,
  titleOf,
} from "@pelman/gradebook";
import { verify } from "@pelman/verifier";
import { version } from "../../../../package.json";
import { itemsOf } from "./chosen-files.ts";
import type { Chosen, Evidence, Reply, Request } from "./messages.ts";

/** Marks go to the page this often, so that it redraws a few times a second and no more. */
const BATCH_MS = 100;
const NOT_RUN = "A browser cannot run a program: use the pelman grade command to mark it.";

let graded = { title: "", rubric: DEFAULT_RUBRIC, roster: [] as Submission[], marks: [] as Mark[] };

addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
  switch (request.kind) {
    case "grade":
      return grade(request.files, request.rubric);
    case "open": {
      const { student, finding } = request;
      const recording = evidenceAt(graded.roster[student] as Submission, finding.file);
      return recording && reply({ kind: "recording", finding, recording });
    }
    case "download": {
      const { title, marks, rubric } = graded;
      if (request.format === "csv") {
        return reply({
          kind: "file",
          name: "grades.csv",
          type: "text/csv",
          text: formatCsv(marks),
        });
      }
      const text = formatReport(title, marks, { rubric, settings: [`Pelman ${version}`] });
      return reply({ kind: "file", name: "report.html", type: "text/html", text });
    }
  }
});

function reply(message: Reply): void {
  postMessage(message);
}

function grade(files: readonly Chosen[], rubric: Rubric): void {
  const items = itemsOf(files);
  const roster = rosterOf(items);
  const marks: Mark[] = [];
  graded = { title: titleOf(items), rubric, roster, marks };
  let sent = 0;
  do {
    const deadline = performance.now() + BATCH_MS;
    while (marks.length < roster.length && performance.now() < deadline) {
      marks.push(markInBrowser(roster[marks.length] as Submission, rubric));
    }
    reply({ kind: "marks", marks: marks.slice(sent), total: roster.length });
    sent = marks.length;
  } while (sent < roster.length);
}

function markInBrowser(submission: Submission, rubric: Rubric): Mark {
  const mark = markRecordings(submission, { rubric });
  if (!submission.files.some(({ name }) => isPython(name))) return mark;
  if (mark.score === null) return blankMark(submission, NOT_RUN, rubric);
  return { ...mark, notes: [...mark.notes, NOT_RUN] };
}

function evidenceAt(submission: Submission, path: string | undefined): Evidence | undefined {
  const file = submission.files.find(({ item }) => item.path === path);
  if (file?.item.kind !== "file") return undefined;
  const bytes = readUpload(file.item);
  const companions = companionsIn(submission)(file);
  // A function cannot be sent to the page, so the answers that it gives are sent in its place.
  const symbolFiles = new Map<string, Uint8Array | undefined>();
  const findSymbolFile = (name: string): Uint8Array | undefined =>
    symbolFiles.set(name, companions.findSymbolFile?.(name)).get(name);
  if (verify(bytes, { findSymbolFile }).verdict !== "unreadable") return { bytes, symbolFiles };
  verify(bytes, { findSymbolFile, input: companions.input });
  return { bytes, symbolFiles, input: companions.input };
}
