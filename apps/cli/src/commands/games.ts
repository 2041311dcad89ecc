import { count, formatNumber, formatTime, printable } from "@pelman/core";
import { type Best, bestsOf, dayOf, isAlone, isTimed, kindKeyOf } from "@pelman/strategy";
import type { Command } from "commander";
import { examples } from "../flags/examples.ts";
import { print, printNote } from "../io/output.ts";
import { ownCommand } from "../io/shell-word.ts";
import { clip, formatColumns } from "../io/text.ts";
import { kindOf, shapeOf, titleOf } from "../play/names.ts";
import { type SavedGame, savedGames } from "../saved/history.ts";

interface Options {
  readonly all?: boolean;
  readonly json?: boolean;
}

type Bests = ReadonlyMap<string, Best>;

const GAMES_TO_LIST = 10;
/** Of a seed, and of a deck's or a player's name. */
const WIDEST_NAME = 14;

/** `pelman games`: the saved games, and the bests among them. */
export function define(command: Command): void {
  command
    .description("List your games and your bests")
    .option("--all", `list every game, not only the last ${GAMES_TO_LIST}`)
    .option("--json", "print every game and best as one JSON object")
    .action(run);
  examples(command, [
    ["pelman games", "the last games, each with its number"],
    ["pelman play --resume 7", "carry on game 7; replay 7 and review 7 work too"],
  ]);
}

function run({ all, json }: Options): void {
  const games = savedGames();
  const bests = bestsOf(games);
  if (json) {
    const listed = games.map((game) => gameJson(game, bests));
    print(`${JSON.stringify({ games: listed, bests: [...bests.values()].map(bestJson) })}\n`);
    return;
  }
  const pelman = ownCommand();
  const last = games.at(-1);
  if (!last) {
    print(`No game has been played here yet. To start one: ${pelman} play\n`);
    return;
  }

  const listed = all ? games : games.slice(-GAMES_TO_LIST);
  const earlier = games.length - listed.length;
  const heading = ["Game", "Started", "Board", "Seed", "Result"];
  const records = [...bests.values()].map(({ setup, rounds, ms }) => [
    kindOf(setup),
    formatNumber(rounds),
    formatTime(ms),
  ]);
  const lines = [
    ...formatColumns([heading, ...listed.map((game) => gameRow(game, bests))]),
    ...(earlier > 0 ? [`…and ${count(earlier, "earlier game")}; --all lists them.`] : []),
    ...(records.length > 0
      ? ["", ...formatColumns([["Bests", "Rounds", "Time"], ...records])]
      : []),
  ];
  print(`${lines.join("\n")}\n`);
  const unfinished = listed.findLast(({ table }) => !table.view.won);
  printNote(`\nTo look back: ${pelman} replay ${last.number}, or ${pelman} review ${last.number}`);
  if (unfinished) printNote(`To carry on: ${pelman} play --resume ${unfinished.number}`);
}

function gameRow(game: SavedGame, bests: Bests): string[] {
  const { setup } = game.table.transcript;
  const day = dayOf(setup);
  const board = setup.deck
    ? `${setup.rows}×${setup.cols} ${clip(titleOf(setup), WIDEST_NAME)}`
    : shapeOf(setup);
  const seed = day ? `daily ${day.slice(5)}` : clip(printable(setup.seed), WIDEST_NAME);
  return [String(game.number), formatStart(game.startedAt), board, seed, resultOf(game, bests)];
}

/** In local time: the hour for a game of this year, and otherwise the year. */
function formatStart(startedAt = ""): string {
  const started = new Date(startedAt);
  if (Number.isNaN(started.getTime())) return "";
  const [, month, day, year, time = ""] = started.toString().split(" ");
  const thisYear = started.getFullYear() === new Date().getFullYear();
  return `${month} ${day} ${thisYear ? time.slice(0, 5) : year}`;
}

function resultOf(game: SavedGame, bests: Bests): string {
  const { view, transcript, elapsed } = game.table;
  const { players } = transcript.setup;
  if (!view.won) {
    return `Unfinished, ${formatNumber(view.foundCards)}/${formatNumber(view.rows * view.cols)}`;
  }
  const named = players.map(({ name }) => clip(printable(name), WIDEST_NAME));
  if (players.length > 1)
    return named.map((name, seat) => `${name} ${view.scores[seat]}`).join(" – ");
  const standing = !isAlone(transcript.setup)
    ? named
    : game.seen
      ? "practice"
      : holdsBest(game, bests)
        ? "best"
        : [];
  return [count(view.rounds, "round"), isTimed(transcript) ? formatTime(elapsed) : [], standing]
    .flat()
    .join(", ");
}

/** Whether a game has the fewest rounds or the shortest time of its kind. */
function holdsBest(game: SavedGame, bests: Bests): boolean {
  const kind = kindKeyOf(game.table.transcript.setup);
  const [own, best] = [bestsOf([game]).get(kind), bests.get(kind)];
  return own !== undefined && (own.rounds === best?.rounds || own.ms === best?.ms);
}

function gameJson(game: SavedGame, bests: Bests): object {
  const { number, file, startedAt, seen, table } = game;
  const { setup } = table.transcript;
  const { won, rounds, picks, scores } = table.view;
  return {
    number,
    file,
    startedAt,
    ...kindJson(setup),
    seed: setup.seed,
    daily: dayOf(setup),
    players: setup.players.map((player, seat) => ({ ...player, score: scores[seat] })),
    won,
    rounds,
    picks,
    ms: isTimed(table.transcript) ? table.elapsed : null,
    practice: seen,
    best: holdsBest(game, bests),
  };
}

function bestJson({ setup, rounds, ms }: Best): object {
  return { ...kindJson(setup), rounds, ms };
}

function kindJson(setup: Best["setup"]): object {
  const { deal, rows, cols, groupSize, preview, deck } = setup;
  return { kind: kindOf(setup), deal, rows, cols, groupSize, preview, deck };
}
