import { decodeText } from "@pelman/core";
import type { Program, ProgramFile } from "../contract.ts";
import { codeOf, MAIN, stemOf } from "./sources.ts";

/** What a Java file declares. */
interface Outline {
  /** The parts of its package's name. */
  readonly folders: readonly string[];
  /** The name that Java wants for the file, if it wants one. */
  readonly stem?: string;
  /** The class that has `main`. */
  readonly main?: string;
}

const OTHER_ENCODING = /-encoding[ =]+["']?(?!utf)\w/i;

const TOKEN = /[{};]|\bpublic\b|\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu;

/**
 * A submission with its Java files as they were on their author's machine, where an editor's
 * encoding was the compiler's and no course site had renamed them. What `commands` say of a file's name
 * or encoding holds.
 */
export function withJavaMended({ files, entry }: Program, commands: readonly string[]): Program {
  const isEncodingSet = commands.some((command) => OTHER_ENCODING.test(command));
  const named = new Set(commands.flatMap((command) => command.split(/[\s"'/;&|]+/)));
  const taken = new Set(files.map(({ path }) => path));
  const places = new Map<string, string>();
  // Of two versions of a class, the one that is to run gets the name.
  const ordered = [...files].sort((a, b) => Number(b.path === entry) - Number(a.path === entry));
  for (const file of ordered.filter(isJava)) {
    const stem = outlineOf(file).stem ?? stemOf(file.path);
    const path = `${file.path.slice(0, file.path.lastIndexOf("/") + 1)}${stem}.java`;
    if (taken.has(path) || named.has(`${stemOf(file.path)}.java`)) continue;
    taken.add(path);
    places.set(file.path, path);
  }
  return {
    entry: entry && (places.get(entry) ?? entry),
    files: files.map((file) =>
      isJava(file)
        ? {
            path: places.get(file.path) ?? file.path,
            bytes: isEncodingSet ? file.bytes : new TextEncoder().encode(decodeText(file.bytes)),
          }
        : file,
    ),
  };
}

/** The name by which `java` starts a file's `main`, with its package. */
export function mainClassOf(file: ProgramFile): string | undefined {
  if (!isJava(file)) return undefined;
  const { folders, main } = outlineOf(file);
  return main && [...folders, main].join(".");
}

/** The parts of the name of a file's package, if it is Java. */
export function packageOf(file: ProgramFile): readonly string[] {
  return isJava(file) ? outlineOf(file).folders : [];
}

function isJava({ path }: ProgramFile): boolean {
  return /\.java$/i.test(path);
}

function outlineOf(file: ProgramFile): Outline {
  const code = codeOf(file);
  const start = code.search(MAIN);
  const types: { name: string; isPublic: boolean; at: number }[] = [];
  let [depth, isPublic] = [0, false];
  for (const { 0: token, 1: name, index: at } of code.matchAll(TOKEN)) {
    if (name && depth === 0) types.push({ name, isPublic, at });
    depth += Number(token === "{") - Number(token === "}");
    isPublic = token === "public";
  }
  return {
    folders: /^\s*package\s+([\p{L}\p{N}_$.]+)\s*;/u.exec(code)?.[1]?.split(".") ?? [],
    stem: types.find((type) => type.isPublic)?.name,
    main: types.filter(({ at }) => at < start).at(-1)?.name,
  };
}
