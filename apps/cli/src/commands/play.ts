import { checkSetup, type Player, parseTranscript, printable, quote, unwrap } from "@pelman/core";
import { BOTS, dailyBoard, findBot } from "@pelman/strategy";
import { type Command, Option } from "commander";
import { type BoardOptions, boardOptions, dealFrom } from "../flags/board.ts";
import { findDeck, givenDeck } from "../flags/deck.ts";
import { examples } from "../flags/examples.ts";
import { gameFile } from "../flags/game.ts";
import { askOnStdio } from "../io/answers.ts";
import { EXIT, refusal, unwrapFrom } from "../io/failure.ts";
import { print, printNote, withNotes } from "../io/output.ts";
import { readRecording } from "../io/reading.ts";
import { ownCommand, shellWord } from "../io/shell-word.ts";
import { playByLines } from "../play/line-game.ts";
import { missedBoard, offerMissed } from "../play/missed.ts";
import { resumeTable } from "../play/resume.ts";
import { playersNamed, Seats } from "../play/seats.ts";
import { type Dealt, Session } from "../play/session.ts";
import { dailySession, Sitting } from "../play/sitting.ts";
import { newGamePath } from "../saved/data-folder.ts";
import { GameFile } from "../saved/game-file.ts";
import { PlayScreen } from "../screen/play-screen.ts";
import { hasTerminal, showScreen, windowSize } from "../screen/terminal.ts";

interface Options extends BoardOptions {
  readonly daily?: boolean;
  readonly missed?: string | true;
  readonly preview?: boolean;
  readonly vs?: string;
  readonly players?: string;
  readonly marks?: boolean;
  readonly record?: string;
  readonly force?: boolean;
  readonly resume?: string | true;
}

const LAYOUT_OPTIONS = ["deal", "rows", "cols", "symbols", "groupSize"];
/** A saved game already has all of these. */
const NEW_GAME_OPTIONS = "seed daily missed preview vs players record force".split(" ");

/** `pelman play`: the full-screen game, or the line dialogue where there is no terminal. */
export function define(command: Command): void {
  const bots = BOTS.map(({ name }) => name).join(", ");
  command
    .description("Play by keys or mouse; ? shows the keys")
    .addOption(
      new Option("--daily", "today's board, the same for everyone").conflicts([
        ...LAYOUT_OPTIONS,
        ...["seed", "deck", "missed"],
      ]),
    )
    .addOption(
      new Option(
        "--resume [game]",
        "carry on a game: a file, a number in pelman games, or the last one",
      ).conflicts([...LAYOUT_OPTIONS, ...NEW_GAME_OPTIONS]),
    )
    .addOption(
      new Option("--missed [game]", "deal the pairs that a game with a deck missed").conflicts(
        LAYOUT_OPTIONS,
      ),
    )
    .addOption(new Option("--vs <bot>", `play the computer: ${bots}`).conflicts("players"))
    .option("--players <a,b>", "two players on one screen; a bot's name seats that bot")
    .option("--preview", "show the cards first (default: when a person plays pairs with no deck)")
    .option("--no-preview", "start with the cards unseen")
    .option("--marks", "add its colour's initial to each picture")
    .option("--record <file>", "save here, not in the data folder")
    .option("--force", "let --record replace a file");
  boardOptions(command).action(run);
  examples(command, [
    ["pelman play", "the picture puzzle"],
    ["pelman play --rows 4 --cols 4 --symbols fruit --vs forgetful", "a short match"],
    ["pelman play --deck words.csv", "your own word list, a pair to a row"],
    ["pelman play --deal pymatch --rows 3 --cols 3 --seed 1234", "the course's sample board"],
    ["pelman play --resume", "carry on where you left off"],
  ]);
}

