import { cellAt, type Size } from "@pelman/core";
import type { PyMatch } from "../assignment.ts";
import { coversMiss, isUp, turnedUp } from "../grid.ts";
import type { Line } from "../input/terminal.ts";
import { memo } from "../memo.ts";
import type { Sureness } from "../observation.ts";
import type { Gap } from "./board/boards.ts";
import { type Answer, answerIn, asks, templateOf } from "./typed-line.ts";

/** A line of a gap that ends in two numbers. */
export interface Candidate extends Answer {
  /** Its place in the gap's text. */
  readonly index: number;
  /** What it has in common with the lines that the same statement printed. */
  readonly kind: string;
  /** The prompt on its line or, if there is none, the line before. */
  readonly question: string;
  /** The next board turns this card up. */
  readonly hit: boolean;
}

/** The lines of a gap that were typed, and those that may have been. */
export interface Picks {
  readonly typed: readonly Candidate[];
  readonly overlooked: readonly Candidate[];
}

interface Studied {
  readonly gap: Gap;
  readonly candidates: readonly Candidate[];
}

const KIND_LENGTH = 18;
const MOST_QUESTIONS = 50;
const ONE_WORD_MORE = /^(.*[ :?>])(\p{Ll}{1,12})$/u;

/**
 * Tells typed picks from other lines that end in two numbers. No wording is assumed: a prompt is a
 * kind of line whose numbers, time after time, name the card that the next board turns up.
 */
export class Prompts {
  readonly #templateOf: (text: string) => string;
  readonly #size: Size;
  /** How the assignment's own prompts begin. */
  readonly #samplePrompt: string;
  /** Prompts that end in a position of their own, such as "like 1 1". */
  readonly #examples: ReadonlySet<string>;
  /** Kinds of line that are typed, and kinds that the program prints. */
  readonly #typed = new Set<string>();
  readonly #printed = new Set<string>();
  /** Kinds that end in a digit, so that the row is typed right against it. */
  readonly #glued = new Set<string>();
  /** For each kind, the different cards that it has named and that then turned up. */
  readonly #hits = new Map<string, Set<string>>();
  readonly #questions = new Set<string>();
  /** Prompts with no words, such as `>`. */
  readonly #signs = new Set<string>();
  /** Picks that a board bears out, but that may be the program's echo of the line above. */
  readonly #echoes = new WeakSet<Candidate>();
  readonly #studied = new Map<Gap, Picks>();
  /** Whether the program's own lines end in two numbers too. */
  #noisy = false;
  /** Whether picks are typed on lines of their own, below whatever was last said. */
  #unprompted = false;
  /** The picks that boards bear out, if for each a later line may be what turned that card up. */
  readonly #contested: readonly Candidate[];

