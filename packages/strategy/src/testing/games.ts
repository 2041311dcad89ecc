import {
  type Accepted,
  boardOf,
  checkSetup,
  deal,
  Game,
  recordPick,
  type Setup,
  type SetupRequest,
  seededRandom,
  startGame,
  type Transcript,
  unwrap,
} from "@pelman/core";
import { Bot } from "../bots/bot.ts";
import { findBot } from "../bots/profiles.ts";
import { type Facts, factsOf } from "../facts.ts";
import { Labeller } from "../review/labeller.ts";

export const TWO = [{ name: "North" }, { name: "South" }];

export const setupOf = (request: Partial<SetupRequest> = {}) =>
  unwrap(checkSetup({ deal: "pairs", rows: 7, cols: 10, seed: "1", ...request }));

/** The course's sample board: D A A / A A A / A C B. */
export const sample = (request: Partial<SetupRequest> = {}) =>
  setupOf({ deal: "pymatch", rows: 3, cols: 3, seed: "1234", ...request });

export const profile = (name: string) => unwrap(findBot(name));

export const botOf = (name: string, facts: Facts, seed = "test") =>
  new Bot(profile(name), facts, seededRandom(seed));

/** A game on one row, a letter a card. Without a group size it is played as pymatch. */
export function row(letters: string, { groupSize, seats = 1 }: Partial<Facts> = {}) {
  const size = { rows: 1, cols: letters.length };
  const game = new Game(boardOf(size, [...letters]), seats);
  const facts: Facts = { cards: letters.length, groupSize, seats };
  const turn = (...cells: number[]) => cells.map((cell) => game.pick(cell) as Accepted);
  return { size, game, facts, turn };
}

export function labelAll(facts: Facts, outcomes: readonly Accepted[]) {
  const labeller = new Labeller(facts);
  return outcomes.map((outcome) => labeller.label(outcome));
}

/** Lets bots, one a seat, finish a game. A refused pick or a stall is an error. */
export function playOut(game: Game, bots: readonly Bot[]) {
  const outcomes: Accepted[] = [];
  while (!game.won) {
    const outcome = game.pick(bots[game.turn].pick());
    if (outcome.kind === "refused") throw new Error(`A bot's pick was ${outcome.reason}.`);
    if (game.picks > 200_000) throw new Error("The game does not end.");
    for (const bot of bots) bot.see(outcome);
    outcomes.push(outcome);
  }
  return outcomes;
}

/** The named bot in every seat. */
export function botGame(name: string, setup: Setup) {
  const facts = factsOf(setup);
  const bots = Array.from({ length: facts.seats }, (_, seat) => botOf(name, facts, `s${seat}`));
  return playOut(startGame(setup), bots);
}

export function transcriptOf(setup: Setup, cells: readonly number[]): Transcript {
  const game = startGame(setup);
  return { setup, picks: cells.map((cell) => recordPick(setup, game.pick(cell) as Accepted)) };
}

/** The cells, a group at a time: a game without a miss. */
export function peeking(setup: Setup) {
  const { cards } = deal(setup);
  return [...cards.keys()].sort((a, b) => cards[a] - cards[b]);
}