async function run(options: Options): Promise<void> {
  const fullScreen = hasTerminal();
  const [first, notes] = await withNotes(async () => {
    const session = await firstSession(options, fullScreen);
    if (session.deck && session.table.transcript.setup.players.some(({ bot }) => bot)) {
      printNote("The computer knows which faces go together, but not where they lie.");
    }
    return session;
  });
  const { view, transcript } = first.table;
  const sitting = new Sitting(first, options.preview ?? true);

  if (view.won) {
    printNote("That game is already won.");
  } else if (fullScreen) {
    await showScreen((stage) => new PlayScreen(stage, sitting, options.marks ?? false, notes));
  } else {
    printNote(`Seed: ${printable(transcript.setup.seed)}`);
    playByLines(first, askOnStdio(), new Seats(first.table));
    if (!view.won) process.exitCode = EXIT.unfinished;
  }

  const played = sitting.sessions.filter((one) => one.table.view.picks > 0);
  const farewells = (played.length > 0 ? played : [sitting.session]).map((one) =>
    farewell(one, sitting),
  );
  print(`${fullScreen ? "" : "\n"}${farewells.join("\n")}`);
}

async function firstSession(options: Options, fullScreen: boolean): Promise<Session> {
  const { resume, record, force, daily } = options;
  if (resume !== undefined) {
    const given = await givenDeck(options);
    const { table, recorder } = resumeTable(gameFile(resume));
    const { deck, note } = await findDeck(table.transcript.setup, given);
    if (note) printNote(note);
    return new Session(table, recorder, deck);
  }

  const against = options.vs === undefined ? [] : ["You", unwrap(findBot(options.vs)).name];
  const players = playersNamed(options.players?.split(",") ?? against);
  const personPlays = players.length === 0 || players.some(({ bot }) => bot === undefined);
  // A preview is too quick to read words in.
  const pictures = options.deal !== "pymatch" && (options.deck ?? options.missed) === undefined;
  const preview = options.preview ?? (fullScreen && personPlays && pictures);
  if (daily && record === undefined && players.length === 0) return dailySession(preview);
  const dealt = await newBoard(options, { preview, players }, fullScreen);
  return Session.start(dealt, new GameFile(record ?? newGamePath(), force ? "overwrite" : "keep"));
}

async function newBoard(
  options: Options,
  extras: { readonly preview: boolean; readonly players: readonly Player[] },
  fullScreen: boolean,
): Promise<Dealt> {
  if (options.daily) {
    return { setup: unwrap(checkSetup({ ...dailyBoard(new Date(), false), ...extras })) };
  }
  if (options.missed === undefined) {
    return dealFrom(options, extras, fullScreen ? windowSize() : undefined);
  }
  const file = gameFile(options.missed);
  const transcript = unwrapFrom(file, parseTranscript(readRecording(file)));
  const { deck } = await findDeck(transcript.setup, await givenDeck(options));
  const name = transcript.setup.deck?.name;
  if (name === undefined) throw refusal(`${file}: --missed needs a game that had a deck.`);
  if (!deck)
    throw refusal(`${file}: --missed needs its deck, ${quote(name)}; give it with --deck.`);
  const dealt = missedBoard(transcript, deck, { ...extras, seed: options.seed });
  if (dealt) return dealt;
  throw refusal(`${file}: No pair was missed once its cards had been seen.`);
}

/** What stays in the terminal afterwards: how the game went, and how to get back to it. */
function farewell(session: Session, sitting: Sitting): string {
  const { table, recorder, deck } = session;
  const lines = table.view.picks > 0 ? [...sitting.resultOf(session)] : [];
  if (recorder) {
    const [pelman, file] = [ownCommand(), shellWord(recorder.path)];
    if (!table.view.won) lines.push(`To carry on: ${pelman} play --resume ${file}`);
    if (missedBoard(table.transcript, deck)) lines.push(offerMissed(recorder.path));
    lines.push(`To watch it: ${pelman} replay ${file}`);
  }
  return `${lines.join("\n")}\n`;
}
