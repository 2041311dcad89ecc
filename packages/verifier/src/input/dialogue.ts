import type { Cell, Position, Size } from "@pelman/core";
import * as v from "valibot";
import type { Ending, Experiments, PairsEnding, PairsTerms, Sketch } from "../observation.ts";
import type { Variant } from "../variant.ts";
import { plainText } from "./terminal.ts";

/** A line that was typed, and all the output up to the next. The first has no line. */
export interface Exchange {
  readonly typed?: string;
  readonly output: string;
  /** Set on the first line of a pick, with the card that is meant, or of nonsense, with `null`. */
  readonly picks?: Position | null;
  /** In a pairs game, set on each line of a pick: the first has the cards meant, and the rest none. */
  readonly cards?: readonly Cell[];
  /** The number of the line in a saved dialogue on which its output starts. */
  readonly line?: number;
}

/** One game with a running program, of which every typed line is known. */
export interface Dialogue extends Size {
  readonly seed: string;
  /** The symbol file that was named. */
  readonly file: { readonly name: string; readonly text: string };
  readonly exchanges: readonly Exchange[];
  readonly end: Ending;
  readonly experiments?: Experiments;
  /** It is saved with the game, so that a replay needs no assignment. */
  readonly variant?: Variant;
}

/** One game of pairs with a running program. */
export interface PairsDialogue {
  readonly sketch: Sketch;
  readonly exchanges: readonly Exchange[];
  readonly end: PairsEnding;
  readonly terms: PairsTerms;
}

const FOOTER = "[Recorded by Pelman] ";
const FOOTER_LINE = /^\[Recorded by Pelman\] .*/m;

const natural = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31));
const side = v.pipe(natural, v.minValue(1), v.maxValue(100));
const limit = v.optional(v.number());
const sure = v.optional(v.picklist(["seen", "inferred"]));
const Run = v.object({
  version: v.literal(1),
  /** For each typed line: where it stands, its text, and what it picks. */
  typed: v.array(
    v.tuple([
      natural,
      v.string(),
      v.optional(
        v.nullable(
          v.union([
            v.pipe(v.array(v.pipe(v.number(), v.integer())), v.maxLength(2)),
            v.object({ row: v.number(), col: v.number() }),
          ]),
        ),
      ),
    ]),
  ),
  /** The last line of the program's own output. */
  last: natural,
  end: v.variant("kind", [
    v.object({ kind: v.picklist(["waiting", "cut", "over"]), sure }),
    v.object({ kind: v.literal("exited"), status: v.number() }),
    v.object({ kind: v.picklist(["hung", "flooded"]), limit }),
    v.object({
      kind: v.literal("crashed"),
      sure,
      limit,
      crash: v.object({
        error: v.string(),
        message: v.string(),
        place: v.optional(v.object({ file: v.string(), line: v.number(), source: v.string() })),
        missing: v.optional(v.string()),
      }),
    }),
  ]),
});
const PyMatchFooter = v.object({
  rows: side,
  cols: side,
  seed: v.pipe(v.string(), v.regex(/^\d{1,20}$/)),
  file: v.object({ name: v.string(), text: v.pipe(v.string(), v.regex(/\S/)) }),
  experiments: v.optional(
    v.object({
      cards: v.optional(v.array(v.nullable(v.string()))),
      seeded: v.optional(v.boolean()),
      culprit: v.optional(v.picklist(["repick", "shape"])),
    }),
  ),
  variant: v.optional(
    v.object({ pick: v.array(v.string()), base: v.picklist([0, 1]), anyDeal: v.boolean() }),
  ),
});

const spans = v.pipe(v.array(v.tuple([natural, natural])), v.minLength(1), v.maxLength(400));
const PairsFooter = v.object({
  sketch: v.pipe(
    v.object({
      lines: v.array(v.pipe(v.string(), v.maxLength(2000))),
      spans: v.pipe(v.array(spans), v.minLength(1), v.maxLength(100)),
      cols: v.pipe(natural, v.minValue(1), v.maxValue(400)),
    }),
    v.check(
      ({ lines, spans: rows }) =>
        lines.length >= rows.length + 2 && (lines.length - 3) % Math.max(1, rows.length - 1) === 0,
    ),
  ),
  terms: v.object({
    asked: v.optional(v.object({ rows: natural, cols: natural, loosely: v.optional(v.boolean()) })),
    confirmed: v.optional(v.array(v.string())),
    gauges: v.optional(
      v.array(
        v.object({
          key: v.string(),
          start: v.number(),
          step: v.number(),
          at: v.optional(v.number()),
        }),
      ),
    ),
  }),
});

