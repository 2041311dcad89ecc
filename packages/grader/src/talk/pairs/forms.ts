import { type Cell, positionOf } from "@pelman/core";
import { axesFrom, type BoardPattern, fillLines, formatPick, type Pairs } from "@pelman/verifier";
import type { Choice } from "../../plan/pairs/tactics.ts";

/** How a program takes a turn's cards. */
export interface Form {
  /** The lines for one card. Besides an assignment's placeholders, `{name}` is what covers the card. */
  readonly pick: readonly string[];
  readonly base: number;
  /** What stands between the two cards, if they go on one line. */
  readonly joint?: string;
}

/** What a form needs to know of a board. */
export type Shape = Pick<BoardPattern, "rows" | "cols" | "covers">;

/** The usual ways, the commonest first. Each also stands for its other base and order. */
const PICKS = [
  "{row}\n{col}",
  "{row} {col}",
  "{card}",
  "{row},{col}",
  "{row}{col}",
  "{LETTER}{row}",
  "{letter}{row}",
  "{row}, {col}",
  "{LETTER}\n{row}",
  "{letter}\n{row}",
  "{LETTER} {row}",
  "{letter} {row}",
  "{row}{LETTER}",
  "{row}{letter}",
  "{row}\n{LETTER}",
  "{row} {LETTER}",
  "{LETTER},{row}",
  "{LETTER}",
  "{letter}",
  "({row},{col})",
  "[{row},{col}]",
  "{row}-{col}",
  "{row}.{col}",
  "{row}x{col}",
  "{row};{col}",
];
const JOINED = [
  "{card}",
  "{row} {col}",
  "{LETTER}{row}",
  "{letter}{row}",
  "{row},{col}",
  "{row}{col}",
  "{LETTER}",
  "{letter}",
];
const JOINTS = [" ", ",", ", ", "-"];
const LETTERS = { row: "zz", col: "zz", card: "zz", letter: "zz", LETTER: "ZZ", name: "zz" };

/** A word to type before a position, as a program's help shows it. */
const COMMAND =
  /\b(flip|turn|open|pick|reveal|show|virar|abrir|voltear) +(?:[<[{(]|ROW|R\b|X\b|N\b|\d \d|row col|r c\b|x y\b)/;
const ROW = /\b(rows?|linhas?|filas?|rengl[oó]n|lignes?|zeile|reihe|riga|y)\b/i;
const COLUMN = /\b(col\w*|spalte|x)\b/i;
const TWO = /\b(two|both|duas|dois|dos|deux|zwei|due|2 (cards|positions|numbers))\b/i;

/** The forms to try, the assignment's first, and then the likeliest from what the screen shows. */
export function formsFor(
  assignment: Pairs,
  question: string,
  screen: string,
  board?: Shape,
): Form[] {
  const named = board && new Set(board.covers).size > 1;
  const verb = COMMAND.exec(screen)?.[1];
  const usual: Omit<Form, "base">[] = [
    ...(verb
      ? ["{row} {col}", "{card}", "{letter}{row}"].map((pick) => ({ pick: [`${verb} ${pick}`] }))
      : []),
    ...PICKS.map((pick) => ({ pick: pick.split("\n") })),
    ...(named ? [{ pick: ["{name}"] }] : []),
    ...["{letter}{row}", "{LETTER}{row}", "{row}{col}"].map((pick) => ({
      pick: [pick],
      joint: "",
    })),
    ...JOINTS.flatMap((joint, index) =>
      JOINED.slice(0, index === 0 ? undefined : 4).map((pick) => ({ pick: [pick], joint })),
    ),
  ];
  const axes = Number(ROW.test(question)) + Number(COLUMN.test(question));
  const lettered =
    /\b[A-Da-d] ?\d\b|\b\d ?[A-D]\b|^\W*[Aa]\W+[Bb]\b|^\W*[Aa]\W.*\n(.*\n){0,2}\W*[Bb]\W/m.test(
      screen,
    );
  const cards = board?.covers.length ?? 0;
  const last = new RegExp(`\\b(${cards}|${cards - 1})\\b`);
  const numbered = board?.rows === 1 || Boolean(named) || (cards > 4 && last.test(question));
  const likelihood = ({ pick, joint }: Omit<Form, "base">): number => {
    const text = pick.join("\n");
    const byCard = !isByPosition({ pick });
    const signs = [
      (pick.length === 2) === (axes === 1),
      byCard === numbered,

      !/[([.;-]|\}x/.test(text) && !/[,-]/.test(joint ?? ""),
      !byCard || axes === 0,
      /letter/i.test(text) === lettered,
      text.includes(",") ===
        /\b(\d|x|r|row|fila|linha), ?(\d|y|c|col)|comma|v[ií]rgul|coma\b/i.test(question),
      (joint !== undefined) === TWO.test(question),
    ];
    return signs.filter(Boolean).length - (board?.rows === 1 && !byCard ? signs.length : 0);
  };
  const ranked = usual.sort((a, b) => likelihood(b) - likelihood(a));
  const joint = /\{first\}(.*)\{second\}/.exec(assignment.turn?.join("\n") ?? "")?.[1];
  const given = assignment.pick
    ? [{ pick: assignment.pick, joint }]
    : joint !== undefined
      ? JOINED.map((pick) => ({ pick: [pick], joint }))
      : [];
  return [...given, ...ranked].map((form) => ({ ...form, base: assignment.base ?? 1 }));
}

/** Whether a form gives a row and a column, and not a card's own number or name. */
export function isByPosition({ pick }: Pick<Form, "pick">): boolean {
  return /\{(row|col)\}/.test(pick.join());
}

/** A form, and the same with the other base, with row and column exchanged, or both. */
export function variantsOf(form: Form): Form[] {
  const swapped = fillLines(form.pick, { row: "{col}", col: "{row}" });
  const picks = swapped.join() === form.pick.join() ? [form.pick] : [form.pick, swapped];
  const numbered = /\{(row|col|card)\}/.test(form.pick.join());
  const bases = numbered ? [form.base, form.base === 0 ? 1 : 0] : [form.base];
  return picks.flatMap((pick) => bases.map((base) => ({ ...form, pick, base })));
}

/** The lines that pick a card, or both cards of a turn. */
export function linesFor(form: Form, board: Shape, choices: readonly Choice[]): string[] {
  const lines = choices.map((choice) => linesForCard(form, board, choice));
  return form.joint === undefined ? lines.flat() : [lines.flat().join(form.joint)];
}

/** The card that a form means by what another form types for `cell`. */
export function sameCard(cell: Cell, typedIn: Form, meantIn: Form, board: Shape): Cell {
  const typed = linesFor(typedIn, board, [cell]).join();
  return board.covers.findIndex((_, other) => linesFor(meantIn, board, [other]).join() === typed);
}

function linesForCard({ pick, base }: Form, board: Shape, choice: Choice): string[] {
  if (choice === "letters") return fillLines(pick, LETTERS);
  const { rows, cols, covers } = board;
  const beyond = choice === "negative" ? -1 - base : Math.max(rows, cols, 9 - base);
  const card =
    typeof choice === "number" ? choice : choice === "negative" ? beyond : covers.length + 9;
  const place =
    typeof choice === "number" ? positionOf(board, choice) : { row: beyond + 1, col: beyond + 1 };
  // Cards that are numbered or lettered straight through lie as if in one row.
  const position = isByPosition({ pick }) ? place : { row: 1, col: card + 1 };
  const lines = formatPick(pick, axesFrom(base), board, position);
  return fillLines(lines, { name: covers[card] ?? card + base });
}
