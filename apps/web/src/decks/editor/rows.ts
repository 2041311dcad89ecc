import type { DeckDraft, DeckFace } from "@pelman/deck";
import { isBlank, sidesOf } from "../finished.ts";

/** A deck's groups, as the editor shows them. A row of one card is twins. */
export type Rows = DeckDraft["groups"];

/** One of those groups. */
export type Row = Rows[number];

/** Where a card is, counted from 0. */
export interface Place {
  readonly row: number;
  readonly side: number;
}

/** What a deck starts as. */
export const FIRST_ROWS: Rows = [0, 1, 2].map(() => [{}, {}]);

/** Whether nothing has been put in a row. */
export function isUntouched(row: Row): boolean {
  return row.every((face) => isBlank(face) && !face.description?.trim());
}

/** The language in which a side is spoken, if it is. */
export function voiceOf(rows: Rows, side: number): string | undefined {
  return rows.find((row) => row[side]?.speak)?.[side]?.speak;
}

/** Has every card on a side spoken in a language, or in none. */
export function withVoice(rows: Rows, side: number, speak: string | undefined): Rows {
  return rows.map((row) => row.map((face, at) => (at === side ? { ...face, speak } : face)));
}

/** Changes parts of a card. */
export function withFace(rows: Rows, { row, side }: Place, parts: DeckFace): Rows {
  const faces = rows[row];
  if (!faces?.[side]) return rows;
  const face = { ...faces[side], ...parts, speak: faces[side].speak ?? voiceOf(rows, side) };
  return rows.with(row, faces.with(side, face));
}

/** Adds an empty row, which will have this index. */
export function withNewRow(rows: Rows, index: number): Rows {
  return rows.toSpliced(index, 0, blankRow(rows));
}

/** Deletes a row. The last one is emptied, so that there is somewhere to type. */
export function withoutRow(rows: Rows, index: number): Rows {
  return rows.length > 1 ? rows.toSpliced(index, 1) : [blankRow(rows)];
}

/** Moves a row, so that it has the index `to`. */
export function withRowMoved(rows: Rows, from: number, to: number): Rows {
  const row = rows[from];
  return row && from !== to ? rows.toSpliced(from, 1).toSpliced(to, 0, row) : rows;
}

/** Makes a row twins of its one filled card, or gives twins the cards that the other rows have. */
export function withTwins(rows: Rows, index: number, twins: boolean): Rows {
  const row = rows[index] ?? [];
  const changed = twins
    ? [{ ...row.find((face) => !isUntouched([face])), speak: voiceOf(rows, 0) }]
    : padded(row, blankRow(rows, Math.max(sidesOf(rows), 2)));
  return rows.with(index, changed);
}

/** Gives each row one more card. Twins among pairs stay twins. */
export function withNewSide(rows: Rows): Rows {
  const sides = sidesOf(rows);
  return rows.map((row) => (row.length === sides ? [...row, {}] : row));
}

/** Takes one card from each row but the twins. */
export function withoutSide(rows: Rows, side: number): Rows {
  const narrowed = rows.map((row) => (row.length > 1 ? row.toSpliced(side, 1) : row));
  // Twins are on the first side, and are spoken as whichever side takes its place.
  return side === 0 ? withVoice(narrowed, 0, voiceOf(rows, 1)) : narrowed;
}

/** Writes texts down a side, as a spreadsheet pastes a column. It adds rows as it needs them. */
export function withColumn(rows: Rows, { row, side }: Place, texts: readonly string[]): Rows {
  const blank = blankRow(rows);
  const length = Math.max(rows.length, row + texts.length);
  return Array.from({ length }, (_, index) => {
    const [faces, text] = [rows[index] ?? blank, texts[index - row]];
    if (text === undefined) return faces;
    const wide = side < faces.length ? faces : padded(faces, blank);
    return wide.with(side, { ...blank[side], ...wide[side], text });
  });
}

/** Adds rows after the last that has anything in it. All but twins get as many cards as the widest. */
export function withRows(rows: Rows, added: Rows): Rows {
  const kept = rows.slice(0, rows.findLastIndex((row) => !isUntouched(row)) + 1);
  const blank = blankRow(rows, sidesOf([...kept, ...added]));
  const spoken = added.map((row) =>
    row.map((face, side) => ({ ...face, speak: face.speak ?? blank[side]?.speak })),
  );
  return [...kept, ...spoken].map((row) => (row.length > 1 ? padded(row, blank) : row));
}

/** The first card from this row on, and then from the top, that has some words in it. */
export function findWords(rows: Rows, words: string, from: number): Place | undefined {
  const plain = (text = ""): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const wanted = plain(words.trim());
  for (let step = 0; step < rows.length; step++) {
    const row = (from + step) % rows.length;
    const side = (rows[row] as Row).findIndex(({ text, description }) =>
      [text, description].some((part) => plain(part).includes(wanted)),
    );
    if (side >= 0) return { row, side };
  }
  return undefined;
}

function blankRow(rows: Rows, length = sidesOf(rows)): Row {
  return Array.from({ length }, (_, side) => ({ speak: voiceOf(rows, side) }));
}

function padded(row: Row, blank: Row): Row {
  return row.length < blank.length ? [...row, ...blank.slice(row.length)] : row;
}
