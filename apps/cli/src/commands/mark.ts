import { count, printable, quote, unwrap } from "@pelman/core";
import {
  ANSWERS,
  type Answer,
  applyChanges,
  type Change,
  type Concern,
  chooseAttempt,
  formatJsonRow,
  type KeptClass,
  pointsIn,
  queueOf,
  type Row,
  rowsOf,
  settle,
  setWord,
  sharing,
  similarIn,
} from "@pelman/gradebook";
import { type Rule, rulesOf } from "@pelman/verifier";
import { type Command, InvalidArgumentError, Option } from "commander";
import { examples } from "../flags/examples.ts";
import { listed } from "../flags/values.ts";
import {
  formatConcernJson,
  formatOutcome,
  formatQueue,
  formatStudent,
} from "../grading/printing/queue.ts";
import { ClassStore } from "../grading/saving/class-store.ts";
import { refusal } from "../io/failure.ts";
import { print, printNote } from "../io/output.ts";

interface Options {
  readonly class: string;
  readonly score?: number;
  readonly points?: readonly (readonly [rule: string, points: number])[];
  readonly comment?: string;
  readonly attempt?: string;
  readonly clear?: readonly string[];
  readonly reason?: string;
  readonly settle?: Answer;
  readonly source?: boolean;
  readonly json?: boolean;
}

/** `pelman mark`: what needs the teacher in a kept class, and her own word on it. */
export function define(command: Command): void {
  command
    .description("See what needs you in a class, and set your own marks")
    .argument("[id]", "a student's ID or name")
    .requiredOption("--class <file>", "the class, as pelman grade --class keeps it")
    .option("--score <n>", "your mark, in place of Pelman's", points)
    .option("--points <rule=n>", "your points for one rule; may be repeated", rulePoints)
    .option("--comment <text>", "your comment, which goes into the feedback")
    .option("--attempt <n>", "the attempt that counts for this student, from 1")
    .option("--clear <what>", "take back your score, comment, attempt, a rule, or all", listed)
    .option("--reason <code>", "everyone in the list who has this reason, or one that starts so")
    .addOption(
      new Option("--settle <answer>", "one of the answers that the list offers").choices(ANSWERS),
    )
    .option("--source", "show the student's files too")
    .option("--json", "print an object a line: the list, or the students' rows")
    .action(run);
  examples(command, [
    ["pelman mark --class hw3.pelman", "what needs you, by reason"],
    ["pelman mark 1004 --class hw3.pelman --source", "one student, with the dialogue and files"],
    ['pelman mark 1004 --class hw3.pelman --score 80 --comment "See me"', "your own mark"],
    ["pelman mark --class hw3.pelman --reason provisional:deal --settle award", "all at once"],
  ]);
}

function run(id: string | undefined, options: Options): void {
  const store = new ClassStore(options.class, "refuse");
  const kept = store.opened;
  const similar = similarIn(kept);
  const rows = rowsOf(kept, similar);
  const student = id === undefined ? undefined : rowFor(id, rows);
  const within = (queue: readonly Concern[]): Concern[] =>
    (options.reason === undefined ? queue : sharing(queue, options.reason)).filter(
      ({ row, other }) => !student || [row.id, other].includes(student.id),
    );
  const concerns = within(queueOf(kept, rows));

  const { score, points, comment, attempt, clear, settle: answer, json } = options;
  if ([score, points, comment, attempt, clear, answer].every((given) => given === undefined)) {
    if (student)
      print(json ? formatJsonRow(student) : formatStudent(kept, student, concerns, options));
    else
      print(json ? concerns.map(formatConcernJson).join("") : formatQueue(concerns, options.class));
    return;
  }

  const chosen = chosenBy(options, student, concerns);
  // A score is given for the attempt that is chosen with it.
  const choices = attempt === undefined ? [] : chosen.flatMap((row) => choose(row, attempt));
  const ids = new Set(chosen.map((row) => row.id));
  const rowsIn = (now: KeptClass): Row[] => rowsOf(now, similar).filter((row) => ids.has(row.id));
  const changes = [
    ...chosen.flatMap((row) => clearings(kept, row, clear ?? [])),
    ...(answer ? settle(concerns, answer) : []),
    ...choices,
    ...rowsIn(applyChanges(kept, choices)).flatMap((row) => wordsOn(row, options)),
  ];
  store.save(changes, true);

  const after = applyChanges(kept, changes);
  const before = new Map(chosen.map((row) => [row.id, row]));
  for (const row of rowsIn(after))
    print(json ? formatJsonRow(row) : formatOutcome(before.get(row.id) as Row, row));
  const left = queueOf(after, rowsOf(after, similar)).length;
  const next = left > 0 ? `${count(left, "thing")} left to look at` : "Nothing else needs you";
  printNote(`Saved in ${printable(options.class)}. ${next}.`);
}

