import {
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  type Stats,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import type { ProgramFile } from "../../contract.ts";
import { attempt } from "./attempt.ts";
import { beforeExit } from "./cleanup.ts";
import { createTemporary, erase, pathsIn } from "./folders.ts";

/** What belongs at a path. */
type Content = Uint8Array | "folder";

/** Contents by absolute path, each folder before what it holds. */
type Tree = Map<string, Content>;

/** A zip or an upload loses the bit that lets `--run ./game` start, so every file gets it. */
const MODE = 0o700;

/** A temporary copy of one submission, which can be put back as it was. */
export class Workspace {
  readonly root = createTemporary();
  /** Where the program starts: beside its entry file. */
  readonly folder: string;
  /** The program's home and temporary folder. */
  readonly home = join(this.root, "home");
  /** A temporary folder that will not go is no reason to lose a class's marks. */
  readonly remove = beforeExit(() => attempt(() => erase(this.root)));
  readonly #copy = join(this.root, "program");
  /** What every game starts with. */
  readonly #clean: Tree = new Map([[this.root, "folder"]]);
  /** That, and the present game's own files. */
  #tree: Tree = this.#clean;
  /** What was last written at each path, and how it looked then. */
  readonly #laid = new Map<string, { readonly content: Content; readonly stats: Stats }>([
    [this.root, { content: "folder", stats: lstatSync(this.root) }],
  ]);

  /** `start` is the entry file's folder within the submission. Throws if a file cannot be copied. */
  constructor(files: readonly ProgramFile[], start: string) {
    this.folder = resolve(this.#copy, start);
    try {
      this.keep(this.home, "folder");
      for (const { path, bytes } of files) {
        const file = resolve(this.#copy, path);
        if (!this.#holds(file)) throw new Error(`${path} lies outside the submission`);
        if (!add(this.#clean, file, bytes)) throw new Error(`${path} is both a file and a folder`);
      }
      if (!this.#holds(this.folder + sep)) throw new Error(`${start} lies outside the submission`);
      this.keep(this.folder, "folder");
      this.restore([]);
    } catch (error) {
      this.remove();
      throw error;
    }
  }

  /** Adds something of Pelman's own, at a path under `root`, to what every game starts with. */
  keep(path: string, content: Content): void {
    add(this.#clean, path, content);
  }

  /**
   * Makes the copy, as a build has left it, what every game starts with. A link to one of its files
   * becomes a file; other links, pipes and devices are dropped. False if that takes over `room` bytes.
   */
  adopt(room: number): boolean {
    const made: Tree = new Map();
    const paths = [this.#copy];
    let left = room;
    for (const path of paths) {
      if (attempt(() => lstatSync(path))?.isDirectory()) {
        made.set(path, "folder");
        for (const inner of attempt(() => pathsIn(path)) ?? []) paths.push(inner.toString());
        continue;
      }
      const real = attempt(() => realpathSync(path)) ?? "";
      const stats = this.#holds(real) ? lstatSync(real) : undefined;
      if (!stats?.isFile()) continue;
      left -= stats.size;
      if (left < 0) return false;
      attempt(() => made.set(path, readFileSync(real)));
    }
    for (const path of this.#clean.keys()) if (this.#holds(path)) this.#clean.delete(path);
    for (const [path, content] of made) add(this.#clean, path, content);
    this.keep(this.folder, "folder");
    return true;
  }

  /** Another copy of the submission, as this one is when clean. Throws if that cannot be made. */
  duplicate(): Workspace {
    const twin = new Workspace([], relative(this.#copy, this.folder));
    for (const [path, content] of this.#clean) {
      if (this.#holds(path)) twin.keep(twin.#copy + path.slice(this.#copy.length), content);
    }
    return twin;
  }

  /** The length of each file that the game in progress began with, and 0 for each folder. */
  sizes(): number[] {
    return [...this.#tree.values()].map((content) => (content === "folder" ? 0 : content.length));
  }

  /**
   * Undoes whatever a game did, and lays `extras` in `folder`. No process of that game may be left,
   * or it could swap a folder for a link meanwhile. True if a lasting folder had to be made anew.
   */
  restore(extras: readonly ProgramFile[]): boolean {
    const tree = new Map(this.#clean);
    for (const { path, bytes } of extras) {
      const file = resolve(this.folder, path);
      if (this.#holds(file)) add(tree, file, bytes);
    }
    this.#tree = tree;
    const intact = new Set<string>();
    this.#sweep(Buffer.from(this.root), tree, intact);

    let rebuilt = false;
    for (const [path, content] of tree) {
      if (intact.has(path)) continue;
      if (!this.#clean.has(path)) {
        // The system may refuse an extra's name, which the program then cannot open either.
        attempt(() => this.#lay(path, content));
        continue;
      }
      this.#lay(path, content);
      rebuilt ||= content === "folder";
    }
    return rebuilt;
  }

  #holds(path: string): boolean {
    return path.startsWith(this.#copy + sep);
  }

  /** Erases all that is unwanted or changed, links included, and notes the rest in `intact`. */
  #sweep(bytes: Buffer, tree: Tree, intact: Set<string>): void {
    const path = bytes.toString();
    const stats = lstatSync(bytes, { throwIfNoEntry: false });
    if (!stats) return;
    const laid = this.#laid.get(path);
    if (!laid || !isSame(laid.content, tree.get(path)) || !isUntouched(laid.stats, stats)) {
      erase(bytes);
      return;
    }
    intact.add(path);
    if (stats.isDirectory()) for (const inner of pathsIn(bytes)) this.#sweep(inner, tree, intact);
  }

  #lay(path: string, content: Content): void {
    if (content === "folder") {
      mkdirSync(path, { recursive: true, mode: MODE });
    } else {
      writeFileSync(path, content, { mode: MODE });
      // File clocks are coarse: only against an earlier time does a prompt rewrite show.
      const earlier = Date.now() / 1000 - 4;
      utimesSync(path, earlier, earlier);
    }
    this.#laid.set(path, { content, stats: lstatSync(path) });
  }
}

/** Adds a path and the folders above it, unless that would turn a file into a folder or back. */
function add(tree: Tree, path: string, content: Content): boolean {
  const present = tree.get(path);
  const fits = present
    ? (present === "folder") === (content === "folder")
    : add(tree, dirname(path), "folder");
  if (fits) tree.set(path, content);
  return fits;
}

function isSame(laid: Content, wanted: Content | undefined): boolean {
  if (laid === wanted) return true;
  return typeof laid === "object" && typeof wanted === "object" && !Buffer.compare(laid, wanted);
}

function isUntouched(before: Stats, now: Stats): boolean {
  if (now.ino !== before.ino || now.mode !== before.mode) return false;
  // A folder's times change with its contents, which are checked one by one.
  if (now.isDirectory()) return true;
  return (
    now.size === before.size && now.mtimeMs === before.mtimeMs && now.ctimeMs === before.ctimeMs
  );
}
