import type { Round } from "@pelman/core";
import type { Line, Output, ShownStep } from "../../observation.ts";
import { memo } from "../../read/memo.ts";
import { templateOf } from "../../read/typed-line.ts";
import { CAUSES } from "../../result/causes.ts";
import type { Fault } from "../blame.ts";
import { stillCovered } from "../transcript.ts";

/** A number in a line, and the place for it that like lines share. */
interface Mention {
  readonly slot: string;
  readonly value: number;
}

/** A count, and the line that tells it. */
export interface Told {
  readonly value: number;
  readonly line: Line;
}

interface SlotRecord {
  /** The true counts that it has held. A number that is always the same has held one at most. */
  readonly right: Set<number>;
  /** The first time that the slot held another number than the true count. */
  wrong?: Fault;
  /** How far off it was then. */
  error: number;
}

const WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const NUMBER = new RegExp(`(?:(?<![^ :])-)?\\d+|\\b(?:${WORDS.join("|")})\\b`, "gi");
const PROGRESS = /(\d+) ?(?:\/|\p{L}{1,3}(?: \p{L}{1,3})?) ?(\d+)/u;
const SAMPLE_COUNT = /there are # remaining/;
const MOST_SLOTS = 10_000;

/**
 * Checks that the player is told the count, in words that are not known. A line may hold other
 * numbers too, so the count is whichever place in a line has held the true one every time.
 */
export class Counts {
  /** Whether any count has been right. */
  told = false;
  /** Whether any count has been given, right or wrong. */
  spoke = false;
  readonly #mentions: (text: string) => Mention[];
  readonly #records = new Map<string, SlotRecord>();
  /** The slots that are printed between rounds too. */
  readonly #idle = new Set<string>();
  /** Numbers that were printed before there was anything to count, each with its slot. */
  readonly #fixed = new Map<string, number>();
  /** The lines that are printed other than with one copy left. */
  readonly #common = new Set<string>();
  readonly #singular = new Set<string>();
  readonly #templateOf: (text: string) => string;

