import type { Size } from "@pelman/core";
import { fillLines, linesOf, type Sketch, sketchesIn } from "@pelman/verifier";
import type { Reply, SessionOptions } from "../../run/session.ts";
import { Conversation, type Exchange } from "../conversation.ts";
import type { Stage } from "../stage.ts";

/** What gets a program to its first pick. Both are templates. */
export interface Opening {
  readonly args: readonly string[];
  readonly setup: readonly string[];
}

/** What one run's placeholders and chance stand for. */
export interface Circumstances {
  readonly size: Size;
  readonly seed: number;
}

/** An opening, and what came of it. */
export interface Opened {
  readonly opening: Opening;
  readonly exchanges: readonly Exchange[];
  readonly end: Reply["state"];
  /** All that may be its covered board, the largest first. */
  readonly sketches: readonly Sketch[];
}

const SYMBOL_FILE = {
  path: "symbols.txt",
  bytes: new TextEncoder().encode("A B C D E F G H I J K L M N P Q R S T U V W Y Z"),
};

/** How a run starts, and the lines that it is given first. */
export function startOf(
  { args, setup }: Opening,
  { size, seed }: Circumstances,
): Omit<SessionOptions, "timeout"> & { readonly lines: string[] } {
  const cards = size.rows * size.cols;
  const values = { ...size, cards, pairs: cards / 2, seed, symbols: SYMBOL_FILE.path };
  const files = [...args, ...setup].some((line) => line.includes("{symbols}")) ? [SYMBOL_FILE] : [];
  return {
    entropy: `for ${seed}`,
    args: fillLines(args, values),
    files,
    lines: fillLines(setup, values),
  };
}

/** Runs a program as far as an opening takes it. */
export async function open(
  stage: Stage,
  opening: Opening,
  circumstances: Circumstances,
): Promise<Opened> {
  const { lines, ...options } = startOf(opening, circumstances);
  return stage.run(options, async (session) => {
    const exchanges = await new Conversation(session, new Set()).say(lines);
    const { state: end } = exchanges.at(-1) as Exchange;
    return { opening, exchanges, end, sketches: sketchesIn(linesIn(exchanges)) };
  });
}

/** All the lines of some output. */
export function linesIn(exchanges: readonly Exchange[]): string[] {
  return exchanges.flatMap(({ output }) => linesOf(output));
}

/** What a sketch's first card shows. */
export function coverIn({ lines, spans }: Sketch): string {
  return (lines[1] ?? "").slice(...(spans[0]?.[0] ?? [])).trim();
}

/** Whether a sketch is a board with the cover of a known one, and not a line that is ruled with it. */
export function isCoveredLike(sketch: Sketch, known: Sketch): boolean {
  return coverIn(sketch) === coverIn(known) && (isLikely(sketch) || !isLikely(known));
}

/** Whether a sketch looks more like a board than like a banner or a rule. */
export function isLikely(sketch: Sketch): boolean {
  const { lines, spans, cols } = sketch;
  const [[start = 0, end = 0] = [], [next = 0] = []] = spans[0] ?? [];
  const isRule = /^[-=_~─═━+]+$/.test(lines[1]?.slice(start, end) ?? "") && next === end;
  // Prose repeats its words too.
  const words = new Set(lines[1]?.match(/\p{L}{2,}/gu));
  if (words.size > 2 && words.has(coverIn(sketch))) return false;
  if (spans.length === 1)
    return next > end
      ? cols >= 4
      : cols >= 6 && cols <= 24 && !isRule && !/[*#]/.test(lines[1] ?? "");
  return next > end || (cols <= 12 && lines.length === spans.length + 2);
}
