import { decodeText, LIMITS, parseTranscript, Table } from "@pelman/core";
import { refusal, unwrapFrom } from "../io/failure.ts";
import { printNote } from "../io/output.ts";
import { readRecording, readUpTo } from "../io/reading.ts";
import { replaceFile } from "../io/writing.ts";
import { GameFile } from "../saved/game-file.ts";

/** Opens a saved game, and its file to add to unless it is won. A file that is not sound is left as it is. */
export function resumeTable(path: string): { table: Table; recorder?: GameFile } {
  if (path === "-") throw refusal("--resume needs a file that it can add to.");
  const transcript = unwrapFrom(path, parseTranscript(readRecording(path)));
  const table = unwrapFrom(path, Table.resume(transcript));
  if (table.view.won) return { table };
  makeAppendable(path, transcript.picks.length + 1);
  return { table, recorder: new GameFile(path, "append") };
}

/** Leaves the file as `wholeLines` lines of UTF-8, each with its line end. */
function makeAppendable(path: string, wholeLines: number): void {
  const bytes = readUpTo(path, LIMITS.transcriptBytes);
  const lines = decodeText(bytes)
    .split(/\r\n?|\n/)
    .filter((line) => line.trim() !== "");
  const tidy = Buffer.from(`${lines.slice(0, wholeLines).join("\n")}\n`);
  if (tidy.equals(bytes)) return;
  replaceFile(path, tidy);
  if (lines.length > wholeLines) printNote("The last line was cut short, and has been dropped.");
}
