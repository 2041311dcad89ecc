import {
  type Accepted,
  type Board,
  count,
  deal,
  fail,
  Game,
  indexSymbols,
  ok,
  type Result,
  type Setup,
  seededRandom,
  shuffle,
} from "@pelman/core";
import { factsOf } from "../facts.ts";
import { Bot } from "./bot.ts";
import type { BotProfile } from "./profiles.ts";

/** A game is given up past this. With many copies of a symbol, picks grow with their square. */
const MOST_PICKS = 50_000_000;

/** What to simulate. The first game is the set-up's own; its seed also decides the later deals. */
export interface SimulationRequest {
  readonly setup: Setup;
  readonly bot: BotProfile;
  readonly games: number;
  /** Called after every pick, with the game's index. */
  readonly onPick?: (outcome: Accepted, game: number) => void;
  /** Lowers or raises the limit on one game's picks. */
  readonly mostPicks?: number;
}

/** How a bot did over many games. */
export interface Simulation {
  readonly games: number;
  readonly meanRounds: number;
  /** The standard error of `meanRounds`; undefined after a single game. */
  readonly standardError: number | undefined;
  readonly meanPicks: number;
  /** For each number of rounds that occurred, fewest first, the games that took it. */
  readonly histogram: readonly (readonly [rounds: number, games: number])[];
  /** Games in which the bot missed for so long that it stopped forgetting. */
  readonly aidedGames: number;
}

/** Lets a bot play alone through the real engine, on a fresh deal each game. */
export function simulate(request: SimulationRequest): Result<Simulation> {
  const { setup, games, onPick, mostPicks = MOST_PICKS } = request;
  if (!Number.isInteger(games) || games < 1) {
    return fail("games", `The number of games must be a whole number from 1 up, not ${games}.`);
  }
  const facts = { ...factsOf(setup), seats: 1 };
  const boards = boardsFrom(setup);
  const random = seededRandom("seat 0");
  const gamesByRounds = new Map<number, number>();
  let picks = 0;
  let aidedGames = 0;

  for (let index = 0; index < games; index++) {
    const game = new Game(boards.next().value);
    const bot = new Bot(request.bot, facts, random);
    while (!game.won) {
      if (game.picks === mostPicks) {
        const limit = `the limit of ${count(mostPicks, "pick")}`;
        return fail("too-many-picks", `A game went past ${limit}; try a smaller board.`);
      }
      const outcome = game.pick(bot.pick()) as Accepted;
      bot.see(outcome);
      onPick?.(outcome, index);
    }
    gamesByRounds.set(game.rounds, (gamesByRounds.get(game.rounds) ?? 0) + 1);
    picks += game.picks;
    if (bot.stoppedForgetting) aidedGames++;
  }

  const histogram = [...gamesByRounds].sort(([a], [b]) => a - b);
  const mean = (of: (rounds: number) => number): number =>
    histogram.reduce((sum, [rounds, times]) => sum + of(rounds) * times, 0) / games;
  const meanRounds = mean((rounds) => rounds);
  const variance = mean((rounds) => (rounds - meanRounds) ** 2);
  const standardError = games > 1 ? Math.sqrt(variance / (games - 1)) : undefined;
  return ok({ games, meanRounds, standardError, meanPicks: picks / games, histogram, aidedGames });
}

/** The set-up's board, and then others dealt the same way. Seeding each would cost more than its game. */
function* boardsFrom(setup: Setup): Generator<Board, never> {
  const board = deal(setup);
  const pool = indexSymbols(setup.symbols).cards;
  // An integer seed picks the quicker of the two generators.
  const random = seededRandom(String(seededRandom(`deals ${setup.seed}`).below(2 ** 48)));
  for (;;) {
    yield board;
    if (setup.deal === "pairs") shuffle(board.cards, random);
    else board.cards.set(board.cards.map(() => pool[random.below(pool.length)] as number));
  }
}
