import type { Round } from "@pelman/core";
import { templateOf } from "./answer.ts";
import type { Fault } from "./blame.ts";
import { CAUSES } from "./causes.ts";
import { memo } from "./memo.ts";
import { stillCovered } from "./statement.ts";
import type { Line, Output, ShownStep } from "./step.ts";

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
  right: number;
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
  readonly #fixed = new Set<string>();
  /** The lines that are printed other than with one copy left. */
  readonly #common = new Set<string>();
  readonly #templateOf: (text: string) => string;

  constructor(symbols: readonly string[]) {
    const known = new Set(symbols);
    this.#templateOf = memo((text) => templateOf(text, known));
    this.#mentions = memo((text) => {
      const tail = text.slice(-240);
      const numbers = tail.match(NUMBER) ?? [];
      const template = numbers.length > 0 ? this.#templateOf(text) : "";
      const mentions = numbers.map((number, index) => {
        const word = WORDS.indexOf(number.toLowerCase());
        return { slot: `${index} ${template}`, value: word < 0 ? Number(number) : word };
      });
      // "2 of 6" tells the count as well.
      const [, found, total] = (numbers.length > 1 && PROGRESS.exec(tail)) || [];
      if (found) mentions.push({ slot: `of ${template}`, value: Number(total) - Number(found) });
      return mentions;
    });
  }

  /** Takes note of what is printed before the first pick, such as a prompt's own numbers. */
  open(opening: Output): void {
    this.between(opening);
    for (const line of opening.text) {
      for (const { slot, value } of this.#mentions(line.text)) this.#fixed.add(`${value} ${slot}`);
    }
  }

  /** Takes note of what the program prints when no round is open. */
  between({ text }: Output): void {
    if (this.#common.size > MOST_SLOTS) return;
    for (const line of text) {
      this.#common.add(this.#templateOf(line.text));
      for (const { slot } of this.#mentions(line.text)) this.#idle.add(slot);
    }
  }

  /** What is wrong with the count after a pick that left `round` open. */
  check(step: ShownStep, round: Round, frame: number): Fault | undefined {
    const slots = this.#slotsIn(step.text);
    const records: SlotRecord[] = [];
    for (const [slot, { values, line }] of slots) {
      const record = this.#records.get(slot) ?? { right: 0, error: 0 };
      if (this.#records.size < MOST_SLOTS) this.#records.set(slot, record);
      const value = values.at(-1) as number;
      if (values.includes(round.remaining) && !this.#fixed.has(`${round.remaining} ${slot}`))
        record.right++;
      else if (!record.wrong) {
        record.error = value - round.remaining;
        record.wrong = miscount(step, round, { value, line, frame });
      }
      if (!record.wrong || !this.#idle.has(slot) || record.right > 1) records.push(record);
    }
    this.spoke ||= records.length > 0;
    const templates = step.text.map(({ text }) => this.#templateOf(text));
    // "The last one!" needs no number, in whatever language.
    const singular = round.remaining === 1 && this.told && records.length === 0;
    const special = singular && templates.some((template) => !this.#common.has(template));
    if (round.remaining > 1 && this.#common.size < MOST_SLOTS) {
      for (const template of templates) this.#common.add(template);
    }
    if (special || records.some(({ wrong }) => !wrong)) {
      this.told = true;
      return undefined;
    }

    const [likeliest] = records.sort(
      (a, b) => b.right - a.right || Math.abs(a.error) - Math.abs(b.error),
    );
    // Where the recording stops, the count may be what is missing.
    if (step.ending?.kind === "cut" && !likeliest?.right) return undefined;
    const truth = stillCovered(round.remaining, round.symbol);
    const message = `After ${step.typed} the program does not say how many remain; ${truth}.`;
    return likeliest?.wrong ?? { rule: "count", message, line: step.line, untold: true };
  }

  /** The count that a refused pick brought, if it is not the one that stood. */
  changed({ text }: ShownStep, round: Round | undefined): Told | undefined {
    let change: Told | undefined;
    for (const [slot, { values, line }] of this.#slotsIn(text)) {
      const record = this.#records.get(slot);
      const counts = record ? !record.wrong && /\p{L}/u.test(slot) : SAMPLE_COUNT.test(slot);
      if (!counts || (!round && this.#idle.has(slot))) continue;
      if (round && values.includes(round.remaining)) return undefined;
      const value = values.at(-1) as number;
      // A debug number can equal the count by chance, so a slot with a short record must fall by 1.
      const proven = !this.#idle.has(slot) && (record?.right ?? 2) > 1;
      if (
        proven ||
        (!round && slot.includes("§")) ||
        (round && value === round.remaining - 1 && !this.#idle.has(slot))
      )
        change = { value, line };
    }
    return change;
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
