import { COVER } from "@pelman/core";
import { cellsWhere } from "../../grid.ts";
import type { Breach, Moment } from "../fault.ts";
import { claimIn, isPartial, type Scene, type Turn } from "../scene.ts";

/** Whether a program's words at a match suggest that it took the round to be over. */
export function soundsOver({ habits }: Scene, turn: Turn | undefined): boolean {
  if (!turn || claimIn(turn.step, "seeks")) return false;
  const { step, before, outcome } = turn;
  const remaining = outcome.kind === "open" ? outcome.remaining : -1;
  if (step.remarks.some(({ numbers, labelled = -1 }) => numbers[labelled] === remaining))
    return false;
  if (claimIn(step, "found") || habits.soundsLike(step, "found")) return true;
  // It has gone back to the prompt that it began with, from one that it keeps for a round.
  const asked = step.remarks.at(-1)?.phrase;
  const askedBefore = before.length > 0 ? turn.previous?.step.remarks.at(-1)?.phrase : undefined;
  const wentBack = asked !== undefined && askedBefore !== undefined && habits.isIdle(asked);
  return !step.shared && !isPartial(step) && wentBack && !habits.isIdle(askedBefore);
}

/**
 * Boards show how a round ended only a pick later, so the assignment's own sentences are heeded at
 * once. It takes two of them: a wrong message alone is just that.
 */
export function checkRoundWords(scene: Scene, { step, outcome }: Turn): void {
  const { state, tally } = scene;
  const last = step.boards.at(-1);
  const [found, seeks] = [claimIn(step, "found", "seen"), claimIn(step, "seeks", "seen")];
  const { symbol } = outcome;
  const endsWith = (claim: typeof seeks): boolean =>
    !!claim && claim.remark === step.remarks.at(-1);
  if (outcome.kind === "found" && !found && endsWith(seeks) && seeks?.symbol === symbol) {
    tally.charge({ code: "round-goes-on", symbol, line: seeks.remark.line });
  }
  if (outcome.kind !== "open" || found?.symbol !== symbol || seeks || !last) return;
  if (!endsWith(claimIn(step, "asks", "seen")) && !claimIn(step, "win", "seen")) return;
  const round = { symbol, remaining: outcome.remaining };
  tally.charge({ code: "round-ends-early", round, line: found.remark.line });
  state.resume(cellsWhere(last.grid, (shown) => shown !== COVER));
}

/**
 * A log stops with every card up. If the last is a single, the same board is a miss in a round that
 * should have been over, and no later one will tell.
 */
export function checkLastCard({ tally, repick }: Scene, { step, before, previous }: Turn): void {
  if (before.length > 0 || previous?.outcome.kind !== "found") return;
  const counted = previous.step.remarks.some(
    ({ phrase, labelled }) =>
      labelled !== undefined && !step.remarks.some((remark) => remark.phrase === phrase),
  );
  if (!counted && !claimIn(step, "miss")) return;
  const rivals = repick && repick.frame > previous.frame ? (["repick"] as const) : [];
  const { symbol } = previous.outcome;
  tally.charge({ code: "round-goes-on", symbol }, { sure: "inferred", rivals });
}

/** Follows each round to its end, which only the turn after it bears out. */
export class Rounds {
  /** The size of the largest group whose round was seen to end where it should. */
  largest = 0;
  #single = false;
  readonly #scene: Scene;
  /** What the program's words suggest of the round, until its boards tell. */
  #suspicion: readonly [Breach, Moment] | undefined;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Whether a round with one card has been seen to end with it. */
  get endsSingles(): boolean {
    return this.#single;
  }

  /** Takes a turn whose boards were right. */
  follow(turn: Turn): void {
    const { habits } = this.#scene;
    const { outcome, step } = turn;
    // A miss that covers the whole round shows that the round was not over.
    if (outcome.kind === "miss") this.#suspicion = undefined;
    else if (outcome.kind === "open") {
      const round = { symbol: outcome.symbol, remaining: outcome.remaining };
      if (soundsOver(this.#scene, turn)) this.#suspect({ code: "round-ends-early", round });
    } else {
      this.close();
      if (habits.boardsOn("found") && habits.soundsLike(step, "open")) {
        this.#suspect({ code: "round-goes-on", symbol: outcome.symbol });
      }
    }
  }

  /** A `found` turn was followed by a new round, or by the game's end. */
  confirm({ before }: Turn): void {
    const { tally } = this.#scene;
    tally.hold("complete");
    this.#suspicion = undefined;
    this.#single ||= before.length === 0;
    if (!tally.now.after) this.largest = Math.max(this.largest, before.length + 1);
  }

  /** Nothing more will bear on what is suspected of the round. */
  close(): void {
    const [breach, moment] = this.#suspicion ?? [];
    if (breach) this.#scene.tally.charge(breach, { sure: "inferred" }, moment);
    this.#suspicion = undefined;
  }

  #suspect(breach: Breach): void {
    const { tally } = this.#scene;
    this.#suspicion ??= [breach, tally.now];
    tally.roundInDoubt = true;
  }
}
