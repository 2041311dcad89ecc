import {
  BoardPattern,
  type Code,
  type Pairs,
  type PairsTerms,
  type Sketch,
} from "@pelman/verifier";
import {
  BRIEF,
  dawdling,
  NONSENSE,
  PLAIN,
  REPICKS,
  repicking,
  STORIES,
  type Story,
  twistIn,
} from "../../plan/pairs/stories.ts";
import { type Deal, type Game, has, type PairsDriver, type Plan } from "../../talk/pairs/driver.ts";
import type { Understanding } from "../../talk/pairs/negotiation.ts";
import { isCoveredLike, type Opened, open } from "../../talk/pairs/openings.ts";
import { MOST_STALLS } from "../../talk/stage.ts";

/** How much to play. Times are on `performance.now()`'s clock. */
export interface Scope {
  readonly seed: number;
  readonly games: number;
  /** After this, only games that a verdict needs are played. */
  readonly hurry: number;
  readonly deadline: number;
}

/** Games in which to learn one deal by heart. */
const MOST_LESSONS = 6;
/** Games to spend on seeing a fault again. */
const MOST_REPEATS = 4;
/** So many games that end after as many pairs were not lost by chance. */
export const SAME_ENDINGS = 4;

/** Plays a pairs program until each rule has been tried, and each fault seen more than once. */
export class PairsSearch {
  readonly games: Game[] = [];
  /** Sizes that were asked for, and brought no board. */
  readonly refusals: (Opened & Pick<Deal, "size">)[] = [];
  readonly driver: PairsDriver;
  readonly deal: Deal;
  readonly #assignment: Pairs;
  readonly #trial: Game;
  readonly #scope: Scope;
  readonly #stalls: number;
  #seeds = 0;
  /** A deal that can be had again, with its faces, where good play is not enough to win. */
  #known: Pick<Plan, "seed" | "hints"> | undefined;

  constructor({ driver, trial }: Understanding, assignment: Pairs, scope: Scope) {
    this.driver = driver;
    this.deal = trial.plan.deal;
    this.#assignment = assignment;
    this.#trial = trial;
    this.#scope = scope;
    this.#stalls = driver.stage.spent.stalls;
  }

  get goesOn(): boolean {
    return (
      this.driver.stage.spent.stalls - this.#stalls < MOST_STALLS &&
      performance.now() < this.#scope.deadline
    );
  }

  async run(): Promise<void> {
    const { games } = this;
    games.push(this.#trial);
    if (!this.#trial.judgement.won || this.#trial.referee.course.upset) await this.#learnByHeart();
    for (const story of STORIES) await this.play(story);
    for (const deal of await this.#otherDeals()) {
      for (const story of [PLAIN, BRIEF]) await this.play(story, deal);
    }
    for (const nonsense of NONSENSE) await this.play([nonsense, "miss"]);
    while (
      games.length < this.#scope.games &&
      this.goesOn &&
      performance.now() < this.#scope.hurry
    ) {
      await this.play(STORIES[games.length % STORIES.length] as Story);
    }
    await this.#followUp();
  }

  /** Plays a story on a new deal, unless it has to be won and only a known deal can be. */
  async play(story: Story, deal = this.deal): Promise<Game | undefined> {
    if (!this.goesOn) return undefined;
    const needsLuck = story.includes("finish") && !story.includes("miss") && deal === this.deal;
    const known = needsLuck && twistIn(story) !== undefined ? this.#known : undefined;
    return this.#record({ deal, story, seed: this.nextSeed(), ...known });
  }

  nextSeed(): number {
    return 1000 * Math.abs(this.#scope.seed) + ++this.#seeds + 1;
  }

  /** The deal that an opening brings, if it draws a board with the cover of the first. */
  dealAfter({ opening, sketches }: Opened, size: Deal["size"]): Deal | undefined {
    const { sketch: first } = this.deal.pattern;
    const isAlike = (sketch: Sketch): boolean =>
      isCoveredLike(sketch, first) &&
      (sketch.spans.length > 1 || first.spans.length === 1 || size.rows === 1);
    const sketch = sketches.find(isAlike);
    return sketch && { opening, size, pattern: new BoardPattern(sketch) };
  }

  async #record(plan: Plan): Promise<Game> {
    const game = await this.driver.play(plan);
    this.games.push(game);
    this.driver.stage.onJudged?.(game.judgement);
    return game;
  }

  /** Where the same seed brings the same board, game after game shows all its faces. */
  async #learnByHeart(): Promise<void> {
    const { seed } = this.#trial.plan;
    let hints = this.#trial.judgement.faces;
    for (let lesson = 0; lesson < MOST_LESSONS && this.goesOn; lesson++) {
      const isLearnt = !hints.includes(undefined);
      const { judgement } = await this.#record({ deal: this.deal, story: PLAIN, seed, hints });
      if (
        judgement.faces.some((face, cell) => face !== (hints[cell] ?? face) && face !== undefined)
      )
        return;
      hints = hints.map((face, cell) => face ?? judgement.faces[cell]);
      if (!isLearnt) continue;
      if (judgement.won) this.#known = { seed, hints };
      return;
    }
  }

  async #otherDeals(): Promise<Deal[]> {
    const { opening, size: first, asked } = this.deal;
    const deals: Deal[] = [];
    for (const size of asked ? (this.#assignment.sizes ?? []) : []) {
      if ((size.rows === first.rows && size.cols === first.cols) || !this.goesOn) continue;
      const opened = await open(this.driver.stage, opening, { size, seed: this.nextSeed() });
      const deal = this.dealAfter(opened, size);
      const terms: PairsTerms = { asked: { ...asked, ...size } };
      if (deal) deals.push({ ...deal, ...terms });
      else this.refusals.push({ ...opened, size });
    }
    return deals;
  }

  /** Plays again what has gone wrong only once, and the games that tell a fault from a lost game. */
  async #followUp(): Promise<void> {
    const withCode = (code: Code): Game[] => this.games.filter((game) => has(game, code));
    const codes = new Set(
      this.games.flatMap(({ judgement }) =>
        judgement.faults.flatMap(({ code, kind }) => (kind === "logic" ? code : [])),
      ),
    );
    for (const code of codes) {
      const { story, deal } = (withCode(code)[0] as Game).plan;
      const needed = code === "ends-early" ? SAME_ENDINGS : 2;
      for (let repeat = 0; repeat < MOST_REPEATS && withCode(code).length < needed; repeat++)
        await this.play(story, deal);
    }
    if (codes.has("win-called-loss") && !codes.has("ends-early")) await this.play(dawdling(100));
    if (codes.has("repick-ends-game")) {
      const longest = Math.min(
        ...withCode("repick-ends-game").map(({ judgement }) => judgement.turns.length),
      );
      await this.play(dawdling(longest));
    }
    for (const repick of REPICKS) {
      const isTried = (): boolean =>
        this.games.some(
          ({ plan, judgement }) => plan.story.includes(repick) && judgement.repick !== undefined,
        );
      for (
        let repeat = 0;
        repeat < MOST_REPEATS && !isTried() && this.#trial.judgement.won;
        repeat++
      )
        await this.play(repicking(repick, false));
    }
  }
}
