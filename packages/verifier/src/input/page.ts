import { asciicastOutput, isAsciicast } from "./asciicast.ts";
import { type Line, plainText } from "./terminal.ts";

/** Where a line is in its file, and when it was shown. */
export type Place = Pick<Line, "line" | "t">;

/** All that a terminal showed, with the blank lines and indentation that place a board's cards. */
export interface Page {
  readonly lines: readonly string[];
  /** One for each line. */
  readonly places: readonly Place[];
}

/** A longer line is cut to so many characters. */
const LONGEST_LINE = 2000;

/** The page of a log or an asciicast, unless it has over `most` lines. */
export function pageOf(log: string, most: number): Page | undefined {
  const lines: string[] = [];
  const places: Place[] = [];
  const pieces = isAsciicast(log)
    ? asciicastOutput(log)
    : [{ text: log.includes("\n") ? log : log.replaceAll("\r", "\n") } as Line];
  for (const { text, line, t } of pieces) {
    const written = text.split("\n", most + 2);
    if (written.at(-1) === "") written.pop();
    if (lines.length + written.length > most) return undefined;
    for (const [index, raw] of written.entries()) {
      for (const shown of plainText(raw.slice(0, 4 * LONGEST_LINE).replace(/\r+$/, "")).split(
        "\n",
      )) {
        lines.push(shown.slice(0, LONGEST_LINE));
        places.push({ line: line ?? index + 1, t });
      }
    }
  }
  return lines.length > most ? undefined : { lines, places };
}

/** A page with each line cut into the pieces that `cut` gives. */
export function recut(
  { lines, places }: Page,
  cut: (line: string, index: number) => string[],
): Page {
  const pieces = lines.map(cut);
  return {
    lines: pieces.flat(),
    places: pieces.flatMap((its, index) => its.map(() => places[index] as Place)),
  };
}
