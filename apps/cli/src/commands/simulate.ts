import {
  type Accepted,
  count,
  formatHeader,
  formatMiB,
  formatNumber,
  formatPick,
  LIMITS,
  printable,
  quote,
  recordPick,
  type Setup,
  unwrap,
} from "@pelman/core";
import { BOTS, findBot, formatTenths, parFor, type Simulation, simulate } from "@pelman/strategy";
import type { Command } from "commander";
import { type BoardOptions, boardOptions, dealFrom } from "../flags/board.ts";
import { examples } from "../flags/examples.ts";
import { wholeNumber } from "../flags/values.ts";
import { refusal } from "../io/failure.ts";
import { print, printNote } from "../io/output.ts";
import { Progress } from "../io/progress.ts";
import { formatHistogram } from "../reports/histogram.ts";
import { Recorder } from "../saved/recorder.ts";

interface Options extends BoardOptions {
  readonly bot: string;
  readonly games: number;
  readonly record?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

/** Reading the clock costs as much as a pick does. */
const PICKS_BETWEEN_LOOKS = 10_000;
const QUIET_MS = 1000;
const BATCH_LENGTH = 2 ** 16;

/** `pelman simulate`: a bot plays many games alone. */
export function define(command: Command): void {
  boardOptions(command)
    .description("Let a bot play many games, and count its rounds")
    .option("--bot <name>", "the bot that plays; forgetful means forgetful-2", "perfect")
    .option("--games <n>", "games to play, each on a new deal", wholeNumber, 1000)
    .option("--record <file>", "save the first game, the seed's own deal, as a transcript")
    .option("--force", "let --record replace a file")
    .option("--json", "print the figures as one JSON object")
    .addHelpText("after", `\nBots:\n${BOTS.map(describeBot).join("\n")}`)
    .action(run);
  examples(command, [
    ["pelman simulate --games 100000", "perfect memory on the picture puzzle"],
    ["pelman simulate --bot forgetful --rows 4 --cols 4 --seed 1 --json", "a repeatable run"],
    ["pelman simulate --bot random --games 1 --record bot.jsonl", "a game to replay or review"],
  ]);
}

function describeBot({ name, description }: (typeof BOTS)[number]): string {
  return `  ${name.padEnd(13)}${description}`;
}

async function run(options: Options): Promise<void> {
  const { games, record, force } = options;
  const bot = unwrap(findBot(options.bot));
  const { setup, deck } = await dealFrom(options, { players: [{ name: bot.name, bot: bot.name }] });
  const recorder =
    record === undefined ? undefined : new Recorder(record, force ? "overwrite" : "keep");
  if (recorder) deck?.keep();
  const write = recorder && transcribe(setup, recorder);
  const progress = showProgress(games);
  const onPick = (outcome: Accepted, game: number): void => {
    if (game === 0) write?.(outcome);
    progress.tick(game);
  };

  let result: Simulation;
  try {
    result = unwrap(simulate({ setup, bot, games, onPick }));
  } finally {
    progress.end();
    recorder?.close();
  }

  const { deal, rows, cols, seed } = setup;
  const standardError = result.standardError ?? null;
  const json = {
    bot: bot.name,
    deal,
    rows,
    cols,
    seed,
    deck: setup.deck,
    ...result,
    standardError,
  };
  print(`${options.json ? JSON.stringify(json) : describe(setup, bot.name, result).join("\n")}\n`);
  if (deck) printNote("The bot and par assume knowing which faces go together.");
  if (result.aidedGames > 0) {
    const why = "missed for so long that it was let off forgetting; unaided it needs more rounds";
    printNote(`In ${count(result.aidedGames, "game")} the bot ${why}.`);
  }
}

function describe(setup: Setup, bot: string, result: Simulation): string[] {
  const { deal, rows, cols, groupSize, seed } = setup;
  const { games, meanRounds, standardError, meanPicks, histogram } = result;
  const cards = setup.deck ? ` of ${quote(setup.deck.name)}` : "";
  const board = `${rows}×${cols} ${groupSize === 2 ? deal : `groups of ${groupSize}`}${cards}`;
  const lines = [
    `${bot} played ${count(games, "game")} of ${board}, from seed ${printable(seed)}.`,
  ];
  if (standardError === undefined) {
    return [...lines, `Rounds: ${formatNumber(meanRounds)}`, `Picks: ${formatNumber(meanPicks)}`];
  }

  // Enough places for two digits of the error.
  const places = standardError > 0 ? Math.max(0, 1 - Math.floor(Math.log10(standardError))) : 0;
  const fixed = (value: number): string =>
    value.toFixed(places).replace(/^\d+/, (whole) => formatNumber(Number(whole)));
  lines.push(`Mean rounds: ${fixed(meanRounds)} ± ${fixed(standardError)} (standard error)`);
  lines.push(`Mean picks: ${formatTenths(meanPicks)}`);
  // Each pymatch deal has other cards, and so another par.
  if (deal === "pairs") {
    const par = parFor(setup);
    lines.push(
      par.exact ? `Par: ${fixed(par.rounds)}` : `Par: ${formatTenths(par.rounds)} (an estimate)`,
    );
  }
  return [...lines, "", ...formatHistogram(["Rounds", "Games"], histogram)];
}

/** Writes one game's picks in batches, the last of them at the win. */
function transcribe(setup: Setup, recorder: Recorder): (outcome: Accepted) => void {
  let batch = formatHeader({ setup });
  let bytes = 0;
  let covered = setup.rows * setup.cols;
  return (outcome) => {
    batch += formatPick(recordPick(setup, outcome));
    if (outcome.kind === "found") covered -= outcome.group.length;
    if (covered > 0 && batch.length < BATCH_LENGTH) return;
    bytes += Buffer.byteLength(batch);
    if (bytes > LIMITS.transcriptBytes) {
      const limit = `a transcript's limit of ${formatMiB(LIMITS.transcriptBytes)}`;
      throw refusal(`The game is too long for ${limit}; ${recorder.path} holds its start.`);
    }
    recorder.write(batch);
    batch = "";
  };
}

/** A bar, once a run has taken a second. */
function showProgress(games: number): { tick(game: number): void; end(): void } {
  const started = Date.now();
  let progress: Progress | undefined;
  let picks = 0;
  return {
    tick(game) {
      if (++picks % PICKS_BETWEEN_LOOKS !== 0 || Date.now() < started + QUIET_MS) return;
      const seconds = Math.ceil((((Date.now() - started) / game) * (games - game)) / 1000);
      const detail = game > 0 ? `about ${formatNumber(seconds)} s left` : count(picks, "pick");
      progress ??= new Progress("Playing", games);
      progress.advance(game, detail);
    },
    end: () => progress?.erase(),
  };
}
