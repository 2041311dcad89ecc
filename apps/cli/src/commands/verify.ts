import { ProblemError } from "@pelman/core";
import { unreadable, type Verification, type VerifyOptions, verify } from "@pelman/verifier";
import type { Command } from "commander";
import { loadAssignment } from "../flags/assignment.ts";
import { examples } from "../flags/examples.ts";
import { type RecordingOptions, recordingOptions, verifyOptionsFrom } from "../flags/recording.ts";
import { EXIT, EXIT_FOR } from "../io/failure.ts";
import { print } from "../io/output.ts";
import { readRecording } from "../io/reading.ts";
import { verdictText } from "../reports/verdict-text.ts";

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
    ["pelman verify ada.txt --assignment pairs", "the log of any game of pairs"],
    [
      "python3 py_match.py < picks.txt | pelman verify - --input picks.txt",
      "a program's piped output",
    ],
  ]);
}

async function run(files: readonly string[], options: Options): Promise<void> {
  const assignment = await loadAssignment(options);
  const optionsFor = verifyOptionsFrom(options);
  let status: number = EXIT.ok;
  for (const file of files) {
    const verification = verifyFile(file, {
      ...optionsFor(file),
      assignment,
      strict: options.strict,
    });
    print(
      `${options.json ? JSON.stringify({ file, ...verification }) : verdictText(file, verification)}\n`,
    );
    status = Math.max(status, EXIT_FOR[verification.verdict]);
  }
  process.exitCode = status;
}

function verifyFile(file: string, options: VerifyOptions): Verification {
  try {
    return verify(readRecording(file), options);
  } catch (error) {
    if (error instanceof ProblemError) return unreadable(error.message, options.assignment?.game);
    throw error;
  }
}
