import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve, sep } from "node:path";
import type { ProgramFile } from "../../contract.ts";
import { beforeExit } from "./cleanup.ts";

/** A temporary copy of one submission. */
export interface Workspace {
  readonly root: string;
  /** Where the program starts: beside its entry file. */
  readonly folder: string;
  /** The program's home and temporary folder. */
  readonly home: string;
  remove(): void;
}

/**
 * Writes a submission's files to a new temporary folder. Nothing is written there once a program
 * has run, as it could have left a link that leads out.
 */
export function createWorkspace(files: readonly ProgramFile[], start: string): Workspace {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "pelman-")));
  const remove = beforeExit(() => removeFolder(root));
  const copy = join(root, "program");
  const workspace = { root, folder: resolve(copy, start), home: join(root, "home"), remove };
  try {
    mkdirSync(workspace.home);
    for (const { path, bytes } of files) {
      const file = resolve(copy, path);
      if (!file.startsWith(copy + sep)) throw new Error(`${path} lies outside the submission`);
      mkdirSync(dirname(file), { recursive: true });
      // A zip or an upload loses the bit that lets `--run ./game` start.
      writeFileSync(file, bytes, { mode: 0o700 });
    }
  } catch (error) {
    remove();
    throw error;
  }
  return workspace;
}

function removeFolder(root: string): void {
  const remove = (): void => rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  try {
    remove();
  } catch {
    try {
      unlock(root);
      remove();
    } catch {
      // A temporary folder that will not go is no reason to lose a class's marks.
    }
  }
}

function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) unlock(join(folder, entry.name));
  }
}
