import { parsePosition, seededRandom } from "@pelman/core";

/** The sample's words. `{s}` is a symbol, `{n}` a count, and a final `\n` puts the answer below. */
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

/** Each mistake, and the rule that it breaks. */
export const FAULTS = {
  transposed: "shape",
  byColumns: "deal",
  otherSeed: "deal",
  hidesWrongCard: "reveal",
  mirrorsPicks: "reveal",
  countsOneMore: "count",
  countsOnAfterMiss: "count",
  neverCounts: "count",
  pairsOnly: "complete",
  singleGoesOn: "complete",
  neverCovers: "cover",
  coversFound: "cover",
  barsMissedCards: "cover",
  noRedraw: "redraw",
  repickCounts: "repick",
  repickMisses: "repick",
  winsEarly: "win",
  neverWins: "win",
  crashesOnMiss: "runs",
} as const;

export interface Student {
  words?: Partial<typeof SAMPLE_WORDS>;
  layout?: keyof typeof LAYOUTS;
  cover?: string;
  countFirst?: boolean;
  redrawsOnRefusal?: boolean;
  pauses?: boolean;
  clears?: boolean;
  /** Printed after each pick is read, and after each board. `{r}` and `{c}` count from 0. */
  debug?: { onPick?: string; onBoard?: string; onRow?: string };
  faults?: (keyof typeof FAULTS)[];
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

/** A first-year solution with its own rules, written apart from the engine, and run on `typed`. */
export function runStudent(student: Student, session: Session) {
  const { layout = "sample", cover = ".", debug = {}, faults = [] } = student;
  const words = { ...SAMPLE_WORDS, ...student.words };
  const has = (fault: keyof typeof FAULTS) => faults.includes(fault);
  const [height, width] = has("transposed")
    ? [session.cols, session.rows]
    : [session.rows, session.cols];
  const random = seededRandom(has("otherSeed") ? `${session.seed}7` : session.seed);
  const draws = Array.from(
    { length: height * width },
    () => session.symbols[random.below(session.symbols.length)],
  );
  const cards = draws.map((card, at) =>
    has("byColumns") ? draws[(at % width) * height + Math.floor(at / width)] : card,
  );

  const run = {
    log: "",
    stdout: "",
    input: "",
    picks: 0,
    won: false,
    end: "waiting" as string,
    outputs: [] as string[],
  };
  let output = "";
  let [last, open, extra] = [0, [] as number[], 0];
  const up = new Set<number>();
  const barred = new Set<number>();
  const symbol = () => cards[open[0]];
  const copies = () =>
    has("pairsOnly")
      ? Math.min(2, cards.filter((card) => card === symbol()).length)
      : cards.filter((card) => card === symbol()).length;
  let drift = 0;
  const remaining = () => copies() - open.length - extra;
  const fill = (text: string) =>
    text
      .replaceAll("{s}", symbol())
      .replaceAll(
        "{n}",
        has("neverCounts") ? "some" : String(remaining() + drift + Number(has("countsOneMore"))),
      )
      .replaceAll("{r}", String(Math.floor(last / width)))
      .replaceAll("{c}", String(last % width))
      .replaceAll("{p}", String(run.picks));
  const write = (text: string) => {
    run.log += text;
    run.stdout += text;
    output += text;
  };
  const say = (text?: string) => text && write(`${fill(text)}\n`);
  const ask = (prompt: string, answer: string) => {
    write(fill(prompt));
    run.log += `${answer}\n`;
    run.input += `${answer}\n`;
  };
  const draw = () => {
    if (student.clears) write("\x1b[H\x1b[2J");
    const grid = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, col) =>
        up.has(row * width + col) ? cards[row * width + col] : cover,
      ),
    );
    for (const line of LAYOUTS[layout](grid)) {
      write(`${line}\n`);
      say(debug.onRow);
    }
    say(debug.onBoard);
  };
  const miss = (cell: number) => {
    say(words.miss);
    if (!has("hidesWrongCard")) up.add(cell);
    draw();
    say(words.again);
    if (student.pauses) ask("Press Enter to go on...", "");
    if (has("coversFound")) up.clear();
    for (const other of has("neverCovers") ? [cell] : [...open, cell]) up.delete(other);
    if (has("barsMissedCards")) barred.add(open[0]);
    if (has("countsOnAfterMiss")) drift = -1;
    [open, extra] = [[], 0];
    if (!has("noRedraw")) draw();
  };
  const turn = (cell: number) => {
    up.add(cell);
    open.push(cell);
    const over = remaining() <= 0 && !(has("singleGoesOn") && open.length === 1);
    if (over) say(words.found);
    else if (student.countFirst) say(words.count);
    draw();
    if (over) [open, extra] = [[], 0];
    else if (!student.countFirst) say(words.count);
  };

  const answers = [session.rows, session.cols, session.seed];
  if (words.setup.length === 1) ask(words.setup[0], answers.join(", "));
  else words.setup.forEach((prompt, index) => void ask(prompt, String(answers[index])));
  ask(words.file, session.file ?? "symbols.sym");
  output = "";
  draw();
  for (let index = 0; run.end === "waiting"; index++) {
    const typed = session.typed[index];
    const prompt = open.length > 0 ? words.next : words.first;
    if (typed === undefined) {
      write(fill(prompt));
      break;
    }
    ask(prompt, typed);
    run.outputs.push(output);
    output = "";
    const { row = 0, col = 0 } = parsePosition(typed) ?? {};
    const onBoard = row >= 1 && row <= height && col >= 1 && col <= width;
    const mirrored = has("mirrorsPicks") && height === width;
    const cell = mirrored ? (col - 1) * width + row - 1 : (row - 1) * width + col - 1;
    if (onBoard) last = cell;
    if (onBoard) say(debug.onPick);
    if (onBoard && up.has(cell) && open.length > 0 && has("repickMisses")) miss(open[0]);
    else if (!onBoard || up.has(cell) || barred.has(cell)) {
      if (onBoard && open.includes(cell) && has("repickCounts")) extra++;
      else say(words.refused);
      if (student.redrawsOnRefusal) draw();
      if (open.length > 0 && has("repickCounts")) say(words.count);
    } else if (open.length > 0 && cards[cell] !== symbol()) {
      run.picks++;
      if (has("crashesOnMiss")) run.end = "crashed";
      else miss(cell);
    } else {
      run.picks++;
      turn(cell);
    }
    const goal = has("winsEarly") ? cards.length / 2 : cards.length;
    if (run.end === "crashed") write(TRACEBACK);
    else if (open.length === 0 && up.size >= goal && !has("neverWins")) {
      say(words.win);
      run.won = true;
      run.end = "exited";
    }
  }
  run.outputs.push(output);
  return run;
}
