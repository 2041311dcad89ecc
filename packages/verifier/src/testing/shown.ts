import fc from "fast-check";
import { FAULTS, Run, type Slip, type Student, studentProgram } from "./student.ts";

/** These leave the program's game as it should be, so they can hide no other fault. */
export const HARMLESS: readonly Slip[] = [
  "byColumns",
  "otherSeed",
  "hidesWrongCard",
  "countsOneMore",
  "countsOnAfterMiss",
  "neverCounts",
  "noRedraw",
];

/** So many different faults. */
export const slips = (length: number) =>
  fc.uniqueArray(fc.constantFrom(...(Object.keys(FAULTS) as Slip[])), {
    minLength: length,
    maxLength: length,
  });

/** Whether two faults have no rule in common. */
export const areApart = (a: Slip, b: Slip) =>
  !FAULTS[a].some((rule) => (FAULTS[b] as readonly string[]).includes(rule));

/**
 * The faults that a game shows: without one, the program would answer the same `lines` otherwise.
 * Beside a second fault, it must show on a board or in the count, and a pick before that one upsets
 * the game: it is the next pick that bears out how a round ended. Where the two cancel out, so that
 * the answer is a correct program's, neither shows.
 */
export function faultsShown(
  student: Student,
  symbols: readonly string[],
  lines: readonly string[],
) {
  const { faults = [] } = student;
  const repliesWith = (faults: readonly Slip[]) => {
    const run = new Run();
    const program = studentProgram({ ...student, debug: {}, faults }, () => symbols, run);
    return [undefined, ...lines].map((line) => {
      run.output = "";
      program.next(line);
      return { said: run.output + run.end, drawn: run.boards.join() + run.end, picks: run.picks };
    });
  };
  const replies = repliesWith(faults);
  const without = faults.map((fault) => repliesWith(faults.filter((other) => other !== fault)));
  const correct = faults.length > 1 ? repliesWith([]) : without[0];
  const picksUntil = (sign: "said" | "drawn", ...others: (typeof replies)[]) =>
    replies.find((reply, at) => others.every((other) => reply[sign] !== other[at][sign]))?.picks ??
    Infinity;
  const lacking = (fault: Slip) => without[faults.indexOf(fault)];
  return faults.filter((fault) => {
    const inWords = faults.length === 1 || FAULTS[fault][0] === "count";
    const upsetting = faults.filter((other) => other !== fault && !HARMLESS.includes(other));
    const upset = Math.min(...upsetting.map((other) => picksUntil("said", lacking(other))));
    return picksUntil(inWords ? "said" : "drawn", lacking(fault), correct) + 1 < upset;
  });
}