  constructor(gaps: readonly Gap[], size: Size, symbols: ReadonlySet<string>, assignment: PyMatch) {
    this.#size = size;
    this.#samplePrompt = assignment.sentences.asks.slice(0, KIND_LENGTH);
    this.#templateOf = memo((text) => templateOf(text, symbols));
    this.#examples = examplesIn(gaps);
    const study = (gap: Gap): Studied => ({ gap, candidates: this.#candidates(gap) });
    const once = gaps.map(study);
    this.#learnGlued(once.flatMap(({ candidates }) => candidates));
    const all = this.#glued.size > 0 ? gaps.map(study) : once;
    this.#learnKinds(all);

    for (const { gap, candidates } of all) {
      const picks = this.#select(gap, candidates);
      this.#studied.set(gap, picks);
      this.#noisy ||= gap.before !== undefined && picks.typed.length < candidates.length;
      for (const { kind, typed } of picks.typed.filter(({ hit }) => hit)) {
        this.#hits.set(kind, (this.#hits.get(kind) ?? new Set<string>()).add(typed));
      }
    }
    this.#contested = this.#contestedIn(all);
    for (const pick of [...this.#studied.values()].flatMap(({ typed }) => typed)) {
      const { question, prompt } = pick;
      // With an empty prompt, the line before an answer is just the last thing said.
      const worded = this.isAsked(pick) && /\p{L}/u.test(question);
      const known = worded ? this.#questions : this.#signs;
      if (
        (worded || asks(prompt)) &&
        known.size < MOST_QUESTIONS &&
        this.surenessOf(pick) === "seen"
      )
        known.add(this.#templateOf(prompt || question));
    }
  }

  /** Whether the program is known to say something when it asks for a pick. */
  get worded(): boolean {
    return this.#questions.size > 0;
  }

  /** The picks that were typed in a gap. */
  picksIn(gap: Gap): Picks {
    return this.#studied.get(gap) ?? this.#select(gap, this.#candidates(gap));
  }

  /** A pick is seen if a board bears it out, if its prompt is known, or if nothing else looks like one. */
  surenessOf(pick: Candidate): Sureness {
    const { hit, prompt, question, kind } = pick;
    if (hit) return this.#contested.includes(pick) || this.#echoes.has(pick) ? "inferred" : "seen";
    const hits = this.#hits.get(kind)?.size ?? 0;
    const mayBeGlued = this.#glued.has(kind) ? hits === 0 : this.#unglueOnBoard(pick) !== undefined;
    const prompted =
      this.#isPrompt(pick) && (this.#isQuestion(question) || (prompt !== "" && hits > 1));
    return !mayBeGlued && (prompted || (!this.#noisy && mayBeTyped(pick))) ? "seen" : "inferred";
  }

  /** Whether a pick follows a prompt, on its line or above it. */
  isAsked({ prompt, question }: Candidate): boolean {
    return prompt !== "" || this.#isQuestion(question);
  }

  /** Whether a line begins as a prompt does, and goes on to ask something. */
  resembles(text: string): boolean {
    const start = this.#templateOf(text).slice(0, KIND_LENGTH / 2);
    return (
      /[:?>]/.test(text) && [...this.#questions].some((question) => question.startsWith(start))
    );
  }

  /** Whether a line begins with the words of a prompt. */
  opens(text: string): boolean {
    const template = this.#templateOf(text);
    return [...this.#questions].some((question) => template.startsWith(question));
  }

  /** If a line opens with a prompt for a pick, what follows that prompt. */
  answerTo(text: string): string | undefined {
    const template = this.#templateOf(text);
    if (this.#questions.has(template)) return "";
    const colon = text.startsWith(this.#samplePrompt) ? text.indexOf(":") : -1;
    if (colon >= 0) return text.slice(colon + 1).trim();
    for (const question of this.#questions) {
      // A prompt with no closing mark could be the first words of a message.
      if (!template.startsWith(question) || !asks(question.replace(/ #$/, ""))) continue;
      let end = Math.min(text.length, 240);
      while (end > 0 && this.#templateOf(text.slice(0, end)) !== question) end--;
      return text.slice(end).trim();
    }
    // Neither a mere sign nor a whole sentence begins a message that has just one word more.
    const [, start = "", word] = ONE_WORD_MORE.exec(text.slice(-240)) ?? [];
    const prompt = this.#templateOf(start.trimEnd());
    const isSentence = this.#questions.has(prompt) && prompt.split(" ").length > 2;
    return isSentence || this.#signs.has(prompt) ? word : undefined;
  }

  #contestedIn(all: readonly Studied[]): Candidate[] {
    const borneOut = all.filter(({ gap }) => this.picksIn(gap).typed.some(({ hit }) => hit));
    // A line that comes straight after every pick is the program's echo.
    const distance = borneOut.length > 1 ? 1 : 0;
    const contested = borneOut.flatMap(({ gap, candidates }) => {
      const last = this.picksIn(gap).typed.at(-1) as Candidate;
      const isRival = (one: Candidate): boolean =>
        one.index > last.index + distance && !one.prompt && cellAt(this.#size, one) >= 0;
      return candidates.some(isRival) ? [last] : [];
    });
    return contested.length === borneOut.length ? contested : [];
  }

  /** A prompt ends in a digit if a card turns up once that is taken off, or if no row fits with it. */
  #learnGlued(candidates: readonly Candidate[]): void {
    for (const kind of new Set(candidates.map((candidate) => candidate.kind))) {
      const alike = candidates.filter((candidate) => candidate.kind === kind);
      const onBoard = alike.filter((candidate) => this.#unglueOnBoard(candidate));
      if (onBoard.length > 1 && alike.every((one) => this.#unglue(one))) this.#glued.add(kind);
    }
  }

  #learnKinds(all: readonly Studied[]): void {
    const turning = all.filter(
      ({ gap: { before, upcoming }, candidates }) =>
        candidates.length > 0 && upcoming?.some((grid) => turnedUp(before, grid).length > 0),
    );
    const rate = hitRates(turning);
    const bestIn = ({ candidates }: Studied): Candidate | undefined => {
      const hits = candidates.filter((one) => one.hit && rate(one) > 0.5);
      const typed = hits.filter((one) => !candidates.some((above) => isIndexesOf(above, one)));
      // Of equals the first is the typed line: a debug line that repeats the pick comes after it.
      return (typed.length > 0 ? typed : hits).sort((a, b) => rate(b) - rate(a))[0];
    };
    for (const best of turning.flatMap((studied) => bestIn(studied) ?? [])) {
      this.#typed.add(best.kind);
      this.#unprompted ||= best.prompt === "" && !this.#isQuestion(best.question);
    }
    // A line is the program's if it stands between a pick and its board, or beside one and asks nothing.
    for (const studied of turning) {
      const best = bestIn(studied);
      for (const { kind, prompt, index } of best ? studied.candidates : []) {
        const printed = prompt !== "" && (index > (best?.index ?? 0) || !asks(prompt));
        if (printed && !this.#typed.has(kind)) this.#printed.add(kind);
      }
    }
    // A faulty program may turn up another card than the one that was typed.
    for (const { gap, candidates } of turning) {
      if (!gap.before && this.#typed.size > 0) continue;
      if (candidates.some((candidate) => this.#isPrompt(candidate))) continue;
      const unknown = candidates.filter((one) => !this.#isPrinted(one));
      const typed =
        unknown.find(({ question }) => asks(question)) ?? unknown.find(mayBeTyped) ?? unknown[0];
      if (typed) this.#typed.add(typed.kind);
    }
    // One that turns up no card at all has picks all the same.
    for (const { gap, candidates } of turning.length === 0 ? all : []) {
      const typed = candidates.find((one) => mayBeTyped(one) && cellAt(this.#size, one) >= 0);
      if (gap.before && typed) this.#typed.add(typed.kind);
    }
  }

  #isQuestion(text: string): boolean {
    return asks(text) || this.#examples.has(text);
  }

  #isPrinted(candidate: Candidate): boolean {
    return this.#printed.has(candidate.kind) || isDebug(candidate);
  }

  #isPrompt({ kind, question, prompt }: Candidate): boolean {
    return (
      this.#typed.has(kind) ||
      (this.#unprompted && prompt === "") ||
      (question.startsWith(this.#samplePrompt) && /(:|remaining)$/.test(question))
    );
  }

  #select(gap: Gap, candidates: readonly Candidate[]): Picks {
    const indexes = candidates.filter((one, index) => {
      const above = candidates[index - 1];
      return (
        above && !this.#isPrinted(above) && isIndexesOf({ ...above, ...this.#unglue(above) }, one)
      );
    });
    // The echo of a refused pick may name the card that is picked next.
    const hits = [...candidates.filter((one) => !indexes.includes(one)), ...indexes].filter(
      (one) => one.hit,
    );
    // Without the game's first pick, its card would seem to have been up from the start.
    const isFirst = (one: Candidate): boolean =>
      gap.before !== undefined && this.#hits.size === 0 && !this.#isPrinted(one);
    const hit =
      hits.find((one) => this.#isPrompt(one)) ?? hits.find(mayBeTyped) ?? hits.find(isFirst);
    if (hit && indexes.includes(hit)) this.#echoes.add(hit);
    const prompted = candidates.filter(
      (one) => one === hit || (this.#isPrompt(one) && !indexes.includes(one)),
    );
    // Between the pick that a board shows and that board, only a prompt like its own is one.
    const echo = (other: Candidate): boolean =>
      hit !== undefined &&
      other.index > hit.index &&
      (other.hit ? other.typed === hit.typed && !other.prompt : !other.prompt) &&
      !asks(other.question);
    const { before } = gap;
    const unknown = candidates.filter(
      (one) => before && !this.#isPrinted(one) && !indexes.includes(one),
    );
    const typed =
      prompted.length > 0 ? prompted.filter((one) => !echo(one)) : this.#unshown(gap, unknown);
    const overlooked = unknown
      .filter(
        (one) => (one.prompt !== "" || (gap.board && asks(one.question))) && !typed.includes(one),
      )
      .map((one) => ({ ...one, ...this.#unglueOnBoard(one) }));
    return { typed, overlooked };
  }

  /** A prompt may have been seen only with a pick that the program did not show. */
  #unshown({ before, upcoming }: Gap, candidates: readonly Candidate[]): Candidate[] {
    const after = upcoming?.at(-1);
    if (!before || (after && coversMiss(before, after))) return [];
    const covers = after && turnedUp(after, before).length > 0;
    const mayBePick = (one: Candidate): boolean => !after && mayBeTyped(one) && !isUp(before, one);
    return candidates
      .filter((one) => cellAt(this.#size, one) >= 0 && (covers || mayBePick(one)))
      .slice(0, 1);
  }

  #candidates({ text, before, upcoming = [] }: Gap): Candidate[] {
    const candidates: Candidate[] = [];
    const hits = (answer: Answer): boolean =>
      !isUp(before, answer) && upcoming.some((grid) => isUp(grid, answer));
    for (let index = 0; index < text.length; index++) {
      const line = (text[index] as Line).text;
      let answer = answerIn(line);
      if (!answer || this.#examples.has(line)) continue;
      const question = answer.prompt || (text[index - 1]?.text ?? "");
      const template = this.#templateOf(question);
      const kind = `${answer.prompt ? "" : "\n"}${template.slice(0, KIND_LENGTH)}${template.slice(-1)}`;
      const unglued = this.#unglue(answer);
      if (unglued && hits(unglued)) this.#glued.add(kind);
      if (unglued && this.#glued.has(kind)) answer = unglued;
      const { prompt, typed, row, col } = answer;
      candidates.push({ prompt, typed, row, col, index, kind, question, hit: hits(answer) });
    }
    return candidates;
  }

  /** `Left: 51 3` may be the prompt `Left: 5` and the pick `1 3`. A wrong count may be below zero. */
  #unglue({ prompt, typed, row, col }: Answer): Answer | undefined {
    const glued = /^-?\d+(?=\d)/.exec(typed)?.[0].length;
    const fits = row <= this.#size.rows && /^[1-9]/.test(typed);
    if (!prompt || !glued || fits) return undefined;
    return {
      prompt: `${prompt} ${typed.slice(0, glued)}`,
      typed: typed.slice(glued),
      row: Math.abs(row) % 10,
      col,
    };
  }

  #unglueOnBoard(answer: Answer): Answer | undefined {
    const unglued = this.#unglue(answer);
    return unglued && cellAt(this.#size, unglued) >= 0 ? unglued : undefined;
  }
}

/** For each kind of line, the share of its turns in which it named the card that turned up. */
function hitRates(turning: readonly Studied[]): (candidate: Candidate) => number {
  const records = new Map<string, { turns: number; hits: number }>();
  for (const { candidates } of turning) {
    const hitting = new Set(candidates.filter(({ hit }) => hit).map(({ kind }) => kind));
    for (const kind of new Set(candidates.map((candidate) => candidate.kind))) {
      const { turns, hits } = records.get(kind) ?? { turns: 0, hits: 0 };
      records.set(kind, { turns: turns + 1, hits: hits + Number(hitting.has(kind)) });
    }
  }
  return ({ kind }) => {
    const { turns = 1, hits = 0 } = records.get(kind) ?? {};
    return hits / turns;
  };
}

/** Lines that end in a position which never changes, and that have an answer below them. */
function examplesIn(gaps: readonly Gap[]): Set<string> {
  const forms = new Map<string, { texts: string[]; answered: boolean }>();
  for (const { text: lines } of gaps) {
    for (const [index, { text }] of lines.entries()) {
      const answer = answerIn(text);
      if (!answer?.prompt || asks(answer.prompt)) continue;
      const below = answerIn(lines[index + 1]?.text ?? "");
      const form = forms.get(answer.prompt) ?? { texts: [], answered: false };
      forms.set(answer.prompt, form);
      form.texts.push(text);
      form.answered ||=
        below?.prompt === "" && !(below.row + 1 === answer.row && below.col + 1 === answer.col);
    }
  }
  const fixed = [...forms.values()].filter(
    ({ texts, answered }) =>
      answered &&
      texts.length > 1 &&
      new Set(texts).size === 1 &&
      !/\b0\b/.test(texts[0] as string),
  );
  return new Set(fixed.flatMap(({ texts }) => texts));
}

function mayBeTyped(candidate: Candidate): boolean {
  return candidate.prompt === "" || (asks(candidate.prompt) && !isDebug(candidate));
}

/** `print(row, col)`, straight after a pick and counting from 0. */
function isIndexesOf(pick: Candidate, { index, prompt, row, col }: Candidate): boolean {
  return !prompt && pick.index === index - 1 && pick.row === row + 1 && pick.col === col + 1;
}

function isDebug({ prompt }: Candidate): boolean {
  return /debug|dbg/i.test(prompt);
}
