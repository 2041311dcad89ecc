import { printable, unwrap } from "@pelman/core";
import { asOneSubmission, isPython, programOf } from "@pelman/gradebook";
import { withNeighbours } from "@pelman/gradebook/disk";
import type { ProgramVerification, SandboxMode } from "@pelman/grader";
import { type Assignment, formatFinding, variantOf } from "@pelman/verifier";
import type { Command } from "commander";
import { examples } from "../flags/examples.ts";
import { givenAt } from "../grading/intake/given.ts";
import {
  loadTerms,
  type RunningOptions,
  runningOptions,
  sandboxOption,
} from "../grading/intake/settings.ts";
import { gamesFor, studySolution } from "../grading/judging/solution.ts";
import { EXIT, refusal } from "../io/failure.ts";
import { print, printNote } from "../io/output.ts";

interface Options extends RunningOptions {
  readonly sandbox: SandboxMode;
}

/** `pelman assignment`: the file that grades a class, from the teacher's own solution. */
export function define(command: Command): void {
  sandboxOption(runningOptions(command))
    .description("Learn your course's game from your own solution")
    .argument("<program>", "a Python, Java, C or C++ file, or a folder or zip of one program")
    .action(run);
  examples(command, [
    [
      "pelman assignment solution.py > memory.yaml",
      "then: pelman grade class.zip --assignment memory.yaml",
    ],
    ["pelman assignment Memory.java > memory.yaml", "the file says how to build and run Java"],
    ["pelman assignment solution.py --assignment start.yaml", "with answers that it cannot guess"],
  ]);
}

async function run(path: string, options: Options): Promise<void> {
  const { formatAssignment, usualCommands } = await import("@pelman/gradebook/assignment");
  const { openGrader } = await import("@pelman/grader/node");
  const { assignment: given, ...terms } = await loadTerms(options);
  const item = givenAt(path);
  if (item.kind === "obstacle") throw refusal(`${path}: ${item.reason}`);
  const files = withNeighbours([item], { allPrograms: true });
  const program = programOf(asOneSubmission(item.name, files));
  const names = program.files.map((file) => file.path);
  const usual = terms.run === undefined && !names.some(isPython) ? usualCommands(names) : undefined;
  const commands = { build: terms.build ?? usual?.build, run: terms.run ?? usual?.run };
  if (commands.run === undefined && !names.some(isPython)) {
    throw refusal(
      `${path} is not Python, Java, C or C++. Give --run with the command that starts it.`,
    );
  }

  const told = new Set<string>();
  function onNote(note: string): void {
    if (!told.has(note)) printNote(note);
    told.add(note);
  }
  const { sandbox, timeout } = options;
  const result = await studySolution(given ? [given] : gamesFor(program), async (assignment) => {
    if (process.stderr.isTTY) printNote(`Playing it as ${assignment.game}…`);
    const settings = {
      ...commands,
      assignment,
      sandbox,
      timeout,
      graded: [path],
      onNote,
      suspects: false,
    };
    return unwrap(await openGrader(settings)).grade(program);
  });
  if (!result.spoken) {
    printNote(whyUnplayed(path, result));
    process.exitCode = EXIT.unusable;
    return;
  }
  const assignment = { ...given, ...result.spoken, ...commands } as Assignment;
  print(formatAssignment(assignment));
  for (const warning of warningsOn(path, result, assignment)) printNote(warning);
}

function whyUnplayed(path: string, { reason, findings, dialogue }: ProgramVerification): string {
  const why = reason ?? findings.map(({ message }) => message).join(" ");
  const shown = (dialogue ?? "")
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => `  ${line}`);
  const help =
    "Put what you know, such as setup or pick, in a file, and give that with --assignment.";
  const details = dialogue ? ["What was typed, and what came:", ...shown, help] : [];
  return [`pelman: ${path} cannot be played. ${why}`, ...details].map(printable).join("\n");
}

function warningsOn(path: string, result: ProgramVerification, assignment: Assignment): string[] {
  const faults = result.findings.filter(({ kind, follows }) => kind === "logic" && !follows);
  const anyDeal = assignment.game === "pymatch" && variantOf(assignment)?.anyDeal;
  const notes = [
    ...(result.reason ? [result.reason] : []),
    ...Object.keys(result.doubts).map(
      (rule) => `Pelman cannot tell whether it keeps the rule ${rule}.`,
    ),
    ...(anyDeal ? ["The file takes any deal, and gives that rule no points."] : []),
  ];
  return [
    ...faults.map(
      (finding) =>
        `${printable(path)}: warning: your solution breaks a rule, and a student who does the same loses its points.\n${formatFinding(finding)}`,
    ),
    ...notes.map((note) => printable(`${path}: note: ${note}`)),
  ];
}
