import type { Line } from "../input/terminal.ts";
import type { Crash, Ending, Remark } from "../observation.ts";

/** The first line of a Python traceback. */
export const TRACEBACK = /Traceback \(most recent call last\)/;

/** A Python program's last words. */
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

const ERROR = /^([\w.]*(?:Error|Exception|Interrupt|Exit))\b:? ?(.*)/;
const STILL_WANTED_INPUT = ["EOFError", "KeyboardInterrupt"];
const CLEAN_EXIT =
  /(exit(ed)?( code| status)?|exited with (code|status)|COMMAND_EXIT_CODE|Return Code|Program exited)\W{0,3}0\b/i;
const INTERRUPTED = /\^[CDZ]|KeyboardInterrupt/;
/** How far below the last board a program's last words may be. The rest is the window's. */
const LAST_WORDS = 6;

/** Reads a traceback, given the lines from its first on. */
export function readTraceback(lines: readonly Line[]): Traceback {
  const last = lines.findLast(({ text }) => ERROR.test(text.slice(0, 80)));
  const [, error = "a traceback", message = ""] = ERROR.exec(last?.text.slice(0, 120) ?? "") ?? [];
  const converts = lines.some(({ text }) => /\b(int|split)\(/.test(text));
  const parsing =
    error === "ValueError" ? !/not in list/.test(message) : converts && error === "IndexError";
  return { crash: { error, message }, line: (last ?? lines[0])?.line, parsing };
}

/** Whether there was a crash, other than by the person's leaving. */
export function isFailure(traceback: Traceback | undefined): traceback is Traceback {
  return traceback !== undefined && !STILL_WANTED_INPUT.includes(traceback.crash.error);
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
