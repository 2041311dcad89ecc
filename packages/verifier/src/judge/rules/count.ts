import type { Round } from "@pelman/core";
import type { Step } from "../../observation.ts";
import type { Moment } from "../fault.ts";
import { type Mention, mayBeCut, NumberSlots, type Slot } from "../number-slots.ts";
import { claimIn, isPartial, type Scene, type Turn } from "../scene.ts";

/** The turns at which a program used the very same phrases. */
interface Wording {
  /** The true counts then. With two of them, it is not the words that tell the count. */
  readonly counts: Set<number>;
  /** The numbers of the last such turn. */
  mentions: readonly Mention[];
}

/** A turn at which no number was the true count. */
interface Lapse {
  readonly moment: Moment;
  readonly turn: Turn;
  readonly step: Step;
  readonly round: Round;
  readonly mentions: readonly Mention[];
  /** Absent where the output may be cut. */
  readonly wording?: Wording;
  /** The wording had been used for another count by then. */
  readonly evident: boolean;
  /** The round went on to end where it should. */
  completed?: boolean;
}

const MOST_WORDINGS = 1000;

/**
 * Checks that the player is told the count, in words that are not known. Each number that a program
 * prints is a reading of the count, and so are its words: the rule fails only if all of them fail.
 */
export class Counts {
  readonly slots: NumberSlots;
  readonly #scene: Scene;
  readonly #wordings = new Map<string, Wording>();
  readonly #lapses = new Map<string, Lapse>();
  /** Slots that were not the count at a turn too unsure to learn from. */
  readonly #distrusted = new Set<Slot>();
  /** The last phrases of turns that told the count. Output that gets as far as one has had its chance. */
  readonly #closings = new Set<string>();
  /** The lapses of the round being played. */
  #current: Lapse[] = [];

  constructor(scene: Scene, opening: Step) {
    this.#scene = scene;
    this.slots = new NumberSlots(scene.habits, opening);
  }

