import { basename } from "node:path";
import { printable } from "@pelman/core";
import { doubtsAmong, uncheckedIn, uncheckedLabel } from "@pelman/gradebook";
import { formatFinding } from "@pelman/verifier";
import type { Command } from "commander";
import { examples } from "../flags/examples.ts";
import { gameFile } from "../flags/game.ts";
import { type RecordingOptions, recordingOptions } from "../flags/recording.ts";
import { EXIT } from "../io/failure.ts";
import { print, printNote } from "../io/output.ts";
import { openRecording } from "../play/watching.ts";
import { replayText } from "../reports/replay-text.ts";
import { ReplayScreen } from "../screen/replay-screen.ts";
import { hasTerminal, showScreen } from "../screen/terminal.ts";

interface Options extends RecordingOptions {
  readonly marks?: boolean;
}

/** `pelman replay`: watch a recording, or print it where there is no terminal. */
export function define(command: Command): void {
  recordingOptions(command)
    .description("Watch a game again, or step through a console log")
    .argument("[game]", "a recording, or a number in pelman games (default: the last game)")
    .option("--marks", "add its colour's initial to each picture")
    .action(run);
  examples(command, [
    ["pelman replay", "your last game; Space pauses, and the arrows step"],
    ["pelman replay ada.txt", "a student's log; it stops where a rule is broken"],
    ["pelman replay game.jsonl > game.txt", "write a game out as the dialogue"],
  ]);
}

async function run(named: string | undefined, options: Options): Promise<void> {
  const file = gameFile(named);
  const { games, verification } = await openRecording(file, options);
  if (verification.verdict === "invalid") process.exitCode = EXIT.brokenRule;

  if (hasTerminal() && games.length > 0) {
    const marks = options.marks ?? false;
    await showScreen((stage) => new ReplayScreen(stage, basename(file), games, marks));
  } else {
    for (const { replay, deck } of games)
      for (const piece of replayText(replay, deck)) print(piece);
  }
  for (const finding of verification.findings) {
    if (finding.kind !== "style") printNote(formatFinding(finding, file));
  }
  const unchecked = uncheckedIn(verification);
  for (const note of [...doubtsAmong(unchecked), uncheckedLabel(unchecked)].filter(Boolean)) {
    printNote(printable(`${file}: note: ${note}`));
  }
}
