import type { Cell } from "@pelman/core";
import { cardsNamed, type PickForm } from "./pick-forms.ts";
import type { Gap, Stretch } from "./stretch.ts";
import { areKin, maskOf } from "./wording.ts";

/** A line that ends as one line of a pick does. A program's own output can look the same. */
export interface Answer {
  /** The index of its line, and of the gap that it is in. */
  readonly at: number;
  readonly gap: number;
  /** The mask of what stands before it. If nothing does, that of the line above, and a line end. */
  readonly prompt: string;
  /** Which line of a pick it would be. */
  readonly role: number;
  readonly typed: string;
  readonly parts: readonly string[];
}

/** The lines of one pick, and the cards that they name. */
export interface TypedPick {
  readonly answers: readonly Answer[];
  readonly cards: readonly Cell[];
}

/** The prompts at which one form of pick explains the cards that turn up. */
export interface Prompts {
  readonly form: PickForm;
  /** Each a role and a prompt. */
  readonly proven: ReadonlySet<string>;
  /** Those that stand only where no card turns up, so that nothing speaks for or against them. */
  readonly untried: ReadonlySet<string>;
  /** About one for each card explained. */
  readonly merit: number;
}

/** What a board above a bare answer counts as. */
export const BOARD = "\n";
const MAY_END_PICK = /(?:\d|(?<!\p{L})[A-Za-z])\)?$/u;
/** Fewer cards than this may be named by chance. */
export const TELLING = 4;
const MOST_PROMPTS = 24;
const MOST_MATES = 6;
/** What it costs to take a line for a pick where the next board turns other cards up. */
const UNSEEN_COST = 0.25;
/** What it costs to have a row without its column, or a column without its row, up to so many. */
const HALF_COST = 0.125;
const MOST_HALVES = 4;
/** The merit of naming a card that turns up: since the last one did, in the last two picks, and since the last board. */
const NAMED = { since: 0.5, latest: 0.4375, here: 0.0625 } as const;

/** The prompts that fit a game best. There are several if the boards cannot tell them apart. */
export function learnPrompts(stretch: Stretch, forms: readonly PickForm[]): Prompts[] {
  const answersFor = answerFinder(stretch);
  const trials = forms.map((form) => new Trial(stretch, form, answersFor(form)));
  const most = Math.max(0, ...trials.map(({ named }) => named));
  const fits = trials.filter(({ named }) => named > 0 && named >= most / 2).map((one) => one.fit());
  const best = Math.max(0, ...fits.map(({ merit }) => merit));
  return fits.filter(({ merit }) => merit > 0 && merit >= best - UNSEEN_COST);
}

/** Finds the lines of a game that may be picks of a form, in order. */
export function answerFinder({ lines, gaps }: Stretch): (form: PickForm) => Answer[] {
  const found = new Map<RegExp, Omit<Answer, "role">[]>();
  const endingIn = (tail: RegExp): Omit<Answer, "role">[] =>
    gaps.flatMap(({ lines: indexes }, gap) =>
      indexes.flatMap((at, index) => {
        const text = (lines[at] as string).trim();
        if (!MAY_END_PICK.test(text.slice(-3))) return [];
        const [typed, ...parts] = tail.exec(text.slice(-48)) ?? [];
        if (typed === undefined) return [];
        const before = text.slice(0, -typed.length);
        // Neither a row of column numbers nor half of an answer is a prompt.
        if (before && (!/[\p{L}:?>]/u.test(before) || /[:?>] ?-?\d+[ ,;]+$/.test(before)))
          return [];
        const above = lines[indexes[index - 1] ?? -1];
        const prompt = before ? maskOf(before) : `${maskOf(above ?? "")}\n`;
        return [{ at, gap, prompt, typed, parts }];
      }),
    );
  return ({ tails }) =>
    tails
      .flatMap((tail, role) => {
        if (!found.has(tail)) found.set(tail, endingIn(tail));
        return (found.get(tail) ?? []).map((answer) => ({ ...answer, role }));
      })
      .sort((a, b) => a.at - b.at);
}

/** An answer's role and prompt, as `Prompts` has them. */
export function keyOf({ role, prompt }: Pick<Answer, "role" | "prompt">): string {
  return `${role}${prompt}`;
}

