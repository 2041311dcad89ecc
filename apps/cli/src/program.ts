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

/** Only the command that runs is loaded, which keeps start-up short. */
const COMMANDS = new Map<string, () => Promise<CommandModule>>([
  ["play", () => import("./commands/play.ts")],
  ["pymatch", () => import("./commands/pymatch.ts")],
  ["deal", () => import("./commands/deal.ts")],
  ["replay", () => import("./commands/replay.ts")],
  ["verify", () => import("./commands/verify.ts")],
  ["review", () => import("./commands/review.ts")],
  ["simulate", () => import("./commands/simulate.ts")],
  ["web", () => import("./commands/web.ts")],
  ["grade", () => import("./commands/grade.ts")],
  ["mark", () => import("./commands/mark.ts")],
  ["assignment", () => import("./commands/assignment.ts")],
  ["autograder", () => import("./commands/autograder.ts")],
]);

/** Runs the command that the arguments name; with none, `play`. */
export async function runProgram(args: readonly string[]): Promise<void> {
  const [first = "-"] = args;
  const bare = first.startsWith("-") && !["-h", "--help", "-V", "--version"].includes(first);
  const argv = bare ? ["play", ...args] : args;

  const program = new Command("pelman")
    .description("Play, record, replay, verify and grade memory games.")
    .version(version)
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
    ["pelman", "play at once"],
    ["pelman replay", "watch the last game again"],
    ["pelman verify game.jsonl", "is this recording a legal game?"],
    ["pelman help play", "a command's options and examples"],
  ]);

  const known = COMMANDS.has(argv[0] as string);
  for (const [name, load] of COMMANDS) {
    if (!known || name === argv[0]) (await load()).define(program.command(name));
  }
  await program.parseAsync(argv, { from: "user" });
}
