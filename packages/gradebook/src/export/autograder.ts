/// <reference path="./raw.d.ts" />
import { strToU8, type ZipOptions, zipSync } from "fflate";
import { formatRubric, type Rubric } from "../mark/rubric.ts";
import runScript from "./autograder-run.sh?raw";
import setupScript from "./autograder-setup.sh?raw";

/** All that Gradescope needs to give the marks that `pelman grade` would. */
export interface Autograder {
  /** The `pelman` command as one file. */
  readonly script: Uint8Array;
  readonly rubric: Rubric;
  readonly seed: number;
  readonly timeout: number;
  readonly run?: string;
}

const UNIX = 3;
const EXECUTABLE: ZipOptions = { os: UNIX, attrs: 0o100755 * 2 ** 16 };

/** The zip that Gradescope takes. */
export function packAutograder({ script, rubric, seed, timeout, run }: Autograder): Uint8Array {
  const command = run === undefined ? "" : ` --run='${run.replaceAll("'", "'\\''")}'`;
  const flags = `--seed ${seed} --timeout ${timeout}${command}`;
  return zipSync({
    "setup.sh": [strToU8(setupScript), EXECUTABLE],
    run_autograder: [strToU8(runScript.replace("@FLAGS@", () => flags)), EXECUTABLE],
    "pelman.cjs": script,
    "rubric.json": strToU8(`${formatRubric(rubric)}\n`),
  });
}
