import { binaryKind, decodeText, printable } from "@pelman/core";
import {
  type Concern,
  filesOf,
  flagsOf,
  formatFeedback,
  formatJsonLine,
  groupByReason,
  hasOwnId,
  type KeptClass,
  type Row,
  scoreLabel,
} from "@pelman/gradebook";
import { ownCommand, shellWord } from "../../io/shell-word.ts";
import { flagsFor } from "../intake/regrouping.ts";
import { paintFor } from "./views.ts";

/** What needs the teacher: a paragraph for each reason, which ends with how to settle it. */
export function formatQueue(queue: readonly Concern[], file: string): string {
  if (queue.length === 0) return "Nothing needs you.\n";
  const paint = paintFor();
  const groups = groupByReason(queue).map(({ reason, title, concerns }) => [
    `${paint("strong", `${title} (${concerns.length})`)}  --reason ${reason}`,
    ...concerns.flatMap((concern) => [
      `  ${printable(textOf(concern))}`,
      ...alternativesTo(concern).map((line) => paint("quiet", `    ${printable(line)}`)),
    ]),
    paint("quiet", `  ${waysToSettle(concerns[0] as Concern)}`),
  ]);
  const command = `${ownCommand()} mark --class ${shellWord(file)}`;
  const help = [
    `To look at one: ${command} ID --source`,
    `To settle all who share a reason: ${command} --reason CODE --settle ANSWER`,
  ];
  return `${[...groups, help.map(printable)].map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

/** A concern's line of `--json`. Scripts are written against these keys. */
export function formatConcernJson({ row, reason, text, rule, other, answers }: Concern): string {
  const { id, name } = row;
  return formatJsonLine({
    id,
    name,
    reason,
    text,
    rule,
    other,
    answers: answers.map(({ answer }) => answer),
  });
}

/** All that there is to see of one student. */
export function formatStudent(
  kept: KeptClass,
  row: Row,
  concerns: readonly Concern[],
  { source }: { readonly source?: boolean },
): string {
  const paint = paintFor();
  const attempts = row.attempts.map((attempt, index) => {
    const facts = [
      attempt.time ?? [],
      attempt.late ? "late" : [],
      attempt === row.attempt ? "counts" : [],
    ].flat();
    const place = attempt.origin?.path ?? attempt.files.map(({ item }) => item.path).join(", ");
    return printable(
      `Attempt ${index + 1}${facts.length > 0 ? ` (${facts.join(", ")})` : ""}: ${place}`,
    );
  });
  const files = (source ? filesOf(row.attempt) : []).map(
    ({ name, sha256 }) => `${paint("strong", printable(name))}\n${listing(kept.files.get(sha256))}`,
  );
  const needs = concerns.map(
    (concern) =>
      `${paint("untested", concern.reason)}: ${printable(textOf(concern, row))}\n  ${paint("quiet", waysToSettle(concern))}`,
  );
  const parts = [formatFeedback(row, { paint }).trimEnd(), ...files, attempts.join("\n"), ...needs];
  return `${parts.join("\n\n")}\n`;
}

/** What a student's mark has become. */
export function formatOutcome(before: Row, after: Row): string {
  const was = before.score === after.score ? [] : `was ${before.score ?? "no mark"}`;
  const standing = [after.score === null ? "no mark" : scoreLabel(after), was, flagsOf(after)];
  const comment = after.teacher?.comment ? "with your comment" : [];
  return `${printable(whoIs(after))}: ${[...standing, comment].flat().join("; ")}\n`;
}

/** It says whose the concern is, unless that goes without saying. */
function textOf({ row, kind, text }: Concern, shown?: Row): string {
  return kind === "grouping" || row === shown ? text : `${whoIs(row)}: ${text}`;
}

function whoIs(row: Row): string {
  return hasOwnId(row) ? `${row.id} ${row.name}` : row.id;
}

function waysToSettle({ kind, rule, answers }: Concern): string {
  if (answers.length === 0) return "pelman grade --class grades it.";
  const own = kind === "no-mark" ? "--score N" : rule ? `--points ${rule}=N` : [];
  return [answers.map(({ answer, label }) => `--settle ${answer} (${label.toLowerCase()})`), own]
    .flat()
    .join(", or ");
}

/** The flags of `pelman grade` that would read the files in another way. */
function alternativesTo({ alternatives = [] }: Concern): string[] {
  return alternatives.map(({ label, choices }) => `${label}? Grade with ${flagsFor(choices)}`);
}

function listing(bytes: Uint8Array | undefined): string {
  const kind = bytes ? binaryKind(bytes) : "too large to keep in the class";
  if (!bytes || kind) return `  It is ${kind}.`;
  const lines = decodeText(bytes)
    .trimEnd()
    .split(/\r\n?|\n/);
  const width = String(lines.length).length + 2;
  return lines
    .map(
      (line, index) =>
        `${String(index + 1).padStart(width)}  ${printable(line.replaceAll("\t", "    "))}`,
    )
    .join("\n");
}
