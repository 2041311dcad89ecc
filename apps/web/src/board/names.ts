import { plural, t } from "@lingui/core/macro";
import { type Picture, type Position, PUZZLE_COLOURS, pictureOf, type Size } from "@pelman/core";
import type { Look } from "./looks.ts";

/** A symbol as it is said aloud: `red donut`, not `red-donut`. */
export function nameOf(symbol: string): string {
  const picture = pictureOf(symbol);
  if (!picture) return symbol;
  const colour = colourName(picture.colour);
  switch (picture.shape) {
    case "donut":
      return t({
        message: `${colour} donut`,
        comment: "A ring on a card. One form of each colour's name serves all five shapes.",
      });
    case "square":
      return t`${colour} square`;
    case "diamond":
      return t`${colour} diamond`;
    case "lines":
      return t`${colour} lines`;
    case "oval":
      return t`${colour} oval`;
  }
}

function colourName(colour: Picture["colour"]): string {
  const names = {
    red: () => t`red`,
    green: () => t`green`,
    blue: () => t`blue`,
    yellow: () => t`yellow`,
    orange: () => t({ message: "orange", context: "colour" }),
    purple: () => t`purple`,
    cyan: () => t`cyan`,
  };
  return names[colour]();
}

/** The letter that tells a picture's colour. No two colours share one, in any language. */
export function markOf(colour: Picture["colour"]): string {
  const colours = Object.keys(PUZZLE_COLOURS);
  const marks = t({
    message: "R G B Y O P C",
    comment:
      "Seven DIFFERENT single characters, with spaces between, that stand for red, green, blue, yellow, orange, purple and cyan.",
  }).split(" ");
  const distinct = new Set(marks).size === colours.length;
  return distinct ? (marks[colours.indexOf(colour)] as string) : colour.charAt(0).toUpperCase();
}

/** What a screen reader says of a board. */
export function describeBoard({ rows, cols }: Size): string {
  return t`Board of ${rows} by ${plural(cols, { one: "# card", other: "# cards" })}`;
}

/** What a screen reader says of a card. A covered one's name is never asked for. */
export function describeCard(
  { row, col }: Position,
  look: Look,
  name: (symbol: string) => string,
): string {
  if (look.state === "covered") return t`Row ${row}, column ${col}: covered`;
  const card = name(look.symbol);
  switch (look.state) {
    case "open":
      return t`Row ${row}, column ${col}: ${card}, open`;
    case "found":
      return t`Row ${row}, column ${col}: ${card}, found`;
    case "missed":
      return t`Row ${row}, column ${col}: ${card}, missed`;
    case "previewed":
      return t`Row ${row}, column ${col}: ${card}, on show`;
    case "closing":
      return t`Row ${row}, column ${col}: ${card}, closing`;
  }
}
