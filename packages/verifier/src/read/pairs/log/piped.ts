import { type Page, recut } from "../../../input/page.ts";
import { maskOf } from "./wording.ts";

/** A place in piped output at which a program may have read a line. */
interface Pause {
  readonly at: number;
  /** The index of the character after it. */
  readonly column: number;
  /** The mask of the words that lead to it. */
  readonly kind: string;
}

/** Words, and then what ends a question. */
const QUESTION =
  /.*?\p{L}.*?(?:[:?>] ?\(\p{L}+\/\p{L}+\):?|[:?>]|\.{3}|\b(?:Enter|Entrée)\b(?:(?! \S*[:?>]| \p{Ll}.*[:?>])(?: \p{Ll}+)*\.*|(?=\W*$))) ?|> ?/uy;
const MOST_KINDS = 10;
const MOST_SET_UP = 8;
const MOST_PAGES = 8;

/**
 * Piped output as a terminal may have shown it, with the typed lines put in, the likeliest first.
 * Nothing marks where a line was read. The true prompts use up the input, and each gets lines of one shape.
 */
export function* echoedPages(
  page: Page,
  input: string,
): Generator<{ page: Page; misfits: number }> {
  const typed = input
    .replace(/\r?\n$/, "")
    .split(/\r?\n/)
    .map((line) => line.trim().slice(0, 200));
  const shapes = typed.map((line) => line.replace(/-?\d+/g, "0").replace(/\p{L}+/gu, "a"));
  const pauses = page.lines.flatMap(pausesIn);
  const counts = new Map<string, number>();
  for (const { kind } of pauses) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const kinds = [...counts.keys()]
    .sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0))
    .slice(0, MOST_KINDS);
  const bits = pauses.map(({ kind }) => (kinds.includes(kind) ? 1 << kinds.indexOf(kind) : 0));

  const plans: { prompts: Pause[]; skipped: number; misfits: number }[] = [];
  for (let set = 1; set < 1 << kinds.length; set++) {
    const total = kinds.reduce(
      (sum, kind, bit) => sum + ((set >> bit) & 1) * (counts.get(kind) ?? 0),
      0,
    );
    if (total > typed.length + 1 || total < typed.length - 2 * MOST_SET_UP) continue;
    const prompts = pauses.filter((_, index) => set & (bits[index] as number));
    for (let skipped = 0; skipped <= Math.min(MOST_SET_UP, typed.length + 1 - total); skipped++) {
      const unused = Math.max(0, typed.length - total - skipped);
      const misfits = misfitsOf(prompts, shapes.slice(skipped)) + unused + skipped / 100;
      plans.push({ prompts, skipped, misfits });
    }
  }
  plans.sort((a, b) => a.misfits - b.misfits);
  for (const { prompts, skipped, misfits } of plans.slice(0, MOST_PAGES)) {
    yield { page: withTyped(page, prompts, typed.slice(skipped)), misfits };
  }
}

function pausesIn(line: string, at: number): Pause[] {
  const pauses: Pause[] = [];
  QUESTION.lastIndex = 0;
  for (let match = QUESTION.exec(line); match; match = QUESTION.exec(line)) {
    pauses.push({ at, column: QUESTION.lastIndex, kind: maskOf(match[0]) });
  }
  return pauses;
}

/** How many lines differ in shape from most of those at their prompt. */
function misfitsOf(prompts: readonly Pause[], shapes: readonly string[]): number {
  const tallies = new Map<string, number>();
  const most = new Map<string, number>();
  const answered = prompts.slice(0, shapes.length);
  for (const [index, { kind }] of answered.entries()) {
    const key = `${kind}\n${shapes[index]}`;
    const tally = (tallies.get(key) ?? 0) + 1;
    tallies.set(key, tally);
    most.set(kind, Math.max(tally, most.get(kind) ?? 0));
  }
  return answered.length - [...most.values()].reduce((sum, one) => sum + one, 0);
}

function withTyped(page: Page, prompts: readonly Pause[], typed: readonly string[]): Page {
  let next = 0;
  return recut(page, (line, at) => {
    const pieces: string[] = [];
    let from = 0;
    for (let pause = prompts[next]; pause?.at === at; pause = prompts[++next]) {
      pieces.push(line.slice(from, pause.column) + (typed[next] ?? ""));
      from = pause.column;
    }
    return from > 0 && from >= line.length ? pieces : [...pieces, line.slice(from)];
  });
}
