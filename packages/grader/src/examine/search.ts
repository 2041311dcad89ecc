import type { Size } from "@pelman/core";
import { variantOf } from "@pelman/verifier";
import type { Program } from "../contract.ts";
import { type Effect, isRefusal } from "../plan/move.ts";
import { fixedPlans, generatedPlans, type Plan, samplePlan } from "../plan/plans.ts";
import type { GameSetup } from "../plan/setup.ts";
import { isStall } from "../run/session.ts";
import { Dealer } from "../talk/dealer.ts";
import { Driver } from "../talk/driver.ts";
import { type Game, type Sighting, sightingsIn } from "../talk/game.ts";
import { type Understanding, withOpenedFile } from "../talk/negotiation.ts";
import { picksOf, type Turn } from "../talk/player.ts";
import { MOST_STALLS } from "../talk/stage.ts";
import { blame } from "./blame.ts";
import type { Circumstance } from "./circumstances.ts";
import { dataFilesOf } from "./source.ts";

/** How far a search goes. `deadline` is a time as `performance.now` gives it. */
export interface Scope {
  readonly seed: number;
  readonly games: number;
  readonly deadline: number;
}

const LAST_DIGIT = 9;

/** Plays a program's games, going around each fault that would hide the rules behind it. */
export class Search {
  /** The games that count, and those of them that are the same under every seed. */
  readonly games: Game[] = [];
  readonly fixed: Game[] = [];
  /** Faults that the games are played around, as they show without that. */
  readonly detours: Sighting[];
  /** The kinds of pick that have made it stall. */
  readonly avoid = new Set<Effect>();
  dealer: Dealer;
  readonly #files: Program["files"];
  readonly #scope: Scope;

  constructor({ driver, detours }: Understanding, files: Program["files"], scope: Scope) {
    this.dealer = new Dealer(driver);
    this.detours = [...detours];
    this.#files = files;
    this.#scope = scope;
  }

  /** Whether there is time for more games, and the program does not stall at every turn. */
  get goesOn(): boolean {
    return (
      this.dealer.driver.stage.spent.stalls < MOST_STALLS &&
      performance.now() < this.#scope.deadline
    );
  }

  /** Plays a short game for each circumstance, then generated games, and then the controls. */
  async run(): Promise<void> {
    const { seed, games } = this.#scope;
    const { assignment } = this.dealer.driver.terms;
    const fixed = fixedPlans(assignment);
    if (variantOf(assignment)?.anyDeal) await this.#allowOwnDeal();
    for (const plan of fixed) if (this.goesOn) this.fixed.push(await this.#play(plan));
    const troubled = new Set(
      blame(this.games).flatMap(({ rule, needs, sightings }) => [
        rule,
        ...needs,
        ...sightings.flatMap(({ fault }) => fault.causes ?? []),
      ]),
    );
    for (const [index, plan] of generatedPlans(seed, Math.max(0, games - fixed.length)).entries()) {
      if (this.goesOn) await this.#play(index % 2 === 0 ? plan : without(plan, troubled));
    }
    await this.#control();
  }

  /** No game will show a wrong deal, so one is played to see whether the seed's board can be used. */
  async #allowOwnDeal(): Promise<void> {
    const sample = samplePlan(this.dealer.driver.terms.assignment);
    const { judgement } = await this.dealer.play(sample);
    if (judgement.dealing.fit.kind !== "proven") await this.dealer.distrust(sample.setup);
  }

