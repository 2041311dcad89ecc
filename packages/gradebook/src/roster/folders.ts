import { memoFor } from "@pelman/verifier";
import { shadowsPython } from "../files/python.ts";
import type { Folder, Item } from "../files/upload.ts";
import {
  bundlesAmong,
  isPaperwork,
  isSource,
  isSymbolUpload,
  mayBeLog,
  mayBeWork,
} from "./bundles.ts";
import type { Choices } from "./choices.ts";
import { downloadsAmong } from "./download.ts";
import { isGeneric, isNumbered, namesGame, namesSection, personIn } from "./names.ts";
import { isOneProgram, runsIn } from "./projects.ts";
import { filesIn, groupBy, isLogFile } from "./submission.ts";

/** Where a folder lies, which says something of what it is. */
export interface Setting {
  /** It was itself given to be graded. */
  readonly given: boolean;
  /** It was given, or is all the work in such a folder. */
  readonly outermost: boolean;
  /** Nothing else was given. */
  readonly alone: boolean;
  readonly neighbours: Neighbours;
}

/** What the folders that lie side by side have in common. */
interface Neighbours {
  /** In how many of them each name occurs: a name that many have is no person's. */
  readonly occurrences: ReadonlyMap<string, number>;
  /** Whether one of them is plainly a student's. */
  readonly hasStudent: boolean;
}

/** What a folder is taken for. */
export interface FolderReading {
  readonly reading: "student" | "class";
  /** Whether the other reading is likely enough to tell the teacher of. */
  readonly doubtful: boolean;
}

/** What a folder's name and contents show. */
interface Signs {
  /** Its name may be a person's. */
  readonly named: boolean;
  /** It holds a program that is named for the homework. */
  readonly hasProgram: boolean;
  /** How many different people its work is named for. */
  readonly people: number;
  /** How many it may be named for, on a less strict reading. */
  readonly suspects: number;
  readonly logs: number;
  /** How many of its folders hold source. */
  readonly programs: number;
}

/** The most logs that one student is thought to hand in, when there is no class to compare with. */
const FEW_LOGS = 4;
const MANY_LOGS = 12;
/** Folders whose files belong to the program beside them, whatever they are called. */
const PROJECT_PART = /^(tests?|testing|docs?|data|assets|examples?|src|lib|symbols?|resources)$/i;

/** What in a folder may be someone's submission. */
const workIn = memoFor(({ items }: Folder): Item[] =>
  bundlesAmong(items.filter((item) => !isSymbolUpload(item)))
    .map(({ item }) => item)
    .filter((item) => !isPaperwork(item)),
);

/** Tells students' folders from sections, by whether what they hold is named like different people. */
export class FolderReader {
  readonly #command: string | undefined;
  readonly #layout: Choices["layout"];
  // Every folder above one asks these of it.
  readonly #downloadsIn = memoFor(
    ({ items }: Folder) => downloadsAmong(items, this.#layout).downloads,
  );
  readonly #people = memoFor((folder: Folder) => this.#findPeople(folder, false));
  readonly #peopleOrInitials = memoFor((folder: Folder) => this.#findPeople(folder, true));

  constructor(command: string | undefined, layout: Choices["layout"]) {
    this.#command = command;
    this.#layout = layout;
  }

