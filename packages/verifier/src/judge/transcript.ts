import { type Board, cellAt, Game, type Outcome, type RecordedPick } from "@pelman/core";
import type { Rule } from "../rule.ts";
import type { Breach } from "./fault.ts";

/** Holds a transcript's picks to the rule. They state their results, so nothing is in doubt. */
export class TranscriptJudge {
  readonly game: Game;
  readonly held = new Set<Rule>(["transcript"]);
  #time = 0;

  constructor(board: Board) {
    this.game = new Game(board);
  }

  /** Plays a pick, and says what is wrong with its record. */
  check(stated: RecordedPick): Breach | undefined {
    const { game, held } = this;
    const outcome = game.pick(cellAt(game, stated));
    const [from, to = from] = [this.#time, stated.t];
    this.#time = to;
    held.add("deal");
    if (outcome.kind === "found") held.add("complete");
    if (stated.remaining !== undefined) held.add("count");
    if (game.won) held.add("win");
    const misstated = misstatement(stated, outcome, game.won);
    return misstated ?? (to < from ? { code: "time-runs-back", from, to } : undefined);
  }
}

function misstatement(stated: RecordedPick, truth: Outcome, won: boolean): Breach | undefined {
  if (truth.kind === "refused") {
    if (won) return { code: "pick-after-win" };
    return { code: truth.reason === "face-up" ? "recorded-repick" : "pick-off-board" };
  }
  if (stated.symbol !== truth.symbol)
    return { code: "misrecorded-symbol", stated, due: truth.symbol };
  if (stated.outcome !== truth.kind) return { code: "misrecorded-outcome", stated, truth };
  const remaining = truth.kind === "open" ? truth.remaining : 0;
  const agrees =
    stated.remaining === undefined || (stated.remaining === remaining && truth.kind !== "miss");
  return agrees ? undefined : { code: "misrecorded-count", stated, truth };
}
