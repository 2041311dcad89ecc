import type { Rule } from "@pelman/verifier";
import { rulesThatAre } from "../mark/mark.ts";
import { groupBy } from "../roster/submission.ts";
import type { Change, KeptClass } from "./kept-class.ts";
import type { Regrouping } from "./records.ts";
import type { Overtaken, Row } from "./rows.ts";
import type { Attempt } from "./students.ts";
import { wordChange } from "./words.ts";

/** Why a student needs the teacher, from the most urgent down. Scripts are written against the codes. */
const TITLES = {
  "no-mark:unplayed": "No mark: the program could not be played",
  "no-mark:not-run": "No mark: the program was not run",
  "no-mark:unread": "No mark: nothing could be read",
  "changed:work": "Other work came after your word",
  "changed:points": "The points changed after your word",
  provisional: "Provisional",
  upgrade: "A later Pelman would change the mark",
  "grouping:layout": "The files can be grouped in another way",
  "grouping:namesake": "Alike in name: one student, or two",
  similar: "Similar programs",
  "waiting:new": "Not graded yet",
  "waiting:outdated": "Not graded again yet",
} as const;

const ORDER = Object.keys(TITLES) as (keyof typeof TITLES)[];

const DOUBTS = { unclear: "could not be read", suspect: "may be broken" } as const;

/** The ways to settle a concern. */
export const ANSWERS = ["award", "withhold", "keep", "update"] as const;

/** A way to settle a concern. */
export type Answer = (typeof ANSWERS)[number];

/** Something about one student that only the teacher can settle. */
export interface Concern {
  readonly row: Row;
  readonly kind:
    | "no-mark"
    | "changed"
    | "provisional"
    | "upgrade"
    | "grouping"
    | "similar"
    | "waiting";
  /** A stable code, which starts with the kind: `provisional:deal:unclear`. */
  readonly reason: string;
  readonly text: string;
  /** The rule that is in doubt. */
  readonly rule?: Rule;
  /** The student whose program is similar. */
  readonly other?: string;
  readonly answers: readonly Settlement[];
  /** Other ways to read the files, for `regroup`. */
  readonly alternatives?: readonly { readonly label: string; readonly choices: Regrouping }[];
}

/** An answer, and what it does. */
export interface Settlement {
  readonly answer: Answer;
  readonly label: string;
  readonly changes: readonly Change[];
}

/** What needs the teacher: the most urgent first, and those who share a reason together. */
export function queueOf(kept: KeptClass, rows: readonly Row[]): Concern[] {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const isSeen = (change: Change): boolean =>
    change.kind === "seen" && (kept.seen.get(change.student)?.includes(change.concern) ?? false);
  const isOpen = ({ answers }: Concern): boolean =>
    !answers.some(({ changes }) => changes.some(isSeen));
  return [
    ...rows.flatMap((row) => [
      ...unmarked(row),
      ...changed(row),
      ...provisional(row),
      ...upgraded(row),
      ...namesakes(kept, row),
      ...similar(row, byId),
    ]),
    ...ambiguous(kept, byId),
  ]
    .filter(isOpen)
    .sort(
      (a, b) => rankOf(a) - rankOf(b) || Number(a.reason > b.reason) - Number(a.reason < b.reason),
    );
}

function rankOf({ reason }: Concern): number {
  return ORDER.findIndex((start) => reason.startsWith(start));
}

/** Those who share a reason, with the reason in words. */
export interface ReasonGroup {
  readonly reason: string;
  readonly title: string;
  readonly concerns: readonly Concern[];
}

/** A queue as a group for each reason, in its order. */
export function groupByReason(queue: readonly Concern[]): ReasonGroup[] {
  return [...groupBy(queue, ({ reason }) => reason)].map(([reason, concerns]) => {
    const [first] = concerns as [Concern];
    const doubt = first.rule && first.row.doubts[first.rule];
    const title = Object.values(TITLES)[rankOf(first)] as string;
    return { reason, title: doubt ? `${title}: ${first.rule} ${DOUBTS[doubt]}` : title, concerns };
  });
}

/** The concerns with this reason, or with one that starts so: `provisional`, `provisional:deal`. */
export function sharing(queue: readonly Concern[], reason: string): Concern[] {
  return queue.filter((concern) => `${concern.reason}:`.startsWith(`${reason}:`));
}

/** Gives this answer to each of the concerns that takes it. */
export function settle(concerns: readonly Concern[], answer: Answer): Change[] {
  return concerns.flatMap(
    ({ answers }) => answers.find((one) => one.answer === answer)?.changes ?? [],
  );
}

/** Leaves things as they are. The concern comes back if what it is `about` changes. */
function keeping(label: string, about: string, { id }: Row): Settlement {
  return { answer: "keep", label, changes: [{ kind: "seen", student: id, concern: about }] };
}

function unmarked(row: Row): Concern[] {
  const { state, score, basis, program, attempt, reason: text = "" } = row;
  if (row.teacher?.score !== undefined) return [];
  if (state === "waiting")
    return [{ row, kind: "waiting", reason: "waiting:new", text, answers: [] }];
  if (state === "outdated") {
    const outdated = "The class's settings have changed since it was graded.";
    return [{ row, kind: "waiting", reason: "waiting:outdated", text: outdated, answers: [] }];
  }
  if (score !== null) return [];
  const reason = `no-mark:${basis === "program" ? "unplayed" : program ? "not-run" : "unread"}`;
  const answers = [keeping("Leave it blank", `${reason} ${attempt.key}`, row)];
  return [{ row, kind: "no-mark", reason, text, answers }];
}