  /** Takes a turn that left `round` open. */
  check(turn: Turn, round: Round): void {
    const { step, before } = turn;
    const { tally, state } = this.#scene;
    const { now } = tally;
    // A match that is not shown may not have been counted either.
    const unshown = turn.unconfirmed && before.length > 0;
    const moment = unshown ? { ...now, rivals: [...now.rivals, "reveal" as const] } : now;
    const { remaining } = round;
    const situation = { remaining, up: before.length + 1, picks: state.picks };
    const mentions = this.slots.mentionsIn(step, situation);
    // A number that has been something else before is the count only by chance.
    const exact = mentions.some(
      ({ value, slot }) => value === remaining && (!slot.offset || step.shared),
    );

    const stated = claimIn(step, "seeks", "seen")?.count;
    // Where the count's own place is there, another number that equals it does so by chance.
    const places = step.shared
      ? []
      : mentions.filter(({ slot, derived }) => derived || this.slots.hasTold(slot));
    const inPlace = places.length > 0 ? places.some(({ value }) => value === remaining) : exact;
    const told = stated === undefined ? inPlace : stated === remaining;
    if (!told && mentions.some((mention) => mayBeCut(step, mention, remaining))) return;
    const disturbed = turn.unconfirmed || (tally.repicked && tally.suspects("repick"));
    const sound = !moment.after && moment.sure === "seen" && (told || !disturbed);
    // A line that may be a pick has the player's numbers, not the program's.
    const printed = mentions.filter(
      ({ line }) => !step.overlooked?.some((one) => one.line === line),
    );
    if (sound) this.slots.learn(step, printed, situation);
    else if (!moment.after && !step.shared) this.#distrust(printed, remaining);
    turn.counted = told && mentions.some(({ slot }) => this.slots.tells(slot, true));
    const key = step.remarks.map(({ phrase }) => phrase).join("\n");
    const closing = step.remarks.at(-1);
    if (turn.counted && closing?.numbers.length === 0 && this.#closings.size < MOST_WORDINGS)
      this.#closings.add(closing.phrase);
    const whole =
      !isPartial(step) ||
      (closing !== undefined && step.boards.length > 0 && this.#closings.has(closing.phrase)) ||
      mentions.some(({ slot }) => this.slots.hasTold(slot));
    const wording = whole && !moment.after ? this.#wordingFor(key, mentions, remaining) : undefined;
    if (told || !whole) return;
    const evident = (wording?.counts.size ?? 0) > 1;
    const lapse = { moment, turn, step, round, mentions, evident, wording };
    if (!turn.unconfirmed && !this.#likeliest(lapse) && !this.#saysLast(lapse))
      tally.roundInDoubt = true;
    // A lapse that some number excuses by chance must not stand for one that none does.
    const excused = mentions.some(({ value }) => value === remaining);
    const kind = `${evident} ${excused} ${turn.unconfirmed && tally.has("reveal")} ${moment.sure} ${moment.after} ${moment.rivals} ${key}`;
    if (!this.#lapses.has(kind) && this.#lapses.size < MOST_WORDINGS) this.#lapses.set(kind, lapse);
    this.#current = [...new Set([...this.#current, this.#lapses.get(kind) ?? lapse])].slice(-8);
  }

  /** The round is over: `completed` if it ended with its last copy, as it should. */
  endRound(completed: boolean): void {
    for (const lapse of this.#current) lapse.completed ||= completed;
    this.#current = [];
  }

  /** The program had ended the round by its last turn, so there was no count to tell there. */
  excuse({ step }: Turn): void {
    for (const [kind, lapse] of this.#lapses) {
      if (lapse.step === step && this.#likeliest(lapse) === undefined) this.#lapses.delete(kind);
    }
  }

  /** Decides, now that all is known of how the program talks. */
  close(): void {
    const { tally } = this.#scene;
    const lapses = [...this.#lapses.values()].filter(({ turn }) => !turn.unconfirmed);
    const wordings = [...this.#wordings.values()];
    // A number that has always been the pick's row, say, vouches for no turn.
    const tells = ({ mentions }: Wording, firmly: boolean): boolean =>
      mentions.some(({ slot }) => this.slots.tells(slot, firmly) && this.slots.hasTold(slot));
    const firm = wordings.some((wording) => tells(wording, true));
    const completes = lapses.some(({ completed }) => completed);

    const convicted = lapses.filter((lapse) => this.#isFault(lapse));
    const suspected = lapses.filter(
      (lapse) => !lapse.moment.after && (firm ? !this.#saysLast(lapse) : this.#likeliest(lapse)),
    );
    // The turn that makes a fault evident is the one to show, so that an example can end with it.
    const shown = convicted.filter((lapse) => lapse.evident || this.#isPlain(lapse));
    for (const lapse of [shown, convicted, suspected].find(({ length }) => length > 0) ?? []) {
      const { round, step } = lapse;
      const mention = this.#likeliest(lapse);
      const oneOver = mention !== undefined && this.slots.isOneOver(mention.slot);
      // Were rounds played by a count that is always one over, none would ever have ended.
      const wordOnly = completes || (oneOver && tally.evidence.heldSoundly.has("complete"));
      // The last copy, picked in a round of its own, makes the same boards.
      const mayBeOver = !mention && round.remaining === 1;
      const others = lapse.moment.rivals.filter((rival) => rival !== "complete");
      const rivals =
        wordOnly && !mayBeOver && !tally.suspects("complete")
          ? others
          : [...others, "complete" as const];
      const moment = { ...lapse.moment, rivals };
      const qualms = { sure: convicted.length > 0 ? "seen" : "inferred" } as const;
      if (!mention) tally.charge({ code: "no-count", round, line: step.line }, qualms, moment);
      else {
        const causes = oneOver ? (["counts-picked"] as const) : [];
        const breach = {
          told: mention.value,
          quote: mention.among,
          round,
          line: mention.line,
          causes,
        };
        tally.charge({ code: "wrong-count", ...breach }, qualms, moment);
      }
    }

    const said = new Set(lapses.filter((one) => this.#saysLast(one)).map((one) => one.wording));
    const trusted = wordings.some(({ mentions }) =>
      mentions.some(({ slot }) => this.slots.tells(slot, true) && !this.#distrusted.has(slot)),
    );
    const throughout = trusted && wordings.every((one) => said.has(one) || tells(one, false));
    const atFirst = convicted.some(({ mentions }) =>
      mentions.some(({ slot }) => this.slots.hasTold(slot)),
    );
    if (throughout || atFirst) tally.holdInRetrospect("count");
    else if (wordings.length > 0 && convicted.length === 0)
      tally.cannotTell("count", "count-unread");
  }

  #distrust(mentions: readonly Mention[], remaining: number): void {
    const right = mentions.filter(({ value }) => value === remaining).map(({ slot }) => slot);
    for (const { slot } of mentions) if (!right.includes(slot)) this.#distrusted.add(slot);
  }

  #wordingFor(key: string, mentions: readonly Mention[], remaining: number): Wording {
    const wording = this.#wordings.get(key) ?? { counts: new Set(), mentions };
    if (this.#wordings.size < MOST_WORDINGS) this.#wordings.set(key, wording);
    if (wording.counts.size < 2) wording.counts.add(remaining);
    return wording;
  }

  #isFault(lapse: Lapse): boolean {
    const { step, wording } = lapse;
    if (this.#isPlain(lapse)) return true;
    if (
      !wording ||
      isPartial(step) ||
      lapse.mentions.some(({ value }) => value === lapse.round.remaining)
    )
      return false;
    const { habits } = this.#scene;
    // Nothing is said that is not said between rounds too. A log may just stop in its last prompt.
    const mute = !step.ending && step.remarks.every(({ phrase }) => habits.isIdle(phrase));
    return wording.counts.size > 1 || (mute && !step.shared);
  }

  /** A wrong number stands where the count is known to go. */
  #isPlain(lapse: Lapse): boolean {
    const mention = this.#likeliest(lapse);
    if (!mention) return false;
    const { slots } = this;
    // After an upset it costs nothing, and a slot is held to its first telling.
    const known = lapse.moment.after ? slots.hasTold(mention.slot) : slots.isProven(mention.slot);
    // The last line of a log may be the start of another.
    return mention.stated || (known && (mention.slot.labelled || !isPartial(lapse.step)));
  }

  /** "The last one!" needs no number, in whatever language: it is what is said only then. */
  #saysLast(lapse: Lapse): boolean {
    const { round, step, wording } = lapse;
    const { habits } = this.#scene;
    if (round.remaining > 1 || wording?.counts.size !== 1 || claimIn(step, "found")) return false;
    const novel = step.remarks.some(({ phrase }) => !habits.isIdle(phrase));
    return novel && !lapse.mentions.some(({ slot }) => slot.labelled || this.slots.hasTold(slot));
  }

  /** The number that was most likely meant as the count, if any was. */
  #likeliest({ mentions, round, step }: Lapse): Mention | undefined {
    // In piped output, the counts of the picks before and after stand in the same text.
    const own = mentions.filter(({ neighbour }) => !(step.shared && neighbour));
    return this.slots.likeliest(own, round.remaining);
  }
}
