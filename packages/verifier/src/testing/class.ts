import { checkSetup, deal, formatPosition, Game, positionOf, unwrap } from "@pelman/core";
import fc from "fast-check";
import { LAYOUTS, SAMPLE_WORDS, type Session, type Student } from "./student.ts";

const oneOf = <T>(...values: T[]) => fc.constantFrom(...values);
const maybe = (...values: string[]) => fc.option(oneOf(...values), { nil: undefined, freq: 2 });

/** Prompts for a pick, with a line for the count where the prompt does not give it. */
const PROMPTS = [
  { first: SAMPLE_WORDS.first, next: SAMPLE_WORDS.next, count: "" },
  { first: "Your move (like 1 1)> ", next: "Need {s}. {n} left> ", count: "" },
  { first: "Zeile und Spalte? ", next: "Zeile und Spalte? ", count: "Noch {n} von {s}" },
  { first: "位置を入力：", next: "{s}はあと{n}枚です：", count: "" },
  { first: "", next: "", count: "{n} remaining" },
  { first: "> ", next: "> ", count: "Remaining: {n}" },
  { first: "Pick {p}, row 1-9 and column 1-9:\n", next: "Pick {p}, {n} more to go:\n", count: "" },
  { first: "Type a position, such as 1 1\n", next: "Type a position, such as 1 1\n", count: "{n}" },
  { first: "enter postion to guess ", next: "match {s}, remaining {n} ", count: "" },
  { first: "Card: ", next: "Card: ", count: "{s}: found {u}, total {t}" },
  { first: "Guess:", next: "Guess another {s}, left: {n}", count: "" },
];

const words = fc
  .record({
    prompts: oneOf(...PROMPTS),
    setup: oneOf(
      SAMPLE_WORDS.setup,
      ["Size and seed (3 numbers): "],
      ["Filas, columnas, semilla\n"],
      [""],
      ["Rows: ", "Columns: ", "Seed: "],
      ["Zeilen? ", "Spalten? ", "Startwert? "],
    ),
    file: oneOf(SAMPLE_WORDS.file, "Symbols from?", "Archivo:\n", ""),
    found: oneOf(SAMPLE_WORDS.found, "", "Got every {s}!", "Found {s}", "Congratulations!"),
    miss: oneOf(SAMPLE_WORDS.miss, "", "Nope.", "Wrong card"),
    again: oneOf(SAMPLE_WORDS.again, "", "Go again"),
    refused: oneOf(SAMPLE_WORDS.refused, "", "No", "Error 2: pick between 1 and 9"),
    win: oneOf(SAMPLE_WORDS.win, "", "YOU WON", "Fertig in {p} Zügen"),
  })
  .map(({ prompts, ...rest }) => ({ ...prompts, ...rest }));

/** Programs that keep every rule, and differ in all else. */
export const students: fc.Arbitrary<Student> = fc.record({
  words,
  layout: oneOf(...(Object.keys(LAYOUTS) as (keyof typeof LAYOUTS)[])),
  cover: oneOf(".", ".", "*", "#", "_", "?", "■"),
  countFirst: fc.boolean(),
  redrawsOnRefusal: fc.boolean(),
  pauses: fc.boolean(),
  clears: fc.boolean(),
  joinsMessages: oneOf(false, false, false, true),
  debug: fc.record({
    onPick: maybe(
      "DEBUG {r} {c}",
      "{r} {c}",
      "row={r} col={c}",
      "[{r}, {c}]",
      "You chose {r}, {c}",
    ),
    onBoard: maybe("picks so far: {p}", "{'A': 5, 'B': 1}", "last {r} {c}", "True"),
    onRow: fc.oneof(
      { weight: 6, arbitrary: fc.constant(undefined) },
      { weight: 1, arbitrary: oneOf("drew a row", "row done {r} {c}") },
    ),
  }),
});

const SYMBOLS = [
  [..."ABCD"],
  [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
  [..."xy"],
  ["cat", "dog", "emu"],
  ["🍎", "🍇", "❤️"],
];

/** A set-up, and lines to type: right picks and wrong ones, re-picks, and nonsense. */
export function sessions(
  least = 1,
  moves = ["right", "right", "right", "any", "any", "9 9", "what"],
) {
  return fc
    .record({
      rows: fc.integer({ min: least, max: 5 }),
      cols: fc.integer({ min: 2, max: 5 }),
      seed: fc.nat(9999).map(String),
      symbols: oneOf(...SYMBOLS),
      moves: fc.array(fc.tuple(oneOf(...moves), fc.nat(24)), {
        minLength: 1,
        maxLength: 30,
        size: "max",
      }),
      finish: fc.boolean(),
    })
    .map(({ moves, finish, ...setup }): Session => {
      const board = deal(unwrap(checkSetup({ deal: "pymatch", ...setup })));
      const game = new Game(board);
      const cells = [...board.cards.keys()];
      const typed: string[] = [];
      for (let index = 0; !game.won && (finish || index < moves.length); index++) {
        const [move, aim] = moves[index] ?? ["right", 0];
        const right = cells.filter(
          (cell) =>
            !game.symbolAt(cell) &&
            (game.round?.symbol ?? board.symbols[board.cards[cell]]) ===
              board.symbols[board.cards[cell]],
        );
        const cell = move === "right" ? right[aim % right.length] : aim % cells.length;
        const picks = move === "right" || move === "any";
        if (picks) game.pick(cell);
        typed.push(picks ? formatPosition(positionOf(board, cell)) : move);
      }
      return { ...setup, typed };
    });
}

const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");

/** The ways in which people save what a terminal showed. */
export const SAVERS = {
  plain: (log: string) => log,
  windows: (log: string) => Buffer.from(`\ufeff${log.replaceAll("\n", "\r\n")}`),
  oldMac: (log: string) => log.replaceAll("\n", "\r"),
  utf16,
  utf16be: (log: string) => utf16(log).swap16(),
  word: (log: string) =>
    `Project 2\n\n${log.replace(/^/gm, "    ").replaceAll(" ", "\u00a0").replaceAll("\n", "\n\n")}`,
  markdown: (log: string) =>
    `# Test 1\n\nA board of 3 by 3:\n\n\`\`\`\n$ python3 py_match.py\n${log}\n\`\`\`\nIt works.\n`,
  script: (log: string) =>
    `Script started on Fr 25 Dez 2026 10:16:37\n${log.replaceAll("\n", "x\b\x1b[K\r\n")}`,
  cast: (log: string) =>
    [
      { version: 2, width: 80, height: 24 },
      ...(log.match(/.{1,17}/gsu) ?? []).map((text, at) => [
        at / 10,
        "o",
        text.replaceAll("\n", "\r\n"),
      ]),
    ]
      .map((line) => JSON.stringify(line))
      .join("\n"),
};

export const savers = oneOf(...(Object.keys(SAVERS) as (keyof typeof SAVERS)[]));
