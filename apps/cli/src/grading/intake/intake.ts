import { existsSync } from "node:fs";
import { resolve } from "node:path";
import {
  type Addition,
  type AtHand,
  addUploads,
  applyChanges,
  type Change,
  changeSettings,
  commandsOf,
  type Item,
  isClassFile,
  type KeptClass,
  regroup,
  studentsOf,
  termsOf,
  type Upload,
  unusedIn,
} from "@pelman/gradebook";
import { OUT_FILES, withNeighbours } from "@pelman/gradebook/disk";
import { ASSIGNMENTS } from "@pelman/verifier";
import { refusal } from "../../io/failure.ts";
import { givenAt } from "./given.ts";
import { choicesFrom, type RegroupingOptions, refuseUnused } from "./regrouping.ts";
import { type ClassOptions, settingsFrom } from "./settings.ts";

/** The flags that bear on what a class is given. */
export interface IntakeOptions extends ClassOptions, RegroupingOptions {
  readonly class?: string;
  readonly out?: string;
  readonly gradescope?: string;
  readonly gradebook?: string;
}

/** A class with all that a command line adds to it. Nothing has been saved or judged yet. */
export interface Intake {
  readonly kept: KeptClass;
  readonly changes: readonly Change[];
  readonly atHand?: AtHand;
}

/** Takes in the settings, the choices on who is who, and the files, in that order. */
export async function takeIn(
  opened: KeptClass,
  paths: readonly string[],
  options: IntakeOptions,
): Promise<Intake> {
  let kept = opened;
  let changes: Change[] = [];
  function make(more: readonly Change[]): void {
    kept = applyChanges(kept, more);
    changes = changes.concat(more);
  }

  make(changeSettings(kept, await settingsFrom(options, kept.settings)));
  const [before, terms] = [termsOf(opened.settings), termsOf(kept.settings)];
  const choices = choicesFrom(options);
  // What will start the programs is a clue to which files are one student's.
  if (choices || commandsOf(before) !== commandsOf(terms)) make(regroup(kept, choices));
  const added = paths.length > 0 || kept.batches.size === 0 ? add(kept, paths, options) : undefined;
  make(added?.changes ?? []);
  if (choices) refuseUnused(unusedIn(kept, choices, studentsOf(opened)));
  return { kept, changes, atHand: added?.atHand };
}

function add(kept: KeptClass, paths: readonly string[], options: IntakeOptions): Addition {
  const terms = termsOf(kept.settings);
  if (paths.length === 0 && terms.run === undefined) {
    throw refusal("Give a program, a recording, a folder or a zip to grade, or --run COMMAND.");
  }
  const judging = { assignment: terms.assignment, command: kept.settings.run };
  const items = withNeighbours(itemsAt(paths, options), judging);
  const asOne = paths.length === 0 ? terms.run : options.gradescope && "Submission";
  return addUploads(kept, items, asOne);
}

function itemsAt(paths: readonly string[], options: IntakeOptions): Item[] {
  const { out, assignment, rubric, gradescope, starter = [], class: file } = options;
  for (const path of file === undefined ? [] : paths) {
    // A slip of the finger must not stay in the class as a student.
    if (path !== "-" && !existsSync(path)) throw refusal(`There is no file or folder ${path}.`);
  }
  // The teacher's own files may lie in the class's folder, and are nobody's submission.
  const written = out === undefined ? [] : [".", ...Object.values(OUT_FILES)];
  const given =
    assignment === undefined || Object.hasOwn(ASSIGNMENTS, assignment) ? [] : assignment;
  const own = [
    given,
    rubric ?? [],
    gradescope ?? [],
    options.gradebook ?? [],
    file ?? [],
    starter,
  ].flat();
  const skipped = new Set([
    ...written.map((name) => resolve(out ?? "", name)),
    ...own.map((path) => resolve(path)),
  ]);
  // A shell's `*` names the class's own file too.
  const others = paths.filter((path) => file === undefined || resolve(path) !== resolve(file));
  const items = others.map((path) => givenAt(path, skipped));
  const mistaken = items.find((item) => item.kind === "file" && startsAClass(item));
  if (!mistaken) return items;
  throw refusal(`${mistaken.path} is a kept class, and nobody's work; give it with --class.`);
}

function startsAClass(file: Upload): boolean {
  const [start] = file.name.endsWith(".pelman") ? file.chunks() : [];
  return start !== undefined && isClassFile(start);
}
