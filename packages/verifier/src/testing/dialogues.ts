import { parsePosition } from "@pelman/core";
import type { Dialogue } from "../input/dialogue.ts";
import { session, WHOLE_GAME } from "./logs.ts";
import { runStudent, type Session, type Student } from "./student.ts";

const CRASH = {
  error: "IndexError",
  message: "list index out of range",
  place: { file: "py_match.py", line: 40, source: 'board[row][col] = "."' },
};

const ENDINGS = {
  waiting: { kind: "waiting" },
  exited: { kind: "exited", status: 0 },
  crashed: { kind: "crashed", crash: CRASH },
} as const;

/** A student's game as the grader would have recorded it. */
export function dialogueOf(
  student: Student,
  picks = WHOLE_GAME,
  changes?: Partial<Session>,
): Dialogue {
  const played = session(picks, changes);
  const { rows, cols, seed, symbols, file } = played;
  const run = runStudent(student, played);
  const exchanges = run.exchanges.map(({ typed, output, asked }) => ({
    typed,
    output,
    ...(asked === "pick" && { picks: parsePosition(typed) ?? null }),
  }));
  const text = `${symbols.join(" ")}\n`;
  return { rows, cols, seed, file: { name: file, text }, exchanges, end: ENDINGS[run.end] };
}
