import { formatTime, type Table, unwrap } from "@pelman/core";
import { reviewGame, summarise } from "@pelman/strategy";
import { Seats } from "./seats.ts";

/** How a game went: a headline if it was won, and the review's summary. */
export function describeResult(table: Table): string[] {
  const summary = summarise(unwrap(reviewGame(table.transcript)));
  if (!table.view.won) return summary;
  const alone = `All found in ${formatTime(table.elapsed)}!`;
  return [new Seats(table).winnerLine() ?? alone, ...summary];
}
