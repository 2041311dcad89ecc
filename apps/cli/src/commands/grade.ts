import { resolve } from "node:path";
import {
  asOneSubmission,
  type Item,
  isProgram,
  latestOf,
  type Mark,
  type Provenance,
  readRoster,
  type Submission,
  titleOf,
} from "@pelman/gradebook";
import type { SandboxMode } from "@pelman/grader";
import { ASSIGNMENTS } from "@pelman/verifier";
import { type Command, Option } from "commander";
import { EXIT_FOR, refusal } from "../failure.ts";
import { itemAt } from "../grading/disk.ts";
import type { Keeper } from "../grading/keeper.ts";
import { openMarker } from "../grading/marker.ts";
import {
  commandsOf,
  loadTerms,
  type MarkingOptions,
  markingOptions,
  sandboxOption,
  type Terms,
} from "../grading/options.ts";
import { OUT_FILES } from "../grading/out-files.ts";
import { workInOrder } from "../grading/pool.ts";
import { Progress } from "../grading/progress.ts";
import {
  choicesFrom,
  type RegroupingOptions,
  refuseUnused,
  regroupingOptions,
  rosterNotes,
} from "../grading/regrouping.ts";
import { JSON_VIEW, textView } from "../grading/views.ts";
import { examples } from "../help.ts";
import { print, printNote } from "../output.ts";
import { verifyOptionsFrom } from "../recording-options.ts";

interface Options extends MarkingOptions, RegroupingOptions {
  readonly out?: string;
  readonly symbols?: string;
  readonly sandbox: SandboxMode;
  readonly json?: boolean;
  readonly gradescope?: string;
}

/** `pelman grade`: marks for one student or a class. */
export function define(command: Command): void {
  command
    .description("Score programs and recordings: files, folders, or a course site's zip")
    .argument("[path...]", "programs, logs or transcripts, or folders or zips of them")
    .option("--out <dir>", "write grades.csv, junit.xml, report.html and feedback there");
  regroupingOptions(sandboxOption(markingOptions(command)))
    .option("--symbols <file|name>", "the symbols that the logs were dealt from")
    .option("--json", "print an object a line, one for each submission")
    .addOption(
      new Option(
        "--gradescope <file>",
        "take the paths as one program, and write results.json",
      ).conflicts("out"),
    )
    .action(run);
  examples(command, [
    ["pelman grade py_match.py", "find the smallest game that breaks your program"],
    ["pelman grade submissions.zip --out report", "a class, from Canvas, Moodle or Blackboard"],
    ["pelman grade class --assignment pairs", "any console game of pairs"],
    ["pelman grade logs --rubric points.json", "a folder of logs, with your own points"],
    ['pelman grade --run "java Match.java" class', "a folder for each student, in any language"],
  ]);
}

async function run(paths: string[], options: Options): Promise<void> {
  const terms = await loadTerms(options);
  const { symbols, symbolText } = verifyOptionsFrom(options)(".");
  const given = itemsAt(paths, options);
  const roster = rosterFor(given, terms, options);
  const progress = new Progress(roster.length);
  const marker = await openMarker(roster, {
    ...options,
    ...terms,
    assignment: terms.assignment,
    command: options.run,
    symbols,
    symbolText,
    graded: paths,
    programsOnly: options.gradescope !== undefined,
    onNote: (note) => progress.above(() => printNote(note)),
  });
  const view = options.json ? JSON_VIEW : await textView(roster);
  const keeper = await keeperFor(roster, marker.provenance, options);

  async function gradeAndKeep(submission: Submission, index: number): Promise<Mark> {
    const graded = await marker.grade(submission);
    progress.advance();
    return keeper?.keep(graded, index) ?? graded.mark;
  }

  const marks: Mark[] = [];
  print(view.heading());
  progress.draw();
  try {
    await workInOrder(roster, marker.width, gradeAndKeep, (mark) => {
      marks.push(mark);
      keeper?.addRow?.(mark);
      progress.above(() => print(view.row(mark)));
    });
  } finally {
    progress.erase();
  }
  print(view.summary(marks));
  if (keeper?.finish) printNote(keeper.finish(titleOf(given.length > 0 ? given : roster), marks));
  else if (!keeper && !options.json && marks.length > 1) {
    printNote("Add --out DIR for each student's feedback, a spreadsheet and a report.");
  }
  process.exitCode = marks.reduce((worst, { verdict }) => Math.max(worst, EXIT_FOR[verdict]), 0);
}

function itemsAt(paths: readonly string[], options: Options): Item[] {
  const { out, assignment, rubric, gradescope } = options;
  // The teacher's own files may lie in the class's folder, and are nobody's submission.
  const written = out === undefined ? [] : [".", ...Object.values(OUT_FILES)];
  const skipped = new Set([
    ...written.map((name) => resolve(out ?? "", name)),
    ...[
      assignment === undefined || Object.hasOwn(ASSIGNMENTS, assignment) ? [] : assignment,
      rubric ?? [],
      gradescope ?? [],
    ]
      .flat()
      .map((path) => resolve(path)),
  ]);
  return paths.map((path) => itemAt(path, skipped));
}

function rosterFor(given: readonly Item[], terms: Terms, options: Options): Submission[] {
  if (given.length > 0) {
    if (options.gradescope !== undefined) return [asOneSubmission("Submission", given)];
    const roster = readRoster(given, { command: commandsOf(terms), choices: choicesFrom(options) });
    refuseUnused(roster.unused);
    for (const note of rosterNotes(roster)) printNote(note);
    return roster.students.map(latestOf);
  }
  if (terms.run !== undefined) return [asOneSubmission(terms.run, [])];
  throw refusal("Give a program, a recording, a folder or a zip to grade, or --run COMMAND.");
}

/** The code that writes files is loaded only if there will be any. */
async function keeperFor(
  roster: readonly Submission[],
  provenance: Provenance,
  { out, gradescope, json, run }: Options,
): Promise<Keeper | undefined> {
  const lone =
    roster.length === 1 &&
    !json &&
    roster.every((only) => isProgram(only, { command: run, assignment: provenance.assignment }));
  if (out === undefined && gradescope === undefined && !lone) return undefined;
  const { examplesKeeper, folderKeeper, gradescopeKeeper } = await import("../grading/keeper.ts");
  if (out !== undefined) return folderKeeper(out, roster, provenance);
  return gradescope === undefined ? examplesKeeper() : gradescopeKeeper(gradescope, provenance);
}
