import { decodeText } from "@pelman/core";
import { isPlayed, unassessed } from "../mark/judgement.ts";
import { type Mark, markOf, type Ruling } from "../mark/mark.ts";
import { groupBy } from "../roster/submission.ts";
import { findSimilar, type SimilarPair } from "../similar/similar.ts";
import { isSource } from "../similar/tokens.ts";
import { applyChanges, type Change, type KeptClass } from "./kept-class.ts";
import { progressOf } from "./progress.ts";
import type { KeptResult, Subject, Word } from "./records.ts";
import { termsOf } from "./settings.ts";
import {
  type Attempt,
  contendersOf,
  filesOf,
  isReadable,
  type KeptStudent,
  studentsOf,
} from "./students.ts";

/** A student's mark, with all that it rests on. */
export interface Row extends Mark, KeptStudent {
  /** The one that counts. */
  readonly attempt: Attempt;
  readonly program: boolean;
  /** `outdated` has a mark from other settings than the class's, and `waiting` has none yet. */
  readonly state: "judged" | "waiting" | "outdated";
  readonly result?: KeptResult;
  /** What a later release would make of the mark. */
  readonly offer?: Mark & { readonly result: KeptResult };
  /** What the teacher said of other work than this, or under other points. */
  readonly overtaken: readonly Overtaken[];
}

/** A word that still stands, though what it was said of has changed. */
export interface Overtaken extends Word {
  readonly on: Subject;
  readonly by: "work" | "points";
}

/** Every student's row. It reads no file and runs nothing. */
export function rowsOf(kept: KeptClass, similar: readonly SimilarPair[] = []): Row[] {
  return studentsOf(kept)
    .map((student) => rowOf(kept, student))
    .map(similarAmong(similar));
}

/** What gives a row the students whose programs are like its own. */
export function similarAmong(pairs: readonly SimilarPair[]): (row: Row) => Row {
  const sides = pairs.flatMap(({ ids: [a, b] }) => [
    { id: a, other: b },
    { id: b, other: a },
  ]);
  const byId = groupBy(sides, ({ id }) => id);
  return (row) => {
    const similar = byId.get(row.id)?.map(({ other }) => other);
    return similar ? { ...row, similar } : row;
  };
}

/** One student's row after changes to that student's results. It copies nothing of the others'. */
export function rowAfter(kept: KeptClass, student: KeptStudent, changes: readonly Change[]): Row {
  const results = new Map([[student.id, kept.results.get(student.id) ?? []]]);
  return rowOf(applyChanges({ ...kept, results }, changes), student);
}

/** One student's row. */
export function rowOf(kept: KeptClass, student: KeptStudent): Row {
  const attempt = countedOf(kept, student);
  const { program, standing, offer, current } = progressOf(kept, student.id, attempt);
  const state: Row["state"] = !standing ? "waiting" : current ? "judged" : "outdated";
  const words = kept.words.get(student.id) ?? {};
  const notes = [
    ...(student.attempts.length > 1 ? [attemptNote(kept, student, attempt)] : []),
    ...(state === "outdated" ? [OUTDATED] : []),
  ];
  const markFrom = (result: KeptResult | undefined): Mark =>
    markWith(
      kept,
      { ...attempt, name: student.name, notes: [...notes, ...attempt.notes] },
      result,
      rulingOf(words),
    );
  const row: Row = {
    ...markFrom(standing),
    ...student,
    attempt,
    program,
    state,
    result: standing,
    offer: offer && { ...markFrom(offer), result: offer },
    overtaken: [],
  };

  const overtaken = (Object.entries(words) as [Subject, Word][]).flatMap(
    ([on, word]): Overtaken[] => {
      const { saw, outOf } = occasionOf(row, on);
      if (word.saw !== saw) return [{ ...word, on, by: "work" }];
      return word.outOf === outOf || !standing ? [] : [{ ...word, on, by: "points" }];
    },
  );
  return overtaken.length > 0 ? { ...row, overtaken, changed: true } : row;
}

const OUTDATED = "This mark is from the class's earlier settings; grading has yet to reach it.";

