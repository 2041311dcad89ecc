import { count, formatNumber, printable } from "@pelman/core";
import { explainPick, type PackedReview, type ReviewedPick, summarise } from "@pelman/strategy";

const SLIPS_TO_LIST = 10;
const PIECE_LENGTH = 2 ** 16;

/**
 * A review a piece at a time: the first slips or else `all` the picks, and then the summary, so that
 * it is what stays on the screen.
 */
export function* reviewText(review: PackedReview, all = false): Generator<string> {
  const { picks, players, labels } = review;
  const listed: number[] = [];
  for (let index = 0; index < picks.length && (all || listed.length < SLIPS_TO_LIST); index++) {
    if (all || picks.at(index)?.label === "slip") listed.push(index);
  }

  const width = formatNumber((listed.at(-1) ?? 0) + 1).length;
  let piece = "";
  for (const index of listed) {
    const { label, seat } = picks.at(index) as ReviewedPick;
    const who = players[seat] ? `${printable(players[seat].name)}: ` : "";
    const number = formatNumber(index + 1).padStart(width);
    piece += `Pick ${number}  ${all ? label.padEnd(7) : label}  ${who}${explainPick(review, index)}\n`;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
  }
  const more = all ? 0 : labels.slip - listed.length;
  if (more > 0) piece += `…and ${count(more, "more slip")}; --all lists every pick.\n`;
  yield `${piece}${listed.length > 0 ? "\n" : ""}${summarise(review).join("\n")}\n`;
}
