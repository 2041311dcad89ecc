import { decodeText } from "@pelman/core";
import type { Finding, Rule, Suspect } from "@pelman/verifier";
import type { Program } from "../../contract.ts";
import type { Stage } from "../../talk/stage.ts";
import type { Gather } from "./case.ts";
import type { Spot } from "./laboratory.ts";
import { gatherEvidence } from "./mends.ts";
import { rank } from "./ranking.ts";

/** The effort for each finding that is looked into, in characters of output. */
const WORK = [2_000_000, 800_000, 400_000];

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

  async function spotsFor(finding: Finding, work: number | undefined): Promise<Spot[]> {
    const dossier = gather?.(finding);
    if (!dossier || work === undefined) return [];
    const rules = findings.flatMap(({ rule, follows = rule }) =>
      follows === finding.rule ? rule : [],
    );
    const evidence = await gatherEvidence(stage, { entry, sources }, dossier, { rules, work });
    return evidence ? rank(evidence, finding.crashedAt !== undefined) : [];
  }

  const leaders = findings.filter(({ kind, follows }) => kind === "logic" && !follows);
  const found = new Map<Rule, Suspect[]>();
  for (const [index, finding] of leaders.entries()) {
    // A finding stands without suspects, whatever keeps them from being found.
    const spots = await spotsFor(finding, WORK[index]).catch((): Spot[] => []);
    const named = spots.length > 0 ? spots : crashOf(finding, entry);
    found.set(
      finding.rule,
      named.flatMap((spot) => suspectAt(spot, files) ?? []),
    );
  }
  return findings.map((finding) => {
    const suspects = finding.kind === "logic" ? found.get(finding.follows ?? finding.rule) : [];
    return suspects?.length ? { ...finding, suspects } : finding;
  });
}

/** Where a program crashed. The runner names that file from the entry's folder. */
function crashOf({ crashedAt }: Finding, entry: string): Spot[] {
  const folder = entry.slice(0, entry.lastIndexOf("/") + 1);
  return crashedAt ? [[folder + crashedAt.file.replaceAll("\\", "/"), crashedAt.line]] : [];
}

function suspectAt([file, line]: Spot, files: Program["files"]): Suspect | undefined {
  const { bytes } = files.find(({ path }) => path === file) ?? {};
  const source =
    bytes &&
    decodeText(bytes)
      .split(/\r\n?|\n/)
      [line - 1]?.trim();
  return source ? { file, line, source: source.slice(0, LONGEST_LINE) } : undefined;
}
