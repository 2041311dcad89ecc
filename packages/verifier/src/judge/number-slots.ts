import type { Step } from "../observation.ts";
import type { Habits } from "./habits.ts";

/** A place in a phrase where a program prints a number, and how that number has behaved. */
export interface Slot {
  readonly phrase: string;
  /** A word such as "left" stands by it, or it is the count in the assignment's own sentence. */
  readonly labelled: boolean;
  /** How far it has been above the true count, while that has always been the same. */
  offset?: number;
  /** It has strayed from that offset. */
  strayed: boolean;
  /** Up to three different true counts that it kept its offset from. */
  readonly counts: Set<number>;
  /** It has always been the number of the symbol's copies, up and covered. */
  isTotal: boolean;
  /** A bit for each of `ECHOES` that it has always equalled. */
  echoes: number;
}

/** One number in a step. */
export interface Mention {
  readonly slot: Slot;
  readonly value: number;
  readonly line?: number;
  /** Its line, where other numbers there leave it unsure which is meant as the count. */
  readonly among?: string;
  /** It is the count in the assignment's own sentence. */
  readonly stated: boolean;
  /** It is not printed, but is one number less another. */
  readonly derived?: boolean;
  /** It is the count of the pick before or after, were those right. */
  readonly neighbour: boolean;
}

/** A game as it stands in mid-round: copies covered, cards up in the round, and picks so far. */
export type Situation = Readonly<Record<"remaining" | "up" | "picks", number>>;

/** What else a program prints, and what now and then equals the count by chance. */
const ECHOES: readonly ((step: Step, situation: Situation) => number | undefined)[] = [
  ({ position }) => position?.row,
  ({ position }) => position?.col,
  ({ position }) => position && position.row - 1,
  ({ position }) => position && position.col - 1,
  (_, { up }) => up,
  (_, { picks }) => picks,
  (_, { picks }) => picks + 1,
];

const MOST_SLOTS = 10_000;
const MOST_NUMBERS = 24;

/** Learns which of the numbers that a program prints goes with the count. */
export class NumberSlots {
  readonly #habits: Habits;
  readonly #slots = new Map<string, Slot[]>();
  /** The numbers of each phrase in the opening, when there was nothing to count. */
  readonly #fixed: ReadonlyMap<string, readonly number[]>;

  constructor(habits: Habits, { remarks }: Step) {
    this.#habits = habits;
    this.#fixed = new Map(remarks.map(({ phrase, numbers }) => [phrase, numbers]));
  }

  /** Every number in a step that might tell the count. "2 of 6" tells it as well as "4" does. */
  mentionsIn({ remarks, shared }: Step, { remaining, up }: Situation): Mention[] {
    const mentions: Mention[] = [];
    for (const { phrase, numbers, labelled, claims, line, quote } of remarks) {
      const fixed = this.#fixed.get(phrase);
      const count = claims.findLast(
        ({ topic, sure }) => topic === "seeks" && sure === "seen",
      )?.count;
      for (const [index, value] of numbers.entries()) {
        const slot = this.#slotAt(phrase, index, index === labelled);
        if (fixed?.[index] === value && index !== labelled) {
          slot.strayed = true;
          slot.isTotal = false;
          continue;
        }
        const stated = index === labelled && value === count;
        const neighbour = value === remaining + 1 ? up > 1 : value === remaining - 1 && !stated;
        const among = numbers.length > 1 && index !== labelled ? quote : undefined;
        mentions.push({ slot, value, line, among, stated, neighbour: !!shared && neighbour });
      }
    }
    const numbers = mentions.slice(-MOST_NUMBERS);
    const total = numbers.find(
      ({ value, slot }) => value === remaining + up && !slot.labelled && (slot.isTotal || shared),
    );
    const part = numbers.find((one) => one !== total && (one.value === up || one.value === up + 1));
    if (!total || !part) return numbers;
    const slot = this.#slotAt(total.slot.phrase, -1, false);
    return [
      ...numbers,
      { slot, value: remaining, line: total.line, stated: false, neighbour: false, derived: true },
    ];
  }

