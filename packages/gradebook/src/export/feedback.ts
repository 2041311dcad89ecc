import { printable } from "@pelman/core";
import { formatFinding, RULES, type RuleStatus } from "@pelman/verifier";
import { counts, type FiledFinding, type Mark } from "../mark/mark.ts";
import { formatRubric, GRADED_RULES, type Rubric } from "../mark/rubric.ts";
import { BASIS_LABELS, evidenceOf, flagsOf, scoreLabel } from "./labels.ts";

/** Colours a piece of text, on a terminal. */
export type Paint = (tone: RuleStatus | "strong" | "quiet", text: string) => string;

/** How feedback is worded for the place where it will be read. */
export interface FeedbackStyle {
  readonly paint?: Paint;
  /** The command that opens a saved example. */
  readonly replayCommand?: (file: string) => string;
}

/** All that decides a mark beside the student's files, so that it can be given again. */
export interface Provenance {
  readonly rubric: Rubric;
  /** `Pelman 1.0.0`, `Python 3.12.1`, `seed 0`. */
  readonly settings: readonly string[];
}

/** The files of a submission, each with its SHA-256. */
export type Hashes = readonly (readonly [file: string, sha256: string])[];

/** What a student reads: the score, each rule's points, and every finding in full. */
export function formatFeedback(mark: Mark, rubric: Rubric, style: FeedbackStyle = {}): string {
  const paint: Paint = style.paint ?? ((_, text) => text);
  const basis = mark.basis && BASIS_LABELS[mark.basis];
  const standing = [mark.score === null ? "no mark" : scoreLabel(mark), basis ?? [], flagsOf(mark)];
  const heading = `${printable(mark.name)}: ${standing.flat().join(", ")}`;
  const byRules = mark.score !== null && mark.basis !== "play";
  return paragraphs([
    `${paint("strong", heading)}\n${evidenceOf(mark)}`,
    printable(mark.reason ?? ""),
    mark.dialogue ? `What was typed, and what came:\n${indent(mark.dialogue)}` : "",
    byRules ? ruleTable(mark, rubric, paint) : "",
    mark.notes.map((note) => `Note: ${printable(note)}`).join("\n"),
    describeFindings(mark.findings, style),
  ]);
}

/** The end of a feedback file: what is needed to show that a regrade is of the same work. */
export function formatProvenance({ rubric, settings }: Provenance, hashes: Hashes): string {
  return `For a regrade\n${indent(
    [
      settings.join(", "),
      `Rubric: ${formatRubric(rubric)}`,
      ...hashes.map(([file, hash]) => `SHA-256: ${hash}  ${printable(file)}`),
    ].join("\n"),
  )}\n`;
}

/** Findings as text, a paragraph each. */
export function describeFindings(
  findings: readonly FiledFinding[],
  style: FeedbackStyle = {},
): string {
  return findings
    .toSorted((a, b) => Number(b.kind === "logic") - Number(a.kind === "logic"))
    .map((finding) => describeFinding(finding, style))
    .join("\n\n");
}

/** A program's finding has a line for each thing to type, so that they can be pasted in one go. */
function describeFinding(finding: FiledFinding, { replayCommand }: FeedbackStyle): string {
  const { file, inputs, symbols, ...rest } = finding;
  if (!inputs) return formatFinding(finding, file);
  if (inputs.length === 0 || rest.kind === "style") return formatFinding(rest);
  // A finding about the symbol file quotes its exact text already.
  const holding =
    symbols && rest.rule !== "symbols" ? ` with ${symbols.join(" ")} in the symbol file,` : "";
  const steps = [
    `To see it, run the program${holding} and type:`,
    ...inputs.map((line) => `  ${line || "(Enter)"}`),
    ...(file !== undefined && replayCommand ? [`Or watch it: ${replayCommand(file)}`] : []),
  ];
  return [formatFinding(rest), ...steps.map((step) => `    ${printable(step)}`)].join("\n");
}

function ruleTable({ rules }: Mark, rubric: Rubric, paint: Paint): string {
  const shown = GRADED_RULES.filter((rule) => counts(rule, rubric));
  const points = shown.map(
    (rule) => `${{ passed: rubric[rule], failed: 0, untested: "–" }[rules[rule]]}/${rubric[rule]}`,
  );
  const widest = (texts: readonly string[]): number => Math.max(...texts.map((t) => t.length));
  const statuses = shown.map((rule) => rules[rule]);
  return shown
    .map((rule, index) =>
      [
        "",
        paint(rules[rule], rules[rule].padEnd(widest(statuses))),
        rule.padEnd(widest(shown)),
        points[index]?.padStart(widest(points)),
        paint("quiet", RULES[rule].holds),
      ].join("  "),
    )
    .join("\n");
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
