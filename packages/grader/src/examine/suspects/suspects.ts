import type { Finding, Rule, Suspect } from "@pelman/verifier";
import type { Program } from "../../contract.ts";
import { lineOf } from "../../run/sources.ts";
import type { Stage } from "../../talk/stage.ts";
import type { Gather } from "./case.ts";
import type { Spot } from "./laboratory.ts";
import { type Budget, gatherEvidence } from "./mends.ts";
import { rank } from "./ranking.ts";

/** In turn, for the findings that need a search of their own. Only two get one. */
const BUDGETS: readonly Budget[] = [
  { work: 2_500_000, rulings: 600, rounds: 2 },
  { work: 700_000, rulings: 120, rounds: 1 },
  { work: 300_000, rulings: 60, rounds: 1 },
];

const LONGEST_LINE = 200;

/**
 * A Python program's findings, with suspect lines where there is evidence for some. One that
 * follows from another has the other's. It never throws.
 */
export async function withSuspects(
  findings: readonly Finding[],
  { files, entry = "" }: Program,
  stage: Stage,
  gather?: Gather,
): Promise<Finding[]> {
  const sources = files.flatMap(({ path }) => (/\.py$/i.test(path) || path === entry ? path : []));

  const bugs = findings.filter(({ kind, follows }) => kind === "logic" && !follows);
  // No one edit mends so many, so the longest search would be in vain.
  const budgets = BUDGETS.slice(bugs.length >= BUDGETS.length ? 1 : 0);
  const found = new Map<Rule, readonly Spot[]>();

  async function lookInto(finding: Finding): Promise<void> {
    const dossier = gather?.(finding);
    const budget = dossier && budgets.shift();
    if (!dossier || !budget) return;
    const rules = findings.flatMap(({ rule, follows = rule }) =>
      follows === finding.rule ? rule : [],
    );
    const evidence = await gatherEvidence(stage, { entry, sources }, dossier, rules, budget);
    if (!evidence) return;
    const spots = rank(evidence, finding.crashedAt !== undefined);
    for (const rule of [finding.rule, ...evidence.cured])
      if (!found.get(rule)?.length) found.set(rule, spots);
  }

  for (const finding of bugs) {
    if (found.has(finding.rule)) continue;
    // A finding stands without suspects, whatever keeps them from being found.
    await lookInto(finding).catch(() => {});
  }
  return findings.map((finding) => {
    const spots = found.get(finding.follows ?? finding.rule);
    const named = spots?.length ? spots : crashOf(finding, entry);
    const suspects = named.flatMap((spot) => suspectAt(spot, files) ?? []);
    return finding.kind === "logic" && suspects.length > 0 ? { ...finding, suspects } : finding;
  });
}

/** Where a program crashed. The runner names that file from the entry's folder. */
function crashOf({ crashedAt }: Finding, entry: string): Spot[] {
  const folder = entry.slice(0, entry.lastIndexOf("/") + 1);
  return crashedAt ? [[folder + crashedAt.file.replaceAll("\\", "/"), crashedAt.line]] : [];
}

function suspectAt([file, line]: Spot, files: Program["files"]): Suspect | undefined {
  const own = files.find(({ path }) => path === file);
  const source = own && lineOf(own, line);
  return source ? { file, line, source: source.slice(0, LONGEST_LINE) } : undefined;
}
