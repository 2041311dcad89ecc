import { ProblemError, readTranscript, type Setup } from "@pelman/core";
import { unreadable, type Verification, type VerifyOptions, verify } from "@pelman/verifier";
import type { Command } from "commander";
import { loadAssignment } from "../flags/assignment.ts";
import { findDeck, givenDeck } from "../flags/deck.ts";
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

/** Enough for the header of a game with the largest deck. */
const HEADER_BYTES = 2 ** 17;

/** `pelman verify`: is each recording a legal game? */
export function define(command: Command): void {
  recordingOptions(command)
    .description("Check that a saved game or a console log keeps the rules")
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
  const given = await givenDeck(options);
  let status: number = EXIT.ok;
  for (const file of files) {
    const { verified, setup } = verifyFile(file, {
      ...optionsFor(file),
      assignment,
      strict: options.strict,
    });
    const { note } = await findDeck(setup, given);
    const verification = note ? { ...verified, notes: [...verified.notes, note] } : verified;
    print(
      `${options.json ? JSON.stringify({ file, ...verification }) : verdictText(file, verification)}\n`,
    );
    status = Math.max(status, EXIT_FOR[verification.verdict]);
  }
  process.exitCode = status;
}

/** A file's verification, and the set-up of its first game if it is a transcript. */
function verifyFile(
  file: string,
  options: VerifyOptions,
): { verified: Verification; setup?: Setup } {
  // Stdin can be read only once, so its start is kept on the way.
  const start: Uint8Array[] = [];
  function* chunks(): Generator<Uint8Array> {
    let length = 0;
    for (const chunk of readRecording(file)) {
      if (length < HEADER_BYTES) start.push(chunk);
      length += chunk.length;
      yield chunk;
    }
  }
  try {
    const verified = verify(chunks(), options);
    const [first] = readTranscript(start);
    return { verified, setup: first?.kind === "header" ? first.header.setup : undefined };
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    return { verified: unreadable(error.message, options.assignment?.game) };
  }
}
