import { formatPosition, type Position, type Size } from "@pelman/core";
import type { Step, Sureness } from "../observation.ts";
import type { Rule } from "../rule.ts";
import { axesFrom, formatPick, type Variant } from "../variant.ts";
import { type Breach, type Fault, faultOf, type Moment, natureOf } from "./fault.ts";

/** Why a rule that was reached can neither pass nor fail. */
export type Unclear =
  | "count-unread"
  | "too-few-cards"
  | "cards-unseen"
  | "no-stop"
  | "no-seed"
  | "no-symbols"
  | "no-list-fits"
  | "picks-astray"
  | "deal-unseen"
  | "never-won"
  | "cards-left"
  | "repick-praised"
  | "faces-unread"
  | "too-little-shown"
  | "stray-crash"
  | "unexplained"
  | "in-order"
  | "same-pairing";

/** What one game showed, rule by rule. It has no prose and no points. */
export interface Evidence {
  /** In the order that they showed: the first of each code under each set of circumstances. */
  readonly faults: readonly Fault[];
  /** The rules that were seen to hold at some moment. */
  readonly held: ReadonlySet<Rule>;
  /** Those of them that held before any fault upset the game. */
  readonly heldSoundly: ReadonlySet<Rule>;
  readonly unclear: ReadonlyMap<Rule, Unclear>;
}

/** What a rule may add to the moment of a fault. */
export type Qualms = Partial<
  Pick<Fault, "sure" | "rivals" | "after" | "entailed"> & { upsets: boolean }
>;

/** What decides the names of a game's cards. */
type Naming = Size & { readonly variant?: Variant };

/** The rules that break when a program has lost track of its round. */
const OF_THE_ROUND: readonly Rule[] = ["count", "complete", "cover", "win", "runs"];

/** What each doubt can explain. A pick that is in doubt can explain anything. */
const EXPLAINS: Partial<Record<Rule, readonly Rule[]>> = {
  repick: OF_THE_ROUND,
  complete: OF_THE_ROUND,
  deal: ["count", "complete", "cover"],
};

const OF_A_PICK: readonly Rule[] = ["reveal", "complete", "cover", "redraw", "repick"];

/** Gathers a game's evidence as it is judged, and knows what may explain the next fault. */
export class Tally {
  /** Set from a re-pick until its round has been seen to end as it should. */
  repicked = false;
  /** Set once a round may have been ended early, which no board need show until much later. */
  roundInDoubt = false;
  /** Set while no board has shown whether the program took an earlier pick. */
  pickInDoubt = false;
  /** Set if the unseen cards are a guess from the seed, which a wrong deal would not follow. */
  boardInDoubt = false;
  readonly #game: Naming | undefined;
  readonly #faults = new Map<string, Fault>();
  readonly #held = new Set<Rule>();
  readonly #heldSoundly = new Set<Rule>();
  readonly #unclear = new Map<Rule, Unclear>();
  #step: Pick<Step, "typed" | "line" | "sure"> = { typed: "", sure: "seen" };
  #frame = -1;
  #after: Rule | undefined;
  #uncertain = false;
  #upsets = 0;

  constructor(game?: Naming) {
    this.#game = game;
  }

  /** The number that the assignment gives the first row and column. */
  get base(): number {
    return this.#game?.variant?.base ?? 1;
  }

  /** What is typed to pick a card. */
  nameOf(card: Position): string {
    if (!this.#game?.variant) return formatPosition(card);
    const { variant } = this.#game;
    const telling = variant.pick.filter((line) => line.includes("{"));
    return formatPick(telling, axesFrom(variant.base), this.#game, card).join(" ");
  }

  /** How many times the game has been upset. */
  get upsets(): number {
    return this.#upsets;
  }

  /** The present moment, for a fault that may be charged later. */
  get now(): Moment {
    const { typed, line, sure } = this.#step;
    const rivals: Rule[] = this.repicked ? ["repick"] : [];
    if (this.roundInDoubt) rivals.push("complete");
    if (this.pickInDoubt) rivals.push("reveal");
    if (this.boardInDoubt) rivals.push("deal");
    const certain: Sureness = this.#uncertain ? "inferred" : sure;
    return { frame: this.#frame, typed, line, sure: certain, after: this.#after, rivals };
  }

  /** Moves on to a step. The first is the opening. */
  enter(step: Step): void {
    this.#step = step;
    this.#frame++;
  }

  /** Notes that a rule was kept. A fault under it still fails it. */
  hold(rule: Rule): void {
    if (this.#step.sure === "inferred" || this.#uncertain) return;
    this.#held.add(rule);
    if (!this.#after) this.#heldSoundly.add(rule);
  }

  /** Notes that a rule was kept at earlier moments, which were sure and before any upset. */
  holdInRetrospect(rule: Rule): void {
    this.#held.add(rule);
    this.#heldSoundly.add(rule);
  }

  /** Notes that a rule was reached, and why nothing could be made of it. */
  cannotTell(rule: Rule, why: Unclear): void {
    this.#unclear.set(rule, why);
  }

  /** From here on the program's game may differ from the rule's, so faults are only suspicions. */
  loseCertainty(): void {
    this.#uncertain = true;
  }

  charge(breach: Breach, qualms: Qualms = {}, moment: Moment = this.now): void {
    const { rule, upsets, apart } = natureOf(breach.code);
    const open = moment.rivals.filter(
      (rival) => rival !== rule && (EXPLAINS[rival]?.includes(rule) ?? true),
    );
    // What upsets the game at a step that may be misread could be any rule's fault.
    if (upsets && moment.sure === "inferred" && !this.#uncertain) open.push(...OF_A_PICK);
    const sure = moment.sure === "seen" ? (qualms.sure ?? "seen") : moment.sure;
    const after = qualms.after ?? (apart && !qualms.rivals?.length ? undefined : moment.after);
    const rivals = [...new Set([...open, ...(qualms.rivals ?? [])])];
    const key = `${breach.code} ${sure} ${after} ${rivals}`;
    if (!this.#faults.has(key)) {
      const { entailed } = qualms;
      const named = this.#game?.variant &&
        "card" in breach && { card: { ...breach.card, name: this.nameOf(breach.card) } };
      const facts = { sure, after, rivals, entailed };
      this.#faults.set(key, Object.assign(faultOf(breach, moment), named, facts));
    }
    if (!upsets && !qualms.upsets) return;
    this.#upsets++;
    if (sure === "seen") this.#after ??= rule;
    // A misread step leaves nothing sure behind it; a rule that is in doubt answers for itself.
    else if (moment.sure === "inferred") this.loseCertainty();
  }

  /** Whether a rule has been seen broken so far. */
  has(rule: Rule): boolean {
    for (const fault of this.#faults.values()) {
      if (fault.rule === rule && fault.sure === "seen") return true;
    }
    return false;
  }

  /** Whether a rule has been seen broken so far, or may have been. */
  suspects(rule: Rule): boolean {
    return [...this.#faults.values()].some((fault) => fault.rule === rule);
  }

  get evidence(): Evidence {
    const faults = [...this.#faults.values()].sort((a, b) => a.frame - b.frame);
    return { faults, held: this.#held, heldSoundly: this.#heldSoundly, unclear: this.#unclear };
  }
}
