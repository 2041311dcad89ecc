import {
  cellAt,
  count,
  type Game,
  type RecordedPick,
  readTranscript,
  type Setup,
  startGame,
  unwrap,
} from "@pelman/core";
import { formatTenths, reviewGame } from "@pelman/strategy";
import { sourceOf, type Upload } from "../files/upload.ts";
import { type Rubric, roundPoints } from "./rubric.ts";

/** How one game went: all that its points depend on. */
export interface PlayedGame {
  readonly cards: number;
  readonly foundCards: number;
  readonly win?: {
    readonly rounds: number;
    readonly par: { readonly rounds: number; readonly exact: boolean };
    readonly lucky: boolean;
  };
}

/** The points for some games, and how they came about. */
export interface PlayScore {
  readonly score: number;
  readonly maxScore: number;
  readonly accounts: readonly string[];
}

/** A game that is being played from its transcript, with its first picks. */
interface Playing {
  readonly setup: Setup;
  readonly game: Game;
  readonly picks: RecordedPick[];
}

const MOST_ACCOUNTS = 10;
/** Par needs none of them, and luck shows long before; a review of millions would fill the heap. */
const REVIEWED_PICKS = 10_000;

/** The games in a valid transcript. The judge has passed its picks, so they only need playing. */
export function* gamesIn(transcript: Upload): Generator<PlayedGame> {
  let current: Playing | undefined;
  for (const entry of readTranscript(sourceOf(transcript))) {
    if (entry.kind === "header") {
      if (current) yield finish(current);
      const { setup } = entry.header;
      current = { setup, game: startGame(setup), picks: [] };
    } else if (entry.kind === "pick" && current) {
      current.game.pick(cellAt(current.setup, entry.pick));
      if (current.picks.length < REVIEWED_PICKS) current.picks.push(entry.pick);
    }
  }
  if (current) yield finish(current);
}

function finish(playing: Playing): PlayedGame {
  const { foundCards, won, rounds, rows, cols } = playing.game;
  const found = { cards: rows * cols, foundCards };
  if (!won) return found;
  const { par, suspicious } = unwrap(reviewGame(playing));
  return {
    ...found,
    win: { rounds, par: { rounds: par.rounds, exact: par.exact }, lucky: suspicious },
  };
}

/** Scores how well games were played: their mean, or 0 if there is no valid one. */
export function scorePlay(played: readonly PlayedGame[], rubric: Rubric): PlayScore {
  const games = played.map((game) => scoreGame(game, rubric));
  const accounts = games.slice(0, MOST_ACCOUNTS).map(({ account }) => account);
  if (games.length > 1) accounts.push(`The mark is the mean of ${count(games.length, "game")}.`);
  if (games.length === 0) accounts.push("A transcript that breaks a rule scores 0.");
  const total = games.reduce((sum, { points }) => sum + points, 0);
  return {
    score: roundPoints(total / Math.max(1, games.length)),
    maxScore: roundPoints(rubric.found + rubric.par),
    accounts,
  };
}

function scoreGame(
  { cards, foundCards, win }: PlayedGame,
  rubric: Rubric,
): { points: number; account: string } {
  const forCards = (rubric.found * foundCards) / cards;
  const found = `Found ${foundCards} of ${count(cards, "card")} (${outOf(forCards, rubric.found)})`;
  if (!win)
    return { points: forCards, account: `${found}, with no win (${outOf(0, rubric.par)}).` };

  const { rounds, par, lucky } = win;
  const forPace = rubric.par * Math.min(1, par.rounds / rounds);
  const against = `${par.exact ? "a" : "an estimated"} par of ${formatTenths(par.rounds)}`;
  const pace = `won in ${count(rounds, "round")} against ${against} (${outOf(forPace, rubric.par)})`;
  const luck = lucky ? " Its luck is unusual; pelman review gives the odds." : "";
  return { points: forCards + forPace, account: `${found}, and ${pace}.${luck}` };
}

function outOf(points: number, most: number): string {
  return `${roundPoints(points)} of ${count(most, "point")}`;
}
