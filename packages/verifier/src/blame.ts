import type { View } from "@pelman/core";
import type { Rule } from "./finding.ts";
import type { Charge, Ledger } from "./ledger.ts";
import type { ShownStep } from "./step.ts";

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
  suspect(rule: Suspect["rule"], { typed }: ShownStep, { rounds, round }: View): void {
    this.#suspect = { rule, typed, round: round ? rounds : rounds + 1 };
  }

  /** Whether a fault of this rule has been seen. */
  has(rule: Rule): boolean {
    return this.#held.some((fault) => fault.rule === rule);
  }

  /** Whether the program gave no count where it had given others, as it would once a round is over. */
  fellSilent(round: number): boolean {
    return this.#held.some((fault) => fault.untold && fault.round === round);
  }

  /** `round` is the one that the fault shows in. */
  hold(fault: Fault, frame: number, round: number): void {
    const last = this.#suspect;
    // A card that is found twice upsets the score, which shows only at the end.
    const lasting = fault.rule === "win" && !fault.cause && last?.rule === "repick";
    const suspect = last && (round <= last.round || lasting) ? last : undefined;
    const advice = fault.rule === "bad-input" || fault.rule === "repick";
    const held = { frame, ...fault, round, suspect: advice ? undefined : suspect };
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
