import type { Assignment } from "@pelman/verifier";
import { type Language, languageOf } from "../files/compiled.ts";

type Commands = Pick<Assignment, "build" | "run">;

/**
 * The file with `main` is tried alone, since an old version or a test may lie beside it. Only if
 * that fails are all the files compiled, and only those errors are shown.
 */
function either(command: (files: string) => string, all: string): string {
  return `${command("{}")} 2>/dev/null || ${command(all)}`;
}

const COMMANDS: Readonly<Record<Language, Commands>> = {
  java: { build: either((files) => `javac -d . ${files}`, "*.java"), run: "java {name}" },
  c: { build: either((files) => `gcc ${files} -o game -lm`, "*.c"), run: "./game" },
  "c++": { build: either((files) => `g++ ${files} -o game`, "*.c[cpx]*"), run: "./game" },
};

/** The commands for any student's program in the language of these files, if it is compiled. */
export function usualCommands(names: readonly string[]): Commands | undefined {
  const languages = names.map(languageOf);
  const language = (["java", "c++", "c"] as const).find((one) => languages.includes(one));
  return language && COMMANDS[language];
}