/** Exchanges as a terminal would have shown them, and how they end. */
export function formatExchanges({
  exchanges,
  end,
}: Pick<PairsDialogue, "exchanges" | "end">): string {
  const text = exchanges.map(shownText).join("");
  return plainText(endLine(text) + lastWords(end));
}

/**
 * A dialogue as a log that anyone can read. Its last line says which lines were typed and how the
 * run ended, so that `parseDialogue` has nothing to guess.
 */
export function formatDialogue(dialogue: Dialogue | PairsDialogue): string {
  const { exchanges, end } = dialogue;
  let line = 1;
  const typed = exchanges.flatMap((exchange) => {
    const { typed: text, cards, picks = cards } = exchange;
    const place =
      text === undefined ? [] : [picks === undefined ? [line, text] : [line, text, picks]];
    line += shownText(exchange).split("\n").length - 1;
    return place;
  });
  const last = endLine(exchanges.map(shownText).join("")).split("\n").length - 1;
  const setup = v.parse("sketch" in dialogue ? PairsFooter : PyMatchFooter, dialogue);
  const footer = { version: 1, ...setup, typed, last, end };
  const escaped = JSON.stringify(footer).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `${formatExchanges(dialogue)}\n${FOOTER}${escaped}\n`;
}

/** The dialogue that a log is, if Pelman saved it and its lines still stand where they did. */
export function parseDialogue(log: string): Dialogue | PairsDialogue | undefined {
  const footer = hasFooter(log) ? FOOTER_LINE.exec(log) : null;
  if (!footer) return undefined;
  const json = jsonIn(footer[0].slice(FOOTER.length));
  const [run, setup] = [
    v.safeParse(Run, json),
    v.safeParse(v.union([PyMatchFooter, PairsFooter]), json),
  ];
  if (!run.success || !setup.success) return undefined;
  const { typed, last, end } = run.output;
  const above = log.slice(0, footer.index).split(/\r\n?|\n/);
  const lines = above.slice(0, last);
  // Text that has been added may be another game, which must not go unjudged.
  const closing = formatExchanges({ exchanges: [], end }).split("\n");
  const added = above.slice(last).filter((line) => /\S/.test(line)).length >= closing.length;
  if (added || /\d/.test(log.slice(footer.index + footer[0].length))) return undefined;

  const exchanges: Exchange[] = [];
  let current: Omit<Exchange, "output"> & { line: number } = { line: 1 };
  for (const [line, text, picks] of typed) {
    const whole = lines[line - 1]?.trimEnd();
    if (line < current.line || whole === undefined || !whole.endsWith(text)) return undefined;
    const prompt = whole.slice(0, whole.length - text.length);
    exchanges.push({
      ...current,
      output: [...lines.slice(current.line - 1, line - 1), prompt].join("\n"),
    });
    current = {
      typed: text,
      ...(Array.isArray(picks) ? { cards: picks } : { picks }),
      line: line + 1,
    };
  }
  exchanges.push({ ...current, output: lines.slice(current.line - 1).join("\n") });
  if ("sketch" in setup.output) return { ...setup.output, exchanges, end };
  return end.kind === "over" ? undefined : { ...setup.output, exchanges, end: end as Ending };
}

/** Whether any part of a log was saved by Pelman. */
export function hasFooter(log: string): boolean {
  return log.includes(FOOTER);
}

/** A log with a blank line for each footer, which is no part of any game. */
export function withoutFooter(log: string): string {
  return hasFooter(log) ? log.replace(new RegExp(FOOTER_LINE, "gm"), "") : log;
}

function shownText({ typed, output }: Exchange): string {
  return (typed === undefined ? "" : `${typed}\n`) + plainText(output);
}

function lastWords(halt: PairsEnding): string {
  if (halt.kind === "waiting" || halt.kind === "cut" || halt.kind === "over") return "";
  if (halt.kind === "exited") return `[The program exited with status ${halt.status}]\n`;
  if (halt.kind !== "crashed") return `[The program ${halt.kind}, and was stopped]\n`;
  const { error, message, place } = halt.crash;
  const where = place ? `  File "${place.file}", line ${place.line}\n    ${place.source}\n` : "";
  return `Traceback (most recent call last):\n${where}${error}${message && `: ${message}`}\n`;
}

function endLine(text: string): string {
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
