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
import { isGeneric, namesSection, personIn } from "./names.ts";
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

/** The most logs that one student is thought to hand in, when there is no class to compare with. */
const FEW_LOGS = 4;
const MANY_LOGS = 12;
/** Folders whose files belong to the program beside them, whatever they are called. */
const PROJECT_PART = /^(tests?|testing|docs?|data|assets|examples?|src|lib|symbols?|resources)$/i;

/** Tells students' folders from sections, by whether what they hold is named like different people. */
export class FolderReader {
  readonly #command: string | undefined;
  readonly #layout: Choices["layout"];
  readonly #work = new Map<Folder, readonly Item[]>();

  constructor(command: string | undefined, layout: Choices["layout"]) {
    this.#command = command;
    this.#layout = layout;
  }

  neighboursAmong(items: readonly Item[]): Neighbours {
    const named = items.filter((item) => item.kind === "folder").filter(isNamed);
    const people = named.map((folder) => this.#strangersIn(folder, false));
    const occurrences = [...groupBy(people.flat(), (name) => name)];
    return {
      occurrences: new Map(occurrences.map(([name, all]) => [name, all.length])),
      hasStudent: people.some((names) => names.length < 2),
    };
  }

  read(folder: Folder, setting: Setting): FolderReading {
    const work = this.#workIn(folder);
    if (work.length === 0) return student();
    if (this.#isDownload(folder)) return section();

    const { given, outermost, alone, neighbours } = setting;
    const named = isNamed(folder);
    const hasProgram = work.some(isCommonProgram);
    const isOwn = named && !alone;
    const recurs = (name: string, times: number): boolean =>
      named && (neighbours.occurrences.get(name) ?? 0) >= times;
    const strangers = this.#strangersIn(folder, !named || (given && alone));
    const people = strangers.filter((name) => !recurs(name, 2));
    const suspects = this.#peopleIn(folder, false).filter((name) => !recurs(name, 3));

    if (this.#runsIn(folder)) return student(suspects.length > 2);
    if (people.length >= (isOwn && (hasProgram || neighbours.hasStudent) ? 3 : 2)) {
      return section(isOwn);
    }
    if (namesSection(folder.name) && !isOneProgram(folder)) return section();

    const logs = filesIn(folder).filter(({ name }) => isLogFile(name)).length;
    const programs = foldersWithSource(folder);
    const isMuch = logs > (alone ? FEW_LOGS : MANY_LOGS) || programs > (alone ? 1 : 3);
    const isSeveral = work.length > 1 || logs > 1 || programs > 1;
    if (!outermost) {
      const isNobodys = !named && !hasProgram && isSeveral;
      return student(suspects.length > 1 || isNobodys || (isMuch && !hasProgram));
    }
    if (isOneProgram(folder)) return student(suspects.length > 1 || logs > FEW_LOGS);
    // A folder that is all that was given is a class, whatever it is called. A zip may be a student's.
    const isBare = given && alone && !/\.zip$/i.test(folder.name);
    if (named && !isBare && !isMuch) return student(suspects.length > 1 || (alone && isSeveral));
    if (!given && !isSeveral && people.length === 0) return student();
    return section(work.length > 1 && people.length === 0 && !work.some(isNamed) && !isBare);
  }

  /** What in a folder may be someone's submission. */
  #workIn(folder: Folder): readonly Item[] {
    const known = this.#work.get(folder);
    if (known) return known;
    const work = bundlesAmong(folder.items.filter((item) => !isSymbolUpload(item)))
      .map(({ item }) => item)
      .filter((item) => !isPaperwork(item));
    this.#work.set(folder, work);
    return work;
  }

  #isDownload({ items }: Folder): boolean {
    return downloadsAmong(items, this.#layout).downloads.length > 0;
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
    const work = this.#workIn(folder);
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

const student = (doubtful = false): FolderReading => ({ reading: "student", doubtful });
const section = (doubtful = false): FolderReading => ({ reading: "class", doubtful });

function isNamed({ name }: Item): boolean {
  return !isGeneric(name);
}

/** Whether a file is a program that is named for the homework, and not for its author. */
export function isCommonProgram({ kind, name }: Item): boolean {
  return kind === "file" && isSource(name) && isGeneric(name);
}

function foldersWithSource(folder: Folder): number {
  const sources = filesIn(folder).filter(({ name }) => isSource(name));
  return groupBy(sources, ({ name }) => name.slice(0, name.lastIndexOf("/") + 1)).size;
}
