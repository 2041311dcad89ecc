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
import type { Submission } from "../roster/submission.ts";
import { type Judgement, type Mark, markOf, roundPoints } from "./mark.ts";
import type { Rubric } from "./rubric.ts";

/** The points for one game, and how they came about. */
interface GameMark {
  readonly points: number;
  readonly account: string;
}

/** A game played to the end of its transcript, with its first picks. */
interface Played {
  readonly setup: Setup;
  readonly game: Game;
  readonly picks: RecordedPick[];
}

const MOST_ACCOUNTS = 10;
/** Par needs none of them, and luck shows long before; a review of millions would fill the heap. */
const REVIEWED_PICKS = 10_000;

/** Marks how well the games in some transcripts were played: their mean, or 0 if any is invalid. */
export function markPlay(
  submission: Submission,
  transcripts: readonly Upload[],
  judgement: Judgement,
  rubric: Rubric,
): Mark {
  const games =
    judgement.verdict === "valid"
      ? transcripts.flatMap((file) => [...markGames(file, rubric)])
      : [];
  const accounts = games.slice(0, MOST_ACCOUNTS).map(({ account }) => account);
  if (games.length > 1) accounts.push(`The mark is the mean of ${count(games.length, "game")}.`);
  if (games.length === 0) accounts.push("A transcript that breaks a rule scores 0.");
  return markOf(
    submission,
    "play",
    { ...judgement, notes: [...accounts, ...judgement.notes] },
    {
      score: games.reduce((sum, { points }) => sum + points, 0) / Math.max(1, games.length),
      maxScore: rubric.found + rubric.par,
      untestedPoints: 0,
    },
  );
}

/** The judge has passed these picks, so they only need playing to the end. */
function* markGames(transcript: Upload, rubric: Rubric): Generator<GameMark> {
  let current: Played | undefined;
  for (const entry of readTranscript(sourceOf(transcript))) {
    if (entry.kind === "header") {
      if (current) yield markGame(current, rubric);
      const { setup } = entry.header;
      current = { setup, game: startGame(setup), picks: [] };
    } else if (entry.kind === "pick" && current) {
      current.game.pick(cellAt(current.setup, entry.pick));
      if (current.picks.length < REVIEWED_PICKS) current.picks.push(entry.pick);
    }
  }
  if (current) yield markGame(current, rubric);
}

function markGame(played: Played, rubric: Rubric): GameMark {
  const { foundCards, won, rounds, rows, cols } = played.game;
  const forCards = (rubric.found * foundCards) / (rows * cols);
  const found = `Found ${foundCards} of ${count(rows * cols, "card")} (${outOf(forCards, rubric.found)})`;
  if (!won)
    return { points: forCards, account: `${found}, with no win (${outOf(0, rubric.par)}).` };

  const { par, suspicious } = unwrap(reviewGame(played));
  const forPace = rubric.par * Math.min(1, par.rounds / rounds);
  const against = `${par.exact ? "a" : "an estimated"} par of ${formatTenths(par.rounds)}`;
  const pace = `won in ${count(rounds, "round")} against ${against} (${outOf(forPace, rubric.par)})`;
  const luck = suspicious ? " Its luck is unusual; pelman review gives the odds." : "";
  return { points: forCards + forPace, account: `${found}, and ${pace}.${luck}` };
}

function outOf(points: number, most: number): string {
  return `${roundPoints(points)} of ${count(most, "point")}`;
}
