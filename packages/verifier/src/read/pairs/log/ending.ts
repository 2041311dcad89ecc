import type { Crash, PairsEnding } from "../../../observation.ts";
import { CRASH, crashOn, LEAVING } from "../../ending.ts";
import { speaksOfEnd } from "../onlooker.ts";
import { isAsking, type Picking } from "./picks.ts";
import type { Stretch } from "./stretch.ts";
import { EXIT, INTERRUPT, maskOf, SHELL } from "./wording.ts";

const LONGEST_REPORT = 200;
/** So many lines after a game's end may still ask for a pick, if it did not end after all. */
const AFTERMATH = 6;

/**
 * How a game in a log stops. Words that the program has not used before make an ending `over` and
 * only inferred, since the log may as well be cut after them.
 */
export function endingOf(stretch: Stretch, { picks, prompts, unfinished }: Picking): PairsEnding {
  const { lines, gaps, end } = stretch;
  const typedAt = (unfinished ?? picks.at(-1)?.answers.at(-1))?.at ?? 0;
  const prose = gaps.flatMap((gap) => gap.lines);
  const closing = prose.filter((at) => at > typedAt).map((at) => lines[at] as string);
  const asks = (line: string): boolean => isAsking(prompts, line);
  const stop = lines[end] ?? "";

  const crash = crashAt(lines, end);
  if (crash) {
    // A line that answers another question may be what the program died of.
    const answered = closing.slice(-2).some((line) => /[:?>]/.test(line));
    return { kind: "crashed", crash, line: end, sure: answered ? "inferred" : "seen" };
  }
  if (unfinished || closing.some(asks)) return { kind: "waiting" };
  const aftermath = lines.slice(end, end + 4 * AFTERMATH).filter((line) => line.trim());
  if (CRASH.test(stop) || INTERRUPT.test(stop) || aftermath.slice(0, 2).some(asks))
    return { kind: "cut" };

  const status = EXIT.exec(stop)?.[1];
  if (status !== undefined && status !== "0") return { kind: "cut" };
  const routine = prose.filter((at) => at <= typedAt).map((at) => maskOf(lines[at] as string));
  const known = [...new Set(routine)];
  const novel = [...closing, stop].filter(
    (line) => /\p{L}{2}/u.test(line) && !known.some((mask) => mask.startsWith(maskOf(line))),
  );
  const lastWords = [...(gaps.at(-1)?.lines ?? []), end].map((at) => lines[at]);
  const quits = picks.at(-1)?.cards.includes(-1);
  if (
    !quits &&
    (status !== undefined || novel.some((line) => lastWords.includes(line) && speaksOfEnd(line)))
  )
    return { kind: "exited", status: 0, sure: status === undefined ? "inferred" : "seen" };
  return novel.length > 0 || SHELL.test(stop)
    ? { kind: "over", sure: "inferred" }
    : { kind: "cut" };
}

/** The error in a runtime's report that begins at a line, unless it is cut short or a person only left. */
export function crashAt(lines: readonly string[], at: number): Crash | undefined {
  if (!CRASH.test(lines[at] ?? "")) return undefined;
  const crash = lines
    .slice(at, at + LONGEST_REPORT)
    .map(crashOn)
    .find(Boolean);
  return crash && !LEAVING.includes(crash.error) ? crash : undefined;
}