/** The picks that some answers make up. A row with no column is nonsense, unless it comes last. */
export function picksOf(answers: readonly Answer[], form: PickForm, stretch: Stretch): TypedPick[] {
  const picks: TypedPick[] = [];
  const name = (...its: readonly Answer[]): Cell[] =>
    cardsNamed(
      form,
      its.flatMap(({ parts }) => parts),
      stretch.pattern,
    );
  if (form.tails.length === 1) return answers.map((one) => ({ answers: [one], cards: name(one) }));
  let first: Answer | undefined;
  let waiting = false;
  for (const [index, answer] of answers.entries()) {
    // One prompt may ask for both lines in turn.
    const twin = [answers[index - 1], answers[index + 1]].find((other) => other?.at === answer.at);
    if (twin && (answer.role !== Number(waiting) || twin === picks.at(-1)?.answers.at(-1)))
      continue;
    if (answer.at === first?.at) continue;
    if (answer.role === 0) {
      if (waiting && first) picks.push({ answers: [first], cards: [-1] });
      first = answer;
    } else if (first) {
      // A program may ask again for the column alone.
      picks.push({ answers: waiting ? [first, answer] : [answer], cards: name(first, answer) });
    }
    waiting = answer.role === 0;
  }
  return picks;
}

/** How well one form of pick explains a game. */
class Trial {
  /** The cards that turn up and that some line names. */
  readonly named: number;
  readonly #stretch: Stretch;
  readonly #form: PickForm;
  readonly #answers: readonly Answer[];
  /** For each prompt, one vote where it names a card that turns up, and two where it is the first to. */
  readonly #votes = new Map<string, number>();
  /** The votes that a prompt got for both lines of one pick. */
  readonly #doubled = new Map<string, number>();
  readonly #byKey = new Map<string, Answer[]>();

