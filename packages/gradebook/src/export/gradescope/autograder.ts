/// <reference path="../raw.d.ts" />
import { strToU8, type ZipOptions, zipSync } from "fflate";
import { formatRubric, type Rubric } from "../../mark/rubric.ts";
import runScript from "./run.sh?raw";
import setupScript from "./setup.sh?raw";

/** All that Gradescope needs to give the marks that `pelman grade` would. */
export interface Autograder {
  /** The `pelman` command as one file. */
  readonly script: Uint8Array;
  readonly rubric: Rubric;
  /** The text of an assignment's file, if there is one. */
  readonly assignment?: string;
  readonly seed: number;
  readonly timeout: number;
  /** The flags of these names. */
  readonly build?: string;
  readonly run?: string;
  readonly suspects?: boolean;
  /** Every command that the programs need, from those flags or from the assignment. */
  readonly commands: string;
}

const ASSIGNMENT_FILE = "assignment.yaml";
const UNIX = 3;
const EXECUTABLE: ZipOptions = { os: UNIX, attrs: 0o100755 * 2 ** 16 };

/** Ubuntu's packages, each with the commands that call for it. */
const TOOLS: Readonly<Record<string, RegExp>> = {
  "default-jdk-headless": /\b(javac?|jar)\b/,
  "build-essential": /\b(gcc|cc|make)\b|\b[gc]\+\+/,
  clang: /\bclang\b/,
};

/** The zip that Gradescope takes. */
export function packAutograder(autograder: Autograder): Uint8Array {
  const { script, rubric, assignment, seed, timeout, build, run, suspects, commands } = autograder;
  const given = Object.entries({ assignment: assignment && ASSIGNMENT_FILE, build, run }).flatMap(
    ([flag, value]) => (value === undefined ? [] : `--${flag}='${value.replaceAll("'", "'\\''")}'`),
  );
  const quiet = suspects === false ? ["--no-suspects"] : [];
  const flags = [`--seed ${seed} --timeout ${timeout}`, ...quiet, ...given].join(" ");
  const tools = Object.keys(TOOLS).filter((name) => TOOLS[name]?.test(commands));
  return zipSync({
    "setup.sh": [
      strToU8(setupScript.replace("@TOOLS@", ["python3", ...tools].join(" "))),
      EXECUTABLE,
    ],
    run_autograder: [strToU8(runScript.replace("@FLAGS@", () => flags)), EXECUTABLE],
    "pelman.cjs": script,
    "rubric.json": strToU8(`${formatRubric(rubric)}\n`),
    ...(assignment && { [ASSIGNMENT_FILE]: strToU8(assignment) }),
  });
}
