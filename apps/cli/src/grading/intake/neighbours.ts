import { dirname, join, resolve } from "node:path";
import { CLASS_LIMITS, type Item, peekUpload, type Upload } from "@pelman/gradebook";
import type { ProgramFile } from "@pelman/grader";
import { type VerifyOptions, verify } from "@pelman/verifier";
import { causeOf } from "../../io/failure.ts";

/** How the files on a command line will be judged. */
interface Judging extends Pick<VerifyOptions, "assignment"> {
  isProgram(file: Upload): boolean;
}

/**
 * A file that is named alone may need others beside it: a program its modules, and a log its symbols.
 * They are fetched now, so that the class has them, and notices when one changes.
 */
export async function withNeighbours(given: readonly Item[], judging: Judging): Promise<Item[]> {
  const named = new Set(given.map(({ path }) => resolve(path)));
  return Promise.all(
    given.map(async (item): Promise<Item> => {
      if (item.kind !== "file" || !item.neighbour) return item;
      const { name, path } = item;
      try {
        const needed = judging.isProgram(item)
          ? await modulesOf(item, named)
          : symbolsOf(item, judging);
        return { ...item, beside: needed.map((file) => uploadOf(file, dirname(path))) };
      } catch (error) {
        const reason = `Cannot read it, or a file that it needs: ${causeOf(error)}.`;
        return { kind: "obstacle", name, path, reason };
      }
    }),
  );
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
async function modulesOf({ path }: Upload, named: ReadonlySet<string>): Promise<ProgramFile[]> {
  const { programAt } = await import("@pelman/grader/node");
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
