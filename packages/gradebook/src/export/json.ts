import { escapedJson } from "../files/json.ts";
import { isProvisional, type Mark } from "../mark/mark.ts";
import { notesOf } from "./labels.ts";

type JsonRow = Omit<Mark, "ruleMarks" | "played" | "leftOut" | "anyDeal"> & {
  readonly provisional?: true;
};

/** A student's line of `--json`. */
export function formatJsonRow(mark: Mark): string {
  return formatJsonLine(jsonRowOf(mark));
}

/** A mark as `--json` and the library give it. Scripts are written against these keys. */
export function jsonRowOf(mark: Mark): JsonRow {
  return {
    id: mark.id,
    name: mark.name,
    late: mark.late,
    verdict: mark.verdict,
    basis: mark.basis,
    game: mark.game,
    score: mark.score,
    maxScore: mark.maxScore,
    untestedPoints: mark.untestedPoints,
    provisional: isProvisional(mark) || undefined,
    scoreAtBest: mark.scoreAtBest,
    rules: mark.rules,
    untested: mark.untested,
    doubts: mark.doubts,
    findings: mark.findings,
    games: mark.games,
    reason: mark.reason,
    dialogue: mark.dialogue,
    sample: mark.sample,
    notes: notesOf(mark),
    teacher: mark.teacher,
    changed: mark.changed,
    similar: mark.similar,
  };
}

/** A value as a line of JSON that is safe to print. */
export function formatJsonLine(value: object): string {
  // JSON leaves these controls as they are, and some terminals obey them.
  return `${escapedJson(value, /[\x7f-\x9f]/g)}\n`;
}
