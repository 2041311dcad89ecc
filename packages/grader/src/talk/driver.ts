import { type Board, symbolOn } from "@pelman/core";
import type { Effect } from "../plan/move.ts";
import type { Plan } from "../plan/plans.ts";
import { isStall } from "../run/session.ts";
import { argsFor, type Dialect, filesFor, setupIn } from "./dialect.ts";
import { type Game, isClean, judge, sightingsIn, type Terms } from "./game.ts";
import { type Played, playGame, sightsOf } from "./player.ts";
import type { Stage } from "./stage.ts";

/** How one game is to be played. */
export interface Approach {
  /** The board that the program will deal, if that is known. */
  readonly board?: Board;
  /** The program is known not to deal the seed's board. */
  readonly ownDeal?: boolean;
  /** The game stops short of a pick with one of these effects. */
  readonly avoid?: ReadonlySet<Effect>;
  /** Stands in for the system's randomness. By default it goes with the seed. */
  readonly entropy?: string;
}

/** Trials of whether a prompt is a pause, for a program whose prompts are all different. */
const MOST_PAUSE_TRIALS = 24;

/** Plays games with one program in one dialect, and has them judged. It finds the pauses as it goes. */
export class Driver {
  readonly terms: Terms;
  readonly stage: Stage;
  #dialect: Dialect;
  readonly #pickPrompts = new Set<string>();
  /** Prompts at which Enter was tried, and did harm. */
  readonly #noPauses = new Set<string>();
  #pauseTrials = 0;

  constructor(stage: Stage, terms: Terms, dialect: Dialect) {
    this.stage = stage;
    this.terms = terms;
    this.#dialect = dialect;
  }

  get dialect(): Dialect {
    return this.#dialect;
  }

  /** A driver for the same program, in a dialect with these changes. */
  speaking(changes: Partial<Dialect>): Driver {
    return new Driver(this.stage, this.terms, { ...this.#dialect, ...changes });
  }

  /** Plays a game. If it goes wrong, a pause may have swallowed a pick, so that is ruled out first. */
  async play(plan: Plan, approach: Approach): Promise<Game> {
    let game = await this.playOnce(plan, approach);
    const tried = new Set<string>();
    for (;;) {
      const prompt = this.#suspects(game).find((suspect) => !tried.has(suspect));
      if (prompt === undefined || ++this.#pauseTrials > MOST_PAUSE_TRIALS) return game;
      tried.add(prompt);
      const dialect = this.#dialect;
      this.#dialect = { ...dialect, pauses: new Set([...dialect.pauses, prompt]) };
      const paused = await this.playOnce(plan, approach);
      const gain = compareGames(paused, game);
      const pauses = !paused.balked && !skipsBlankLines(paused, game, prompt);
      if (pauses && (this.#leadsToPicks(paused, prompt) || gain > 0)) game = paused;
      else {
        this.#dialect = dialect;
        if (paused.balked || gain < 0) this.#noPauses.add(prompt);
      }
    }
  }

  /** Plays a game with the pauses known so far. */
  async playOnce(planned: Plan, approach: Approach): Promise<Game> {
    const { board, ownDeal, avoid = new Set(), entropy = `for ${planned.setup.seed}` } = approach;
    const dialect = this.#dialect;
    const plan = { ...planned, setup: setupIn(dialect, planned.setup) };
    const { assignment } = this.terms;
    const options = {
      entropy,
      files: filesFor(dialect, plan.setup),
      args: argsFor(assignment, plan.setup),
    };
    const { base } = assignment;
    const briefing = { dialect, base, board, avoid, pickPrompts: this.#pickPrompts };
    const played = await this.stage.run(options, (session) => playGame(session, plan, briefing));
    this.#notePickPrompts(played);
    const { seeded } = this.terms;
    if (seeded) return judge(played, this.terms, { seeded });
    return judge(played, this.terms, ownDeal ? { cards: cardsOf(played.board) } : {});
  }

  /** A prompt asks for a pick if answering it has ever turned up the card that was meant. */
  #notePickPrompts(played: Played): void {
    if (played.turns.every(({ prompt }) => this.#pickPrompts.has(prompt))) return;
    const { sights } = sightsOf(played);
    for (const [index, { prompt, cell }] of played.turns.entries()) {
      if (cell !== undefined && sights[index]?.cell === cell) this.#pickPrompts.add(prompt);
    }
  }

  /** Whether Enter at a prompt was tried, and always brought a prompt for a pick. */
  #leadsToPicks({ exchanges }: Played, prompt: string): boolean {
    const prompts = exchanges.map(({ state }) => (state.kind === "waiting" ? state.prompt : ""));
    const next = prompts.filter((_, index) => prompts[index - 1] === prompt);
    return next.length > 0 && next.every((one) => this.#pickPrompts.has(one));
  }

  /** The prompts of a game that went wrong which may be pauses, the earliest first. */
  #suspects(game: Game): string[] {
    if (isClean(game) || isStall(game.end)) return [];
    const last = game.end.kind === "waiting" && !game.judgement.won ? [game.end.prompt] : [];
    return [...game.turns.map(({ prompt }) => prompt), ...last].filter(
      (prompt) => !this.#pickPrompts.has(prompt) && !this.#noPauses.has(prompt),
    );
  }
}

/** Whether Enter at a prompt brought silence where a pick did not. A pause answers any line alike. */
function skipsBlankLines(paused: Played, unpaused: Played, prompt: string): boolean {
  const fallsSilent = ({ exchanges }: Played): boolean =>
    exchanges.some(({ output }, index) => {
      const asked = exchanges[index - 1]?.state;
      return asked?.kind === "waiting" && asked.prompt === prompt && output === "";
    });
  return fallsSilent(paused) && !fallsSilent(unpaused);
}

/** Above 0 if one way of playing a game turned up more cards than another, or as many with fewer faults. */
export function compareGames(a: Game, b: Game): number {
  const others = meritsOf(b);
  return (
    meritsOf(a)
      .map((merit, index) => merit - (others[index] as number))
      .find(Boolean) ?? 0
  );
}

/** How many turns of a game turned up the card that was meant, and how many any card. */
export function landings(game: Played): { inPlace: number; anywhere: number } {
  const { sights } = sightsOf(game);
  const inPlace = sights.filter((sight, index) => sight && sight.cell === game.turns[index]?.cell);
  return { inPlace: inPlace.length, anywhere: sights.filter(Boolean).length };
}

function meritsOf(game: Game): number[] {
  const { inPlace, anywhere } = landings(game);
  const broken = new Set(sightingsIn(game).map(({ fault }) => fault.rule));
  const draws = game.judgement.held.has("shape");
  return [inPlace, anywhere, Number(draws), anywhere > 0 ? -broken.size : 0];
}

function cardsOf(board: Board | undefined): string[] {
  return board ? Array.from(board.cards, (_, cell) => symbolOn(board, cell)) : [];
}