  /** Holds each number of a step to the true count. */
  learn(step: Step, mentions: readonly Mention[], situation: Situation): void {
    const { remaining } = situation;
    for (const { slot, value, neighbour, derived } of mentions) {
      const repeated = mentions.some((other) => other.slot === slot && other.value === remaining);
      if (value !== remaining && (repeated || neighbour)) continue;
      slot.isTotal &&= value === remaining + situation.up;
      slot.offset ??= value - remaining;
      slot.strayed ||= value - remaining !== slot.offset;
      // With one card up, a total is no different from a count that is one over.
      const telling = !derived || situation.up > 1 || slot.counts.size === 0;
      if (!slot.strayed && telling && slot.counts.size < 3) slot.counts.add(remaining);
      // What is printed of a difference is the total.
      slot.echoes &= echoesOf(derived ? value + situation.up : value, step, situation);
    }
  }

  /** Whether a slot has ever held the true count, for all that can be told not by chance. */
  hasTold(slot: Slot): boolean {
    return slot.offset === 0 && (slot.labelled || !slot.echoes);
  }

  /** Whether a slot has always held the true count; if `firmly`, too often for chance. */
  tells(slot: Slot, firmly: boolean): boolean {
    if (slot.offset !== 0 || slot.strayed) return false;
    return !firmly || slot.labelled || this.isProven(slot);
  }

  /** Whether a slot has followed the true count too long for chance. It may have strayed since. */
  isProven(slot: Slot): boolean {
    return slot.offset === 0 && this.tracks(slot);
  }

  /** Whether a slot has fallen with the true count, be it that count or always as far off. */
  tracks({ phrase, counts, labelled, echoes }: Slot): boolean {
    const least = this.#habits.isIdle(phrase) ? 3 : 2;
    return counts.size >= least && (labelled || !echoes);
  }

  /** Whether a slot has always been one more than the count. */
  isOneOver(slot: Slot): boolean {
    return slot.offset === 1 && !slot.strayed && this.tracks(slot);
  }

  /** Of some numbers, the one most likely meant as the count, if any may be. */
  likeliest(mentions: readonly Mention[], remaining: number): Mention | undefined {
    const merits = ({ slot, stated, value }: Mention): number =>
      8 * Number(stated) +
      4 * Number(this.isProven(slot)) +
      2 * Number(slot.labelled) +
      Number(this.tracks(slot)) +
      1 / (2 + Math.abs(value - remaining));
    const mayCount = ({ slot }: Mention): boolean =>
      slot.labelled || this.tracks(slot) || !(slot.echoes || this.#habits.isIdle(slot.phrase));
    return mentions.filter(mayCount).sort((a, b) => merits(b) - merits(a))[0];
  }

  /** A phrase's slot at -1 is the difference of two of its numbers. */
  #slotAt(phrase: string, index: number, labelled: boolean): Slot {
    const slots = this.#slots.get(phrase) ?? [];
    if (slots.length === 0 && this.#slots.size < MOST_SLOTS) this.#slots.set(phrase, slots);
    const slot = slots[index + 1] ?? {
      phrase,
      labelled,
      strayed: false,
      isTotal: true,
      counts: new Set(),
      echoes: 2 ** ECHOES.length - 1,
    };
    slots[index + 1] = slot;
    return slot;
  }
}

/** A bit for each of `ECHOES` that a number equals. */
export function echoesOf(value: number, step: Step, situation: Situation): number {
  return ECHOES.reduce(
    (bits, echo, bit) => (echo(step, situation) === value ? bits | (1 << bit) : bits),
    0,
  );
}

/** A log may stop inside a number, or inside the pick after it; piped output runs numbers together. */
export function mayBeCut(
  { ending, shared, remarks }: Step,
  { value, line }: Pick<Mention, "value" | "line">,
  truth: number,
): boolean {
  const atEnd = ending?.kind === "waiting" ? line === remarks.at(-1)?.line : ending !== undefined;
  if (value === truth || (!atEnd && !shared)) return false;
  const [shown, due] = [String(value), String(truth)];
  return shown.startsWith(due) || (atEnd && due.startsWith(shown));
}
