import type { PyMatch } from "@pelman/verifier";
import { fillLines } from "@pelman/verifier";
import type { Dealer } from "../talk/dealer.ts";

/** The assignment under which a program's ways of asking, counting and dealing are the right ones. */
export function spokenBy({ driver, ownDeal }: Dealer): PyMatch {
  const { assignment } = driver.terms;
  const { opening, pick, axes, opens } = driver.dialect;
  const anyDeal =
    ownDeal || opens !== undefined || !/\{symbols\}/.test([opening, assignment.args].join());
  return {
    ...assignment,
    setup: opening,
    pick: axes?.swapped ? fillLines(pick, { row: "{col}", col: "{row}" }) : pick,
    base: axes && axes.row === axes.col ? axes.row : (assignment.base ?? 1),
    ...(anyDeal && { points: { ...assignment.points, deal: 0 } }),
  };
}
