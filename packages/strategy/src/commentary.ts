import { formatNumber, formatPosition, positionOf, printable } from "@pelman/core";
import type { Label, ReviewedPick } from "./labeller.ts";
import type { Review } from "./review.ts";

/** What each label means, for a legend. */
export const LABELS: Readonly<Record<Label, string>> = {
  explore: "turned a card not seen before",
  recall: "went back to a card seen before",
  lucky: "matched with a card not seen before",
  slip: "passed over a seen copy, or turned a card known not to match",
  tactic: "turned a known card, which shows the opponent nothing new",
};

/** Why the pick at this index has its label: which card, and when it was seen. */
export function explainPick(
  review: Pick<Review, "rows" | "cols" | "picks">,
  index: number,
): string {
  const pickAt = (at: number): ReviewedPick => review.picks[at] as ReviewedPick;
  const card = ({ cell, symbol }: ReviewedPick): string =>
    `${printable(symbol)} at ${formatPosition(positionOf(review, cell))}`;
  const when = (at: number): string =>
    `seen in round ${formatNumber(pickAt(at).round)} (pick ${formatNumber(at + 1)})`;

  const pick = pickAt(index);
  const { label, outcome, sought, seenAt, passedOver, chance } = pick;
  const turned = `Turned ${card(pick)}, ${seenAt === undefined ? "a new card" : when(seenAt)}`;
  if (passedOver !== undefined) {
    return `${turned}, and passed over ${card(pickAt(passedOver))}, ${when(passedOver)}.`;
  }
  if (chance === 1) return `${turned}, which had to match.`;
  if (chance !== undefined) {
    const odds = `1 in ${formatTenths(1 / chance)}`;
    return label === "lucky"
      ? `${turned}, and matched on a chance of ${odds}.`
      : `${turned}; its chance of a match was ${odds}.`;
  }
  if (label === "tactic") return `${turned}, which shows the opponent nothing new.`;
  if (label === "slip") return `${turned}, so known not to be ${printable(sought as string)}.`;
  if (sought !== undefined) return `${turned}, and matched.`;
  return outcome === "found" ? `${turned}: the only copy.` : `${turned}.`;
}

/** A number to one decimal place, with commas, and without a closing `.0`. */
export function formatTenths(value: number): string {
  const tenths = Math.round(value * 10);
  return formatNumber(Math.floor(tenths / 10)) + (tenths % 10 === 0 ? "" : `.${tenths % 10}`);
}
