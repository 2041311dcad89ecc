import { checkSize, parseSetupAnswer } from "@pelman/core";
import { findSymbols } from "../deal/symbol-source.ts";
import { asciicastLines, isAsciicast } from "../input/asciicast.ts";
import { screenLines } from "../input/terminal.ts";
import { judgePlay, unknownDeal } from "../judge/game.ts";
import type { Line, ShownStep } from "../observation.ts";
import { Queue } from "../queue.ts";
import type { Reels } from "../replay/kept-games.ts";
import type { Ledger } from "../result/ledger.ts";
import type { VerifyOptions } from "../result/verification.ts";
import { survey } from "./board/board-layout.ts";
import { BoardReader } from "./board/boards.ts";
import { joinCoordinates } from "./coordinates.ts";
import { type Crash, isFailure, readCrash, TRACEBACK } from "./ending.ts";
import { logSteps } from "./log-steps.ts";
import { Prompts } from "./picks.ts";
import { pipedSteps } from "./piped-steps.ts";
import { baseName, type Start, StartFinder } from "./setup.ts";

/** Layout and prompts are learnt from a game's beginning; the rest of it is only streamed. */
const SURVEYED_LINES = 60;
const STUDIED_GAPS = 400;
const LONGEST_TRACEBACK = 200;

const NO_TYPED_LINES =
  "The boards are there but the typed lines are not, as in piped output; give them with --input.";

/** Finds the games in a console log, and has each judged. */
export class LogReader {
  readonly #lines: Queue<Line>;
  readonly #starts: StartFinder;
  readonly #options: VerifyOptions;
  readonly #ledger: Ledger;
  readonly #reels: Reels | undefined;
  /** The start that ended the last game's lines, or else the traceback that did. */
  #next: Start | undefined;
  #crash: Crash | undefined;
  /** Why a start led to no game. */
  #excuse: { reason: string; line?: number } | undefined;

  constructor(text: string, options: VerifyOptions, ledger: Ledger, reels?: Reels) {
    this.#lines = new Queue(isAsciicast(text) ? asciicastLines(text) : screenLines(text));
    this.#starts = new StartFinder(this.#lines);
    this.#options = options;
    this.#ledger = ledger;
    this.#reels = reels;
  }

