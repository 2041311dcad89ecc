import type { Size } from "@pelman/core";
import { cardsIn, fillLines, linesOf, type Pairs, type Sketch, sketchesIn } from "@pelman/verifier";
import type { Reply, SessionOptions } from "../../run/session.ts";
import { Conversation, type Exchange } from "../conversation.ts";
import type { Stage } from "../stage.ts";
import { answersTo, asksForCard, isAside, isPause, questionIn, rolesFor } from "./questions.ts";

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
const USUAL_ARGS = [["4"], ["4", "4"], ["8"], ["16"]];
const MOST_QUESTIONS = 9;
/** Of the answers that a question takes, so many are followed up. */
const MOST_BRANCHES = 4;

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

/** Tries the usual answers to a program's questions, and gives each opening that may lead to a pick. */
export class OpeningSearch {
  /** The run that got furthest, to show if none gets to a pick. */
  furthest: Opened | undefined;
  readonly #stage: Stage;
  readonly #assignment: Pairs;
  readonly #circumstances: Circumstances;
  readonly #goesOn: () => boolean;
  readonly #tried = new Set<string>();

  constructor(
    stage: Stage,
    assignment: Pairs,
    circumstances: Circumstances,
    goesOn: () => boolean,
  ) {
    this.#stage = stage;
    this.#assignment = assignment;
    this.#circumstances = circumstances;
    this.#goesOn = goesOn;
  }

  /** The assignment's own opening comes first. */
  async *openings(): AsyncGenerator<Opened> {
    const { args: given = [], setup = [] } = this.#assignment;
    for (const args of [given, [], ...USUAL_ARGS]) {
      const roots = [await this.#open({ args, setup }), ...(setup.length > 0 ? [undefined] : [])];
      if (roots[0] && roots[0].exchanges.length === 1 && roots[0].end.kind !== "waiting") continue;
      for (const root of roots) {
        const opened = root ?? (await this.#open({ args, setup: [] }));
        if (opened?.end.kind === "waiting") yield* this.#explore(opened);
      }
      if (roots[0]) return;
    }
  }

  async *#explore(opened: Opened): AsyncGenerator<Opened> {
    const { opening, exchanges, sketches } = opened;
    const { output } = exchanges.at(-1) as Exchange;
    const question = questionIn(output);
    const drawn = sketches.some(isLikely);
    const justDrawn = sketchesIn(linesOf(output)).some(
      (sketch) => isLikely(sketch) && sketch.spans.length > 2,
    );
    const ready =
      asksForCard(question) ||
      (justDrawn ? rolesFor(output)[0] === "pick" : drawn && !isAside(output));
    if (ready) yield opened;
    if (ready && drawn && asksForCard(question)) return;

    const { setup = [], turn = [] } = this.#assignment;
    const due = [...setup, ...turn.filter((line) => !line.includes("{"))];
    for (const line of opening.setup) if (line === due[0]) due.shift();
    const usual = answersTo(output, opening.setup);
    const answers = new Set(
      isPause(question) ? ["", ...due.slice(0, 1)] : [...due.slice(0, 1), ...usual],
    );
    let branches = 0;
    for (const answer of opening.setup.length < MOST_QUESTIONS + setup.length ? answers : []) {
      const next = await this.#open({ ...opening, setup: [...opening.setup, answer] });
      if (next?.end.kind !== "waiting" || isBackAgain(next.exchanges)) continue;
      yield* this.#explore(next);
      if (++branches >= (ready ? 1 : MOST_BRANCHES)) break;
    }
    if (!ready && sketches.some((sketch) => cardsIn(sketch) % 2 === 0) && drawn) yield opened;
  }

  async #open(opening: Opening): Promise<Opened | undefined> {
    const key = JSON.stringify(opening);
    if (this.#tried.has(key) || !this.#goesOn()) return undefined;
    this.#tried.add(key);
    const opened = await open(this.#stage, opening, this.#circumstances);
    const reach = ({ exchanges, end }: Opened): number =>
      end.kind === "waiting" && !isBackAgain(exchanges) ? exchanges.length : 0;
    if (!this.furthest || reach(opened) > reach(this.furthest)) this.furthest = opened;
    return opened;
  }
}

/** What a sketch's first card shows. */
export function coverIn({ lines, spans }: Sketch): string {
  return (lines[1] ?? "").slice(...(spans[0]?.[0] ?? [])).trim();
}

/** Whether a sketch looks more like a board than like a banner or a rule. */
export function isLikely(sketch: Sketch): boolean {
  const { lines, spans, cols } = sketch;
  const [[start = 0, end = 0] = [], [next = 0] = []] = spans[0] ?? [];
  const isRule = /^[-=_~─═━+]+$/.test(lines[1]?.slice(start, end) ?? "") && next === end;
  if (spans.length === 1)
    return cols >= 6 && (next > end || (!isRule && cols <= 24 && !/[*#]/.test(lines[1] ?? "")));
  return next > end || (cols <= 12 && lines.length === spans.length + 2);
}

/** Whether the last answer only brought an earlier question back. */
function isBackAgain(exchanges: readonly Exchange[]): boolean {
  const keyOf = ({ state, output }: Exchange): string =>
    `${state.kind === "waiting" && state.prompt} ${questionIn(output)}`;
  const last = exchanges.at(-1) as Exchange;
  const earlier = exchanges.slice(0, -1).filter((exchange) => keyOf(exchange) === keyOf(last));
  // A program that has read nothing it can use says nothing. One pause may follow another, and one name another.
  if (exchanges.length > 1 && last.output.trim() === "")
    return earlier.length > 0 || last.typed === "";
  const repeats = isPause(questionIn(last.output)) || /^\p{Lu}\p{Ll}+$/u.test(last.typed ?? "");
  return earlier.length > (repeats ? 2 : 0);
}
