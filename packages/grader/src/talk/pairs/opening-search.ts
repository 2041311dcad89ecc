import { linesOf, type Pairs, sketchesIn } from "@pelman/verifier";
import type { Exchange } from "../conversation.ts";
import type { Stage } from "../stage.ts";
import { type Circumstances, isLikely, type Opened, type Opening, open } from "./openings.ts";
import { answersTo, asksForCard, isAside, isPause, questionIn, rolesFor } from "./questions.ts";

/** Something to try. Those that depart least from the likeliest answers are tried first. */
type Lead = { readonly cost: number } & (
  | { readonly offer: Opened }
  | { readonly opening: Opening; readonly others: readonly string[] }
);

const COSTS = {
  /** The next answer, after one that was refused. */
  refused: 0.25,
  /** The next answer, after one that was taken. */
  taken: 2,
  /** Taking a question for a pick though no board is drawn, or for none though one is. */
  doubtful: 3,
  /** Doing without the assignment's set-up. */
  unbidden: 4,
} as const;

const USUAL_ARGS = [[], ["4"], ["4", "4"], ["8"], ["16"]];
const MOST_QUESTIONS = 9;
const MOST_COST = 12;

/** Tries the usual answers to a program's questions, and gives each opening that may lead to a pick. */
export class OpeningSearch {
  /** The run with the assignment's set-up, or else the one that got furthest, to show if none gets to a pick. */
  furthest: Opened | undefined;
  readonly #stage: Stage;
  readonly #assignment: Pairs;
  readonly #circumstances: Circumstances;
  readonly #leads: Lead[] = [];
  readonly #tried = new Set<string>();

  constructor(stage: Stage, assignment: Pairs, circumstances: Circumstances) {
    this.#stage = stage;
    this.#assignment = assignment;
    this.#circumstances = circumstances;
  }

  /** The assignment's own opening comes first. */
  async *openings(goesOn: () => boolean): AsyncGenerator<Opened> {
    const { args: given = [], setup = [] } = this.#assignment;
    for (const args of [given, ...USUAL_ARGS]) {
      const opened = await this.#open({ args, setup });
      if (!opened || (opened.exchanges.length === 1 && opened.end.kind !== "waiting")) continue;
      if (opened.end.kind === "waiting") this.#follow(opened, 0);
      this.#leads.push({ cost: COSTS.unbidden, opening: { args, setup: [] }, others: [] });
      break;
    }
    for (let lead = this.#next(); lead && goesOn(); lead = this.#next()) {
      if ("offer" in lead) {
        yield lead.offer;
        continue;
      }
      const { cost, opening, others } = lead;
      const opened = await this.#open(opening);
      const isTaken = opened?.end.kind === "waiting" && !isBackAgain(opened.exchanges);
      if (isTaken) this.#follow(opened, cost);
      const before = { ...opening, setup: opening.setup.slice(0, -1) };
      this.#answer(before, others, cost + (isTaken ? COSTS.taken : COSTS.refused));
    }
  }

  /** The cheapest lead; of equals, the latest. */
  #next(): Lead | undefined {
    const least = Math.min(MOST_COST, ...this.#leads.map(({ cost }) => cost));
    const index = this.#leads.findLastIndex(({ cost }) => cost === least);
    return index < 0 ? undefined : this.#leads.splice(index, 1)[0];
  }

  /** Adds the leads from a question: that it asks for a pick, and that it wants an answer. */
  #follow(opened: Opened, cost: number): void {
    const { opening, exchanges, sketches } = opened;
    const { output } = exchanges.at(-1) as Exchange;
    const question = questionIn(output);
    const drawn = sketches.some(isLikely);
    const justDrawn = sketchesIn(linesOf(output)).some(
      (sketch) => isLikely(sketch) && sketch.spans.length > 2,
    );
    const worded = asksForCard(question);
    const ready =
      drawn && (worded || (justDrawn ? rolesFor(output)[0] === "pick" : !isAside(output)));
    const { setup = [], turn = [] } = this.#assignment;
    const isGiven = setup.length > 0 && opening.setup === setup;
    const first = ready || (worded && (isGiven || !isAside(output)));

    if (!(ready && worded) && opening.setup.length < MOST_QUESTIONS + setup.length) {
      const due = [...setup, ...turn.filter((line) => !line.includes("{"))];
      for (const line of opening.setup) if (line === due[0]) due.shift();
      const answers = isPause(question)
        ? ["", ...due.slice(0, 1)]
        : [...due.slice(0, 1), ...answersTo(output, opening.setup)];
      this.#answer(opening, [...new Set(answers)], cost + (first ? COSTS.doubtful : 0));
    }
    if (drawn || worded)
      this.#leads.push({ cost: cost + (first ? 0 : COSTS.doubtful), offer: opened });
  }

  #answer({ args, setup }: Opening, [answer, ...others]: readonly string[], cost: number): void {
    if (answer !== undefined)
      this.#leads.push({ cost, opening: { args, setup: [...setup, answer] }, others });
  }

  async #open(opening: Opening): Promise<Opened | undefined> {
    const key = JSON.stringify(opening);
    if (this.#tried.has(key)) return undefined;
    this.#tried.add(key);
    const opened = await open(this.#stage, opening, this.#circumstances);
    const reach = ({ exchanges, end }: Opened): number =>
      end.kind === "waiting" && !isBackAgain(exchanges) ? exchanges.length : 0;
    const isGiven =
      this.furthest?.opening.setup.length && this.furthest.opening.setup === this.#assignment.setup;
    if (!this.furthest || (!isGiven && reach(opened) > reach(this.furthest)))
      this.furthest = opened;
    return opened;
  }
}

/** Whether the last answer only brought an earlier question back. */
function isBackAgain(exchanges: readonly Exchange[]): boolean {
  const keyOf = ({ state, output }: Exchange): string =>
    `${state.kind === "waiting" && state.prompt} ${questionIn(output)}`;
  const last = exchanges.at(-1) as Exchange;
  const earlier = exchanges.slice(0, -1).filter((exchange) => keyOf(exchange) === keyOf(last));
  // A program that has read nothing it can use says nothing.
  if (exchanges.length > 1 && last.output.trim() === "")
    return earlier.length > 0 || last.typed === "";
  // One pause may follow another, and one name another.
  const repeats = isPause(questionIn(last.output)) || /^\p{Lu}\p{Ll}+$/u.test(last.typed ?? "");
  return earlier.length > (repeats ? 2 : 0);
}