/** Never a guess: an ID, or else a name that only one student has. */
function rowFor(id: string, rows: readonly Row[]): Row {
  const plain = (text: string): string => text.normalize("NFC").toLowerCase();
  const exact = rows.find((row) => row.id === id);
  const named = rows.filter((row) => [row.id, row.name].some((own) => plain(own) === plain(id)));
  const found = exact ?? (named.length === 1 ? named[0] : undefined);
  if (found) return found;
  const near =
    named.length > 0
      ? named
      : rows.filter((row) => plain(`${row.id} ${row.name}`).includes(plain(id)));
  const offer = near
    .slice(0, 5)
    .map((row) => `${row.id} (${row.name})`)
    .join(", ");
  const what = named.length > 0 ? "more than one student" : "no student";
  throw refusal(
    `The class has ${what} ${quote(id)}. ${offer ? `Give an ID: ${offer}.` : "pelman grade --class lists them."}`,
  );
}

/** The rows that a command line is about. An answer is never given to more than was asked for. */
function chosenBy(
  { reason, settle: answer, score, points, comment, attempt, clear }: Options,
  student: Row | undefined,
  concerns: readonly Concern[],
): Row[] {
  if (reason === undefined && !student) throw refusal("Give a student's ID, or --reason CODE.");
  if (reason === undefined && !answer) return [student as Row];
  const open = concerns.filter(
    ({ answers }) => !answer || answers.some((one) => one.answer === answer),
  );
  if (open.length === 0) {
    const taking = answer ? ` that takes the answer ${answer}` : "";
    throw refusal(
      `There is nothing to settle${reason ? ` under ${quote(reason)}` : ""}${taking}; pelman mark --class FILE lists what is.`,
    );
  }
  const kinds = new Set(open.map(({ kind }) => kind));
  if (kinds.size > 1)
    throw refusal(`That answer fits ${[...kinds].join(" and ")}; choose one with --reason.`);
  if (student) return [student];
  // Such a concern is about several students, and names only one.
  if (
    (kinds.has("similar") || kinds.has("grouping")) &&
    (score ?? points ?? comment ?? attempt ?? clear) !== undefined
  ) {
    throw refusal(
      `${quote(reason ?? "")} can only be settled; give an ID to set a mark or a comment.`,
    );
  }
  return [...new Set(open.map(({ row }) => row))];
}

function choose(row: Row, number: string): Change[] {
  const attempt = /^\d+$/.test(number) ? row.attempts[Number(number) - 1] : undefined;
  if (attempt) return chooseAttempt(row, attempt.key);
  throw refusal(
    `${row.name} has ${count(row.attempts.length, "attempt")}, and none is ${quote(number)}.`,
  );
}

function clearings(kept: KeptClass, row: Row, subjects: readonly string[]): Change[] {
  const said = Object.keys(kept.words.get(row.id) ?? {});
  return (subjects.includes("all") ? said : subjects).flatMap((on) => {
    if (on === "attempt") return chooseAttempt(row, undefined);
    const known = on === "score" || on === "comment" || said.includes(on);
    return unwrap(setWord(row, known ? (on as Rule) : ruleOf(row, on), undefined));
  });
}

function wordsOn(row: Row, { score, points = [], comment }: Options): Change[] {
  return [
    ...(score === undefined ? [] : [setWord(row, "score", score)]),
    ...points.map(([rule, given]) => setWord(row, ruleOf(row, rule), given)),
    ...(comment === undefined ? [] : [setWord(row, "comment", comment)]),
  ].flatMap(unwrap);
}

function ruleOf({ game }: Row, name: string): Rule {
  const rules = rulesOf(game).filter((rule) => rule !== "transcript");
  const rule = rules.find((known) => known === name.trim().toLowerCase());
  if (rule) return rule;
  throw refusal(`There is no rule ${quote(name)}. The rules are ${rules.join(", ")}.`);
}

function points(value: string): number {
  const given = pointsIn(value.trim());
  if (typeof given === "number") return given;
  throw new InvalidArgumentError("Give a plain number, such as 7 or 7.5.");
}

function rulePoints(value: string, earlier: Options["points"] = []): Options["points"] {
  const [, rule, given] = /^([^=:]+)[=:](.*)$/.exec(value) ?? [];
  if (rule === undefined || given === undefined)
    throw new InvalidArgumentError("Write it as deal=10.");
  return [...earlier, [rule, points(given)]];
}
