import type { Ending } from "../../observation.ts";
import type { Rule } from "../../rule.ts";
import type { Scene } from "../scene.ts";

/** The program ends when the last card is found, and not before. `rivals` may explain why not. */
export function checkWin({ state, tally }: Scene, ending: Ending, rivals: readonly Rule[]): void {
  const { won, foundCards, open, rows, cols } = state;
  const { kind, line, sure } = ending;
  if (kind === "waiting" && won) tally.charge({ code: "never-ends", line }, { sure, rivals });
  else if (kind === "exited" && !won) {
    const breach = { found: foundCards, cards: rows * cols, line };
    // A program that ends in mid-round may have taken that round for over.
    const others: Rule[] = open.length > 0 ? [...rivals, "complete"] : [...rivals];
    tally.charge({ code: "ends-early", ...breach }, { sure, rivals: others });
  } else if (kind === "exited") tally.hold("win");
  else if (won) tally.cannotTell("win", "no-stop");
}
