import type { Program, ProgramFile } from "../contract.ts";
import { mainClassOf, packageOf, withJavaMended } from "./java.ts";
import { stemOf } from "./sources.ts";

/** A submission as it is copied, and as its commands see it. */
export interface Layout {
  readonly files: readonly ProgramFile[];
  /** The folder where the commands run. The paths below are from there. */
  readonly start: string;
  readonly sources: readonly ProgramFile[];
  readonly entry: string;
  /** The entry's name without its extension, or the Java class that it starts. */
  readonly name: string;
  /** The folder where Java's packages begin, unless the entry is not in its package's. */
  readonly classPath: string | undefined;
}

/** The files that a tool looks for where it is started. */
const PROJECT_FILES = new Map([
  ["make", ["Makefile", "makefile", "GNUmakefile"]],
  ["cmake", ["CMakeLists.txt"]],
  ["mvn", ["pom.xml"]],
  ["ant", ["build.xml"]],
]);

/** Lays a submission out for some shell commands. */
export function layOut(program: Program, commands: readonly string[]): Layout {
  const { files, entry = "" } = withJavaMended(program, commands);
  const main = files.find(({ path }) => path === entry);
  const folders = entry.split("/").slice(0, -1);
  const start = startOf(folders, files, commands);
  const local = (path: string): string => relative(start, path.split("/").filter(Boolean));
  const packaged = main ? packageOf(main) : [];
  const root = folders.slice(0, folders.length - packaged.length);
  const isInPlace = [...root, ...packaged].join("/") === folders.join("/");
  return {
    files,
    start: start.join("/"),
    sources: files.map(({ path, bytes }) => ({ path: local(path), bytes })),
    entry: local(entry),
    name: (main && mainClassOf(main)) ?? stemOf(entry),
    classPath: isInPlace ? relative(start, root) || "." : undefined,
  };
}

/** Commands run in the entry's folder, unless they name more files from one above it. */
function startOf(
  folders: readonly string[],
  files: readonly ProgramFile[],
  commands: readonly string[],
): readonly string[] {
  const patterns = commands.flatMap(pathsNamedIn);
  const namedFrom = (folder: readonly string[]): number => {
    const paths = files.map(({ path }) => relative(folder, path.split("/")));
    return patterns.filter((pattern) => paths.some((path) => pattern.test(path))).length;
  };
  return folders
    .map((_, depth) => folders.slice(0, depth))
    .reduceRight<readonly string[]>(
      (best, above) => (namedFrom(above) > namedFrom(best) ? above : best),
      folders,
    );
}

function pathsNamedIn(command: string): RegExp[] {
  return command
    .split(/[\s"';&|<>()]+/)
    .flatMap((word) => PROJECT_FILES.get(word) ?? (/[./]/.test(word) ? [word] : []))
    .map((path) => path.replace(/^\.\//, "").replace(/[^\w*]/g, "\\$&"))
    .map((path) => new RegExp(`^${path.replace(/\*+/g, "[^/]*")}$`));
}

function relative(from: readonly string[], to: readonly string[]): string {
  const parting = from.findIndex((folder, depth) => folder !== to[depth]);
  const shared = parting < 0 ? from.length : parting;
  return [...from.slice(shared).map(() => ".."), ...to.slice(shared)].join("/");
}