  neighboursAmong(items: readonly Item[]): Neighbours {
    const named = items.filter((item) => item.kind === "folder").filter(isNamed);
    const people = named.flatMap((folder) => this.#peopleIn(folder, true));
    const occurrences = [
      ...groupBy(
        people.filter((name) => !isNumbered(name)),
        (name) => name,
      ),
    ];
    return {
      occurrences: new Map(occurrences.map(([name, all]) => [name, all.length])),
      hasStudent: named.some((folder) => this.#strangersIn(folder, false).length < 2),
    };
  }

  read(folder: Folder, setting: Setting): FolderReading {
    const work = workIn(folder);
    if (work.length === 0) return student();
    if (this.#isDownload(folder, setting.outermost)) return section();
    const signs = this.#signsIn(folder, setting);
    const { named, hasProgram, people, suspects, logs, programs } = signs;
    if (this.#runsIn(folder)) return student(suspects > (hasProgram ? 2 : 1));

    // Two odd names are not enough against a folder that has other marks of one student's.
    const mayBeOwn = named && !setting.alone;
    const isMarked = mayBeOwn && (hasProgram || setting.neighbours.hasStudent);
    if (people >= (isMarked ? 3 : 2)) return section(mayBeOwn);
    if (namesSection(folder.name) && (logs > FEW_LOGS || !isOneProgram(folder))) return section();
    if (setting.outermost) return readOutermost(folder, work, signs, setting);

    const isSeveral = work.length > 1 || logs > 1 || programs > 1;
    const isOdd = !hasProgram && (named ? logs > MANY_LOGS : isSeveral);
    return student(suspects > 1 || isOdd);
  }

  #signsIn(folder: Folder, { alone, neighbours }: Setting): Signs {
    const named = isNamed(folder);
    const countRare = (names: readonly string[], fewerThan: number): number =>
      names.filter((name) => !named || (neighbours.occurrences.get(name) ?? 0) < fewerThan).length;
    const files = filesIn(folder).map(({ name }) => name);
    const homes = files.filter(isSource).map((name) => name.slice(0, name.lastIndexOf("/") + 1));
    // Initials are weaker evidence than names, so it takes one more of them.
    const initials = countRare(this.#peopleIn(folder, true), 2) - 1;
    const strangers = this.#strangersIn(folder, !named || alone);
    // A and B are sections as often as students.
    const isLetter = named && personIn(folder.name).length === 0;
    return {
      named,
      hasProgram: workIn(folder).some(isCommonProgram),
      people: isLetter ? Math.max(countRare(strangers, 3), initials) : countRare(strangers, 2),
      suspects: Math.max(countRare(this.#peopleIn(folder, false), 3), initials),
      logs: files.filter(isLogFile).length,
      programs: new Set(homes).size,
    };
  }

  /** One student's own names may look like Canvas's, in a folder that has the student's name. */
  #isDownload(folder: Folder, outermost = false): boolean {
    return this.#downloadsIn(folder).some(
      ({ site, pieces }) =>
        !site.fits ||
        outermost ||
        !isNamed(folder) ||
        pieces.some(({ id }) => id !== pieces[0]?.id),
    );
  }

  /** The teacher's own program may lie beside the folders in which the command is to run. */
  #runsIn(folder: Folder): boolean {
    const command = this.#command;
    if (command === undefined || !runsIn(folder, command)) return false;
    const names = new Set(folder.items.map(({ name }) => name).filter(isSource));
    const isAlike = (item: Item): boolean =>
      item.kind === "folder" && isNamed(item) && item.items.some(({ name }) => names.has(name));
    return folder.items.filter(isAlike).length < 2;
  }

  /** The people in a folder whose names have nothing of its own. */
  #strangersIn(folder: Folder, initials: boolean): string[] {
    const own = personIn(folder.name);
    return this.#peopleIn(folder, initials).filter(
      (name) =>
        !name.split(" ").some((word) => /\D\D/.test(word) && own.includes(word)) || /\d/.test(name),
    );
  }

  /** The different people that a folder's work is named for. With `initials`, `a` and `7` count. */
  #peopleIn(folder: Folder, initials: boolean): string[] {
    return initials ? this.#peopleOrInitials(folder) : this.#people(folder);
  }

  #findPeople(folder: Folder, initials: boolean): string[] {
    const work = workIn(folder);
    const hasProgram = work.some(isCommonProgram);
    const people = work.flatMap((item): string[] => {
      const person = personIn(item.name).join(" ") || (initials && isNamed(item) ? item.name : "");
      const own = person === "" ? [] : [person];
      if (item.kind !== "folder") {
        if (!mayBeWork(item)) return [];
        // Beside a program there may be its word lists, and modules of its own.
        const isPart = isLogFile(item.name) ? !mayBeLog(item) : shadowsPython(item.name);
        return hasProgram && isPart ? [] : own;
      }
      if (this.#isDownload(item)) return [...own, ...item.items.map(({ name }) => name)];
      if (hasProgram && PROJECT_PART.test(item.name)) return [];
      if (!isNamed(item)) return this.#peopleIn(item, initials);
      const inside = this.#strangersIn(item, false);
      return inside.length > 2 ? [...own, ...inside] : own;
    });
    return [...new Set(people)];
  }
}

/** A folder that was given, and names no people, is a class unless it is plainly one student's. */
function readOutermost(
  folder: Folder,
  work: readonly Item[],
  { named, people, suspects, logs, programs }: Signs,
  { given, alone }: Setting,
): FolderReading {
  if (isOneProgram(folder)) return student(suspects > 1 || logs > FEW_LOGS);
  const isSeveral = work.length > 1 || logs > 1 || programs > 1;
  const isLittle = logs <= (alone ? FEW_LOGS : MANY_LOGS) && programs <= (alone ? 1 : 3);
  const isGames =
    work.length > 1 && work.every(({ kind, name }) => kind === "folder" && namesGame(name));
  // The name of a folder that is all that was given says nothing, as a zip's may.
  const isBare = given && alone && !/\.zip$/i.test(folder.name);
  const mayBeOwn = alone ? personIn(folder.name).length > 0 : named;
  if (mayBeOwn && ((isLittle && !isBare) || (isGames && programs <= 1))) {
    return student(suspects > 1 || (alone && isSeveral));
  }
  if (!given && !isSeveral && people === 0) return student();
  return section(work.length > 1 && !work.some(isNamed) && !isBare);
}

const student = (doubtful = false): FolderReading => ({ reading: "student", doubtful });
const section = (doubtful = false): FolderReading => ({ reading: "class", doubtful });

function isNamed({ name }: Item): boolean {
  return !isGeneric(name);
}

/** Whether a file is a program that is named for the homework, and not for its author. */
export function isCommonProgram({ kind, name }: Item): boolean {
  return kind === "file" && isSource(name) && isGeneric(name);
}
