import { readFileSync } from "node:fs";
import { formatFinding } from "../result/finding-text.ts";
import type { Verification, VerifyOptions } from "../result/verification.ts";
import { verify } from "../verify.ts";
import { runStudent, type Session, type Student } from "./student.ts";

export const fixture = (name: string) =>
  readFileSync(new URL(`../../../../fixtures/logs/${name}`, import.meta.url));

export const sample = () => fixture("sample-run.txt").toString();

/** Lines parted by `¦`, which keeps a short log on one line of a table. */
export const lines = (text: string) => text.replace(/\s*¦ ?/g, "\n");

/** The set-up of the board `D A A / A A A`. */
export const START = "Enter Row, Col, Seed: 2, 3, 1234¦What is the symbol file name? abcd.sym";
/** The same, and its covered board. */
export const OPENING = `${START}¦. . .¦. . .`;

/** The sample's set-up, `D A A / A A A / A C B`, with other picks. */
export const session = (typed: string, changes: Partial<Session> = {}): Session => ({
  rows: 3,
  cols: 3,
  seed: "1234",
  symbols: [..."ABCD"],
  file: "abcd.sym",
  typed: typed.split(/, /),
  ...changes,
});

/** A miss, a re-pick of each kind, and a win. */
export const WHOLE_GAME = "1 1, 1 1, 1 2, 3 2, 1 2, 1 2, 1 3, 2 1, 2 2, 2 3, 3 1, 3 2, 3 3";

export const logOf = (student: Student, typed = WHOLE_GAME, changes?: Partial<Session>) =>
  runStudent(student, session(typed, changes)).log;

/** The findings that cost something: those of logic that follow from no other. */
export const charged = ({ findings }: Verification) =>
  findings.filter(({ kind, follows }) => kind === "logic" && !follows);

/** A verification in a line or so: verdict, picks, each finding but those of style, and suspicions. */
export function outline({ verdict, won, picks, reason, findings, doubts }: Verification) {
  const faults = findings.filter(({ kind }) => kind !== "style");
  const told = faults.map(({ boards, ...finding }) => formatFinding(finding).replace(/\n +/, " "));
  // With few cards seen, most faults could also come of a wrong deal.
  const suspects = Object.keys(doubts).filter((one) => doubts[one] === "suspect" && one !== "deal");
  const doubt = suspects.length > 0 && `suspects ${suspects.join(" ")}`;
  const head = `${verdict} ${won ? "won " : ""}${picks}`;
  return [head, reason, ...told, doubt].filter(Boolean).join(" | ");
}

export const judged = (log: string, options?: VerifyOptions) =>
  outline(verify(`${lines(log)}\n`, options));

/** The rules that have a status. */
export const rulesWith = (status: string, { rules }: Verification) =>
  Object.keys(rules)
    .filter((rule) => rules[rule] === status)
    .join(" ");
