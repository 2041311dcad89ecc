import { printable } from "@pelman/core";
import { type PackedReview, reviewPlay } from "@pelman/strategy";
import { formatFinding } from "@pelman/verifier";
import type { Command } from "commander";
import { examples } from "../flags/examples.ts";
import { gameFile } from "../flags/game.ts";
import { type RecordingOptions, recordingOptions } from "../flags/recording.ts";
import { EXIT, refusal } from "../io/failure.ts";
import { print, printNote } from "../io/output.ts";
import { shellWord } from "../io/shell-word.ts";
import { offerMissed } from "../play/missed.ts";
import { openRecording, type RecordedGame } from "../play/watching.ts";
import { reviewJson } from "../reports/review-json.ts";
import { reviewText } from "../reports/review-text.ts";

interface Options extends RecordingOptions {
  readonly all?: boolean;
  readonly json?: boolean;
}

/** `pelman review`: how well was a game played? */
export function define(command: Command): void {
  recordingOptions(command)
    .description("Judge a game against par: memory, luck and slips")
    .argument(
      "[game]",
      "a recording, - for stdin, or a number in pelman games (default: the last game)",
    )
    .option("--all", "explain every pick, not only the first slips")
    .option("--json", "print the figures as one JSON object")
    .action(run);
  examples(command, [
    ["pelman review", "the last game played"],
    ["pelman review game.jsonl --all", "a label and a reason for each pick"],
    ["pelman review ada.txt --json", "a console log's figures, for a script"],
  ]);
}

async function run(named: string | undefined, options: Options): Promise<void> {
  const file = gameFile(named);
  const { games, verification } = await openRecording(file, options);
  const fault = verification.findings.find(({ kind }) => kind === "logic");
  if (fault) {
    printNote(formatFinding(fault, file));
    printNote("pelman: only a legal game can be reviewed; pelman verify lists every fault.");
    process.exitCode = EXIT.brokenRule;
    return;
  }
  if (verification.game === "pairs") {
    throw refusal(`${file}: A log of a pairs game can be verified and replayed, but not reviewed.`);
  }

  const reviews = games.map((game) => reviewOf(file, game, options.json));
  if (reviews.length === 0) throw refusal(`${file}: No game was dealt, so none can be reviewed.`);
  for (const note of verification.notes) printNote(printable(`${file}: note: ${note}`));
  if (options.json) {
    print(`${JSON.stringify({ file, ...reviewJson(reviews, options.all) })}\n`);
    return;
  }
  reviews.forEach((review, game) => {
    if (reviews.length > 1) print(`${game > 0 ? "\n" : ""}Game ${game + 1} of ${reviews.length}\n`);
    for (const piece of reviewText(review, options.all)) print(piece);
  });
  const [only, ...others] = reviews;
  if (only?.names && only.missed.length > 0 && others.length === 0 && file !== "-") {
    const deck = options.deck === undefined ? "" : ` --deck ${shellWord(options.deck)}`;
    print(`${offerMissed(named ?? file)}${deck}\n`);
  }
}

/** A log whose symbol file is missing has no board, unless a win has shown it all. */
function reviewOf(file: string, { replay, deck }: RecordedGame, json = false): PackedReview {
  if (replay.play) return { ...reviewPlay(replay.play), names: json ? deck?.texts : deck?.names };
  throw refusal(`${file}: The board is not known; give its symbol file with --symbols.`);
}
