import { boardOf, count, formatNumber, mapRows, printable, unwrap } from "@pelman/core";
import { explainPick, type Review, reviewBoard, reviewGame, summarise } from "@pelman/strategy";
import { formatFinding, openReplays, type Replay } from "@pelman/verifier";
import type { Command } from "commander";
import { examples } from "../flags/examples.ts";
import { type RecordingOptions, recordingOptions, verifyOptionsFrom } from "../flags/recording.ts";
import { EXIT, refusal, unwrapFrom } from "../io/failure.ts";
import { print, printNote } from "../io/output.ts";
import { readRecording } from "../io/reading.ts";
import { reviewJson } from "../reports/review-json.ts";
import { lastGame } from "../saved/data-folder.ts";

interface Options extends RecordingOptions {
  readonly all?: boolean;
  readonly json?: boolean;
}

const SLIPS_TO_LIST = 10;
const LINES_AT_ONCE = 1000;

/** `pelman review`: how well was a game played? */
export function define(command: Command): void {
  recordingOptions(command)
    .description("Review a game against par: what was memory, luck or a slip")
    .argument("[file]", "a recording; - is stdin (default: the last game played)")
    .option("--all", "explain every pick, not only the first slips")
    .option("--json", "print the figures as one JSON object")
    .action(run);
  examples(command, [
    ["pelman review", "the last game played"],
    ["pelman review game.jsonl --all", "a label and a reason for each pick"],
    ["pelman review ada.txt --json", "a console log's figures, for a script"],
  ]);
}

function run(named: string | undefined, options: Options): void {
  const file = named ?? lastGame();
  const opened = openReplays(readRecording(file), verifyOptionsFrom(options)(file));
  const { replays, verification } = unwrapFrom(file, opened);
  const fault = verification.findings.find(({ kind }) => kind === "logic");
  if (fault) {
    printNote(formatFinding(fault, file));
    printNote("pelman: only a legal game can be reviewed; pelman verify lists every fault.");
    process.exitCode = EXIT.brokenRule;
    return;
  }

  const reviews = replays.map((replay) => reviewReplay(file, replay));
  if (reviews.length === 0) throw refusal(`${file}: No game was dealt, so none can be reviewed.`);
  for (const note of verification.notes) printNote(printable(`${file}: note: ${note}`));
  if (options.json) {
    print(`${JSON.stringify({ file, ...reviewJson(reviews, options.all) })}\n`);
    return;
  }
  reviews.forEach((review, game) => {
    if (reviews.length > 1) print(`${game > 0 ? "\n" : ""}Game ${game + 1} of ${reviews.length}\n`);
    printPicks(review, options.all);
    print(`${summarise(review).join("\n")}\n`);
  });
}

/** A log whose symbol file is missing has no transcript, but a win shows the whole board. */
function reviewReplay(file: string, replay: Replay): Review {
  if (replay.transcript) return unwrap(reviewGame(replay.transcript));
  const cells = Array.from({ length: replay.frames }, (_, at) => replay.frameAt(at).picked ?? -1);
  const last = replay.frameAt(replay.frames - 1);
  const symbols = mapRows(replay, (cell) => {
    const face = last.faceAt(cell);
    if (face.state !== "covered") return face.symbol;
    throw refusal(`${file}: The board is not known; give its symbol file with --symbols.`);
  });
  return reviewBoard(boardOf(replay, symbols.flat()), cells);
}

/** The picks come before the summary, so that the summary is what stays on the screen. */
function printPicks(review: Review, all = false): void {
  const { picks, players, labels } = review;
  const wanted = [...picks.keys()].filter((index) => all || picks[index]?.label === "slip");
  const listed = all ? wanted : wanted.slice(0, SLIPS_TO_LIST);
  if (listed.length === 0) return;

  const width = formatNumber((listed.at(-1) as number) + 1).length;
  const describe = (index: number): string => {
    const { label, seat } = picks[index] as Review["picks"][number];
    const who = players[seat] ? `${printable(players[seat].name)}: ` : "";
    const number = formatNumber(index + 1).padStart(width);
    return `Pick ${number}  ${all ? label.padEnd(7) : label}  ${who}${explainPick(review, index)}\n`;
  };
  for (let start = 0; start < listed.length; start += LINES_AT_ONCE) {
    print(
      listed
        .slice(start, start + LINES_AT_ONCE)
        .map(describe)
        .join(""),
    );
  }
  const more = all ? 0 : labels.slip - listed.length;
  print(more > 0 ? `…and ${count(more, "more slip")}; --all lists every pick.\n\n` : "\n");
}