  read(): void {
    const head = this.#lines.head(SURVEYED_LINES);
    const typed = this.#typedLines(head);
    let start = typed?.start;
    if (start) this.#readGame(start, typed?.lines);
    while (this.#lines.peek()) {
      if (!this.#next) for (const _ of this.#linesOfGame(start));
      if (!this.#next) continue;
      start = this.#next;
      for (const _ of start.lines) this.#lines.take();
      this.#readGame(start);
    }
    if (this.#ledger.games > 0) return;
    this.#ledger.giveUp(this.#excuse?.reason ?? whyNoGame(head), this.#excuse?.line);
  }

  /** The lines of `--input`, unless the log has typed lines of its own. */
  #typedLines(head: readonly Line[]): { start: Start; lines: Queue<Line> } | undefined {
    const { input } = this.#options;
    if (input === undefined) return undefined;
    for (const own = new Queue(head); own.peek(); own.take()) {
      if (new StartFinder(own).next()?.file) return undefined;
    }
    const lines = new Queue(screenLines(input));
    const texts = lines.head(4).map(({ text }) => text);
    for (const length of [1, 2, 3]) {
      const answer = parseSetupAnswer(texts.slice(0, length).join(" "));
      if (!answer.ok) continue;
      for (let taken = 0; taken <= length; taken++) lines.take();
      const file = baseName(texts[length] ?? "");
      return { start: { ...answer.value, file, manner: "piped", lines: [] }, lines };
    }
    this.#excuse = { reason: "The input does not begin with rows, columns and a seed." };
    return undefined;
  }

  /** The lines up to the next start, or a traceback. */
  *#linesOfGame(current?: Start): Generator<Line> {
    const lines = this.#lines;
    this.#next = undefined;
    this.#crash = undefined;
    for (let line = lines.peek(); line; line = lines.peek()) {
      this.#next = this.#starts.next(current);
      if (this.#next) return;
      lines.take();
      const traceback = TRACEBACK.exec(line.text);
      const text = traceback ? line.text.slice(0, traceback.index).trim() : line.text;
      if (text) yield traceback ? { ...line, text } : line;
      if (!traceback) continue;
      const rest = [line];
      while (lines.peek() && rest.length < LONGEST_TRACEBACK && !this.#starts.next(current)) {
        rest.push(lines.take() as Line);
      }
      this.#crash = readCrash(rest);
      return;
    }
  }

  #readGame(start: Start, typed?: Iterable<Line>): void {
    const size = checkSize(start);
    const surveyed = SURVEYED_LINES + (size.ok ? Math.max(start.rows, start.cols) * 4 : 0);
    const written = new Queue(this.#linesOfGame(start));
    const lines = new Queue(joinCoordinates(written, written.head(surveyed)));
    const head = lines.head(surveyed);
    const file = start.file ?? baseName(head[0]?.text ?? "");
    const source = findSymbols(file, this.#options, this.#ledger);
    const symbols = new Set(source?.symbols);
    const found = size.ok ? survey(head, start, symbols) : undefined;
    const digits = start.cols === 2 && [...symbols].some((symbol) => /^\d+$/.test(symbol));
    if (digits && found && !typed && !head.some(({ text }) => /\p{L}.*[:?>]/u.test(text))) {
      this.#ledger.giveUp(
        "With no prompts, picks cannot be told from rows of two digits.",
        head[0]?.line,
      );
    }
    const reader = found && new BoardReader(typed ? { ...found, prefixed: true } : found, symbols);
    const gaps = new Queue(reader?.read(lines) ?? []);
    if (!reader || !gaps.head(STUDIED_GAPS).some(({ board }) => board)) {
      for (const _ of lines);
      this.#noBoard(start, size.ok ? undefined : size.problem.message);
      return;
    }

    const crash = (): Crash | undefined => this.#crash;
    const judge = (steps: Iterable<ShownStep>, seed?: string): void => {
      const { rows, cols, lines } = start;
      const unlike = (): Line | undefined => reader.unlike;
      const play = { rows, cols, seed, lines, source, drawn: reader.size, steps, unlike };
      judgePlay(play, this.#ledger, this.#reels);
    };
    if (typed) {
      judge(pipedSteps(gaps, typed, reader.size, crash), start.seed);
      for (const _ of gaps);
      return;
    }
    const prompts = new Prompts(gaps.head(STUDIED_GAPS), reader.size, reader.symbols);
    for (let seed = start.seed; gaps.peek(); seed = undefined) {
      judge(logSteps(gaps, prompts, crash), seed);
    }
  }

  /** A run that drew no board: a crash, or just numbers that looked like a start. */
  #noBoard(start: Start, problem?: string): void {
    const crash = this.#crash;
    const line = start.lines[0]?.line;
    if (problem || !isFailure(crash)) {
      const reason = problem ?? "A game is set up here, but no board that can be read follows.";
      this.#excuse ??= { reason, line };
    } else if (/^(File|Permission|IsADirectory|OS|IO|Unicode)\w*Error/.test(crash.error)) {
      const reason = `The program could not read its symbol file (${crash.error}).`;
      this.#excuse = { reason, line: crash.line };
    } else if (crash.parsing && start.lines.length === 1) {
      const reason = "The program did not take the set-up in the form that was typed.";
      this.#excuse = { reason: `${reason} Run it again with 3,3,1234 or 3 3 1234.`, line };
      this.#ledger.chargeOnce({ rule: "wording", message: reason, line });
    } else {
      const message = `The program draws no board. It crashed with ${crash.error}.`;
      const at = { game: this.#ledger.games++, frame: 0 };
      this.#ledger.chargeOnce({ rule: "runs", message, line: crash.line, at });
      this.#reels?.start(unknownDeal(start));
    }
  }
}

function whyNoGame(head: readonly Line[]): string {
  const texts = head.map(({ text }) => text.slice(-200));
  if (
    texts.some((text) => /^\*{22}$/.test(text)) &&
    texts.some((text) => /PowerShell/.test(text))
  ) {
    return "This PowerShell transcript holds no game: Start-Transcript can lose a program's output. Copy the text from the window instead.";
  }
  if (
    texts.some((text) => /^\W*\.\W*\.\W*$/.test(text)) &&
    texts.some((text) => /seed/i.test(text))
  ) {
    return NO_TYPED_LINES;
  }
  return "No game was found: a log must show the rows, columns and seed being typed, then the boards.";
}
