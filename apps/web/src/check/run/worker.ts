import { asOneSubmission, judgeSubmission, type Upload } from "@pelman/gradebook";
import { createGrader, type Glimpse, type Host, type ProgramFile } from "@pelman/grader";
import type { Finding } from "@pelman/verifier";
import { hostOver } from "../../python/host.ts";
import type { Job, Reply, Request, Tally } from "./messages.ts";

const NO_GAMES: Tally = { games: 0, planned: 0, held: new Set(), broken: new Set() };

/** Drawing every game would take time from the games themselves. */
const TALLY_MS = 200;

let connection: Promise<Host>;

addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
  if (request.kind === "connect") connection = hostOver(request.port);
  // A rejection would not reach the page, as an error does.
  else check(request.job).catch(reportError);
});

function reply(message: Reply): void {
  postMessage(message);
}

/** Judges a program as the command does. The verdict is worked out here, out of the program's reach. */
async function check({ program, assignment }: Job): Promise<void> {
  const host = await connection;
  let tally = NO_GAMES;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function onGame({ planned, held, broken }: Glimpse): void {
    tally = {
      games: tally.games + 1,
      planned,
      held: new Set([...tally.held, ...held]),
      broken: new Set([...tally.broken, ...broken]),
    };
    timer ??= setTimeout(() => {
      timer = undefined;
      reply({ kind: "tally", tally });
    }, TALLY_MS);
  }
  const grader = createGrader(host, { assignment, onGame });
  const { judgement, run } = await judgeSubmission(
    asOneSubmission("Your program", program.files.map(uploadOf)),
    { assignment, programsOnly: true, runner: { run: () => grader.grade(program) } },
  );
  clearTimeout(timer);
  const findings = judgement.findings.map((finding) => withFullPath(finding, run?.entry));
  reply({
    kind: "report",
    report: {
      judgement: { ...judgement, findings },
      examples: run?.examples ?? [],
      runtime: host.runtime,
    },
  });
}

/** A crash names its file from the entry's folder, and the editor from the program's. */
function withFullPath(finding: Finding, entry = ""): Finding {
  const { crashedAt } = finding;
  const folder = entry.slice(0, entry.lastIndexOf("/") + 1);
  return crashedAt
    ? { ...finding, crashedAt: { ...crashedAt, file: folder + crashedAt.file } }
    : finding;
}

function uploadOf({ path, bytes }: ProgramFile): Upload {
  return { kind: "file", name: path, path, size: bytes.length, chunks: () => [bytes] };
}