const OVERTAKEN_BY = {
  work: "The student has handed in other work since you set",
  points: "The points have changed since you set",
} as const;

function changed(row: Row): Concern[] {
  const nameOf = ({ on, value, outOf }: Overtaken): string => {
    if (on === "comment") return "the comment";
    if (on === "attempt") return "which attempt counts";
    return `${on === "score" ? "the score" : on} to ${value}/${outOf}`;
  };
  return (["work", "points"] as const).flatMap((by): Concern[] => {
    const words = row.overtaken.filter((word) => word.by === by);
    if (words.length === 0) return [];
    const text = `${OVERTAKEN_BY[by]} ${words.map(nameOf).join(", and ")}.`;
    const kept = words.map(({ on, value }) => wordChange(row, on, value));
    const dropped = words.map(({ on }) => wordChange(row, on, undefined));
    const answers: Settlement[] = [
      { answer: "keep", label: "Keep mine", changes: kept },
      { answer: "update", label: "Take mine back", changes: dropped },
    ];
    return [{ row, kind: "changed", reason: `changed:${by}`, text, answers }];
  });
}

function provisional(row: Row): Concern[] {
  if (row.scoreAtBest === undefined) return [];
  return rulesThatAre(["doubted"], row)
    .filter(({ worth }) => worth > 0)
    .map(({ rule, worth }) => ({
      row,
      kind: "provisional",
      reason: `provisional:${rule}:${row.doubts[rule]}`,
      text: row.untested[rule] ?? "",
      rule,
      answers: [
        { answer: "award", label: `Award ${worth}`, changes: [wordChange(row, rule, worth)] },
        { answer: "withhold", label: "Award 0", changes: [wordChange(row, rule, 0)] },
      ],
    }));
}

function upgraded(row: Row): Concern[] {
  if (!row.offer) return [];
  const { offered, ...result } = row.offer.result;
  const rules = row.offer.ruleMarks.flatMap(({ rule, status, outcome }) => {
    const before = row.ruleMarks.find((one) => one.rule === rule);
    if (before?.outcome === outcome || outcome === "hers") return [];
    return before?.status === status ? `${rule} is weighed anew` : `${rule} is ${status}`;
  });
  const scores = `gives ${row.offer.score ?? "no mark"} in place of ${row.score ?? "no mark"}`;
  const why =
    row.offer.reason ?? (rules.length > 0 && row.score !== null ? `Now ${rules.join(", ")}.` : "");
  const taken: Change = { kind: "result", student: row.id, result };
  const answers: Settlement[] = [
    { answer: "update", label: "Take the new mark", changes: [taken] },
    keeping(
      "Keep the old mark",
      `upgrade ${result.version} ${result.attempt} ${result.terms}`,
      row,
    ),
  ];
  const text = `Pelman ${result.version} ${scores}. ${why}`.trim();
  return [{ row, kind: "upgrade", reason: "upgrade", text, answers }];
}

/** Work that came at another time and from another place, and has only its name to say whose it is. */
function namesakes({ settings }: KeptClass, row: Row): Concern[] {
  if (Object.values(settings.choices?.merges ?? {}).includes(row.id)) return [];
  const placeOf = ({ origin, files }: Attempt): string => origin?.path ?? files[0]?.item.path ?? "";
  const whose = (one: Attempt): string => one.account?.site ?? placeOf(one);
  const [first, ...later] = row.attempts as [Attempt, ...Attempt[]];
  return later
    .filter((attempt) => whose(attempt) !== whose(first))
    .map((attempt) => ({
      row,
      kind: "grouping",
      reason: "grouping:namesake",
      text: `${placeOf(attempt)} is taken as another attempt by whoever handed in ${placeOf(first)}.`,
      answers: [keeping("That is right", `namesake ${placeOf(attempt)}`, row)],
      alternatives: attempt.origin && [
        { label: "It is another student", choices: { apart: [attempt.origin.path] } },
      ],
    }));
}

function ambiguous({ batches }: KeptClass, byId: ReadonlyMap<string, Row>): Concern[] {
  const concerns = new Map<string, Concern>();
  for (const { ambiguities, handings } of batches.values()) {
    for (const { key, students, taken: text, alternatives } of ambiguities) {
      // One about a file that is nobody's stands with the first student who came with that file.
      const row = byId.get(students[0] ?? handings[0]?.id ?? "");
      if (!row) continue;
      const reason = key.startsWith("namesakes:") ? "grouping:namesake" : "grouping:layout";
      const answers = [keeping("That is right", key, row)];
      concerns.set(key, { row, kind: "grouping", reason, text, answers, alternatives });
    }
  }
  return [...concerns.values()];
}

function similar(row: Row, byId: ReadonlyMap<string, Row>): Concern[] {
  return (row.similar ?? []).flatMap((id): Concern[] => {
    const other = byId.get(id);
    // A pair is one concern.
    if (!other || id < row.id) return [];
    const about = `similar ${id} ${row.attempt.key} ${other.attempt.key}`;
    const text = `The program is similar to that of ${other.name}.`;
    const answers = [keeping("Mark it as seen", about, row)];
    return [{ row, kind: "similar", reason: "similar", text, other: id, answers }];
  });
}
