import type { View } from "@pelman/core";
import type { ShownStep } from "../observation.ts";
import { RULES, type Rule } from "../result/finding.ts";
import type { Charge, Ledger } from "../result/ledger.ts";

/** Something that a program showed and should not have, before it is put down to a rule. */
export interface Fault extends Charge {
  /** The program's state can no longer be followed, so the game's judging ends. */
  readonly fatal?: boolean;
  /** Where it showed, if not at the step being judged. */
  readonly frame?: number;
  /** A count was missing, rather than wrong. */
  readonly untold?: boolean;
}

interface Suspect {
  readonly rule: "repick" | "bad-input";
  readonly typed: string;
  /** How many picks had been accepted. */
  readonly picks: number;
  /** The round that the pick could have upset. */
  readonly round: number;
}

interface Held extends Fault {
  readonly frame: number;
  readonly round: number;
  readonly suspect?: Suspect;
}

/** Holds a game's faults until its end, so that each is charged once and to the right rule. */
export class Blame {
  #held: Held[] = [];
  #suspect: Suspect | undefined;

  /** Notes a pick that should have changed nothing. What goes wrong next may be its doing. */
  suspect(rule: Suspect["rule"], { typed }: ShownStep, { picks, rounds, round }: View): void {
    this.#suspect = { rule, typed, picks, round: round ? rounds : rounds + 1 };
  }

  /** Whether a fault of this rule has been seen. */
  has(rule: Rule): boolean {
    return this.#held.some((fault) => fault.rule === rule);
  }

  hasLogic(): boolean {
    return this.#held.some(({ rule, suspect }) => RULES[suspect?.rule ?? rule].kind === "logic");
  }

  /** `game` is as it stands after the pick that the fault shows at. */
  hold(fault: Fault, frame: number, game: View): void {
    const round = game.rounds;
    const suspect =
      this.#suspect && explains(this.#suspect, fault, game) ? this.#suspect : undefined;
    const held = { frame, ...fault, round, suspect };
    if (fault.rule === "complete") {
      this.#held = this.#held.filter((other) => other.rule !== "count" || other.round < round);
    }
    const repeated = this.#held.some(
      (other) => other.rule === held.rule && !other.suspect === !held.suspect,
    );
    if (!repeated) this.#held.push(held);
  }

  /** Charges the faults. One that also shows with no refused pick before it is not that pick's. */
  settle(ledger: Ledger, failing: readonly Rule[] = []): void {
    const stands = (rule: Rule): boolean =>
      failing.includes(rule) ||
      ledger.hasFailed(rule) ||
      this.#held.some((fault) => fault.rule === rule && !fault.suspect);
    for (const held of this.#held.sort((a, b) => a.frame - b.frame)) {
      const { fatal, untold, frame, round, suspect, ...charge } = held;
      const at = { game: ledger.games, frame };
      if (!suspect || stands(charge.rule)) {
        ledger.chargeOnce({ ...charge, at });
        continue;
      }
      const message = `The pick ${suspect.typed} should have changed nothing. ${charge.message}`;
      ledger.chargeOnce({ ...charge, rule: suspect.rule, message, cause: undefined, at });
    }
  }
}

/** Whether a pick that should have been refused could be what brought a fault. */
function explains(suspect: Suspect, { rule, cause }: Fault, { picks, rounds, won }: View): boolean {
  if (rule === "repick" || rule === "bad-input") return false;
  // A card that counts twice ends its round or the game too soon, or trips up the covering.
  if (rule === "win" && (won || cause)) return !won && picks === suspect.picks;
  if (rule === "win") return suspect.rule === "repick";
  if (rule === "complete" || rule === "runs") return rounds <= suspect.round;
  return picks <= suspect.picks + 1;
}
