import type { Size } from "@pelman/core";
import type { Line } from "../input/terminal.ts";
import { parsePick, type Variant } from "../variant.ts";
import { fillingOf, tellingLines } from "./template.ts";

/** What may stand before a pick. A board's row has no words. */
const PROMPT = /^[>?\s]*$|\p{L}{2}/u;

/**
 * A variant's lines, with whatever may be a pick put as a row and a column from 1, which is all that
 * the other readers know. Each keeps what was `written`.
 */
export function* inUsualNotation(
  lines: Iterable<Line>,
  variant: Variant,
  size: Size,
): Generator<Line> {
  const filling = fillingOf(tellingLines(variant.pick).join(" "));
  for (const line of lines) {
    const { text } = line;
    const { typed = text, values } = filling(text) ?? {};
    const prompt = text.slice(0, text.length - typed.length);
    if (!values || !PROMPT.test(prompt)) {
      yield line;
      continue;
    }
    const { row, col } = parsePick(variant, size, values);
    const usual = `${prompt}${row}${typed.includes(",") ? "," : " "}${col}`;
    yield { ...line, text: usual, written: { text, typed } };
  }
}

/** The typed lines of piped input, with those of each pick made one. */
export function* joinPicks(lines: Iterable<Line>, { pick }: Variant): Generator<Line> {
  const template = pick.filter((line) => line.trim() !== "");
  let held: Line[] = [];
  for (const line of lines) {
    if (held.push(line) < template.length) continue;
    const telling = held.filter((_, index) =>
      tellingLines(template).includes(template[index] as string),
    );
    yield { ...line, text: telling.map(({ text }) => text).join(" ") };
    held = [];
  }
}
