import { cellAt, count, type Game, readTranscript, type Setup, startGame } from "@pelman/core";
import { formatTenths, parFor } from "@pelman/strategy";
import { type Judgement, type Mark, markOf, roundPoints } from "./mark.ts";
import type { Rubric } from "./rubric.ts";
import type { Submission } from "./submission.ts";
import { sourceOf, type Upload } from "./upload.ts";

/** The points for one game, and how they came about. */
interface GameMark {
  readonly points: number;
  readonly account: string;
}

const MOST_ACCOUNTS = 10;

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
  let current: { readonly setup: Setup; readonly game: Game } | undefined;
  for (const entry of readTranscript(sourceOf(transcript))) {
    if (entry.kind === "pick") current?.game.pick(cellAt(current.setup, entry.pick));
    if (entry.kind !== "header") continue;
    if (current) yield markGame(current.setup, current.game, rubric);
    current = { setup: entry.header.setup, game: startGame(entry.header.setup) };
  }
  if (current) yield markGame(current.setup, current.game, rubric);
}

function markGame(setup: Setup, { foundCards, won, rounds }: Game, rubric: Rubric): GameMark {
  const cards = setup.rows * setup.cols;
  const forCards = (rubric.found * foundCards) / cards;
  const found = `Found ${foundCards} of ${count(cards, "card")} (${outOf(forCards, rubric.found)})`;
  if (!won)
    return { points: forCards, account: `${found}, with no win (${outOf(0, rubric.par)}).` };

  const { rounds: expected, exact } = parFor(setup);
  const forPace = rubric.par * Math.min(1, expected / rounds);
  const against = `${exact ? "a" : "an estimated"} par of ${formatTenths(expected)}`;
  const pace = `won in ${count(rounds, "round")} against ${against} (${outOf(forPace, rubric.par)})`;
  return { points: forCards + forPace, account: `${found}, and ${pace}.` };
}

function outOf(points: number, most: number): string {
  return `${roundPoints(points)} of ${count(most, "point")}`;
}
