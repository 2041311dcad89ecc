import type { Cell, Size } from "@pelman/core";
import {
  BoardPattern,
  cardsIn,
  linesOf,
  type Pairs,
  type Sketch,
  sketchesIn,
  withCardsCovered,
} from "@pelman/verifier";
import { PLAIN } from "../../plan/pairs/stories.ts";
import { promptOf, type Reply } from "../../run/session.ts";
import type { Exchange } from "../conversation.ts";
import type { Stage } from "../stage.ts";
import { type Deal, type Game, isAstray, PairsDriver } from "./driver.ts";
import {
  type Form,
  formsFor,
  isByPosition,
  linesFor,
  type Shape,
  sameCard,
  variantsOf,
} from "./forms.ts";
import { OpeningSearch } from "./opening-search.ts";
import {
  type Circumstances,
  coverIn,
  isLikely,
  linesIn,
  type Opened,
  startOf,
} from "./openings.ts";
import { Table } from "./player.ts";
import { requestIn } from "./questions.ts";
import { Roles } from "./roles.ts";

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
}

/** A form of pick and a board that may be the program's. */
interface Reading {
  readonly form: Form;
  readonly pattern: BoardPattern;
}

/** A board this small has too few turns to show much, so a larger one is looked for. */
const SMALL = 6;
const MOST_OPENINGS_AFTER = 3;
/** Forms in which a whole game is tried, for a program that shows no card until a pair is found. */
const MOST_BLIND_FORMS = 6;
const MOST_BLIND_BOARDS = 2;
const MOST_SKETCHES = 12;
const PROBED: readonly Cell[] = [0, 1];
const ANY_BOARD: Shape = { rows: 4, cols: 4, covers: new Array<string>(16).fill("") };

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
    const search = new OpeningSearch(this.#stage, this.#assignment, this.#circumstances);
    let best: Understanding | undefined;
    let since = 0;
    for await (const opened of search.openings(() => this.#goesOn)) {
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
    return runs < this.#allowance.runs && performance.now() < this.#allowance.deadline;
  }

  async #tryOpening(opened: Opened, known?: Form): Promise<Understanding | undefined> {
    let best: Understanding | undefined;
    for await (const { form, pattern } of this.#readingsOf(opened, known)) {
      const found = await this.#tryForm(opened, form, pattern);
      if (found && (!best || meritOf(found.trial) > meritOf(best.trial))) best = found;
      if (!this.#goesOn || (best && isConvincing(best.trial))) break;
    }
    return best;
  }

  /** The forms and boards that are worth a whole game: first those in which a probe turns a card up. */
  async *#readingsOf(opened: Opened, known?: Form): AsyncGenerator<Reading> {
    const boards = boardsIn(opened);
    const [board] = boards;
    const { output } = opened.exchanges.at(-1) as Exchange;
    const forms = formsFor(
      this.#assignment,
      requestIn(output),
      linesOf(output).slice(-40).join("\n"),
      board,
    );
    // From 1, the first two cards are on the board whatever the base, unless it is very narrow.
    const narrow = !board || Math.min(board.rows, board.cols) < 3;
    const bases = (form: Form): Form[] =>
      (narrow && isByPosition(form)) || form.base !== 1 ? variantsOf(form).slice(0, 2) : [form];
    // A program that has drawn no board may draw a covered one only after a miss.
    const seeds = board ? [0] : [0, 1, 2];

    const unheard: Probe[] = [];
    for (const form of [...(known ? [known] : []), ...forms].flatMap(bases)) {
      for (const seed of seeds) {
        if (!this.#goesOn) return;
        const probe = await this.#probe(opened, form, board ?? ANY_BOARD, seed);
        if (board) this.#impasse ??= { at: "picks", ...probe };
        const readings = readingsIn(probe, opened);
        yield* readings;
        // A program may end on Pelman's answer to "go on?", having taken both picks.
        const isRefused =
          probe.end.kind !== "waiting" && probe.exchanges.at(-1)?.cards !== undefined;
        if (!isRefused && seed === 0) unheard.push(probe);
        if (readings.length > 0 || isRefused) break;
      }
    }
    const hopeful = [...unheard.slice(0, 2), ...unlikeTheRest(unheard.slice(2))];
    for (const { form } of hopeful.slice(0, MOST_BLIND_FORMS)) {
      for (const pattern of boards.slice(0, MOST_BLIND_BOARDS)) {
        yield* variantsOf(form)
          .filter((variant) => suits(variant, pattern))
          .map((variant) => ({ form: variant, pattern }));
      }
    }
  }

  /** Picks the first two cards. */
  async #probe(opened: Opened, form: Form, board: Shape, seed: number): Promise<Probe> {
    const circumstances = { ...this.#circumstances, seed: this.#circumstances.seed + seed };
    const { lines, ...options } = startOf(opened.opening, circumstances);
    const roles = new Roles(opened.exchanges);
    return this.#stage.run(options, async (session) => {
      const table = new Table(session, roles);
      await table.talk.say(lines);
      for (const cards of form.joint === undefined ? PROBED.map((cell) => [cell]) : [PROBED]) {
        await table.pick(linesFor(form, board, cards), cards);
        await table.proceed(0);
      }
      const { exchanges } = table.talk;
      return { form, exchanges, end: (exchanges.at(-1) as Exchange).state };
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
    const leaves =
      trial.exchanges.at(-1)?.cards === undefined &&
      trial.referee.steps.length > 1 &&
      trial.stop !== "stuck";
    if (trial.judgement.landed > 0 || leaves) trial = await driver.play(plan, trial);
    // Picks that are misheard look like re-picks and faults, and seldom land.
    const isOdd = trial.judgement.repick !== undefined || trial.referee.course.upset;
    if (trial.judgement.landed < 2 || (isOdd && !isConvincing(trial))) return undefined;
    // Part of a board has cards without twins, and is never seen to be won.
    if (!isAstray(trial) && (!isPart(pattern, opened) || trial.judgement.held.has("win")))
      return { driver, trial };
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

/** What may be an opening's board, the likeliest first. */
function boardsIn({ sketches }: Opened): BoardPattern[] {
  // A line of numbers above or below a board is likelier to be its labels than its cards.
  const isLabels = ({ rows, covers }: BoardPattern): number =>
    Number(rows === 1 && covers[0] !== covers[1]);
  return sketches
    .filter(isLikely)
    .map((sketch) => new BoardPattern(sketch))
    .sort((a, b) => isLabels(a) - isLabels(b));
}

/** Whether a pattern may be only some rows of the board. Rows of names need have nothing in common. */
function isPart(pattern: BoardPattern, { sketches, exchanges }: Opened): boolean {
  const { sketch, covers, cols } = pattern;
  if (covers[0] !== covers[1] && pattern.fallsShortIn(linesIn(exchanges))) return true;
  return sketches.some(
    (other) =>
      coverIn(other) === coverIn(sketch) &&
      cardsIn(other) > covers.length &&
      cardsIn(other) % cols === 0,
  );
}

function suits(form: Form, { rows }: Shape): boolean {
  return rows > 1 || !isByPosition(form);
}

/** The boards, bases and orders under which all the cards that a probe turned up are the ones typed. */
function readingsIn({ form, exchanges }: Probe, opened: Opened): Reading[] {
  const after = exchanges.slice(opened.exchanges.length).map(({ output }) => linesOf(output));
  const under = (sketch: Sketch): Reading[] => {
    const pattern = new BoardPattern(sketch);
    const sights = after
      .flatMap((lines) => pattern.boardsIn(lines))
      .filter(({ sight }) => sight.includes(null));
    const shown = sights.flatMap(({ sight }) => [...sight.keys()].filter((cell) => sight[cell]));
    const fitting = variantsOf(form).filter((variant) => {
      const meant = PROBED.map((cell) => sameCard(cell, form, variant, pattern));
      return (
        suits(variant, pattern) && shown.length > 0 && shown.every((cell) => meant.includes(cell))
      );
    });
    return fitting.map((variant) => ({ form: variant, pattern }));
  };
  const early = opened.sketches.slice(0, MOST_SKETCHES).flatMap(under);
  const isDrawn = boardsIn(opened).some(({ rows, covers }) => rows > 1 || covers[0] === covers[1]);
  return early.length > 0 || isDrawn
    ? early
    : sketchesIn(withCardsCovered(after.flat())).slice(0, MOST_SKETCHES).flatMap(under);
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
