import { basename } from "node:path";
import { printable } from "@pelman/core";
import { doubtsAmong, uncheckedIn, uncheckedLabel } from "@pelman/gradebook";
import { formatFinding, openReplays } from "@pelman/verifier";
import type { Command } from "commander";
import { loadAssignment } from "../flags/assignment.ts";
import { examples } from "../flags/examples.ts";
import { type RecordingOptions, recordingOptions, verifyOptionsFrom } from "../flags/recording.ts";
import { EXIT, unwrapFrom } from "../io/failure.ts";
import { print, printNote } from "../io/output.ts";
import { readRecording } from "../io/reading.ts";
import { replayText } from "../reports/replay-text.ts";
import { lastGame } from "../saved/data-folder.ts";
import { ReplayScreen } from "../screen/replay-screen.ts";
import { hasTerminal, showScreen } from "../screen/terminal.ts";

interface Options extends RecordingOptions {
  readonly marks?: boolean;
}

/** `pelman replay`: watch a recording, or print it where there is no terminal. */
export function define(command: Command): void {
  recordingOptions(command)
    .description("Watch or step through a transcript or a console log")
    .argument("[file]", "the recording (default: the last game played)")
    .option("--marks", "add its colour's initial to each picture")
    .action(run);
  examples(command, [
    ["pelman replay", "your last game; Space pauses, and the arrows step"],
    ["pelman replay ada.txt", "a student's log; it stops where a rule is broken"],
    ["pelman replay game.jsonl > game.txt", "write a game out as the dialogue"],
  ]);
}

async function run(named: string | undefined, options: Options): Promise<void> {
  const file = named ?? lastGame();
  const assignment = await loadAssignment(options);
  const opened = openReplays(readRecording(file), {
    ...verifyOptionsFrom(options)(file),
    assignment,
  });
  const { replays, verification } = unwrapFrom(file, opened);
  if (verification.verdict === "invalid") process.exitCode = EXIT.brokenRule;

  if (hasTerminal() && replays.length > 0) {
    const marks = options.marks ?? false;
    await showScreen((stage) => new ReplayScreen(stage, basename(file), replays, marks));
  } else {
    for (const replay of replays) for (const piece of replayText(replay)) print(piece);
  }
  for (const finding of verification.findings) {
    if (finding.kind !== "style") printNote(formatFinding(finding, file));
  }
  const unchecked = uncheckedIn(verification);
  for (const note of [...doubtsAmong(unchecked), uncheckedLabel(unchecked)].filter(Boolean)) {
    printNote(printable(`${file}: note: ${note}`));
  }
}
