import { count, ProblemError, printable } from "@pelman/core";
import {
  formatFinding,
  unreadable,
  type Verification,
  type VerifyOptions,
  verify,
} from "@pelman/verifier";
import type { Command } from "commander";
import { EXIT, EXIT_FOR } from "../failure.ts";
import { readRecording } from "../files.ts";
import { examples } from "../help.ts";
import { print } from "../output.ts";
import {
  type RecordingOptions,
  recordingOptions,
  verifyOptionsFrom,
} from "../recording-options.ts";

interface Options extends RecordingOptions {
  readonly strict?: boolean;
  readonly json?: boolean;
}

/** `pelman verify`: is each recording a legal game? */
export function define(command: Command): void {
  recordingOptions(command)
    .description("Check that transcripts and console logs are legal games")
    .argument("<file...>", "recordings; - is stdin")
    .option("--strict", "fail wording and layout that differ from the course's sample too")
    .option("--json", "print one JSON object for each file")
    .action(run);
  examples(command, [
    ["pelman verify game.jsonl", "a game that Pelman recorded"],
    ["pelman verify ada.txt session.cast", "console logs, however they were saved"],
    [
      "python3 py_match.py < picks.txt | pelman verify - --input picks.txt",
      "a program's piped output",
    ],
  ]);
}

function run(files: readonly string[], options: Options): void {
  const optionsFor = verifyOptionsFrom(options);
  let status: number = EXIT.ok;
  for (const file of files) {
    const verification = verifyFile(file, { ...optionsFor(file), strict: options.strict });
    print(
      `${options.json ? JSON.stringify({ file, ...verification }) : report(file, verification)}\n`,
    );
    status = Math.max(status, EXIT_FOR[verification.verdict]);
  }
  process.exitCode = status;
}

function verifyFile(file: string, options: VerifyOptions): Verification {
  try {
    return verify(readRecording(file), options);
  } catch (error) {
    if (error instanceof ProblemError) return unreadable(error.message);
    throw error;
  }
}

function report(file: string, verification: Verification): string {
  const { verdict, findings, notes } = verification;
  return [
    ...findings.map((finding) => formatFinding(finding, file)),
    ...notes.map((note) => printable(`${file}: note: ${note}`)),
    printable(`${file}: ${verdict}: ${summary(verification)}`),
  ].join("\n");
}

function summary({ verdict, reason, findings, games, won, picks }: Verification): string {
  if (reason) return reason;
  if (verdict === "invalid") {
    const logic = findings.filter(({ kind }) => kind === "logic");
    const broken = logic.length > 0 ? logic : findings.filter(({ kind }) => kind === "style");
    return `breaks ${[...new Set(broken.map(({ rule }) => rule))].join(", ")}.`;
  }
  const played = count(picks, "pick");
  if (games === 1) return `${won ? "a won" : "an unfinished"} game of ${played}.`;
  return `${count(games, "game")}, ${won ? "all" : "not all"} won, with ${played} in all.`;
}
