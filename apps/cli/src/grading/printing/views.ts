import { styleText } from "node:util";
import {
  formatFeedback,
  formatJsonRow,
  type KeptStudent,
  type Mark,
  type Paint,
} from "@pelman/gradebook";
import { usesColour } from "../../io/output.ts";
import { ownCommand, shellWord } from "../../io/shell-word.ts";

/** How results go to stdout: what comes before them, each one, and what comes after. */
export interface View {
  heading(): string;
  row(mark: Mark): string;
  summary(marks: readonly Mark[]): string;
}

const COLOURS = {
  passed: "green",
  failed: "red",
  untested: "yellow",
  strong: "bold",
  quiet: "dim",
} as const;

const BARE = { heading: () => "", summary: () => "" };

/** A JSON object for each submission. */
export const JSON_VIEW: View = { ...BARE, row: formatJsonRow };

/** Colours for stdout, if it takes them. */
export function paintFor(): Paint {
  return usesColour() ? (tone, text) => styleText(COLOURS[tone], text) : (_, text) => text;
}

/** A table for a class; for one student, the whole of their feedback. */
export async function textView(roster: readonly KeptStudent[]): Promise<View> {
  const paint = paintFor();
  if (roster.length !== 1) {
    const { ClassTable } = await import("./class-table.ts");
    return new ClassTable(roster, paint);
  }
  const replayCommand = (file: string): string => `${ownCommand()} replay ${shellWord(file)}`;
  return { ...BARE, row: (mark) => formatFeedback(mark, { paint, replayCommand }) };
}
