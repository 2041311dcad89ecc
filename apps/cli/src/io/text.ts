import stringWidth from "string-width";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const LEFT_TO_RIGHT_MARK = "\u200e";

/** A segmenter takes milliseconds to make, and most runs need none. */
const segmenters: Partial<Record<"grapheme" | "word", Intl.Segmenter>> = {};

function segments(text: string, granularity: "grapheme" | "word"): Intl.Segments {
  segmenters[granularity] ??= new Intl.Segmenter(undefined, { granularity });
  return segmenters[granularity].segment(text);
}

/** Whether a terminal that knows Arabic and Hebrew would turn some of this text round. */
export function runsRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/** Text that will not change places with its neighbours in a line, whichever way it runs. */
export function isolated(text: string): string {
  return runsRightToLeft(text) ? LEFT_TO_RIGHT_MARK + text + LEFT_TO_RIGHT_MARK : text;
}

/** Text with spaces after it, up to a number of columns. */
export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - stringWidth(text)));
}

/** The columns that the widest of these texts takes. */
export function widest(texts: Iterable<string>): number {
  let most = 0;
  for (const text of texts) most = Math.max(most, stringWidth(text));
  return most;
}

/** A line for each row, with its cells in columns. */
export function formatColumns(rows: readonly (readonly string[])[], between = "  "): string[] {
  const widths = rows[0]?.map((_, column) => widest(rows.map((row) => row[column] ?? ""))) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => padded(isolated(cell), widths[column] ?? 0))
      .join(between)
      .trimEnd(),
  );
}

/** Text cut to a width, with an ellipsis where it was cut. */
export function clip(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  let kept = "";
  for (const { segment } of segments(text, "grapheme")) {
    if (stringWidth(kept + segment) >= width) break;
    kept += segment;
  }
  return `${kept}…`;
}

/**
 * The pieces that a line may end after, each with its closing spaces. Chinese, Japanese and Thai have
 * no spaces, so one word that follows hard on another starts a piece too.
 */
export function wordsOf(text: string): string[] {
  const words: string[] = [];
  let afterWord = false;
  for (const { segment, isWordLike = false } of segments(text, "word")) {
    const last = words.at(-1);
    const breaks =
      last === undefined ||
      (last.endsWith(" ") && !segment.startsWith(" ")) ||
      (isWordLike && (afterWord || /\p{L}[-/，。、；：！？]$/u.test(last)));
    words.push(breaks ? segment : words.pop() + segment);
    afterWord = isWordLike;
  }
  return words;
}

/** Text in lines of at most a width. A word is broken only if it is wider, and a letter never. */
export function wrap(text: string, width: number): string[] {
  const fits = (line: string): boolean => stringWidth(line.trimEnd()) <= width;
  if (fits(text)) return [text];
  const pieces = wordsOf(text).flatMap((word) =>
    fits(word) ? word : Array.from(segments(word, "grapheme"), ({ segment }) => segment),
  );
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    lines.push(last !== undefined && fits(last + piece) ? lines.pop() + piece : piece);
  }
  return lines.map((line) => line.trimEnd());
}
