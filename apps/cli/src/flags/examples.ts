import type { Command } from "commander";

/** Ends a command's `--help` with lines to type, and what each does. */
export function examples(
  command: Command,
  rows: readonly (readonly [line: string, purpose: string])[],
): Command {
  const lines = rows.map(([line, purpose]) => `  # ${purpose}\n  ${line}`);
  return command.addHelpText("after", `\nExamples:\n${lines.join("\n\n")}`);
}
