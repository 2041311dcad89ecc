import { formatNumber, formatPosition, positionOf, printable } from "@pelman/core";
import type { ReviewedPick } from "./labeller.ts";
import type { PickList } from "./packed-picks.ts";
import type { PackedReview } from "./review.ts";

/** Why a pick has its label. `index` is that of another pick; `oneIn` is 1 over the chance of a match. */
export type Grounds =
  /** It left covered the copy that was last shown at `index`. */
  | { readonly kind: "passed-over"; readonly index: number }
  /** It was known not to match the card turned at `index`. */
  | { readonly kind: "known-wrong"; readonly index: number }
  | { readonly kind: "lucky" | "unlucky"; readonly oneIn: number }
  | { readonly kind: "certain" | "tactic" | "matched" | "only-copy" | "opening" };

/** The facts behind the label of the pick at this index, to be put in any language. */
export function groundsOf(picks: PickList, index: number): Grounds {
  const { label, outcome, sought, passedOver, chance } = picks.at(index) as ReviewedPick;
  if (passedOver !== undefined) return { kind: "passed-over", index: passedOver };
  if (chance === 1) return { kind: "certain" };
  if (chance !== undefined)
    return { kind: label === "lucky" ? label : "unlucky", oneIn: 1 / chance };
  if (label === "tactic") return { kind: label };
  if (label === "slip") return { kind: "known-wrong", index: index - 1 };
  if (sought !== undefined) return { kind: "matched" };
  return { kind: outcome === "found" ? "only-copy" : "opening" };
}

/** Why the pick at this index has its label: which card, and when it was seen. */
export function explainPick(
  review: Pick<PackedReview, "rows" | "cols" | "picks" | "names">,
  index: number,
): string {
  const pickAt = (at: number): ReviewedPick => review.picks.at(at) as ReviewedPick;
  const when = (at: number): string =>
    `seen in round ${formatNumber(pickAt(at).round)} (pick ${formatNumber(at + 1)})`;

  const pick = pickAt(index);
  const seen = pick.seenAt === undefined ? "a new card" : when(pick.seenAt);
  const turned = `Turned ${placeCard(review, pick)}, ${seen}`;
  const grounds = groundsOf(review.picks, index);
  switch (grounds.kind) {
    case "passed-over":
      return `${turned}, and passed over ${placeCard(review, pickAt(grounds.index))}, ${when(grounds.index)}.`;
    case "known-wrong":
      return `${turned}, so known not to match ${nameCard(review, pickAt(grounds.index))}.`;
    case "lucky":
      return `${turned}, and matched on a chance of 1 in ${formatTenths(grounds.oneIn)}.`;
    case "unlucky":
      return `${turned}; its chance of a match was 1 in ${formatTenths(grounds.oneIn)}.`;
    case "certain":
      return `${turned}, which had to match.`;
    case "tactic":
      return `${turned}, which shows the opponent nothing new.`;
    case "matched":
      return `${turned}, and matched.`;
    case "only-copy":
      return `${turned}: the only copy.`;
    case "opening":
      return `${turned}.`;
  }
}

type Card = Pick<ReviewedPick, "cell" | "symbol">;

/** A card's printable name: its face in a deck, or else its symbol. */
export function nameCard({ names }: Pick<PackedReview, "names">, { cell, symbol }: Card): string {
  return printable(names?.[cell] ?? symbol);
}

/** A card's name and its position. */
export function placeCard(
  review: Pick<PackedReview, "rows" | "cols" | "names">,
  card: Card,
): string {
  return `${nameCard(review, card)} at ${formatPosition(positionOf(review, card.cell))}`;
}

/** A number to one decimal place, with commas, and without a closing `.0`. */
export function formatTenths(value: number): string {
  const tenths = Math.round(value * 10);
  return formatNumber(Math.floor(tenths / 10)) + (tenths % 10 === 0 ? "" : `.${tenths % 10}`);
}
