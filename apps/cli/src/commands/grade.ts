import { quote } from "@pelman/core";
import {
  type KeptClass,
  NEW_CLASS,
  queueOf,
  type Row,
  rowOf,
  studentsOf,
  tasksOf,
} from "@pelman/gradebook";
import type { SandboxMode } from "@pelman/grader";
import { type Command, Option } from "commander";
import { version } from "../../../../package.json";
import { examples } from "../flags/examples.ts";
import { listed } from "../flags/values.ts";
import { type IntakeOptions, takeIn } from "../grading/intake/intake.ts";
import { regroupingOptions } from "../grading/intake/regrouping.ts";
import { classOptions, sandboxOption } from "../grading/intake/settings.ts";
import { openMarker } from "../grading/judging/marker.ts";
import { gradeClass } from "../grading/judging/whole-class.ts";
import { Outlet } from "../grading/outlet.ts";
import { closingNotes } from "../grading/printing/notes.ts";
import { JSON_VIEW, textView } from "../grading/printing/views.ts";
import type { ClassStore } from "../grading/saving/class-store.ts";
import {
  type GradebookOptions,
  gradebookOptions,
  type OpenGradebook,
  openGradebook,
} from "../grading/saving/gradebook.ts";
import type { Keeper } from "../grading/saving/keeper.ts";
import { EXIT, EXIT_FOR, refusal } from "../io/failure.ts";
import { printNote } from "../io/output.ts";
import { Progress } from "../io/progress.ts";

interface Options extends IntakeOptions, GradebookOptions {
  readonly sandbox: SandboxMode;
  readonly json?: boolean;
  readonly again?: readonly string[];
  readonly upgrade?: boolean;
}

/** `pelman grade`: marks for one student or a class. */
export function define(command: Command): void {
  command
    .description("Find the faults in a program or a whole class, and score them")
    .argument("[path...]", "programs, logs or transcripts, or folders or zips of them")
    .option("--class <file>", "keep the class there: add to it, and run only what is new")
    .option("--out <dir>", "write grades.csv, junit.xml, report.html and feedback there")
    .option("--json", "print an object a line, one for each submission")
    .addOption(
      new Option(
        "--gradescope <file>",
        "take the paths as one program, and write results.json",
      ).conflicts(["out", "class"]),
    )
    .option("--again <id>", "grade this student again, or all, though nothing has changed", listed)
    .option("--upgrade", "show how this Pelman would change marks that another one gave")
    .action(run);
  sandboxOption(classOptions(command.optionsGroup("How work is run and marked:")));
  regroupingOptions(command.optionsGroup("Who is who:"));
  gradebookOptions(command.optionsGroup("A course site's gradebook:"));
  examples(command, [
    ["pelman grade py_match.py", "find the smallest game that breaks your program"],
    ["pelman grade submissions.zip --out report", "a class, as a course site gives it"],
    ["pelman grade late.zip --class hw3.pelman", "add to a class, or start one"],
    ["pelman grade class --assignment pairs", "any console game of pairs"],
    ["pelman grade logs --rubric points.json", "a folder of logs, with your own points"],
    ['pelman grade --run "java Match.java" class', "a folder for each student, in any language"],
  ]);
}

async function run(paths: string[], options: Options): Promise<void> {
  const gradebook = openGradebook(options);
  const store = await storeFor(paths, options);
  const { kept, changes, atHand } = await takeIn(store?.opened ?? NEW_CLASS, paths, options);
  const tasks = tasksOf(kept, {
    version,
    canRun: true,
    upgrade: options.upgrade,
    again: idsIn(kept, options.again),
    atHand,
  });
  const progress = new Progress("Grading", tasks.length);
  const marker = await openMarker(kept, tasks, {
    sandbox: options.sandbox,
    graded: [...kept.batches.values()]
      .flatMap(({ items }) => items.map(({ path }) => path))
      .concat(paths, options.class ?? []),
    atHand,
    programsOnly: options.gradescope !== undefined,
    onNote: (note) => progress.above(() => printNote(note)),
  });
  const view = options.json ? JSON_VIEW : await textView(studentsOf(kept));
  const keeper = await keeperFor(kept, options, gradebook);
  const outlet = new Outlet({ view, progress, store, keeper });

  outlet.begin(changes);
  await gradeClass(kept, tasks, marker, outlet).finally(() => progress.erase());
  const { rows } = outlet;
  const queue = queueOf(kept, rows);
  const wrote = outlet.finish(queue) ?? [];
  for (const note of closingNotes(kept, rows, queue, options).concat(wrote)) printNote(note);
  process.exitCode = outlet.printing ? statusOf(rows) : EXIT.unusable;
}

function idsIn(kept: KeptClass, given: readonly string[] = []): string[] {
  const ids = studentsOf(kept).map(({ id }) => id);
  return given.flatMap((id) => {
    if (ids.includes(id)) return id;
    if (id === "all") return ids;
    throw refusal(`The class has no student with the ID ${quote(id)}.`);
  });
}

/** The worst of the rows'. Work that the teacher has marked herself is not without a mark. */
function statusOf(rows: readonly Row[]): number {
  const statuses = rows.map(({ verdict, score }) =>
    verdict === "unreadable" && score !== null ? EXIT.ok : EXIT_FOR[verdict],
  );
  return statuses.reduce<number>((worst, status) => Math.max(worst, status), EXIT.ok);
}

/** Without `--class` the class is the same, but is saved nowhere. */
async function storeFor(
  paths: readonly string[],
  options: Options,
): Promise<ClassStore | undefined> {
  if (options.class === undefined) return undefined;
  const { ClassStore } = await import("../grading/saving/class-store.ts");
  return new ClassStore(options.class, paths.length > 0 ? "create" : "refuse");
}

/** The code that writes files is loaded only if there will be any. */
async function keeperFor(
  kept: KeptClass,
  { out, gradescope, json }: Options,
  gradebook: OpenGradebook | undefined,
): Promise<Keeper | undefined> {
  const [only, ...others] = studentsOf(kept);
  const lone = only && others.length === 0 && !json && rowOf(kept, only).program;
  if (out === undefined && gradescope === undefined && !lone) return undefined;
  const { examplesKeeper, folderKeeper, gradescopeKeeper } = await import(
    "../grading/saving/keeper.ts"
  );
  if (out !== undefined) return folderKeeper(out, kept, gradebook);
  return gradescope === undefined ? examplesKeeper() : gradescopeKeeper(gradescope, kept);
}
