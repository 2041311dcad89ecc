import type { Ending, Line } from "../observation.ts";
import { asks } from "./typed-line.ts";

/** The first line of a Python traceback. */
export const TRACEBACK = /Traceback \(most recent call last\)/;

/** A Python program's last words. */
export interface Crash {
  /** As in `IndexError: list index out of range`. */
  readonly error: string;
  readonly line?: number;
  /** It happened while a typed line was being taken apart. */
  readonly parsing: boolean;
}

const ERROR = /^[\w.]*(Error|Exception|Interrupt|Exit)\b/;
const STILL_WANTED_INPUT = /^(EOFError|KeyboardInterrupt)/;
const CLEAN_EXIT =
  /(exit(ed)?( code| status)?|exited with (code|status)|COMMAND_EXIT_CODE|Return Code|Program exited)\W{0,3}0\b/i;
const INTERRUPTED = /\^[CDZ]|KeyboardInterrupt/;
const WIN =
  /\byou('ve| have)? (just )?(win|won)\b|\bwinner\b|\bvictory\b|\bgame (is )?(over|won|complete)|\bgewonnen\b|\bganaste\b|\bhas ganado\b|\bgagné/i;
/** Praise that names no group. */
const PRAISE = /^\W*[Cc](?:ongra|ONGRA)(?!.*(?:\bof the\b|\b[A-Z]'?s?\W*$))/;
const HEDGE = /\b(not|never|if|until|when|before|should|round|yet)\b|n't/i;

/** Reads a traceback, given the lines from its first on. */
export function readCrash(lines: readonly Line[]): Crash {
  const last = lines.findLast(({ text }) => ERROR.test(text.slice(0, 80)));
  const error = last?.text.slice(0, 120) ?? "a traceback";
  const converts = lines.some(({ text }) => /\b(int|split)\(/.test(text));
  const parsing =
    /^ValueError(?!.*not in list)/.test(error) || (converts && /^IndexError/.test(error));
  return { error, line: (last ?? lines[0])?.line, parsing };
}

/** Whether there was a crash, other than by the person's leaving. */
export function isFailure(crash: Crash | undefined): crash is Crash {
  return crash !== undefined && !STILL_WANTED_INPUT.test(crash.error);
}

/**
 * How a game in a log stops, given the text after its last pick and whether that ends in a prompt.
 * `drawnAt` is the line of its last board.
 * `routine` tells the lines that the program has printed before, in mid-game.
 */
export function endingOf(
  text: readonly Line[],
  { crash, prompted, drawnAt = 0 }: { crash?: Crash; prompted: boolean; drawnAt?: number },
  routine: (line: Line) => boolean,
): Ending {
  if (isFailure(crash)) {
    return { kind: "failed", how: `It crashed with ${crash.error}.`, line: crash.line };
  }
  if (prompted) return { kind: "waiting", line: text.at(-1)?.line };
  if (crash !== undefined || text.some((line) => INTERRUPTED.test(line.text)))
    return { kind: "cut" };
  const evidence =
    text
      .slice(0, 6)
      .find((line, index) => saysWon(line, drawnAt, text[index + 1]?.text) && !routine(line)) ??
    text.find((line) => CLEAN_EXIT.test(line.text));
  return evidence ? { kind: "exited", line: evidence.line } : { kind: "cut" };
}

function saysWon({ text, line = 0 }: Line, drawnAt: number, next = ""): boolean {
  // Praise alone may be for a group, if a board or a prompt follows it.
  const last = line >= drawnAt && (!asks(next) || /again/i.test(next));
  const praise = last && PRAISE.test(text.slice(0, 100));
  return text.length < 100 && (praise || WIN.test(text)) && !HEDGE.test(text);
}
