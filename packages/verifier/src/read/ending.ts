import type { Line } from "../input/terminal.ts";
import type { Crash, Ending, Remark } from "../observation.ts";

/** Where a runtime begins to tell of an error that nothing caught. */
export const CRASH =
  /Traceback \(most recent call last\)|Exception in thread "|terminate called after throwing|(?:Segmentation fault|Floating point exception|Bus error)(?: \(core dumped\)|: \d+)?$/;

/** What a program dies of when a person leaves it, or its input runs out. */
export const LEAVING = ["EOFError", "KeyboardInterrupt", "NoSuchElementException"];

/** A runtime's report of a crash. */
export interface Traceback {
  readonly crash: Crash;
  readonly line?: number;
  /** It happened while a typed line was being taken apart. */
  readonly parsing: boolean;
}

/** What a reader knows of a game's last output. */
export interface LastOutput {
  readonly remarks: readonly Remark[];
  /** The line of its last board. */
  readonly drawnAt?: number;
  readonly traceback?: Traceback;
  /** It ends in a prompt for a pick. */
  readonly prompted: boolean;
  /** Whether a remark is, or may begin, one that the program has made in mid-game. */
  isRoutine(remark: Remark): boolean;
  /** Every card is up, and the program would have shown it if it had asked for another pick. */
  readonly finished?: boolean;
}

const ERROR =
  /^(?:Exception in thread "[^"]*" (?:\w+\.)*)?([\w.]*(?:Error|Exception|Interrupt|Exit))\b:? ?(.*)|instance of '(.+)'/;
const SIGNAL = /^(?:Segmentation|Floating|Bus) /;
const NOT_A_NUMBER = ["NumberFormatException", "InputMismatchException", "std::invalid_argument"];
const CLEAN_EXIT =
  /(exit(ed)?( code| status)?|exited with (code|status)|COMMAND_EXIT_CODE|Return Code|Program exited)\W{0,3}0\b/i;
const INTERRUPTED = /\^[CDZ]|KeyboardInterrupt/;
/** How far below the last board a program's last words may be. The rest is the window's. */
const LAST_WORDS = 6;

/** The error or the signal that a line of a runtime's report names. */
export function crashOn(text: string): Crash | undefined {
  const line = text.trim().slice(0, 200);
  if (SIGNAL.test(line)) return { error: "Killed", message: line };
  const [, named, message = "", thrown] = ERROR.exec(line) ?? [];
  const error = named ?? thrown;
  return error === undefined ? undefined : { error, message: message.slice(0, 110) };
}

/** Reads a report, given the lines from its first on. */
export function readTraceback(lines: readonly Line[]): Traceback {
  const last = lines.findLast(({ text }) => crashOn(text));
  const { error = "a traceback", message = "" } = crashOn(last?.text ?? "") ?? {};
  const converts = lines.some(({ text }) => /\b(int|split)\(/.test(text));
  const parsing =
    error === "ValueError"
      ? !/not in list/.test(message)
      : NOT_A_NUMBER.includes(error) || (converts && error === "IndexError");
  return { crash: { error, message }, line: (last ?? lines[0])?.line, parsing };
}

/** Whether there was a crash, other than by the person's leaving. */
export function isFailure(traceback: Traceback | undefined): traceback is Traceback {
  return traceback !== undefined && !LEAVING.includes(traceback.crash.error);
}

/** How a game in a log stops. */
export function endingOf(output: LastOutput): Ending {
  const { remarks, drawnAt = 0, traceback, prompted, isRoutine, finished } = output;
  if (isFailure(traceback))
    return { kind: "crashed", crash: traceback.crash, line: traceback.line };
  if (prompted) return { kind: "waiting", line: remarks.at(-1)?.line };
  if (traceback || remarks.some(({ quote }) => INTERRUPTED.test(quote))) return { kind: "cut" };

  const below = remarks.filter(({ line = drawnAt }) => line >= drawnAt).slice(0, LAST_WORDS);
  const novel = [...remarks.slice(0, LAST_WORDS), ...below].filter((one) => !isRoutine(one));
  const saying = (sure: string): Remark | undefined =>
    novel.find(({ claims }) =>
      claims.some((claim) => claim.topic === "win" && claim.sure === sure),
    );
  const seen = saying("seen") ?? remarks.find(({ quote }) => CLEAN_EXIT.test(quote));
  if (seen) return { kind: "exited", status: 0, line: seen.line };
  const closing = finished && !below.slice(-1).some(isRoutine) ? below.at(-1) : undefined;
  const inferred = saying("inferred") ?? closing;
  return inferred
    ? { kind: "exited", status: 0, line: inferred.line, sure: "inferred" }
    : { kind: "cut" };
}
