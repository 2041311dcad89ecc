import { COVER, mapRows, positionOf } from "@pelman/core";
import type { Dealing } from "../../deal/deal.ts";
import { shownAt } from "../../grid.ts";
import type { Step } from "../../observation.ts";
import type { Tally } from "../tally.ts";

/** Says what the cards that were seen show of the deal. `steps` begin with the first pick. */
export function checkDeal(tally: Tally, dealing: Dealing, steps: readonly Step[]): void {
  const { board, fit } = dealing;
  if (fit.kind === "proven") tally.holdInRetrospect("deal");
  else if (fit.kind === "unknown") tally.cannotTell("deal", fit.why);
  else if (fit.kind === "too-few" && steps.length > 0) tally.cannotTell("deal", "too-few-cards");
  if (fit.kind !== "wrong") return;

  const { cell, frame, drawing, due, misdeals } = fit;
  const { grid, line } = drawing;
  const { typed, sure } = steps[frame - 1] as Step;
  const expected = mapRows(board, (at) =>
    shownAt(grid, at) === COVER ? COVER : (due[at] as string),
  );
  const misread = misdeals[0]?.misreading;
  const breach = {
    code: misread ? "misread-file" : "wrong-deal",
    card: positionOf(board, cell),
    shown: shownAt(grid, cell),
    due: due[cell] as string,
    boards: { expected, shown: grid },
    causes: misdeals.map(({ cause }) => cause),
  } as const;
  tally.charge(breach, {}, { frame, typed, line, sure, rivals: [] });
}
