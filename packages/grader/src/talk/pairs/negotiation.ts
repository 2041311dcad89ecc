import type { Cell, Size } from "@pelman/core";
import {
  BoardPattern,
  cardsIn,
  linesOf,
  type Pairs,
  type Sketch,
  sketchesIn,
} from "@pelman/verifier";
import { PLAIN } from "../../plan/pairs/stories.ts";
import { promptOf, type Reply } from "../../run/session.ts";
import type { Exchange } from "../conversation.ts";
import type { Stage } from "../stage.ts";
import { type Deal, type Game, isAstray, PairsDriver, troubleIn } from "./driver.ts";
import { type Form, formsFor, linesFor, sameCard, variantsOf } from "./forms.ts";
import {
  type Circumstances,
  coverIn,
  isLikely,
  linesIn,
  type Opened,
  OpeningSearch,
  startOf,
} from "./openings.ts";
import { Table } from "./player.ts";
import { requestIn } from "./questions.ts";

/** A way of speaking to a pairs program, and a game played in it. */
export interface Understanding {
  readonly driver: PairsDriver;
  readonly trial: Game;
}

/** How far a program was got that could not be played. */
export interface Impasse {
  readonly at: "start" | "set-up" | "picks" | "play";
  readonly exchanges: readonly Exchange[];
  readonly end: Reply["state"];
}

/** What the search may spend. */
export interface Allowance {
  readonly runs: number;
  /** On `performance.now()`'s clock. */
  readonly deadline: number;
}

/** Two cards typed in some form, and what came. */
interface Probe extends Pick<Opened, "exchanges" | "end"> {
  readonly form: Form;
  readonly cells: readonly Cell[];
}

/** A board this small has too few turns to show much, so a larger one is looked for. */
const SMALL = 6;
const MOST_OPENINGS_AFTER = 3;
/** Forms in which a whole game is tried, for a program that shows no card until a pair is found. */
const MOST_BLIND_FORMS = 6;
const MOST_BLIND_BOARDS = 2;
const ANY_BOARD = { rows: 4, cols: 4, covers: new Array<string>(16).fill("") };

/** Finds a pairs program's set-up, board and form of pick, from what changes on its screen. */
export class Negotiation {
  readonly #stage: Stage;
  readonly #assignment: Pairs;
  readonly #circumstances: Circumstances;
  readonly #allowance: Allowance;
  #impasse: Impasse | undefined;

  constructor(stage: Stage, assignment: Pairs, circumstances: Circumstances, allowance: Allowance) {
    this.#stage = stage;
    this.#assignment = assignment;
    this.#circumstances = circumstances;
    this.#allowance = allowance;
  }

