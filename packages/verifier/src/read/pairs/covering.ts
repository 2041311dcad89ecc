import { byGlyphs, byWords, type Field } from "./fields.ts";

/** A first turn has so many cards up. */
const MOST_UP = 2;
const FURTHEST = 2;

/**
 * Lines of a game's first turn, as they would be with its cards covered. Some programs draw their
 * board only while two cards are up.
 */
export function withCardsCovered(lines: readonly string[]): string[] {
  const rows = lines.map((line) => {
    const words = byWords(line)(line);
    return words.length === 1 ? byGlyphs(line).filter(({ text }) => text !== "") : words;
  });
  const covers = rows.map(commonestIn);
  return lines.map((line, index) => {
    // Rows with no labels are all alike while they are covered.
    const [next, further] = [lines[index + 1], lines[index + 2]];
    if (
      next !== undefined &&
      next === further &&
      framesOf(next) !== "" &&
      framesOf(next) === framesOf(line)
    )
      return next;
    const fields = rows[index] as Field[];
    const near = [...rows.keys()].filter(
      (other) =>
        other !== index &&
        Math.abs(other - index) <= FURTHEST &&
        rows[other]?.length === fields.length &&
        covers[other] !== undefined,
    );
    // Another row tells the cards from the labels. A board of one line is taken to have none.
    const [model = index] = near;
    const cover = covers[model];
    if (cover === undefined || (model === index && fields.length < 6)) return line;
    const up = fields.filter(
      ({ text }, at) => text !== cover && (model === index || rows[model]?.[at]?.text === cover),
    );
    if (up.length > MOST_UP) return line;
    return up.reduceRight(
      (text, { start, end }) => text.slice(0, start) + cover + text.slice(end),
      line,
    );
  });
}

function framesOf(line: string): string {
  return line.replace(/[\p{L}\d\s]/gu, "");
}

/** The text that more than half of some fields have. */
function commonestIn(fields: readonly Field[]): string | undefined {
  const isMost = ({ text }: Field): boolean =>
    2 * fields.filter((other) => other.text === text).length > fields.length;
  return fields.length > 2 && fields.length <= 100 ? fields.find(isMost)?.text : undefined;
}
