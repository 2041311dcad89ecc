import { parsePosition, seededRandom } from "@pelman/core";
import { memo } from "../memo.ts";

/** The sample's words. `{s}` is a symbol, `{n}` a count, `{u}` of `{t}` are up, and a final `\n` puts the answer below. */
export const SAMPLE_WORDS = {
  setup: ["Enter Row, Col, Seed: "],
  file: "What is the symbol file name? ",
  first: "Enter position to guess: ",
  next: "Enter position to guess that matches {s}, there are {n} remaining:\n",
  count: "",
  found: "You have found all of the {s}",
  miss: "No match this time:",
  again: "Try again!",
  refused: "That card is already face up.",
  win: "Congratulations, you win!",
};

type Grid = string[][];
const rows = (draw: (cells: string[], row: number) => string) => (grid: Grid) => grid.map(draw);
const list = (cells: string[]) => `[${cells.map((cell) => `'${cell}'`).join(", ")}]`;
const labels = (grid: Grid, from: number) => grid[0].map((_, col) => col + from);

export const LAYOUTS = {
  sample: rows((cells) => cells.join(" ")),
  trailing: rows((cells) => `${cells.join(" ")} `),
  double: rows((cells) => cells.join("  ")),
  tabs: rows((cells) => cells.join("\t")),
  padded: rows((cells) => cells.map((cell) => cell.padStart(5)).join("")),
  fused: rows((cells) => cells.join("")),
  bars: rows((cells) => `| ${cells.join(" | ")} |`),
  tight: rows((cells) => cells.join("|")),
  commas: rows((cells) => cells.join(", ")),
  dashes: rows((cells) => cells.join("-")),
  boxes: rows((cells) => cells.map((cell) => `[${cell}]`).join("")),
  lists: rows(list),
  nested: (grid: Grid) => [`[${grid.map(list).join(", ")}]`],
  spaced: rows((cells) => `${cells.join(" ")}\n`),
  named: rows((cells, row) => `Row ${row + 1}: ${cells.join(" ")}`),
  labelled: (grid: Grid) => [
    `  ${labels(grid, 1).join(" ")}`,
    ...grid.map((cells, row) => `${row + 1} ${cells.join(" ")}`),
  ],
  ruled: (grid: Grid) => {
    const rule = `  +${grid[0].map(() => "---").join("+")}+`;
    const body = grid.flatMap((cells, row) => [`${row} | ${cells.join(" | ")} |`, rule]);
    return [`    ${labels(grid, 0).join("   ")}`, rule, ...body];
  },
};

/** Each mistake, and the rules that a teacher might fairly charge it to, the likeliest first. */
export const FAULTS = {
  transposed: ["shape"],
  byColumns: ["deal"],
  otherSeed: ["deal"],
  hidesWrongCard: ["reveal"],
  mirrorsPicks: ["reveal"],
  fromZero: ["reveal"],
  countsOneMore: ["count"],
  countsOnAfterMiss: ["count"],
  neverCounts: ["count"],
  pairsOnly: ["complete", "count"],
  singleGoesOn: ["complete"],
  neverCovers: ["cover"],
  neverCompares: ["cover"],
  coversFound: ["cover"],
  barsMissedCards: ["cover"],
  noRedraw: ["redraw"],
  repickCounts: ["repick"],
  repickMisses: ["repick"],
  repickStartsRound: ["repick"],
  winsEarly: ["win"],
  winsOnSquare: ["win"],
  neverWins: ["win"],
  crashesOnMiss: ["runs"],
  // One slip each, which breaks several rules.
  keepsMissedPicks: ["count", "complete"],
  countsOnSquare: ["runs", "count", "complete"],
} as const;

export type Slip = keyof typeof FAULTS;

export interface Student {
  words?: Partial<typeof SAMPLE_WORDS>;
  layout?: keyof typeof LAYOUTS;
  cover?: string;
  countFirst?: boolean;
  redrawsOnRefusal?: boolean;
  pauses?: boolean;
  clears?: boolean;
  /** The message for a miss has no line end, so the board's first row joins it. */
  joinsMessages?: boolean;
  /** Printed after each pick is read, and after each board. `{r}` and `{c}` count from 0. */
  debug?: { onPick?: string; onBoard?: string; onRow?: string };
  faults?: readonly Slip[];
}