  /** The way that went best, or else how far any got. */
  async run(): Promise<Understanding | Impasse> {
    const search = new OpeningSearch(
      this.#stage,
      this.#assignment,
      this.#circumstances,
      () => this.#goesOn,
    );
    let best: Understanding | undefined;
    let since = 0;
    for await (const opened of search.openings()) {
      const found = await this.#tryOpening(opened, best?.driver.form);
      if (found && (!best || meritOf(found.trial) > meritOf(best.trial))) best = found;
      if (!best) continue;
      const isGiven = this.#assignment.setup !== undefined && this.#isGiven(best.trial.plan.deal);
      if (isGiven || isAmple(best.trial) || since++ >= MOST_OPENINGS_AFTER) break;
    }
    const { exchanges, end } = search.furthest as Opened;
    return (
      best ??
      this.#impasse ?? {
        at: exchanges.length === 1 && end.kind !== "waiting" ? "start" : "set-up",
        exchanges,
        end,
      }
    );
  }

  get #goesOn(): boolean {
    const { runs } = this.#stage.spent;
    return (
      runs === 0 || (runs < this.#allowance.runs && performance.now() < this.#allowance.deadline)
    );
  }

  async #tryOpening(opened: Opened, known?: Form): Promise<Understanding | undefined> {
    const { exchanges, sketches } = opened;
    // A line of numbers above or below a board is likelier to be its labels than its cards.
    const isLabels = ({ rows, covers }: BoardPattern): number =>
      Number(rows === 1 && covers[0] !== covers[1]);
    const likely = sketches
      .filter(isLikely)
      .map((sketch) => new BoardPattern(sketch))
      .sort((a, b) => isLabels(a) - isLabels(b));
    const [board] = likely;
    const screen = linesIn(exchanges.slice(-1)).slice(-40).join("\n");
    const forms = formsFor(
      this.#assignment,
      requestIn(exchanges.at(-1)?.output ?? ""),
      screen,
      board,
    );
    let best: Understanding | undefined;
    const attempt = async (form: Form, pattern: BoardPattern): Promise<boolean> => {
      const found = this.#goesOn ? await this.#tryForm(opened, form, pattern) : undefined;
      if (found && (!best || meritOf(found.trial) > meritOf(best.trial))) best = found;
      return best !== undefined && isConvincing(best.trial);
    };

    const unheard: Probe[] = [];
    // From 1, the first two cards are on the board whatever the base, unless it is very narrow.
    const narrow = !board || Math.min(board.rows, board.cols) < 3;
    for (const form of [...(known ? [known] : []), ...forms]) {
      const byPosition = /\{(row|col)\}/.test(form.pick.join());
      for (const typed of (narrow && byPosition) || form.base !== 1
        ? variantsOf(form).slice(0, 2)
        : [form]) {
        if (!this.#goesOn) return best;
        const probe = await this.#probe(opened, typed, board ?? ANY_BOARD);
        if (board && (!this.#impasse || this.#impasse.at === "set-up"))
          this.#impasse = { at: "picks", ...probe };
        const readings = readingsOf(probe, opened);
        for (const reading of readings)
          if (await attempt(reading.form, reading.pattern)) return best;
        if (readings.length === 0 && probe.end.kind === "waiting") unheard.push(probe);
      }
    }
    for (const { form } of best
      ? []
      : [...unheard.slice(0, 2), ...unlikeTheRest(unheard.slice(2))].slice(0, MOST_BLIND_FORMS)) {
      for (const pattern of likely.slice(0, MOST_BLIND_BOARDS)) {
        for (const variant of variantsOf(form)) if (await attempt(variant, pattern)) return best;
      }
    }
    return best;
  }

  async #probe(
    opened: Opened,
    form: Form,
    board: Pick<BoardPattern, "rows" | "cols" | "covers">,
  ): Promise<Probe> {
    const { lines, ...options } = startOf(opened.opening, this.#circumstances);
    const { roleOf } = new PairsDriver(this.#stage, form, opened);
    const cells = [0, 1];
    return this.#stage.run(options, async (session) => {
      const table = new Table(session, roleOf);
      await table.talk.say(lines);
      for (const cards of form.joint === undefined ? [[0], [1]] : [cells]) {
        await table.pick(linesFor(form, board, cards), cards);
        await table.proceed(0);
      }
      const { exchanges } = table.talk;
      return { form, cells, exchanges, end: (exchanges.at(-1) as Exchange).state };
    });
  }

  /** Plays a whole game. A form is right only if cards turn up where they are picked, and nowhere else. */
  async #tryForm(
    opened: Opened,
    form: Form,
    pattern: BoardPattern,
  ): Promise<Understanding | undefined> {
    const driver = new PairsDriver(this.#stage, form, opened, pattern);
    const { size, seed } = this.#circumstances;
    const deal = { opening: opened.opening, size, pattern, asked: this.#askedIn(opened, pattern) };
    const plan = { deal, story: PLAIN, seed };
    let trial = await driver.playOnce(plan);
    if (trial.judgement.landed > 0 && troubleIn(trial) > 0) trial = await driver.play(plan);
    // A game that was played well has no re-pick, unless its picks were misheard.
    if (
      trial.judgement.landed < 2 ||
      (trial.judgement.repick !== undefined && !isConvincing(trial))
    )
      return undefined;
    // Part of a board has cards without twins, and is never seen to be won.
    const isPart = opened.sketches.some(
      (sketch) =>
        coverIn(sketch) === coverIn(pattern.sketch) &&
        cardsIn(sketch) > pattern.covers.length &&
        cardsIn(sketch) % pattern.cols === 0,
    );
    if (!isAstray(trial) && (!isPart || trial.judgement.held.has("win"))) return { driver, trial };
    if (this.#impasse?.at !== "play")
      this.#impasse = { at: "play", exchanges: trial.exchanges, end: trial.end };
    return undefined;
  }

  /** The size that the assignment's own set-up asks for, if the program read all of that before it drew. */
  #askedIn({ opening, exchanges }: Opened, pattern: BoardPattern): Deal["asked"] {
    const { args = [], setup = [] } = this.#assignment;
    const isSizing = (line: string): boolean => /\{(rows|cols|cards|pairs)\}/.test(line);
    const [due, given] = [
      [...args, ...setup],
      [...opening.args, ...opening.setup],
    ].map((lines) => lines.filter(isSizing).join()) as [string, string];
    const before = exchanges.slice(0, opening.setup.findLastIndex(isSizing) + 1);
    if (due === "" || due !== given || pattern.boardsIn(linesIn(before)).length > 0)
      return undefined;
    return {
      ...this.#circumstances.size,
      loosely: !/\{(rows|cols)\}/.test(due) || pattern.rows === 1,
    };
  }

  #isGiven({ opening }: Deal): boolean {
    return (this.#assignment.setup ?? []).every((line, index) => opening.setup[index] === line);
  }
}

/** The size to begin with: the square nearest to 4×4, if there is one. */
export function firstSize({ sizes = [] }: Pairs): Size {
  const distance = ({ rows, cols }: Size): number =>
    Math.abs(rows * cols - 16) + (rows === cols ? 0 : 1000) + (rows * cols <= SMALL ? 2000 : 0);
  return sizes.toSorted((a, b) => distance(a) - distance(b))[0] ?? { rows: 4, cols: 4 };
}

/** The boards, bases and orders under which all the cards that a probe turned up are the ones typed. */
function readingsOf(
  { form, cells, exchanges }: Probe,
  opened: Opened,
): { form: Form; pattern: BoardPattern }[] {
  const after = exchanges.slice(opened.exchanges.length).map(({ output }) => linesOf(output));
  const readings = (sketches: readonly Sketch[]): { form: Form; pattern: BoardPattern }[] =>
    sketches.slice(0, 12).flatMap((sketch) => {
      const pattern = new BoardPattern(sketch);
      const sights = after
        .flatMap((lines) => pattern.boardsIn(lines))
        .filter(({ sight }) => sight.includes(null));
      const shown = [
        ...new Set(sights.flatMap(({ sight }) => [...sight.keys()].filter((cell) => sight[cell]))),
      ];
      const fitting = variantsOf(form).filter((variant) => {
        const meant = cells.map((cell) => sameCard(cell, form, variant, pattern));
        return shown.length > 0 && shown.every((cell) => meant.includes(cell));
      });
      return fitting.map((variant) => ({ form: variant, pattern }));
    });
  // A program may draw no covered board until a turn has been played.
  return opened.sketches.some(isLikely)
    ? readings(opened.sketches)
    : readings([...opened.sketches, ...sketchesIn(after.flat())]);
}

/** Probes in order, but those last that got the answer which most got, since that is a refusal. */
function unlikeTheRest(probes: readonly Probe[]): Probe[] {
  const answers = probes.map(({ exchanges }) =>
    [...new Set(linesIn(exchanges).map(promptOf))].sort().join(),
  );
  const isUsual = (index: number): number =>
    Number(answers.filter((answer) => answer === answers[index]).length > probes.length / 4);
  return [...probes.keys()]
    .sort((a, b) => isUsual(a) - isUsual(b))
    .map((index) => probes[index] as Probe);
}

function isConvincing({ judgement }: Game): boolean {
  return judgement.won || judgement.landed >= Math.min(SMALL, judgement.faces.length);
}

function isAmple(trial: Game): boolean {
  const cards = trial.judgement.faces.length;
  return isConvincing(trial) && cards > SMALL && cards % 2 === 0;
}

function meritOf(trial: Game): number {
  const cards = trial.judgement.faces.length;
  return (
    1000 * (Number(isConvincing(trial)) + Number(isAmple(trial)) + Number(cards % 2 === 0)) +
    trial.judgement.landed
  );
}
