import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { printable } from "@pelman/core";
import { commandsOf, packAutograder } from "@pelman/gradebook";
import { DEFAULT_SEED, DEFAULT_TIMEOUT } from "@pelman/grader";
import type { Command } from "commander";
import { examples } from "../flags/examples.ts";
import { loadTerms, type MarkingOptions, markingOptions } from "../grading/intake/settings.ts";
import { refusal } from "../io/failure.ts";
import { printNote } from "../io/output.ts";
import { save } from "../io/writing.ts";

interface Options extends MarkingOptions {
  readonly out?: string;
}

const DEFAULT_ZIP = "autograder.zip";

/** `pelman autograder`: the zip that Gradescope takes. */
export function define(command: Command): void {
  command
    .description("Write the zip that Gradescope takes as an autograder")
    .option("--out <file>", `where to write it (default: ${DEFAULT_ZIP})`);
  markingOptions(command).action(run);
  examples(command, [
    ["pelman autograder", "the default points and games"],
    ["pelman autograder --rubric points.json --seed 7 --out project2.zip", "your own"],
    ["pelman autograder --assignment memory.yaml", "another course's game"],
  ]);
}

async function run(options: Options): Promise<void> {
  const { out, seed = DEFAULT_SEED, timeout = DEFAULT_TIMEOUT, build, run, suspects } = options;
  const path = out ?? DEFAULT_ZIP;
  if (out === undefined && existsSync(path)) {
    throw refusal(`${path} already exists. Give --out ${path} to replace it.`);
  }
  const script = readFileSync(singleScript());
  const terms = await loadTerms(options);
  const assignment =
    terms.assignment &&
    (await import("@pelman/gradebook/assignment")).formatAssignment(terms.assignment);
  const settings = { rubric: terms.rubric, assignment, seed, timeout, build, run, suspects };
  save(path, packAutograder({ ...settings, script, commands: commandsOf(terms) ?? "" }));
  printNote(`Wrote ${printable(path)}. Upload it under Configure Autograder in Gradescope.`);
}

/** The whole command as one file: this very one, or else the one built beside its folder. */
function singleScript(): string {
  const own = fileURLToPath(import.meta.url);
  const beside = join(dirname(own), "..", "pelman.cjs");
  return basename(dirname(own)) === "cli" && existsSync(beside) ? beside : own;
}