export interface Session {
  rows: number;
  cols: number;
  seed: string;
  symbols: readonly string[];
  file?: string;
  typed: readonly string[];
}

export const TRACEBACK = `Traceback (most recent call last):
  File "py_match.py", line 40, in <module>
    board[row][col] = "."
IndexError: list index out of range
`;

/** What a run has come to. */
export class Run {
  /** What was written and is not yet taken. */
  output = "";
  /** Each board that differed from the one before it. */
  boards: string[] = [];
  picks = 0;
  end: "waiting" | "exited" | "crashed" = "waiting";
}

class Crashed extends Error {}

/** Text and the names of its placeholders, by turns. */
const partsOf = memo((text) => text.split(/\{([snutrcp])\}/));

/**
 * A first-year solution with its own rules, written apart from the engine. It yields whenever it
 * waits for a line, with what it is asking for.
 */
export function* studentProgram(
  student: Student,
  readSymbols: (file: string) => readonly string[],
  run: Run,
): Generator<"setup" | "file" | "pick" | "pause", void, string> {
  const { layout = "sample", cover = ".", debug = {}, faults = [] } = student;
  const words = { ...SAMPLE_WORDS, ...student.words };
  const has = (fault: Slip, when = true) => faults.includes(fault) && when;

  const answers: string[] = [];
  for (const prompt of words.setup) {
    run.output += prompt;
    answers.push(...(yield "setup").split(","));
  }
  if (answers.length !== 3 || answers.some((answer) => !/^ *[+-]?\w+$/.test(answer))) {
    run.end = "crashed";
    return;
  }
  run.output += words.file;
  const symbols = readSymbols(yield "file");
  const [rows, cols, seed] = [Number(answers[0]), Number(answers[1]), answers[2].trim()];
  const [height, width] = has("transposed", rows !== cols) ? [cols, rows] : [rows, cols];
  const random = seededRandom(has("otherSeed") ? `${seed}7` : seed);
  const draws = Array.from({ length: height * width }, () => symbols[random.below(symbols.length)]);
  const cards = draws.map((card, at) =>
    has("byColumns") ? draws[(at % width) * height + Math.floor(at / width)] : card,
  );

  const tops = Array.from({ length: height }, (_, row) => row * width);

  let [last, open, extra, drift] = [0, [] as number[], 0, 0];
  const up = new Set<number>();
  const barred = new Set<number>();
  const symbol = () => cards[open[0]];
  const copies = () => {
    if (has("countsOnSquare", height > width)) throw new Crashed();
    const within = (at: number) => !has("countsOnSquare", at % width >= height);
    const all = cards.filter((card, at) => card === symbol() && within(at)).length;
    return has("pairsOnly", all > 2) ? 2 : all;
  };
  const remaining = () => copies() - open.length - extra;
  const told = () => {
    if (has("neverCounts")) return "some";
    return String(
      remaining() + Number(has("countsOneMore")) - Number(has("countsOnAfterMiss", drift > 0)),
    );
  };
  const values: Record<string, () => unknown> = {
    s: symbol,
    n: told,
    u: () => open.length,
    t: () => Number(told()) + open.length || "some",
    r: () => Math.floor(last / width),
    c: () => last % width,
    p: () => run.picks,
  };
  const fill = (text: string) =>
    partsOf(text).reduce((line, part, at) => line + (at % 2 ? values[part]() : part));
  const say = (text?: string) => {
    if (text) run.output += `${fill(text)}\n`;
  };
  const draw = () => {
    if (student.clears) run.output += "\x1b[H\x1b[2J";
    const faces = cards.map((card, at) => (up.has(at) ? card : cover));
    const grid = tops.map((top) => faces.slice(top, top + width));
    const board = `${width}: ${faces.join()}`;
    if (run.boards.at(-1) !== board) run.boards.push(board);
    for (const line of LAYOUTS[layout](grid)) {
      run.output += `${line}\n`;
      say(debug.onRow);
    }
    say(debug.onBoard);
  };
  function* miss(cell: number): Generator<"pause", void, string> {
    if (has("crashesOnMiss")) throw new Crashed();
    run.output += student.joinsMessages && words.miss ? `${words.miss} ` : "";
    if (!student.joinsMessages) say(words.miss);
    if (!has("hidesWrongCard")) up.add(cell);
    draw();
    say(words.again);
    if (student.pauses) {
      run.output += "Press Enter to go on...";
      yield "pause";
    }
    if (
      has(
        "coversFound",
        [...up].some((other) => other !== cell && !open.includes(other)),
      )
    )
      up.clear();
    for (const other of has("neverCovers") ? [cell] : [...open, cell]) up.delete(other);
    if (faults.includes("barsMissedCards")) barred.add(open[0]);
    [open, extra, drift] = [[], has("keepsMissedPicks") ? extra + open.length : 0, 1];
    if (!has("noRedraw")) draw();
  }
  const turn = (cell: number) => {
    up.add(cell);
    open.push(cell);
    const over = remaining() <= 0 && !has("singleGoesOn", open.length === 1);
    if (over) say(words.found);
    else if (student.countFirst) say(words.count);
    draw();
    if (over) [open, extra] = [[], 0];
    else if (!student.countFirst) say(words.count);
  };
  function* pick(typed: string): Generator<"pause", void, string> {
    const position = parsePosition(typed) ?? { row: -1, col: -1 };
    const first = has("fromZero") ? 0 : 1;
    const [down, across] = [position.row - first, position.col - first];
    const [row, col] = has("mirrorsPicks", down !== across) ? [across, down] : [down, across];
    const onBoard = row >= 0 && row < height && col >= 0 && col < width;
    const cell = row * width + col;
    if (onBoard) last = cell;
    if (onBoard) say(debug.onPick);
    const isUp = onBoard && up.has(cell);
    if (has("repickMisses", isUp && open.length > 0)) yield* miss(open[0]);
    else if (has("repickStartsRound", isUp && open.length === 0)) {
      open = [cell];
      extra = copies() === 1 ? -1 : 0;
      draw();
      say(words.count);
    } else if (!onBoard || isUp || has("barsMissedCards", barred.has(cell))) {
      const counted = has("repickCounts", isUp && open.includes(cell));
      if (counted) extra++;
      say(words.refused);
      if (student.redrawsOnRefusal) draw();
      if (open.length > 0 && (counted || student.redrawsOnRefusal)) say(words.count);
    } else {
      run.picks++;
      const wrong = open.length > 0 && cards[cell] !== symbol();
      if (wrong && !has("neverCompares")) yield* miss(cell);
      else turn(cell);
    }
  }
  const isOver = () => {
    const all = up.size >= cards.length;
    if (open.length > 0 || has("neverWins", all)) return false;
    if (has("winsOnSquare", all !== up.size >= height * height)) return !all;
    return all || has("winsEarly", up.size >= cards.length / 2);
  };

  try {
    draw();
    do {
      run.output += fill(open.length > 0 ? words.next : words.first);
      yield* pick(yield "pick");
    } while (!isOver());
    say(words.win);
    run.end = "exited";
  } catch (error) {
    if (!(error instanceof Crashed)) throw error;
    run.end = "crashed";
  }
}

