import { RULE_NAMES, RULES, type Rule, type Verification } from "@pelman/verifier";

/** A rule that a recording's verdict does not cover. */
export interface Unchecked {
  readonly rule: Rule;
  readonly why: string;
  /** Whether it was reached, and could not be told. */
  readonly doubted: boolean;
}

/** The logic rules that each format can show. A transcript holds picks, and nothing that was drawn. */
const SHOWN: Readonly<Record<NonNullable<Verification["format"]>, readonly Rule[]>> = {
  transcript: ["deal", "count", "complete", "win", "transcript"],
  log: RULE_NAMES.filter((rule) => RULES[rule].kind === "logic" && rule !== "transcript"),
};

/** The logic rules that a recording of this format could have shown, and did not. */
export function uncheckedIn({ verdict, format, untested, doubts }: Verification): Unchecked[] {
  if (verdict === "unreadable" || format === undefined) return [];
  return SHOWN[format].flatMap((rule) => {
    const why = untested[rule];
    return why === undefined ? [] : [{ rule, why, doubted: doubts[rule] !== undefined }];
  });
}

/** `Not checked: deal, repick.`, to stand beside a verdict. Empty if everything was. */
export function uncheckedLabel(unchecked: readonly Unchecked[]): string {
  return unchecked.length > 0
    ? `Not checked: ${unchecked.map(({ rule }) => rule).join(", ")}.`
    : "";
}

/** A sentence on each rule that is in doubt. That a game did not reach a rule needs none. */
export function doubtsAmong(unchecked: readonly Unchecked[]): string[] {
  return unchecked
    .filter(({ doubted }) => doubted)
    .map(({ rule, why }) => `${rule} is in doubt: ${why}`);
}
