import { COVER, checkSize, type Size } from "@pelman/core";
import type { PyMatch } from "../assignment.ts";
import { isCovered, turnedUp } from "../grid.ts";
import { asciicastLines, isAsciicast } from "../input/asciicast.ts";
import { findSymbols, type SymbolOptions } from "../input/symbol-source.ts";
import { type Line, screenLines } from "../input/terminal.ts";
import type { Drawing, ObservedGame, Step } from "../observation.ts";
import { Queue } from "../queue.ts";
import { type Variant, variantOf } from "../variant.ts";
import { type Survey, survey } from "./board/board-layout.ts";
import { BoardReader, type Gap } from "./board/boards.ts";
import type { Layout } from "./board/row-layout.ts";
import { joinCoordinates } from "./coordinates.ts";
import { CRASH, endingOf, isFailure, readTraceback, type Traceback } from "./ending.ts";
import { logSteps, openStep } from "./log-steps.ts";
import { inUsualNotation } from "./notation.ts";
import { Prompts } from "./picks.ts";
import { pipedSteps } from "./piped-steps.ts";
import { Prose } from "./prose.ts";
import { baseName, type Start, StartFinder, SYMBOL_FILE } from "./setup.ts";
import { typedLines } from "./typed-input.ts";
import { asks } from "./typed-line.ts";

/** What a log is read with. */
export interface LogOptions extends SymbolOptions {
  /** The lines that were typed, for piped output that lacks them. */
  readonly input?: string;
}

/** What a log yields. A game's steps must be read before the next entry is. */
export type LogEntry =
  | { readonly kind: "game"; readonly game: ObservedGame }
  | { readonly kind: "note"; readonly note: string }
  /** Part of a game cannot be read without guessing. */
  | { readonly kind: "unreadable"; readonly reason: string; readonly line?: number }
  /** Why there is no game here. It matters only if there is none elsewhere. */
  | { readonly kind: "no-game"; readonly reason: string; readonly line?: number };

/** Layout and prompts are learnt from a game's beginning; the rest of it is only streamed. */
const SURVEYED_LINES = 60;
const STUDIED_GAPS = 400;
const LONGEST_TRACEBACK = 200;

/** The sentences that say why a log cannot be read. */
const WHY = {
  noGame:
    "No game was found: a log must show the rows, columns and seed being typed, then the boards.",
  noBoard: "A game is set up here, but no board that can be read follows.",
  noTypedLines:
    "The boards are there but the typed lines are not, as in piped output; give them with --input.",
  noPicks:
    "Cards turn up, but no pick is typed as a row and a column. For piped output, give the typed lines with --input.",
  noOpening:
    "This piped output does not begin with a covered board of the size that was typed, so its picks cannot be placed.",
  noSetUpInInput: "The input does not begin with rows, columns and a seed.",
  setUpRefused:
    "The program did not take the set-up in the form that was typed. Run it again with 3,3,1234 or 3 3 1234.",
  sizeInDoubt: "The rows, columns and seed cannot be told from the numbers around them.",
  digits: "With no prompts, picks cannot be told from rows of two digits.",
  powerShell:
    "This PowerShell transcript holds no game: Start-Transcript can lose a program's output. Copy the text from the window instead.",
} as const;

/** Finds the games in a console log. */
export class LogReader {
  readonly #lines: Queue<Line>;
  readonly #starts: StartFinder;
  readonly #options: LogOptions;
  readonly #assignment: PyMatch;
  readonly #variant: Variant | undefined;
  /** The start that ended the last game's lines, or else the traceback that did. */
  #next: Start | undefined;
  #traceback: Traceback | undefined;

  constructor(text: string, options: LogOptions, assignment: PyMatch) {
    this.#lines = new Queue(isAsciicast(text) ? asciicastLines(text) : screenLines(text));
    this.#starts = new StartFinder(this.#lines, assignment);
    this.#options = options;
    this.#assignment = assignment;
    this.#variant = variantOf(assignment);
  }

