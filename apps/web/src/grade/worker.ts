import {
  companionsIn,
  formatCsv,
  formatReport,
  type Judgement,
  judgeSubmission,
  markOf,
  readUpload,
  rosterOf,
  type Submission,
  titleOf,
} from "@pelman/gradebook";
import { ASSIGNMENTS, type Assignment, type GameName, verify } from "@pelman/verifier";
import { version } from "../../../../package.json";
import { itemsOf } from "./chosen-files.ts";
import type { Chosen, Evidence, Reply, Request } from "./messages.ts";

/** Judgements go to the page this often, so that it redraws a few times a second and no more. */
const BATCH_MS = 100;
const runner = {
  missing: "A browser cannot run a program: use the pelman grade command to mark it.",
};

let graded = {
  title: "",
  game: "pymatch" as GameName,
  roster: [] as Submission[],
  judgements: [] as Judgement[],
};

addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
  switch (request.kind) {
    case "grade":
      // A rejection would not reach the page, as an error does.
      return void grade(request.files, request.game).catch(reportError);
    case "open": {
      const { student, finding } = request;
      const recording = evidenceAt(graded.roster[student] as Submission, finding.file);
      return recording && reply({ kind: "recording", finding, recording });
    }
    case "download": {
      const { rubric } = request;
      const marks = graded.judgements.map((judgement) => markOf(judgement, rubric));
      if (request.format === "csv") {
        return reply({
          kind: "file",
          name: "grades.csv",
          type: "text/csv",
          text: formatCsv(marks, graded.game),
        });
      }
      const provenance = { assignment: givenAssignment(), rubric, settings: [`Pelman ${version}`] };
      const text = formatReport(graded.title, marks, provenance);
      return reply({ kind: "file", name: "report.html", type: "text/html", text });
    }
  }
});

/** PyMatch is what a class is graded on when no assignment is given. */
function givenAssignment(): Assignment | undefined {
  return graded.game === "pymatch" ? undefined : ASSIGNMENTS[graded.game];
}

function reply(message: Reply): void {
  postMessage(message);
}

async function grade(files: readonly Chosen[], game: GameName): Promise<void> {
  const items = itemsOf(files);
  const roster = rosterOf(items);
  const judgements: Judgement[] = [];
  graded = { title: titleOf(items), game, roster, judgements };
  const assignment = givenAssignment();
  do {
    const sent = judgements.length;
    const deadline = performance.now() + BATCH_MS;
    while (judgements.length < roster.length && performance.now() < deadline) {
      const submission = roster[judgements.length] as Submission;
      judgements.push((await judgeSubmission(submission, { runner, assignment })).judgement);
    }
    reply({ kind: "judged", judgements: judgements.slice(sent), total: roster.length });
  } while (judgements.length < roster.length);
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
  const { game } = graded;
  const options = { findSymbolFile, assignment: ASSIGNMENTS[game] };
  if (verify(bytes, options).verdict !== "unreadable") return { bytes, game, symbolFiles };
  verify(bytes, { ...options, input: companions.input });
  return { bytes, game, symbolFiles, input: companions.input };
}