/** A student's program run on a session's lines: as a terminal shows it, and as a pipe has it. */
export function runStudent(student: Student, session: Session) {
  const { rows, cols, seed, symbols, file = "symbols.sym" } = session;
  const run = new Run();
  const apart = (student.words?.setup?.length ?? 1) > 1;
  const setup = apart ? [`${rows}`, `${cols}`, seed] : [`${rows}, ${cols}, ${seed}`];
  const lines = { setup, file: [file], pick: [...session.typed] };
  const program = studentProgram(student, () => symbols, run);
  const exchanges: { typed?: string; output: string; asked?: string }[] = [];
  let [log, input] = ["", ""];
  for (let typed: string | undefined, asked: string | undefined; ; ) {
    const { value } = program.next(typed);
    const output = run.output + (run.end === "crashed" ? TRACEBACK : "");
    exchanges.push({ typed, asked, output: run.output });
    run.output = "";
    log += output;
    asked = value || undefined;
    typed = value === "pause" ? "" : value ? lines[value].shift() : undefined;
    if (typed === undefined) break;
    log += `${typed}\n`;
    input += `${typed}\n`;
  }
  const stdout =
    exchanges.map(({ output }) => output).join("") + (run.end === "crashed" ? TRACEBACK : "");
  return { ...run, log, input, stdout, exchanges, won: run.end === "exited" };
}
