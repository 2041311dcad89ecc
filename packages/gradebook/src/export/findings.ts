import { printable } from "@pelman/core";
import { type Finding, formatFinding, type Rule } from "@pelman/verifier";
import { type FiledFinding, failsItsRule, isPlayed } from "../mark/judgement.ts";
import { type Mark, rulesThatAre } from "../mark/mark.ts";

/** A finding, with those that its fault explains. */
export interface FindingGroup<F extends Finding = FiledFinding> {
  readonly finding: F;
  /** Whether its rule lost points. */
  readonly costs: boolean;
  readonly followers: readonly F[];
}

/** The command that opens a saved example. */
export type ReplayCommand = (file: string) => string;

/** Findings as every view lists them: what costs points, other logic, and then style and advice. */
export function groupFindings<F extends FiledFinding>(
  findings: readonly F[],
  charged: readonly Rule[] = [],
): FindingGroup<F>[] {
  const leaders = findings.filter(({ follows }) => !follows);
  const followers = new Map<F, F[]>(leaders.map((finding) => [finding, []]));
  for (const finding of findings) {
    if (!finding.follows) continue;
    const causes = leaders.filter((one) => one.rule === finding.follows && failsItsRule(one));
    const leader = causes.find(({ file }) => file === finding.file) ?? causes[0];
    // One whose cause is not listed has to stand by itself.
    if (leader) followers.get(leader)?.push(finding);
    else followers.set(finding, []);
  }
  const rank = ({ costs, finding }: FindingGroup<F>): number =>
    2 * Number(costs) + Number(finding.kind === "logic");
  return [...followers]
    .map(([finding, following]) => ({
      finding,
      costs: !finding.follows && failsItsRule(finding) && charged.includes(finding.rule),
      followers: following,
    }))
    .sort((a, b) => rank(b) - rank(a));
}

/** A mark's findings, grouped by what its rubric charges for. */
export function findingsOf(mark: Mark): FindingGroup[] {
  return groupFindings(
    mark.findings,
    rulesThatAre(["charged"], mark).map(({ rule }) => rule),
  );
}

/** That a logic finding costs nothing, and why. Without a mark, only `follows` can show it. */
export function costLabel(finding: Finding, mark?: Mark): string | undefined {
  if (finding.follows) return `follows from ${finding.follows}, and costs nothing`;
  const free = mark && rulesThatAre(["free"], mark).some(({ rule }) => rule === finding.rule);
  return free && failsItsRule(finding) ? "carries no points, and costs nothing" : undefined;
}

/** Groups as text, a paragraph each. A follower has no boards, dialogue or suspects, and its lines to type are run on. */
export function describeGroups(groups: readonly FindingGroup[], replay?: ReplayCommand): string {
  const brief = (follower: FiledFinding): string => {
    const { boards, cause, dialogue, suspects, file, ...finding } = follower;
    return formatFinding(finding, isPlayed(follower) ? undefined : file).replace(/^/gm, "    ");
  };
  return groups
    .map(({ finding, followers }) =>
      [describeFinding(finding, replay), ...followers.map(brief)].join("\n"),
    )
    .join("\n\n");
}

/** All that was found under one rule, in full, for a report that has a place for each rule. */
export function describeRuleFindings(mark: Mark, rule: Rule): string {
  return findingsUnder(mark, rule)
    .map((finding) => describeFinding(finding))
    .join("\n\n");
}

/** A rule's findings, those that stand on their own first. */
export function findingsUnder({ findings }: Mark, rule: Rule): FiledFinding[] {
  return groupFindings(findings.filter((one) => one.rule === rule)).map(({ finding }) => finding);
}

/** A program's finding has a line for each thing to type, so that they can be pasted in one go. */
function describeFinding(finding: FiledFinding, replay?: ReplayCommand): string {
  const { file, inputs, args, symbols, ...rest } = finding;
  if (!isPlayed(finding)) return formatFinding(finding, file);
  if (inputs?.length === 0 || rest.kind === "style") return formatFinding({ ...rest, args });
  // A finding about the symbol file quotes its exact text already.
  const holding =
    symbols && rest.rule !== "symbols" ? ` with ${symbols.join(" ")} in the symbol file,` : "";
  const started = args ? ` with the arguments ${args.join(" ")},` : "";
  const typing = inputs && [
    `To see it, run the program${started}${holding} and type:`,
    ...inputs.map((line) => `  ${line || "(Enter)"}`),
  ];
  const steps = [
    ...(typing ?? []),
    ...(file !== undefined && replay ? [`Or watch it: ${replay(file)}`] : []),
  ];
  const account = formatFinding(typing ? rest : { ...rest, args, symbols });
  return [account, ...steps.map((step) => `    ${printable(step)}`)].join("\n");
}
