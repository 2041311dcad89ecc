import { printable } from "@pelman/core";
import type { RuleStatus } from "@pelman/verifier";
import { entriesOf } from "../../assignment/entries.ts";
import { isPlayed } from "../../mark/judgement.ts";
import type { Mark } from "../../mark/mark.ts";
import { formatRubric } from "../../mark/rubric.ts";
import type { RuleMark } from "../../mark/rule-mark.ts";
import { describeGroups, findingsOf, type ReplayCommand } from "../findings.ts";
import {
  basisLabel,
  evidenceOf,
  flagsOf,
  notesOf,
  provisoOf,
  remarkOn,
  rulingsOf,
  scoreLabel,
} from "../labels.ts";
import type { Hashes, Provenance } from "../provenance.ts";

/** Colours a piece of text, on a terminal. */
export type Paint = (tone: RuleStatus | "strong" | "quiet", text: string) => string;

/** How feedback is worded for the place where it will be read. */
export interface FeedbackStyle {
  readonly paint?: Paint;
  readonly replayCommand?: ReplayCommand;
}

/** What a student reads: the score, each rule's points, and every finding in full. */
export function formatFeedback(mark: Mark, style: FeedbackStyle = {}): string {
  const paint: Paint = style.paint ?? ((_, text) => text);
  const standing = [
    mark.score === null ? "no mark" : scoreLabel(mark),
    basisLabel(mark) || [],
    flagsOf(mark),
  ];
  const heading = `${printable(mark.name)}: ${standing.flat().join(", ")}`;
  const byRules = mark.verdict !== "unreadable" && mark.basis !== "play";
  const proviso = provisoOf(mark);
  return paragraphs([
    `${paint("strong", heading)}\n${evidenceOf(mark)}`,
    proviso ? paint("untested", proviso) : "",
    rulingsOf(mark).join("\n"),
    mark.teacher?.comment ? `The teacher's comment:\n${indent(mark.teacher.comment)}` : "",
    printable(mark.reason ?? ""),
    mark.dialogue && (proviso || mark.verdict === "unreadable")
      ? `What was typed, and what came:\n${indent(mark.dialogue)}`
      : "",
    byRules ? ruleTable(mark, paint) : "",
    notesOf(mark)
      .map((note) => `Note: ${printable(note)}`)
      .join("\n"),
    describeGroups(findingsOf(mark), style.replayCommand),
  ]);
}

/** A mark as its student may have it: with no path of the teacher's, and no word of classmates. */
export function standalone({ similar, ...mark }: Mark): Mark {
  const findings = mark.findings.map((finding) => ({
    ...finding,
    file: isPlayed(finding) ? undefined : finding.file?.split(/[\\/]/).at(-1),
  }));
  // Files of one name are known by their paths, which are then both ID and name.
  const name = (mark.id === mark.name && mark.name.split(/[\\/]/).findLast(Boolean)) || mark.name;
  return { ...mark, name, findings };
}

/** The end of a feedback file: what is needed to show that a regrade is of the same work. */
export function formatProvenance(provenance: Provenance, hashes: Hashes): string {
  const { assignment, rubric, settings } = provenance;
  return `For a regrade\n${indent(
    [
      settings.join(", "),
      ...(assignment ? [`Assignment: ${JSON.stringify(entriesOf(assignment))}`] : []),
      `Rubric: ${formatRubric(rubric)}`,
      ...hashes.map(([file, hash]) => `SHA-256: ${hash}  ${printable(file)}`),
    ].join("\n"),
  )}\n`;
}

function ruleTable(mark: Mark, paint: Paint): string {
  const shown = mark.ruleMarks.filter(({ counts }) => counts);
  const widest = (textOf: (ruleMark: RuleMark) => string): number =>
    Math.max(...shown.map((ruleMark) => textOf(ruleMark).length));
  const [statusWidth, ruleWidth] = [widest(({ status }) => status), widest(({ rule }) => rule)];
  const pointsWidth = widest(pointsOf);
  return shown
    .flatMap((ruleMark) => {
      const { rule, holds, status } = ruleMark;
      const cells = [
        paint(status, status.padEnd(statusWidth)),
        rule.padEnd(ruleWidth),
        pointsOf(ruleMark).padStart(pointsWidth),
        paint("quiet", holds),
      ];
      const remark = remarkOn(ruleMark, mark);
      const under = remark ? [`${" ".repeat(statusWidth)}  └ ${printable(remark)}`] : [];
      return [cells.join("  "), ...under];
    })
    .map((line) => `  ${line}`)
    .join("\n");
}

function pointsOf({ status, outcome, earned, worth }: RuleMark): string {
  if (status !== "untested" || outcome === "hers") return `${earned}/${worth}`;
  return `${outcome === "doubted" ? "?" : "–"}/${worth}`;
}

function indent(text: string): string {
  return text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => `  ${printable(line)}`)
    .join("\n");
}

function paragraphs(texts: readonly string[]): string {
  return `${texts.filter(Boolean).join("\n\n")}\n`;
}
