import type { ProgramFile } from "../../contract.ts";
import { PROGRAM_LIMITS } from "../session.ts";

/** The program's home and temporary folder, and all that it may write in. */
export const HOME = "/tmp";

/** Where the submission lies. */
export const COPY = `${HOME}/pelman/program`;

/** The least that a file or folder counts as, so that empty ones cannot be made without end. */
const BLOCK = 4096;

/** The part of Emscripten's file system that is used here. */
export interface FileSystem {
  readonly filesystems: { readonly MEMFS: Storage };
  readonly ErrnoError: new (errno: number) => Error;
  mount(type: Storage, options: object, path: string): void;
  unmount(path: string): void;
  mkdirTree(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
  chmod(path: string, mode: number): void;
  chdir(path: string): void;
}

interface Storage {
  createNode(...details: unknown[]): unknown;
  expandFileStorage(node: { readonly usedBytes: number }, bytes: number): void;
  resizeFileStorage(node: { readonly usedBytes: number }, bytes: number): void;
}

const NO_SPACE = 51;

/** A realm's files, which are held in memory. */
export class Disk {
  readonly #system: FileSystem;
  #room = Number.POSITIVE_INFINITY;

  /** `onFull` hears when a game has written more than it may. */
  constructor(system: FileSystem, onFull: () => void) {
    this.#system = system;
    const { MEMFS } = system.filesystems;
    system.mount(MEMFS, {}, HOME);
    for (const folder of ["/", "/home", "/lib", "/dev/shm"]) system.chmod(folder, 0o555);

    const spend = (bytes: number): void => {
      this.#room -= Math.max(0, bytes);
      if (this.#room >= 0) return;
      onFull();
      throw new system.ErrnoError(NO_SPACE);
    };
    const { createNode } = MEMFS;
    MEMFS.createNode = (...details) => {
      spend(BLOCK);
      return createNode(...details);
    };
    for (const name of ["expandFileStorage", "resizeFileStorage"] as const) {
      const resize = MEMFS[name];
      MEMFS[name] = (node, bytes) => {
        spend(bytes - node.usedBytes);
        resize(node, bytes);
      };
    }
  }

  /** Leaves nothing but `files`, and `extras` beside the entry file, where the program starts. */
  lay(files: readonly ProgramFile[], entry: string, extras: readonly ProgramFile[] = []): void {
    const system = this.#system;
    const start = entry.split("/").slice(0, -1);
    this.#room = Number.POSITIVE_INFINITY;
    system.unmount(HOME);
    system.mount(system.filesystems.MEMFS, {}, HOME);
    for (const { path, bytes } of files) this.#write(resolve([], path), bytes);
    for (const { path, bytes } of extras) this.#write(resolve(start, path), bytes);
    const folder = [COPY, ...start].join("/");
    system.mkdirTree(folder);
    system.chdir(folder);
    this.#room = PROGRAM_LIMITS.diskBytes;
  }

  #write(names: readonly string[] | undefined, bytes: Uint8Array): void {
    if (!names) return;
    try {
      this.#system.mkdirTree([COPY, ...names.slice(0, -1)].join("/"));
      this.#system.writeFile([COPY, ...names].join("/"), bytes);
    } catch {
      // It cannot be a file there, so the program could not have opened it either.
    }
  }
}

/** The names that lead from the copy to a path, unless it leaves the copy. */
function resolve(start: readonly string[], path: string): string[] | undefined {
  const names = [...start];
  for (const name of path.split("/").filter((one) => one !== "" && one !== ".")) {
    if (name !== "..") names.push(name);
    else if (names.pop() === undefined) return undefined;
  }
  return path.startsWith("/") ? undefined : names;
}