  constructor(symbols: readonly string[]) {
    const known = new Set(symbols);
    this.#templateOf = memo((text) => templateOf(text, known));
    this.#mentions = memo((text) => {
      const tail = text.slice(-240);
      const numbers = tail.match(NUMBER) ?? [];
      const template = this.#templateOf(text);
      const mentions = numbers.map((number, index) => {
        const word = WORDS.indexOf(number.toLowerCase());
        return { slot: `${index} ${template}`, value: word < 0 ? Number(number) : word };
      });
      // "2 of 6" tells the count as well.
      const [, found, total] = PROGRESS.exec(tail) ?? [];
      if (found) mentions.push({ slot: `of ${template}`, value: Number(total) - Number(found) });
      return mentions;
    });
  }

  /** Takes note of what is printed before the first pick, such as a prompt's own numbers. */
  open(opening: Output): void {
    this.between(opening);
    for (const line of opening.text) {
      for (const { slot, value } of this.#mentions(line.text)) this.#fixed.set(slot, value);
    }
  }

  /** Takes note of what the program prints when no round is open. */
  between({ text }: Output): void {
    if (this.#idle.size > MOST_SLOTS) return;
    for (const line of text) {
      this.#remember(line.text);
      for (const { slot } of this.#mentions(line.text)) this.#idle.add(slot);
    }
  }

  /** What is wrong with the count after a pick that left `round` open. */
  check(step: ShownStep, round: Round, frame: number): Fault | undefined {
    const records = this.#record(step, round, frame);
    this.spoke ||= records.length > 0;
    if (
      records.some(({ wrong }) => !wrong) ||
      (records.length === 0 && this.#saysLast(step, round))
    ) {
      this.told = true;
      for (const { text } of step.text) this.#remember(text);
      return undefined;
    }

    const [likeliest] = records.sort((a, b) => b.right.size - a.right.size || a.error - b.error);
    // Where the recording stops, the count may be what is missing.
    const plain =
      likeliest && (likeliest.right.size > 0 || /remain|left/i.test(step.text.at(-1)?.text ?? ""));
    if (step.ending?.kind === "cut" && !plain) return undefined;
    const truth = stillCovered(round.remaining, round.symbol);
    const message = `After ${step.typed} the program does not say how many remain; ${truth}.`;
    return likeliest?.wrong ?? { rule: "count", message, line: step.line, untold: true };
  }

  /** A count in a step that should have told none, or none but that of the open `round`. */
  changed({ text }: ShownStep, round: Round | undefined): Told | undefined {
    let change: Told | undefined;
    for (const [slot, { values, line }] of this.#slotsIn(text)) {
      const record = this.#records.get(slot);
      const counts = record ? !record.wrong && /\p{L}/u.test(slot) : SAMPLE_COUNT.test(slot);
      if (!counts) continue;
      if (round && values.includes(round.remaining)) return undefined;
      const value = values.at(-1) as number;
      // A debug number can equal the count once by chance, so such a slot needs more to convict.
      const fell = round && record?.right.has(round.remaining) && value === round.remaining - 1;
      const telltale = round ? fell : slot.includes("§");
      if (!this.#idle.has(slot) && (record?.right.size !== 1 || telltale)) change = { value, line };
    }
    return change;
  }

  /** Holds each slot in a step to the true count, and gives those that may be meant as it. */
  #record(step: ShownStep, round: Round, frame: number): SlotRecord[] {
    const { remaining } = round;
    const records: SlotRecord[] = [];
    for (const [slot, { values, line }] of this.#slotsIn(step.text)) {
      const record = this.#records.get(slot) ?? { right: new Set(), error: 0 };
      if (this.#records.size < MOST_SLOTS) this.#records.set(slot, record);
      if (values.includes(remaining) && this.#fixed.get(slot) !== remaining) {
        record.right.add(remaining);
        // In shared text, a slot's earlier number may have been another step's count.
        if (step.shared) record.wrong = undefined;
      } else if (!record.wrong) {
        const value = values.at(-1) as number;
        record.error = Math.abs(value - remaining);
        record.wrong = miscount(step, round, { value, line, frame });
      }
      if (!record.wrong || !this.#idle.has(slot) || record.right.size > 1) records.push(record);
    }
    return records;
  }

  /** "The last one!" needs no number, in whatever language: it is a line that is said only then. */
  #saysLast({ text }: ShownStep, { remaining }: Round): boolean {
    if (remaining > 1 || !this.told) return false;
    const novel = text
      .map((line) => this.#templateOf(line.text))
      .filter((one) => !this.#common.has(one));
    if (novel.some((template) => /found|\ball\b|every/i.test(template))) return false;
    for (const template of novel) this.#singular.add(template);
    return novel.length > 0;
  }

  #remember(text: string): void {
    const template = this.#templateOf(text);
    if (this.#common.size < MOST_SLOTS && !this.#singular.has(template)) this.#common.add(template);
  }

  #slotsIn(text: readonly Line[]): Map<string, { values: number[]; line: Line }> {
    const slots = new Map<string, { values: number[]; line: Line }>();
    for (const line of text) {
      for (const { slot, value } of this.#mentions(line.text)) {
        slots.set(slot, { values: [...(slots.get(slot)?.values ?? []), value], line });
      }
    }
    return slots;
  }
}

function miscount(
  step: ShownStep,
  { remaining, symbol }: Round,
  { value, line, frame }: Told & { frame: number },
): Fault {
  const claim = `After ${step.typed} the program says ${value} remaining`;
  const message = `${claim}; ${stillCovered(remaining, symbol)}.`;
  const cause = value === remaining + 1 ? CAUSES.countsPicked : undefined;
  return { rule: "count", message, cause, line: line.line, frame };
}
