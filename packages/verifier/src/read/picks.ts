import { cellAt, DIALOGUE, type Size } from "@pelman/core";
import { coversMiss, isUp, turnedUp } from "../grid.ts";
import type { Line } from "../observation.ts";
import type { Gap } from "./board/boards.ts";
import { memo } from "./memo.ts";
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

const KIND_LENGTH = 18;
const SAMPLE_PROMPT = DIALOGUE.firstPick.slice(0, KIND_LENGTH);

/**
 * Tells typed picks from other lines that end in two numbers. No wording is assumed: a prompt is a
 * kind of line whose numbers, time after time, name the card that the next board turns up.
 */
export class Prompts {
  readonly templateOf: (text: string) => string;
  readonly #size: Size;
  readonly #kinds = new Set<string>();
  /** Kinds that end in a digit, so that the row is typed right against it. */
  readonly #glued = new Set<string>();
  readonly #questions = new Set<string>();
  readonly #studied = new Map<Gap, Candidate[]>();

  constructor(gaps: readonly Gap[], size: Size, symbols: ReadonlySet<string>) {
    this.#size = size;
    this.templateOf = memo((text) => templateOf(text, symbols));
    const study = (gap: Gap) => ({ gap, candidates: this.#candidates(gap) });
    const once = gaps.map(study);
    const all = this.#glued.size > 0 ? gaps.map(study) : once;
    const turning = all.filter(
      ({ gap: { before, upcoming }, candidates }) =>
        candidates.length > 0 && upcoming?.some((grid) => turnedUp(before, grid).length > 0),
    );

    const records = new Map<string, { turns: number; hits: number }>();
    for (const { candidates } of turning) {
      const hitting = new Set(candidates.filter(({ hit }) => hit).map(({ kind }) => kind));
      for (const kind of new Set(candidates.map((candidate) => candidate.kind))) {
        const { turns, hits } = records.get(kind) ?? { turns: 0, hits: 0 };

        records.set(kind, { turns: turns + 1, hits: hits + Number(hitting.has(kind)) });
      }
    }
    const rate = ({ kind }: Candidate): number => {
      const { turns, hits } = records.get(kind) as { turns: number; hits: number };
      return hits / turns;
    };
    // Of equals the first is the typed line: a debug line that repeats the pick comes after it.
    for (const { candidates } of turning) {
      const [best] = candidates.filter(({ hit }) => hit).sort((a, b) => rate(b) - rate(a));
      if (best && rate(best) > 0.5) this.#kinds.add(best.kind);
    }
    // A faulty program may turn up another card than the one that was typed.
    for (const { gap, candidates } of turning) {
      if (!gap.before && this.#kinds.size > 0) continue;
      if (candidates.some((candidate) => this.#isPrompt(candidate))) continue;
      const typed =
        candidates.find(({ question }) => asks(question)) ??
        candidates.find(mayBeTyped) ??
        candidates[0];
      if (typed && !isDebug(typed)) this.#kinds.add(typed.kind);
    }
    // One that turns up no card at all has picks all the same.
    for (const { gap, candidates } of turning.length === 0 ? all : []) {
      const typed = candidates.find((one) => mayBeTyped(one) && cellAt(size, one) >= 0);
      if (gap.before && typed) this.#kinds.add(typed.kind);
    }
    for (const { gap, candidates } of all) {
      const picks = this.#select(gap, candidates);
      this.#studied.set(gap, picks);
      for (const { question, prompt } of picks) {
        // With an empty prompt, the line before an answer is just the last thing said.
        const worded = (prompt || asks(question)) && /\p{L}/u.test(question);
        if (worded && this.#questions.size < 50)
          this.#questions.add(this.templateOf(prompt || question));
      }
    }
  }

  /** Whether a line begins as a prompt does, and goes on to ask something. */
  resembles(text: string): boolean {
    const start = this.templateOf(text).slice(0, KIND_LENGTH / 2);
    return (
      /[:?>]/.test(text) && [...this.#questions].some((question) => question.startsWith(start))
    );
  }

  /** The picks that were typed in a gap. */
  picksIn(gap: Gap): Candidate[] {
    return this.#studied.get(gap) ?? this.#select(gap, this.#candidates(gap));
  }

  /** If a line opens with a prompt for a pick, what follows that prompt. */
  answerTo(text: string): string | undefined {
    const template = this.templateOf(text);
    if (this.#questions.has(template)) return "";
    const colon = text.startsWith(SAMPLE_PROMPT) ? text.indexOf(":") : -1;
    if (colon >= 0) return text.slice(colon + 1).trim();
    for (const question of this.#questions) {
      // A prompt with no closing mark could be the first words of a message.
      if (!template.startsWith(question) || !asks(question.replace(/ #$/, ""))) continue;
      let end = Math.min(text.length, 240);
      while (end > 0 && this.templateOf(text.slice(0, end)) !== question) end--;
      return text.slice(end).trim();
    }
    return undefined;
  }

  #isPrompt({ kind, question }: Candidate): boolean {
    return (
      this.#kinds.has(kind) ||
      (question.startsWith(SAMPLE_PROMPT) && /(:|remaining)$/.test(question))
    );
  }

  #select(gap: Gap, candidates: readonly Candidate[]): Candidate[] {
    const hits = candidates.filter((candidate) => candidate.hit);
    const hit = hits.find((one) => this.#isPrompt(one)) ?? hits.find(mayBeTyped);
    const typed = candidates.filter(
      (one, index) =>
        one === hit || (this.#isPrompt(one) && !isIndexesOf(candidates[index - 1], one)),
    );
    // Between the pick that a board shows and that board, only a prompt like its own is one.
    const echo = (other: Candidate): boolean =>
      hit !== undefined &&
      other.index > hit.index &&
      (other.hit ? other.typed === hit.typed && !other.prompt : !other.prompt) &&
      !asks(other.question);
    if (typed.length > 0) return typed.filter((candidate) => !echo(candidate));

    // A prompt may have been seen only with a pick that the program did not show.
    const { before, upcoming } = gap;
    const after = upcoming?.at(-1);
    if (!before || (after && coversMiss(before, after))) return [];
    const covers = after && turnedUp(after, before).length > 0;
    const unseen = candidates.find(
      (one) =>
        cellAt(this.#size, one) >= 0 &&
        (covers ? !isDebug(one) : !after && mayBeTyped(one) && !isUp(before, one)),
    );
    return unseen ? [unseen] : [];
  }

  #candidates({ text, before, upcoming = [] }: Gap): Candidate[] {
    const candidates: Candidate[] = [];
    const hits = (answer: Answer): boolean =>
      !isUp(before, answer) && upcoming.some((grid) => isUp(grid, answer));
    for (let index = 0; index < text.length; index++) {
      let answer = answerIn((text[index] as Line).text);
      if (!answer) continue;
      const question = answer.prompt || (text[index - 1]?.text ?? "");
      const template = this.templateOf(question);
      const kind = `${answer.prompt ? "" : "\n"}${template.slice(0, KIND_LENGTH)}${template.slice(-1)}`;
      const unglued = answer.prompt ? this.#unglue(answer) : undefined;
      if (unglued && hits(unglued)) this.#glued.add(kind);
      if (unglued && this.#glued.has(kind)) answer = unglued;
      const { prompt, typed, row, col } = answer;
      candidates.push({ prompt, typed, row, col, index, kind, question, hit: hits(answer) });
    }
    return candidates;
  }

  /** `Left: 51 3` may be the prompt `Left: 5` and the pick `1 3`. */
  #unglue({ prompt, typed, row, col }: Answer): Answer | undefined {
    if (row <= this.#size.rows || row < 10) return undefined;
    const glued = String(row).length - 1;
    const digits = typed.slice(0, glued);
    return { prompt: `${prompt} ${digits}`, typed: typed.slice(glued), row: row % 10, col };
  }
}

function mayBeTyped(candidate: Candidate): boolean {
  return candidate.prompt === "" || (asks(candidate.prompt) && !isDebug(candidate));
}

/** `print(row, col)`, straight after a pick and counting from 0. */
function isIndexesOf(pick: Candidate | undefined, { index, prompt, row, col }: Candidate): boolean {
  return !prompt && pick?.index === index - 1 && pick.row === row + 1 && pick.col === col + 1;
}

function isDebug({ question }: Candidate): boolean {
  return /debug|dbg/i.test(question);
}
