import { decodeText, ok, type Problem, type Result } from "@pelman/core";
import {
  type Change,
  CLASS_LIMITS,
  changeSettings,
  type FillOptions,
  GRADEBOOK_LIMITS,
  isClassFile,
  isSource,
  type KeptClass,
  parseRubric,
  RUBRIC_BYTES,
  readGradebook,
  rubricOf,
} from "@pelman/gradebook";
import { ASSIGNMENT_BYTES, parseAssignment } from "@pelman/gradebook/assignment";
import { changesOf, parseClass } from "@pelman/gradebook/class-file";
import { ASSIGNMENTS, type GameName, PYMATCH } from "@pelman/verifier";
import { createSignal } from "solid-js";
import { chosenUnder } from "../files/chosen.ts";
import { readBytes } from "../files/reading.ts";
import { notify } from "../notices.ts";
import { navigate, route } from "../route.ts";
import { addressOf, deskOf } from "./desk.ts";
import { newClass, type OpenClass } from "./open-class.ts";

/** Takes one of the teacher's own files into a class. A problem's message names the file. */
export type Taker = (open: OpenClass, file: File) => Promise<Result<void>>;

/** More loose files than this are students' work, and none is looked at for being hers. */
const A_FEW = 8;

/** The changes that make a game, as it comes, a class's assignment. PyMatch is what none means. */
export function playing(kept: KeptClass, game: GameName): Change[] {
  return changeSettings(kept, { assignment: game === "pymatch" ? undefined : ASSIGNMENTS[game] });
}

/** Takes an assignment, and the points that come with it. */
export const takeAssignment = taker(ASSIGNMENT_BYTES, (open, bytes, name) => {
  const assignment = parseAssignment(bytes);
  if (!assignment.ok) return assignment;
  const changes = changeSettings(open.kept(), { assignment: assignment.value });
  return ok(open.act(`The assignment is ${name}.`, changes));
});

/** Takes a rubric. Rules that it does not name have the assignment's points. */
export const takeRubric = taker(RUBRIC_BYTES, (open, bytes, name) => {
  const rubric = parseRubric(bytes, rubricOf(open.kept().settings.assignment ?? PYMATCH));
  if (!rubric.ok) return rubric;
  const changes = changeSettings(open.kept(), { rubric: rubric.value });
  return ok(open.act(`The points are from ${name}.`, changes));
});

/** Takes a course site's export, to fill. */
export const takeGradebook = taker(GRADEBOOK_LIMITS.bytes, (open, bytes, name) => {
  const book = readGradebook(bytes);
  if (!book.ok) return book;
  const [only, another] = book.value.columns;
  const answers = createSignal<FillOptions>({ column: another ? undefined : only?.heading });
  deskOf(open).gradebook[1]({ name, book: book.value, answers });
  return ok(navigate(addressOf(open, "hand-back")));
});

/** Takes a file of the code that everyone was given. */
export const takeStarter = taker(CLASS_LIMITS.fileBytes, (open, bytes, name) => {
  if (!isSource(name)) {
    const message = "Starter code is a Python, Java, C or C++ file.";
    return { ok: false, problem: { code: "not-source", message } };
  }
  const others = open.kept().settings.starter?.filter((file) => file.name !== name) ?? [];
  const starter = [...others, { name, text: decodeText(bytes) }];
  return ok(open.act(`${name} is starter code.`, changeSettings(open.kept(), { starter })));
});

/** What a loose file may be. One with such a name and a mistake in it is refused, and not made a student. */
const OWN_FILES = [
  { take: takeAssignment, what: "the assignment", usualName: /^(?!rubric|points).*\.ya?ml$/i },
  {
    take: takeRubric,
    what: "the rubric",
    usualName: /^(rubric|points)\b.*\.(txt|csv|json|ya?ml)$/i,
  },
  { take: takeGradebook, what: "your gradebook", usualName: /(grade|marks).*\.(csv|tsv|xlsx?)$/i },
];

function taker(
  limit: number,
  take: (open: OpenClass, bytes: Uint8Array, name: string) => Result<void>,
): Taker {
  return async (open, file) => {
    const bytes = await readBytes(file, limit);
    return bytes.ok ? named(file, take(open, bytes.value, file.name)) : bytes;
  };
}

function named<Value>({ name }: File, result: Result<Value>): Result<Value> {
  if (result.ok) return result;
  const { code, line, message }: Problem = result.problem;
  const place = line === undefined ? name : `${name}, line ${line}`;
  return { ok: false, problem: { code, message: `${place}: ${message}` } };
}

/**
 * Takes whatever was chosen or dropped, into a class that is asked for only if it is needed. A class file opens. An
 * assignment, a rubric or a gradebook is taken as that, and all else as students' work.
 */
export async function receive(
  into: () => OpenClass,
  files: readonly File[],
  entries: readonly FileSystemEntry[] = [],
): Promise<void> {
  const chosen = await chosenUnder(files, entries);
  if (chosen.length === 0) return;
  const loose = chosen.flatMap(({ path, file }) => (file && !path.includes("/") ? file : []));
  const candidates = loose.length <= A_FEW ? loose : [];
  const hers = new Set<File | undefined>();
  let open: OpenClass | undefined;
  for (const file of candidates) {
    const head = await readBytes(new File([file.slice(0, 256)], file.name), 256);
    if (!head.ok || !isClassFile(head.value)) continue;
    open = await openClassFile(file);
    if (!open) return;
    hers.add(file);
  }
  open ??= into();
  if (route().id !== open.id) navigate(addressOf(open));
  const taken: string[] = [];
  for (const { take, what, usualName } of OWN_FILES) {
    for (const file of candidates.filter((one) => !hers.has(one))) {
      const result = await take(open, file);
      if (!result.ok && !usualName.test(file.name)) continue;
      hers.add(file);
      if (result.ok) taken.push(`Took ${file.name} as ${what}. `);
      else notify(result.problem.message);
    }
  }
  const work = chosen.filter(({ file }) => !hers.has(file));
  if (work.length > 0) open.add(work, taken.join(""));
}

async function openClassFile(file: File): Promise<OpenClass | undefined> {
  const bytes = await readBytes(file, CLASS_LIMITS.bytes);
  const read = bytes.ok ? named(file, parseClass(bytes.value)) : bytes;
  if (!read.ok) return void notify(read.problem.message);
  if (read.value.cutShort)
    notify(`${file.name} was cut short. All that came before the cut is here.`);
  return newClass(changesOf(read.value.kept));
}