  async #play(plan: Plan): Promise<Game> {
    let game = await this.dealer.play(plan, this.avoid);
    if (await this.#findWayAround(game)) {
      // Those picks were aimed at a board that the program does not have, and so were the last ones.
      this.games.length = 0;
      game = await this.dealer.play(plan, this.avoid);
    }
    const effect = game.turns.at(-1)?.effect;
    if (isStall(game.end) && effect) this.avoid.add(effect);
    this.games.push(game);
    this.dealer.driver.stage.onJudged?.(game.judgement);
    return game;
  }

  /** Whether a game shows that the program deals from another file, or another board. */
  async #findWayAround(game: Game): Promise<boolean> {
    const { driver, ownDeal } = this.dealer;
    const square = game.setup.rows === game.setup.cols;
    const misdeal = sightingsIn(game).find(
      ({ fault }) => fault.code === "wrong-deal" || (square && fault.code === "wrong-size"),
    );
    const supplied = withOpenedFile(driver, game);
    if (supplied) {
      this.detours.push(...supplied.detours);
      this.dealer = new Dealer(supplied.driver);
      return true;
    }
    if (!misdeal || ownDeal || driver.terms.seeded) return false;

    const sample = samplePlan(driver.terms.assignment);
    if (await this.#isOnlyMisdrawn(game, sample.setup)) {
      const terms = { ...driver.terms, seeded: true };
      this.dealer = new Dealer(new Driver(driver.stage, terms, driver.dialect));
      return true;
    }
    const foreign =
      misdeal.fault.code === "wrong-deal" && !game.setup.file.symbols.includes(misdeal.fault.shown);
    for (const opens of foreign && driver.dialect.opens === undefined
      ? dataFilesOf(this.#files)
      : []) {
      const dealer = new Dealer(driver.speaking({ opens }));
      const { judgement } = await dealer.play({ setup: game.setup, finish: true });
      if (judgement.dealing.fit.kind === "wrong" || judgement.picks === 0) continue;
      this.detours.push(misdeal);
      this.dealer = dealer;
      return true;
    }
    await this.dealer.distrust(sample.setup);
    return true;
  }

  /** Whether a card that seemed wrongly dealt is right when picked first, as are all of `other`'s. */
  async #isOnlyMisdrawn({ setup, judgement }: Game, other: GameSetup): Promise<boolean> {
    const { fit } = judgement.dealing;
    if (fit.kind !== "wrong" || fit.frame === 1) return false;
    return (
      (await this.dealer.opensRightly(setup, [fit.cell])) &&
      (await this.dealer.opensRightly(other, new Array(other.rows * other.cols).keys()))
    );
  }

  /** Plays each fault's game again without what it seems to need, in case that is only chance. */
  async #control(): Promise<void> {
    for (const { needs, sightings } of this.dealer.repeats ? blame(this.games) : []) {
      const [shortest] = sightings.toSorted((a, b) => a.fault.frame - b.fault.frame);
      for (const need of needs) {
        const turns =
          shortest && turnsWithout(shortest.game.turns.slice(0, shortest.fault.frame), need);
        if (!turns || !this.goesOn) continue;
        await this.#play({ setup: shortest.game.setup, picks: picksOf(turns), finish: true });
      }
    }
  }
}

/** A plan that keeps clear of what is known to go wrong. */
function without(plan: Plan, troubled: ReadonlySet<string>): Plan {
  const misses = ["after-miss", "cover", "runs"].some((name) => troubled.has(name));
  const aims = [
    ...(troubled.has("repick") ? ["open", "found"] : []),
    ...(misses ? ["miss", "single", "fresh", "missed"] : []),
  ];
  return {
    ...plan,
    setup: { ...plan.setup, ...sizeWithout(plan.setup, troubled) },
    moves: plan.moves?.filter(({ aim }) => !aims.includes(aim)),
  };
}

/** A board of about as many cards, in a shape that is not known to go wrong. */
function sizeWithout({ rows, cols }: Size, troubled: ReadonlySet<string>): Size {
  if (troubled.has("shared-row")) return { rows: 1, cols: Math.min(rows * cols, LAST_DIGIT) };
  const side = Math.round(Math.sqrt(rows * cols));
  return troubled.has("oblong") ? { rows: side, cols: side } : { rows, cols };
}

/** A game's turns less its re-picks, or less the rounds that it missed before its last turn. */
function turnsWithout(turns: readonly Turn[], circumstance: Circumstance): Turn[] | undefined {
  if (circumstance === "repick") return turns.filter(({ effect }) => !isRefusal(effect));
  if (circumstance !== "after-miss") return undefined;
  const kept: Turn[] = [];
  let round = 0;
  for (const turn of turns) {
    if (turn.effect === "miss" && turn !== turns.at(-1)) kept.length = round;
    else kept.push(turn);
    if (turn.effect === "found") round = kept.length;
  }
  return kept;
}