  *read(): Generator<LogEntry> {
    const head = this.#lines.head(SURVEYED_LINES);
    const { input } = this.#options;
    const isPiped = input !== undefined && !hasStart(head, input, this.#assignment);
    const typed = isPiped ? typedLines(input, this.#assignment) : undefined;
    if (isPiped && !typed) yield { kind: "no-game", reason: WHY.noSetUpInInput };
    let start = typed?.start;
    if (start) yield* this.#readGame(start, typed?.lines);
    while (this.#lines.peek()) {
      if (!this.#next) for (const _ of this.#linesOfGame(start));
      if (!this.#next) continue;
      start = this.#next;
      for (const _ of start.lines) this.#lines.take();
      yield* this.#readGame(start);
    }
    yield { kind: "no-game", reason: whyNoGame(head) };
  }

  /** The lines up to the next start, or a traceback. */
  *#linesOfGame(current?: Start): Generator<Line> {
    const lines = this.#lines;
    this.#next = undefined;
    this.#traceback = undefined;
    for (let line = lines.peek(); line; line = lines.peek()) {
      this.#next = this.#starts.next(current);
      if (this.#next) return;
      lines.take();
      const traceback = CRASH.exec(line.text);
      const text = traceback ? line.text.slice(0, traceback.index).trim() : line.text;
      if (text) yield traceback ? { ...line, text } : line;
      if (!traceback) continue;
      const rest = [{ ...line, text: line.text.slice(traceback.index) }];
      while (lines.peek() && rest.length < LONGEST_TRACEBACK && !this.#starts.next(current)) {
        rest.push(lines.take() as Line);
      }
      this.#traceback = readTraceback(rest);
      return;
    }
  }

  *#readGame(start: Start, typed?: Iterable<Line>): Generator<LogEntry> {
    const { rows, cols, seed } = start;
    const size = checkSize(start);
    const surveyed = SURVEYED_LINES + (size.ok ? Math.max(rows, cols) * 4 : 0);
    const written = new Queue(this.#linesOfGame(start));
    const variant = this.#variant;
    const joined = joinCoordinates(written, written.head(surveyed), this.#assignment.pick);
    const lines = new Queue(variant && !typed ? inUsualNotation(joined, variant, start) : joined);
    const head = lines.head(surveyed);
    const { source, note } = findSymbols(
      start.file ?? baseName(head[0]?.text ?? ""),
      this.#options,
    );
    if (note) yield { kind: "note", note };
    const symbols = new Set(source?.symbols);
    const layout = size.ok ? survey(head, start, symbols) : undefined;
    const reader = layout && new BoardReader(typed ? piped(layout, start) : layout, symbols);
    const gaps = new Queue(reader?.read(lines) ?? []);
    const studied = gaps.head(STUDIED_GAPS);
    const prose = new Prose(this.#assignment, reader?.symbols ?? symbols);
    const questions = start.lines.map((line) => prose.remarkOf(line));
    const game = { rows, cols, seed, source, questions, variant, oddity: () => reader?.oddity };
    // Numbers alone could be any program's.
    const meant = start.file !== undefined || start.lines.some(({ text }) => /seed/i.test(text));

    const drawsBoards = studied.some(({ board }) => board);
    if (!reader || !drawsBoards || !isUnderstood(start, studied, prose, layout.layout)) {
      for (const _ of gaps);
      for (const _ of lines);
      if (meant) yield this.#withoutBoard(start, game, studied);
      return;
    }
    const { size: drawn } = reader;
    const text = { gaps, prose, traceback: () => this.#traceback };
    if (typed) {
      const first = studied.find(({ board }) => board)?.board as Drawing;
      // With no typed lines to go by, a first board that was missed looks like a fault.
      const runOn = drawn.cols === cols && drawn.rows > rows;
      const sides =
        !runOn && [drawn.rows, drawn.cols].every((side) => side === rows || side === cols);
      if (!isCovered(first.grid) || !sides)
        yield { kind: "unreadable", reason: WHY.noOpening, line: first.line };
      else {
        const steps = pipedSteps(text, typed, drawn);
        yield { kind: "game", game: { ...game, drawn, steps, frail: symbols.size === 0 } };
      }
      for (const _ of gaps);
      return;
    }

    const prompts = new Prompts(studied, drawn, reader.symbols, this.#assignment);
    const picks = studied.flatMap((gap) => prompts.picksIn(gap).typed);
    const digits = cols === 2 && [...symbols].some((symbol) => /^\d+$/.test(symbol));
    let reason: string | undefined;
    if (digits && !head.some((line) => /\p{L}.*[:?>]/u.test(line.text))) reason = WHY.digits;
    else if (seed === undefined && (drawn.rows !== rows || drawn.cols !== cols))
      reason = WHY.sizeInDoubt;
    else if (picks.length === 0 && cardsTurnUp(studied)) reason = WHY.noPicks;
    if (reason || !(meant || picks.some(({ hit }) => hit))) {
      for (const _ of gaps);
      const line = studied.find(({ board }) => board)?.board?.line;
      if (reason && meant) yield { kind: "unreadable", reason, line };
      return;
    }
    for (let again = false; gaps.peek(); again = true) {
      const steps = logSteps(text, prompts);
      yield { kind: "game", game: { ...game, seed: again ? undefined : seed, drawn, steps } };
    }
  }

  /** A run that drew no whole board: it crashed, or the log stops there. */
  #withoutBoard(start: Start, game: Omit<ObservedGame, "steps">, gaps: readonly Gap[]): LogEntry {
    const traceback = this.#traceback;
    const size = checkSize(start);
    const line = start.lines[0]?.line;
    const opening = (rest: Partial<Step>): LogEntry => ({
      kind: "game",
      game: { ...game, steps: [{ ...openStep(""), ...rest }] },
    });
    if (!size.ok) {
      const plausible = Math.max(start.rows, start.cols) < 1e9;
      return { kind: "no-game", reason: plausible ? size.problem.message : WHY.noGame, line };
    }
    if (!isFailure(traceback)) {
      const part = gaps.at(-1)?.ragged;
      const row = part
        ? { quote: part.text, line: part.line }
        : { quote: "", line: gaps[0]?.board?.line };
      const grids = gaps.flatMap(({ board }) => (board ? [board.grid] : []));
      const begun = grids.every(isCovered) && (part !== undefined || grids.length > 0);
      if (begun) return opening({ fragment: row, ending: { kind: "cut" } });
      return { kind: "no-game", reason: WHY.noBoard, line };
    }
    const { error, message } = traceback.crash;
    if (
      /^(File|NoSuchFile|Permission|IsADirectory|OS|IO|Unicode)\w*(Error|Exception)/.test(error)
    ) {
      const reason = `The program could not read its symbol file (${error}: ${message}).`;
      return { kind: "no-game", reason, line: traceback.line };
    }
    // In C, that is also what comes of a symbol file that is not there.
    if (error === "Killed") return { kind: "no-game", reason: WHY.noBoard, line };
    if (traceback.parsing && start.lines.length === 1) {
      return { kind: "no-game", reason: WHY.setUpRefused, line };
    }
    return opening({
      ending: endingOf({ remarks: [], traceback, prompted: false, isRoutine: () => false }),
    });
  }
}

/** In piped output prompts run into rows, and nothing parts a board from one that is drawn again. */
function piped(layout: Survey, asked: Size): Survey {
  const repeated = layout.cols === asked.cols && layout.rows % asked.rows === 0;
  return { ...layout, prefixed: true, rows: repeated ? asked.rows : layout.rows };
}

/** Whether a log has the lines that set a game up, so that it needs no `--input`. */
function hasStart(head: readonly Line[], input: string, assignment: PyMatch): boolean {
  for (const own = new Queue(head); own.peek(); own.take()) {
    const file = new StartFinder(own, assignment).next()?.file;
    // Three counts and a row such as `cat.dog` pass for a set-up, but nobody typed that name.
    if (file && (SYMBOL_FILE.test(file) || input.includes(file))) return true;
  }
  return false;
}

/**
 * Whether a game's boards were read as the program meant them. A covered board of the right size
 * shows that. Any other may be cut short or misread, unless play goes on with it.
 */
function isUnderstood(
  asked: Size,
  gaps: readonly Gap[],
  prose: Prose,
  { cover, fused }: Layout,
): boolean {
  const boards = gaps.filter(({ board }) => board);
  const grid = boards[0]?.board?.grid ?? [];
  const [rows, cols] = [grid.length, grid[0]?.length ?? 0];
  const fits = rows === asked.rows && cols === asked.cols;
  // With nothing between its cells, one row may be any word with a full stop.
  const plain = cover === COVER && (!fused || rows > 1 || boards.length > 1);
  if (fits && (plain || isCovered(grid))) return true;
  const played = boards.some(
    ({ before, board }) => before && turnedUp(before, board?.grid ?? []).length === 1,
  );
  if (cover !== COVER) return played && (fits || isCovered(grid));
  const after = gaps.slice(1, 3).flatMap(({ text }) => text.slice(0, 10));
  const asksOn = after.some((line) =>
    prose.remarkOf(line).claims.some(({ topic }) => topic === "asks"),
  );
  const whole = cols !== asked.cols || asks(after.at(-1)?.text ?? "");
  return played || asksOn || (whole && rows > 1 && rows * cols >= asked.rows * asked.cols);
}

function cardsTurnUp(gaps: readonly Gap[]): boolean {
  const [first, ...rest] = gaps.flatMap(({ board }) => board ?? []);
  const broken = gaps.slice(0, -1).some(({ fragment }) => fragment);
  return broken || rest.some(({ grid }) => turnedUp(first?.grid, grid).length > 0);
}

function whyNoGame(head: readonly Line[]): string {
  const has = (pattern: RegExp): boolean => head.some(({ text }) => pattern.test(text.slice(-200)));
  if (has(/^\*{22}$/) && has(/PowerShell/)) return WHY.powerShell;
  return has(/^\W*\.\W*\.\W*$/) && has(/seed/i) ? WHY.noTypedLines : WHY.noGame;
}