function rulingOf(words: Partial<Record<Subject, Word>>): Ruling | undefined {
  const { score, comment, attempt, ...rules } = words;
  const points = Object.entries(rules).map(([rule, { value }]) => [rule, Number(value)]);
  if (!score && !comment && points.length === 0) return undefined;
  return {
    score: score && Number(score.value),
    comment: comment && String(comment.value),
    points: Object.fromEntries(points),
  };
}

function markWith(kept: KeptClass, attempt: Attempt, result?: KeptResult, ruling?: Ruling): Mark {
  const { id, name, late, files } = attempt;
  const { rubric, assignment } = kept.settings;
  const judgement = result?.judgement ?? unassessed(whyWaiting(kept, attempt), assignment?.game);
  const paths = new Map(files.map((file) => [file.name, file.item.path]));
  const quiet = termsOf(kept.settings).suspects === false;
  const findings = judgement.findings.map((finding) => {
    if (isPlayed(finding)) return quiet ? { ...finding, suspects: undefined } : finding;
    return finding.file ? { ...finding, file: paths.get(finding.file) } : finding;
  });
  const notes = [...attempt.notes, ...judgement.notes];
  return markOf({ id, name, late, ...judgement, findings, notes }, rubric, ruling);
}

function whyWaiting(kept: KeptClass, attempt: Attempt): string {
  return isReadable(attempt, kept)
    ? "It has not been graded yet."
    : "It has not been graded yet, and has a file too large to keep in the class; give it again.";
}

function ownMark(kept: KeptClass, attempt: Attempt): Mark | undefined {
  const { standing } = progressOf(kept, attempt.id, attempt);
  return standing && markWith(kept, attempt, standing);
}

/** Of equals, one that was in time, and then the latest. The best is not known until all are judged. */
function countedOf(kept: KeptClass, student: KeptStudent): Attempt {
  const contenders = contendersOf(kept, student);
  if (contenders.length === 1) return contenders[0] as Attempt;
  const ranked = contenders.toReversed().map((attempt) => {
    const mark = ownMark(kept, attempt);
    return { attempt, rank: mark ? (mark.score ?? -1) : Number.MAX_VALUE };
  });
  ranked.sort((a, b) => b.rank - a.rank || Number(a.attempt.late) - Number(b.attempt.late));
  return (ranked[0] as (typeof ranked)[number]).attempt;
}

function attemptNote(kept: KeptClass, student: KeptStudent, counted: Attempt): string {
  const { id, attempts } = student;
  const which = `Attempt ${attempts.indexOf(counted) + 1} of ${attempts.length} counts`;
  if (kept.words.get(id)?.attempt?.value === counted.key) return `${which}, as the teacher chose.`;
  const scores = attempts.map((attempt) => {
    const mark = ownMark(kept, attempt);
    if (!mark) return "not graded";
    const { score, scoreAtBest } = mark;
    return scoreAtBest === undefined ? (score ?? "no mark") : `${score} to ${scoreAtBest}`;
  });
  return `${which}, as the ${kept.settings.counts} of: ${scores.join(", ")}.`;
}

/** The pairs of similar programs, among the attempts that count. */
export function similarIn(kept: KeptClass): SimilarPair[] {
  const programs = studentsOf(kept).flatMap((student) => {
    const files = filesOf(countedOf(kept, student)).flatMap(({ name, sha256 }) => {
      const bytes = isSource(name) && kept.files.get(sha256);
      return bytes ? { name, text: decodeText(bytes) } : [];
    });
    return files.length > 0 ? { id: student.id, files } : [];
  });
  return programs.length > 1 ? findSimilar(programs, { starter: kept.settings.starter }) : [];
}

/** What a word on this subject would be said of now. */
export function occasionOf(row: Row, on: Subject): Omit<Word, "value"> {
  // To choose an attempt is to have looked at them all.
  if (on === "attempt") return { saw: (row.attempts.at(-1) ?? row.attempt).key };
  const saw = row.attempt.key;
  if (on === "comment") return { saw };
  const worth = row.ruleMarks.find(({ rule }) => rule === on)?.worth;
  return { saw, outOf: on === "score" ? row.maxScore : worth };
}
