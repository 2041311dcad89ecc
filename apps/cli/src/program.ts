import { printable } from "@pelman/core";
import { Command } from "commander";
import { version } from "../../../package.json";
import { examples } from "./flags/examples.ts";
import { EXIT } from "./io/failure.ts";
import { print, printNote } from "./io/output.ts";

/** Each file in `commands/` describes its command, and gives it an action. */
interface CommandModule {
  define(command: Command): void;
}

/** Under the heading that the help gives each. Only the one that runs is loaded, which keeps start-up short. */
const COMMANDS: Readonly<Record<string, Readonly<Record<string, () => Promise<CommandModule>>>>> = {
  "To play:": {
    play: () => import("./commands/play.ts"),
    games: () => import("./commands/games.ts"),
    replay: () => import("./commands/replay.ts"),
    review: () => import("./commands/review.ts"),
    simulate: () => import("./commands/simulate.ts"),
    web: () => import("./commands/web.ts"),
  },
  "To check a memory game that you wrote:": {
    grade: () => import("./commands/grade.ts"),
    verify: () => import("./commands/verify.ts"),
    pymatch: () => import("./commands/pymatch.ts"),
    deal: () => import("./commands/deal.ts"),
  },
  "To mark a class, along with grade:": {
    assignment: () => import("./commands/assignment.ts"),
    mark: () => import("./commands/mark.ts"),
    autograder: () => import("./commands/autograder.ts"),
  },
};

/** Runs the command that the arguments name; with none, `play`. */
export async function runProgram(args: readonly string[]): Promise<void> {
  const [first = "-"] = args;
  const bare = first.startsWith("-") && !["-h", "--help", "-V", "--version"].includes(first);
  const argv = bare ? ["play", ...args] : args;

  const program = new Command("pelman")
    .description("Play memory games, and check or mark programs that play them.")
    .version(version)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .commandsGroup("For more:")
    .helpCommand("help [command]", "Show a command's options and examples")
    .configureOutput({
      writeOut: print,
      outputError: (text) =>
        printNote(
          `pelman: ${printable(
            text
              .replace(/^error: /, "")
              .trim()
              .replace("\n", " "),
          )}`,
        ),
    })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.ok : EXIT.unusable));
  examples(program, [
    ["pelman", "player: the picture puzzle, at once"],
    ["pelman play --deck words.csv", "learner: a game of your own word list"],
    ["pelman grade py_match.py", "student: the smallest game that breaks your program"],
    ["pelman grade submissions.zip --out report", "teacher: marks and feedback for a class"],
  ]);

  const groups = Object.entries(COMMANDS);
  const known = groups.some(([, commands]) => Object.hasOwn(commands, argv[0] as string));
  for (const [heading, commands] of groups) {
    for (const [name, load] of Object.entries(commands)) {
      if (!known || name === argv[0])
        (await load()).define(program.command(name).helpGroup(heading));
    }
  }
  await program.parseAsync(argv, { from: "user" });
}
