import { plural, t } from "@lingui/core/macro";
import type { SetupProblem, Size } from "@pelman/core";
import { formatSize, listed, quoted } from "../language/format.ts";

/** Why a board cannot be dealt, in the player's language where a form can lead to it. */
export function describeSetupProblem(problem: SetupProblem): string {
  const { facts } = problem;
  const size = "rows" in facts ? formatSize(facts as Size) : "";
  const symbol = "symbol" in facts ? quoted(String(facts.symbol)) : "";
  const limit = "limit" in facts ? Number(facts.limit) : 0;
  const sizes = listed(nearestIn(problem).map(formatSize), "disjunction");
  switch (problem.code) {
    case "size":
      return problem.facts.side === "rows"
        ? t`Give the rows as a whole number, from 1 up.`
        : t`Give the columns as a whole number, from 1 up.`;
    case "too-many-cards":
      return t`A ${size} board is past the limit of ${plural(limit, { one: "# card", other: "# cards" })}.`;
    case "seed":
      return t`The seed must be a number or a word, with no control characters.`;
    case "seed-too-long":
      return t`The seed is longer than the limit of ${plural(limit, { one: "# character", other: "# characters" })}.`;
    case "indivisible": {
      const { groupSize } = problem.facts;
      return groupSize === 2
        ? t`A ${size} board does not divide into pairs; try ${sizes}.`
        : t`A ${size} board does not divide into groups of ${groupSize}; try ${sizes}.`;
    }
    case "too-few-symbols": {
      const { needed, available } = problem.facts;
      return t`A ${size} board needs ${plural(needed, { one: "# different symbol", other: "# different symbols" })} and has ${available}; try ${sizes}.`;
    }
    case "symbols-too-large":
      return t`The list is longer than the limit of ${plural(limit, { one: "# character", other: "# characters" })}.`;
    case "symbols-binary":
      return t`This is not plain text. Save the symbols as a text file.`;
    case "symbols-empty":
      return t`There are no symbols. Give at least one, as in A B C D.`;
    case "symbol-cover":
      return t`${symbol} cannot be a symbol: it marks a covered card.`;
    case "symbol-control":
      return t`The symbol ${symbol} has a control character.`;
    case "symbol-space":
      return t`${symbol} has a space in it, which a symbol in PyMatch cannot have. Join its words, or play the picture puzzle.`;
    default:
      return problem.message;
  }
}

/** The sizes that a problem suggests in place of the one asked for. */
export function nearestIn({ facts }: { readonly facts: object }): readonly Size[] {
  return "nearest" in facts ? (facts.nearest as readonly Size[]) : [];
}
