import { dirname, join, resolve } from "node:path";
import { verify } from "@pelman/verifier";
import { CLASS_LIMITS } from "../class/limits.ts";
import { type Item, peekUpload, type Upload } from "../files/upload.ts";
import { isProgram, type JudgingOptions, type ProgramRun } from "../mark/judge.ts";
import { type ProgramFile, programAt } from "./program.ts";
import { causeOf } from "./system-errors.ts";

/** How the files will be judged. */
interface Judging extends Pick<JudgingOptions<ProgramRun>, "assignment" | "command"> {
  /** Whether each is a program, whatever its name. */
  readonly allPrograms?: boolean;
}

/**
 * A file that is named alone may need others beside it: a program its modules, and a log its symbols.
 * They are fetched now, so that the class has them, and notices when one changes.
 */
export function withNeighbours(given: readonly Item[], judging: Judging): Item[] {
  const named = new Set(given.map(({ path }) => resolve(path)));
  return given.map((item): Item => {
    if (item.kind !== "file" || !item.neighbour) return item;
    const { name, path } = item;
    try {
      const needed =
        judging.allPrograms || isProgram({ files: [item] }, judging)
          ? modulesOf(item, named)
          : symbolsOf(item, judging);
      return { ...item, beside: needed.map((file) => uploadOf(file, dirname(path))) };
    } catch (error) {
      const reason = `Cannot read it, or a file that it needs: ${causeOf(error)}.`;
      return { kind: "obstacle", name, path, reason };
    }
  });
}

function uploadOf({ path: name, bytes }: ProgramFile, folder: string): Upload {
  return {
    kind: "file",
    name,
    path: join(folder, name),
    size: bytes.length,
    chunks: () => [bytes],
  };
}

/** Whose a module is that was named too, the roster decides. */
function modulesOf({ path }: Upload, named: ReadonlySet<string>): ProgramFile[] {
  return programAt(path).files.filter((file) => !named.has(resolve(dirname(path), file.path)));
}

function symbolsOf(log: Upload, { assignment }: Judging): ProgramFile[] {
  const found = new Map<string, Uint8Array>();
  function findSymbolFile(name: string): Uint8Array | undefined {
    const bytes = log.neighbour?.(name);
    if (bytes) found.set(name, bytes);
    return bytes;
  }
  const text = peekUpload(log, CLASS_LIMITS.fileBytes);
  if (text) verify(text, { assignment, findSymbolFile });
  return [...found].map(([path, bytes]) => ({ path, bytes }));
}
