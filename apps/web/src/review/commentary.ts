import { t } from "@lingui/core/macro";
import { positionOf } from "@pelman/core";
import {
  groundsOf,
  type Label,
  type PackedReview,
  type Play,
  type ProgressPoint,
  type ReviewedPick,
} from "@pelman/strategy";
import { language } from "../language/i18n.ts";

/** A review, with what its charts and lists are drawn from. */
export interface Commentary {
  readonly play: Play;
  readonly review: PackedReview;
  /** The indexes of the picks that were slips. */
  readonly slips: readonly number[];
  readonly progress: readonly ProgressPoint[];
}

/** What a card is called: by its face in a deck, or else by its symbol. */
export type CardName = (card: Pick<ReviewedPick, "cell" | "symbol">) => string;

/** What a label is called. */
export function nameLabel(label: Label): string {
  switch (label) {
    case "explore":
      return t({ message: "explore", context: "label of a pick" });
    case "recall":
      return t({ message: "recall", context: "label of a pick" });
    case "lucky":
      return t({ message: "lucky", context: "label of a pick" });
    case "slip":
      return t({ message: "slip", context: "label of a pick", comment: "A mistake of memory" });
    case "tactic":
      return t({ message: "tactic", context: "label of a pick" });
  }
}

/** A figure as the player's language writes it, to one decimal place at most. */
export function figure(value: number): string {
  return value.toLocaleString(language(), { maximumFractionDigits: 1 });
}

/** Which card the pick at this index turned, when it had been seen, and why the pick has its label. */
export function explain(review: PackedReview, index: number, nameOf: CardName): string {
  const pickAt = (at: number): ReviewedPick => review.picks.at(at) as ReviewedPick;
  const facts = (at: number, seenAt = at) => {
    const { row, col } = positionOf(review, pickAt(at).cell);
    return {
      card: nameOf(pickAt(at)),
      place: t({ message: `${row}\u00a0${col}`, comment: "A card's place, as short as can be" }),
      round: pickAt(seenAt).round,
      pick: seenAt + 1,
    };
  };

  function turned(): string {
    const { seenAt } = pickAt(index);
    const { card, place, round, pick } = facts(index, seenAt);
    return seenAt === undefined
      ? t`Turned ${card} at ${place}, a new card.`
      : t`Turned ${card} at ${place}, seen in round ${round} (pick ${pick}).`;
  }

  function why(): string {
    const grounds = groundsOf(review.picks, index);
    const odds = "oneIn" in grounds ? figure(grounds.oneIn) : "";
    const { card, place, round, pick } = facts("index" in grounds ? grounds.index : index);
    switch (grounds.kind) {
      case "passed-over":
        return t`That passed over ${card} at ${place}, seen in round ${round} (pick ${pick}).`;
      case "known-wrong":
        return t`It was known not to match ${card}.`;
      case "lucky":
        return t`It matched, on a chance of 1 in ${odds}.`;
      case "unlucky":
        return t`Its chance of a match was 1 in ${odds}.`;
      case "certain":
        return t`It had to match.`;
      case "tactic":
        return t`That shows the opponent nothing new.`;
      case "matched":
        return t`It matched.`;
      case "only-copy":
        return t`It is the only copy.`;
      case "opening":
        return "";
    }
  }

  return `${turned()} ${why()}`.trim();
}
