import { checkSetup, freshSeed, printable, type Setup, unwrap } from "@pelman/core";
import { BOTS, findBot } from "@pelman/strategy";
import { type Command, Option } from "commander";
import { type BoardOptions, boardOptions, setupFrom } from "../flags/board.ts";
import { examples } from "../flags/examples.ts";
import { askOnStdio } from "../io/answers.ts";
import { EXIT } from "../io/failure.ts";
import { print, printNote } from "../io/output.ts";
import { ownCommand, shellWord } from "../io/shell-word.ts";
import { playByLines } from "../play/line-game.ts";
import { describeResult } from "../play/result.ts";
import { resumeSession } from "../play/resume.ts";
import { playersNamed, Seats } from "../play/seats.ts";
import { Session } from "../play/session.ts";
import { lastGame, newGamePath } from "../saved/data-folder.ts";
import { Recorder } from "../saved/recorder.ts";
import { PlayScreen } from "../screen/play-screen.ts";
import { hasTerminal, showScreen } from "../screen/terminal.ts";

interface Options extends BoardOptions {
  readonly preview?: boolean;
  readonly vs?: string;
  readonly players?: string;
  readonly marks?: boolean;
  readonly record?: string;
  readonly force?: boolean;
  readonly resume?: string | true;
}

/** A saved game already has all of these. */
const NEW_GAME_OPTIONS = "deal rows cols seed symbols groupSize preview vs players record force";

/** `pelman play`: the full-screen game, or the line dialogue where there is no terminal. */
export function define(command: Command): void {
  const bots = BOTS.map(({ name }) => name).join(", ");
  boardOptions(command)
    .description("Play on the full screen, by keys or mouse (the default command)")
    .option("--preview", "show the cards first (default: when a person plays pairs)")
    .option("--no-preview", "start with the cards unseen")
    .addOption(new Option("--vs <bot>", `play the computer: ${bots}`).conflicts("players"))
    .option("--players <a,b>", "two players on one screen; a bot's name seats that bot")
    .option("--marks", "add its colour's initial to each picture")
    .option("--record <file>", "save here, not in the data folder")
    .option("--force", "let --record replace a file")
    .addOption(
      new Option("--resume [file]", "carry on a saved game (default: the last one)").conflicts(
        NEW_GAME_OPTIONS.split(" "),
      ),
    )
    .action(run);
  examples(command, [
    ["pelman play", "the picture puzzle"],
    ["pelman play --rows 4 --cols 4 --symbols fruit --vs forgetful", "a short match"],
    ["pelman play --deal pymatch --rows 3 --cols 3 --seed 1234", "the course's sample board"],
    ["pelman play --resume", "carry on where you left off"],
  ]);
}

async function run(options: Options): Promise<void> {
  const fullScreen = hasTerminal();
  let session = firstSession(options, fullScreen);
  const sessions = [session];
  const nextGame = (): Session => {
    const setup = unwrap(checkSetup({ ...session.table.transcript.setup, seed: freshSeed() }));
    session = Session.start(setup, new Recorder(newGamePath()));
    sessions.push(session);
    return session;
  };

  if (session.table.view.won) {
    printNote("That game is already won.");
  } else if (fullScreen) {
    const marks = options.marks ?? false;
    await showScreen((stage) => new PlayScreen(stage, session, { marks, nextGame }));
  } else {
    printNote(`Seed: ${printable(session.table.transcript.setup.seed)}`);
    playByLines(session, askOnStdio(), new Seats(session.table));
    if (!session.table.view.won) process.exitCode = EXIT.unfinished;
  }

  const played = sessions.filter(({ table }, index) => index === 0 || table.view.picks > 0);
  print(`${fullScreen ? "" : "\n"}${played.map(farewell).join("\n")}`);
}

function firstSession(options: Options, fullScreen: boolean): Session {
  const { resume, record, force } = options;
  if (resume !== undefined) return resumeSession(resume === true ? lastGame() : resume);
  const setup = newSetup(options, fullScreen);
  return Session.start(setup, new Recorder(record ?? newGamePath(), force ? "overwrite" : "keep"));
}

function newSetup(options: Options, fullScreen: boolean): Setup {
  const against = options.vs === undefined ? [] : ["You", unwrap(findBot(options.vs)).name];
  const players = playersNamed(options.players?.split(",") ?? against);
  const personPlays = players.length === 0 || players.some(({ bot }) => bot === undefined);
  const preview = options.preview ?? (fullScreen && personPlays && options.deal !== "pymatch");
  return setupFrom(options, { preview, players });
}

/** What stays in the terminal afterwards: how the game went, and how to get back to it. */
function farewell({ table, recorder }: Session): string {
  const lines = table.view.picks > 0 ? describeResult(table) : [];
  if (recorder) {
    const file = shellWord(recorder.path);
    if (!table.view.won) lines.push(`To carry on: ${ownCommand()} play --resume ${file}`);
    lines.push(`To watch it: ${ownCommand()} replay ${file}`);
  }
  return `${lines.join("\n")}\n`;
}
