import type { Cell } from "@pelman/core";
import { memo } from "../../../memo.ts";
import { cardsNamed } from "./pick-forms.ts";
import {
  type Answer,
  answerFinder,
  BOARD,
  keyOf,
  type Prompts,
  picksOf,
  TELLING,
  type TypedPick,
} from "./prompts.ts";
import type { Stretch } from "./stretch.ts";
import { maskOf } from "./wording.ts";

/** One way of telling which lines of a game were typed, and what they pick. */
export interface Picking {
  readonly picks: readonly TypedPick[];
  /** The prompts at which they were typed. */
  readonly prompts: readonly string[];
  /** A last line that was typed, and that makes no whole pick. */
  readonly unfinished?: Answer;
  /** The index of the first gap that has part of a board, or after which a card turns up that no pick names. It is -1 if too few picks are borne out. */
  readonly astray?: number;
  /** That card is the one which a pick names if it wraps round the board. */
  readonly wraps: boolean;
}

/** If a larger share of the picks lie beyond the board, what was read may be only a part of it. */
const MOST_BEYOND = 0.2;

/** Each way in which a game's lines can be read at these prompts, the likeliest first. */
export function pickingsOf(stretch: Stretch, { form, proven, untried, merit }: Prompts): Picking[] {
  const all = answerFinder(stretch)(form);
  const choices = untried.size > 0 ? [new Set([...proven, ...untried]), proven] : [proven];
  return choices.flatMap((keys) => {
    const answers = all.filter((answer) => keys.has(keyOf(answer)));
    const nonsense = nonsenseAt(keys, answers, stretch);
    // What looks like nonsense so often may be the program's own words.
    const isRife = memo(
      (prompt) => countAt(prompt, nonsense) >= Math.max(3, 0.75 * countAt(prompt, answers)),
    );
    const rare = nonsense.filter(({ prompt }) => !isRife(prompt));
    return (rare.length < nonsense.length ? [rare, nonsense] : [nonsense]).map((others) => {
      const typed = [...answers, ...others].sort((a, b) => a.at - b.at);
      const picks = inShapesThatLand(picksOf(typed, form, stretch), stretch);
      const named = picks.filter(({ cards }) => !cards.includes(-1));
      const last = typed.at(-1);
      const wrapped = picks.map(({ answers: lines }) => {
        const parts = lines.flatMap((answer) => answer.parts);
        return { answers: lines, cards: cardsNamed(form, parts, stretch.pattern, true) };
      });
      const beyond = wrapped.filter(
        ({ answers: [first], cards }) => first?.parts[0] && cards.includes(-1),
      );
      const isPart = beyond.length >= Math.max(3, MOST_BEYOND * picks.length);
      const astray = astrayIn(picks, stretch);
      return {
        picks,
        prompts: [...keys].map((key) => key.slice(1)),
        unfinished: last?.at === picks.at(-1)?.answers.at(-1)?.at ? undefined : last,
        astray: merit < TELLING || 2 * named.length < picks.length || isPart ? -1 : astray,
        wraps: astray !== undefined && astray < (astrayIn(wrapped, stretch) ?? Infinity),
      };
    });
  });
}

/** Whether a line is one of some prompts that have words, answered or not. */
export function isAsking(prompts: readonly string[], line: string): boolean {
  return prompts.some(
    (prompt) => /\p{L}/u.test(prompt) && answerTo(prompt.trim(), line) !== undefined,
  );
}

/** What is typed on a line that begins with a prompt. */
function answerTo(prompt: string, line: string): string | undefined {
  if (!maskOf(line).startsWith(prompt)) return undefined;
  let end = prompt.length - 1;
  while (end < line.length && maskOf(line.slice(0, end)) !== prompt) end++;
  return line.slice(end).trim();
}

function countAt(prompt: string, answers: readonly Answer[]): number {
  return answers.filter((answer) => answer.prompt === prompt).length;
}

/** The lines at known prompts that name no card. The game's last line may be a prompt that still waits. */
function nonsenseAt(
  keys: ReadonlySet<string>,
  answers: readonly Answer[],
  stretch: Stretch,
): Answer[] {
  const { lines, gaps } = stretch;
  const taken = new Set(answers.map(({ at }) => at));
  const last = gaps.at(-1)?.lines.at(-1);
  const known = [...keys]
    .map((key) => ({ role: Number(key[0]), prompt: key.slice(1) }))
    .filter(({ prompt }) => prompt !== BOARD && !/^[#§\s]*$/.test(prompt))
    .sort((a, b) => b.prompt.length - a.prompt.length);
  return gaps.flatMap(({ lines: indexes }, gap) =>
    indexes.flatMap((at, index) => {
      if (taken.has(at)) return [];
      const line = lines[at] as string;
      const above = `${maskOf(lines[indexes[index - 1] ?? -1] ?? "")}\n`;
      const mask = maskOf(line);
      const asked = known.find(({ prompt }) => prompt === above || mask.startsWith(prompt));
      if (!asked) return [];
      const typed = asked.prompt === above ? line.trim() : (answerTo(asked.prompt, line) ?? "");
      if (
        typed === "" &&
        (at === last ||
          (taken.has(indexes[index + 1] ?? -1) &&
            known.some(({ prompt }) => prompt === `${mask}\n`)))
      )
        return [];
      return known
        .filter(({ prompt }) => prompt === asked.prompt)
        .map(({ role, prompt }) => ({ at, gap, prompt, role, typed, parts: [""] }));
    }),
  );
}

/** A program that takes `1 2` may refuse `1,2`, so a pick in a shape that never lands is nonsense. */
function inShapesThatLand(picks: readonly TypedPick[], { gaps }: Stretch): TypedPick[] {
  const shapeOf = ({ answers }: TypedPick): string =>
    (answers.at(-1) as Answer).typed
      .replace(/\d+/g, "0")
      .replace(/[a-z]/g, "a")
      .replace(/[A-Z]/g, "A");
  const landing = picks.filter(({ answers, cards }) => {
    const { gap } = answers.at(-1) as Answer;
    return [gaps[gap], gaps[gap + 1]].some((its) =>
      cards.some((cell) => its?.fresh.includes(cell)),
    );
  });
  const shapes = new Set(landing.map(shapeOf));
  return picks.map((pick) =>
    shapes.has(shapeOf(pick)) ? pick : { ...pick, cards: pick.cards.map(() => -1) },
  );
}

function astrayIn(
  picks: readonly TypedPick[],
  { lines, gaps, pattern }: Stretch,
): number | undefined {
  let named: Cell[] = [];
  let shown: readonly Cell[] = [];
  let next = 0;
  const around = [pattern.sketch.lines[0], pattern.sketch.lines.at(-1)];
  const isLeftOver = (at: number): boolean =>
    !around.includes(lines[at]) && pattern.isRow(lines[at] as string);
  for (const [index, { fresh, sight, lines: between }] of gaps.entries()) {
    if (sight && between.some(isLeftOver)) return index;
    for (let pick = picks[next]; pick?.answers.at(-1)?.gap === index; pick = picks[++next])
      named.push(...pick.cards);
    if (fresh.length === 0) continue;
    // A turn's first card may be drawn covered while its second is asked for again.
    if (fresh.some((cell) => !named.includes(cell) && !(shown.length === 1 && shown[0] === cell)))
      return index;
    [named, shown] = [[], fresh];
  }
  return undefined;
}
