import { decodeText } from "@pelman/core";
import { asciicastOutput, isAsciicast } from "../input/asciicast.ts";
import { openRecording } from "../input/recording.ts";
import { plainText } from "../input/terminal.ts";

/** A recording's text in rows, numbered as findings and frames number its lines. It is plain data. */
export interface Listing {
  readonly text: string;
  /** Where each row begins in `text`, and after them, where the last one ends. */
  readonly starts: Uint32Array;
  /** Each row's line, never falling. An asciicast has a row for each event that ends a line. */
  readonly lines: Uint32Array;
}

/** No more of a row is shown. */
const LONGEST_ROW = 2000;

/** The listing of a transcript or a log. What is neither has none. */
export function listingOf(bytes: Uint8Array): Listing | undefined {
  const opened = openRecording(bytes);
  if (!opened.ok) return undefined;
  const recording = opened.value;
  if (recording.format === "transcript") {
    const { source } = recording;
    return listText(typeof source === "string" ? source : decodeText(bytes));
  }
  return isAsciicast(recording.text) ? listCast(recording.text) : listText(recording.text);
}

/** A row as a terminal would have left it. */
export function rowOf({ text, starts }: Listing, row: number): string {
  const written = text.slice(starts[row], starts[row + 1]).trimEnd();
  return plainText(written.slice(0, LONGEST_ROW)) + (written.length > LONGEST_ROW ? "…" : "");
}

function listText(raw: string): Listing {
  const text = raw.includes("\n") ? raw : raw.replaceAll("\r", "\n");
  const starts = [0];
  for (let at = 0; at < text.length; starts.push(at))
    at = text.indexOf("\n", at) + 1 || text.length;
  const lines = new Uint32Array(starts.length - 1).map((_, row) => row + 1);
  return { text, starts: Uint32Array.from(starts), lines };
}

function listCast(cast: string): Listing {
  const rows = [...asciicastOutput(cast)].filter(({ text }) => text.trim() !== "");
  const starts = new Uint32Array(rows.length + 1);
  for (const [row, { text }] of rows.entries())
    starts[row + 1] = (starts[row] as number) + text.length;
  const lines = Uint32Array.from(rows, ({ line = 0 }) => line);
  return { text: rows.map(({ text }) => text).join(""), starts, lines };
}