  constructor(stretch: Stretch, form: PickForm, answers: readonly Answer[]) {
    this.#stretch = stretch;
    this.#form = form;
    this.#answers = answers;
    const named = new Set<string>();
    const boardAfter = nextTurnUps(stretch.gaps);
    for (const [index, answer] of answers.entries()) {
      if (!this.#byKey.get(keyOf(answer))?.push(answer)) this.#byKey.set(keyOf(answer), [answer]);
      if (answer.role > 0) continue;
      const second = answers
        .slice(index + 1, index + 4)
        .find(({ at, role }) => at > answer.at && role > 0);
      const its = form.tails.length > 1 && second ? [answer, second] : [answer];
      const gap = boardAfter[answer.gap] as number;
      const hits = cardsNamed(
        form,
        its.flatMap(({ parts }) => parts),
        stretch.pattern,
      )
        .filter((cell) => stretch.gaps[gap]?.fresh.includes(cell))
        .map((cell) => `${gap} ${cell}`);
      const votes = hits.reduce((sum, hit) => sum + (named.has(hit) ? 1 : 2), 0);
      for (const hit of hits) named.add(hit);
      if (second?.prompt === answer.prompt)
        this.#doubled.set(answer.prompt, (this.#doubled.get(answer.prompt) ?? 0) + votes);
      for (const key of votes > 0 ? its.map(keyOf) : [])
        this.#votes.set(key, (this.#votes.get(key) ?? 0) + votes);
    }
    this.named = named.size;
  }

  /** Drops each prompt that the others do as well without, the least telling first. */
  fit(): Prompts {
    const votes = (key: string): number => this.#votes.get(key) ?? 0;
    const rate = (key: string): number =>
      this.#counts(key) ? 0 : votes(key) / (this.#byKey.get(key)?.length ?? 1);
    // A prompt asks for a row or for a column, unless it follows itself.
    const isMainRole = (key: string): boolean =>
      votes(key) >= votes(`${1 - Number(key[0])}${key.slice(1)}`) ||
      2 * (this.#doubled.get(key.slice(1)) ?? 0) >= votes(key);
    const keys = [...this.#votes.keys()]
      .filter(isMainRole)
      .sort((a, b) => votes(b) - votes(a))
      .slice(0, MOST_PROMPTS);
    const proven = new Set(keys);
    let merit = this.#meritOf(proven);
    for (let dropped = true; dropped; ) {
      dropped = false;
      for (const key of [...proven].sort((a, b) => rate(a) - rate(b))) {
        // A false row and a false column may do no harm until one of them goes alone.
        const mates = [...proven]
          .filter((other) => other[0] !== key[0])
          .sort((a, b) => rate(a) - rate(b));
        for (const keys of [[key], ...mates.slice(0, MOST_MATES).map((mate) => [key, mate])]) {
          if (!proven.has(key)) break;
          const without = this.#meritOf(
            new Set([...proven].filter((other) => !keys.includes(other))),
          );
          if (without < merit) continue;
          for (const one of keys) proven.delete(one);
          [merit, dropped] = [without, true];
        }
      }
    }
    const untried = [...this.#byKey].filter(([key, its]) => this.#isUntried(key, its, proven));
    return { form: this.#form, proven, untried: new Set(untried.map(([key]) => key)), merit };
  }

  #meritOf(keys: ReadonlySet<string>): number {
    const taken = this.#answers.filter((answer) => keys.has(keyOf(answer)));
    const picks = picksOf(taken, this.#form, this.#stretch);
    const halves = picks.filter(({ answers }) => answers.length < this.#form.tails.length);
    // A person may well pick in one row for a while, but not one card.
    const counters =
      this.#form.parts.length > 1 ? [] : [...keys].filter((key) => this.#counts(key));
    let merit = -counters.length - HALF_COST * Math.min(halves.length, MOST_HALVES);
    let next = 0;
    let since: Cell[] = [];
    for (const [index, { fresh, sight }] of this.#stretch.gaps.entries()) {
      const seen = new Map<string, boolean>();
      const earlier = since.length;
      for (let pick = picks[next]; pick?.answers.at(-1)?.gap === index; pick = picks[++next]) {
        const { prompt } = pick.answers[0] as Answer;
        since.push(...pick.cards);
        seen.set(
          prompt,
          seen.get(prompt) || pick.cards.some((cell) => cell >= 0 && sight?.[cell] !== null),
        );
      }
      if (fresh.length === 0) continue;
      const latest = since.slice(-2);
      for (const cell of fresh) {
        merit += NAMED.since * Number(since.includes(cell));
        merit += NAMED.latest * Number(latest.includes(cell));
        merit += NAMED.here * Number(since.includes(cell, earlier));
      }
      for (const isSeen of seen.values()) merit -= isSeen ? 0 : UNSEEN_COST;
      since = [];
    }
    return merit;
  }

  #isUntried(key: string, answers: readonly Answer[], proven: ReadonlySet<string>): boolean {
    const { prompt, role } = answers[0] as Answer;
    const known = [...proven];
    if (known.some((other) => other.slice(1) === prompt)) return false;
    if (answers.some(({ gap }) => this.#stretch.gaps[gap]?.fresh.length)) return false;
    if (known.some((other) => other.startsWith(`${role}`) && areKin(other, key))) return true;
    return this.#form.tails.length === 1 && /[:?>]\n?$/.test(prompt) && !counts(answers);
  }

  /** A score or a count of turns names a card now and then by chance. */
  #counts(key: string): boolean {
    const answers = this.#byKey.get(key) ?? [];
    return answers.length >= 3 && answers[0]?.parts.length === 1 && counts(answers);
  }
}

/** Whether the last numbers of some lines go one way, by one at most. */
function counts(answers: readonly Answer[]): boolean {
  const values = answers.map(({ parts }) => Number(parts.at(-1)));
  const steps = new Set(values.map((value, index) => value - (values[index - 1] ?? value)));
  return steps.size === 1 || (steps.size === 2 && (steps.has(1) || steps.has(-1)));
}

/** For each gap, the first from it on after which a card turns up. */
function nextTurnUps(gaps: readonly Gap[]): number[] {
  const next = gaps.map(() => -1);
  for (let index = gaps.length - 1; index >= 0; index--) {
    next[index] = gaps[index]?.fresh.length ? index : (next[index + 1] ?? -1);
  }
  return next;
}
