import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { printable } from "@pelman/core";
import { MANIFEST, OUT_FILES, SET_ASIDE, UNFINISHED } from "@pelman/gradebook/disk";
import { pause } from "../../io/blocking.ts";
import { refusal } from "../../io/failure.ts";
import { printNote } from "../../io/output.ts";
import { makeFolder, save, writing } from "../../io/writing.ts";

const DRAFT = ".pelman-draft";
const LOCK = ".pelman-lock";
/** In a manifest, for a file that is still being added to. */
const ANY_BYTES = "-".repeat(64);

/** By path within a folder, with `/` between its parts: the SHA-256 that Pelman left there. */
type Manifest = Map<string, string>;

/**
 * The folder that `--out` names. A run writes in a folder of its own inside it, and only when it
 * has everything does that take the place of the last run's, so the two are never mixed.
 */
export class OutFolder {
  /** Where the files are until the run is finished. */
  readonly unfinished: string;
  readonly #folder: string;
  readonly #written: Manifest = new Map();

  /** Writes at once, so that a folder which cannot be written wastes no grading. */
  constructor(folder: string) {
    this.#folder = folder;
    this.unfinished = join(folder, `${UNFINISHED}${process.pid}`);
    for (const path of [".", OUT_FILES.feedback, OUT_FILES.examples].map((name) =>
      join(folder, name),
    )) {
      if (existsSync(path) && !statSync(path).isDirectory()) {
        throw refusal(
          `Cannot write in ${folder}: ${path} is a file, and not a folder.`,
          "unwritable",
        );
      }
    }
    writing(folder, () => {
      clear(this.unfinished, manifestOf(this.unfinished));
      makeFolder(this.unfinished);
    });
  }

  /** A file is whole, or as it was. */
  write(name: string, content: string | Uint8Array): void {
    const [draft, path] = [join(this.unfinished, DRAFT), join(this.unfinished, name)];
    writing(path, () => {
      writeFileSync(draft, content);
      this.#list(name, sha256(content));
      move(draft, path);
    });
  }

  /** Half of a row could pass for another mark, so what is not added whole is taken off again. */
  append(name: string, content: string): void {
    const path = join(this.unfinished, name);
    if (!this.#written.has(name)) this.#list(name, ANY_BYTES);
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    try {
      save(path, content, "a");
    } catch (error) {
      if (isThere(path)) truncateSync(path, size);
      throw error;
    }
  }

  #list(name: string, hash: string): void {
    this.#written.set(name, hash);
    save(join(this.unfinished, MANIFEST), formatManifest(new Map([[name, hash]])), "a");
  }

  /** Takes away what this run wrote. */
  abandon(): void {
    clear(this.unfinished, this.#written, true);
  }

  /** Takes away all of the last run's files, and only then brings in this one's. */
  publish(): void {
    const folder = this.#folder;
    writing(folder, () =>
      alone(join(folder, LOCK), () => {
        const edited = clear(folder, manifestOf(folder) ?? unlistedReportIn(folder));
        const inTheWay = [...this.#written.keys()].filter((name) => isThere(join(folder, name)));
        for (const name of new Set([...edited, ...inTheWay])) setAside(folder, name);
        for (const name of [MANIFEST, ...this.#written.keys()]) {
          move(join(this.unfinished, name), join(folder, name));
        }
        this.abandon();
        for (const left of leftoversIn(folder)) clear(left, manifestOf(left), true);
      }),
    );
  }
}

function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

function formatManifest(manifest: Manifest): string {
  return [...manifest].map(([name, hash]) => `${hash}  ${name}\n`).join("");
}

/** Only what is named as Pelman's files are is believed, so a manifest cannot lead out of its folder. */
function manifestOf(folder: string): Manifest | undefined {
  const path = join(folder, MANIFEST);
  if (!existsSync(path)) return undefined;
  const tops: string[] = Object.values(OUT_FILES);
  const lines = [...readFileSync(path, "utf8").matchAll(/^(.{64}) {2}(.+)$/gm)];
  return new Map(
    lines.flatMap(([, hash = "", name = ""]) => {
      const parts = name.split(/[\\/]/);
      return tops.includes(parts[0] as string) && !parts.includes("..") ? [[name, hash]] : [];
    }),
  );
}

/** The first release kept no manifest. Its files are known by their names and what they say. */
function unlistedReportIn(folder: string): Manifest {
  const SIGNS: [name: RegExp, content: RegExp][] = [
    [/^grades\.csv$/, /^\ufeffid,name,score,max_score,/],
    [/^junit\.xml$/, /<testsuites name="pelman"/],
    [/^report\.html$/, />Pelman grades</],
    [/^feedback\/[^/]+\.txt$/, /^For a regrade\n {2}Pelman /m],
    [/^examples\/[^/]+\/[a-z-]+\/(game\.txt|[^/]+\.sym)$/, /^/],
  ];
  const isSigned = (name: string): boolean =>
    SIGNS.some(
      ([named, content]) =>
        named.test(name) &&
        isPlainFile(join(folder, name)) &&
        content.test(readFileSync(join(folder, name), "utf8")),
    );
  if (!isSigned(OUT_FILES.csv)) return new Map();
  const within = (top: string): string[] =>
    existsSync(join(folder, top)) && statSync(join(folder, top)).isDirectory()
      ? readdirSync(join(folder, top), { recursive: true, encoding: "utf8" }).map(
          (name) => `${top}/${name.replaceAll("\\", "/")}`,
        )
      : [top];
  return new Map(
    Object.values(OUT_FILES)
      .flatMap(within)
      .filter(isSigned)
      .map((name) => [name, ANY_BYTES]),
  );
}

/** Deletes the listed files, and the folders that this empties. Gives those that someone has edited since. */
function clear(folder: string, manifest: Manifest = new Map(), whole = false): string[] {
  const edited: string[] = [];
  for (const [name, hash] of manifest) {
    const path = join(folder, name);
    if (isPlainFile(path)) {
      if (hash === ANY_BYTES || hash === sha256(readFileSync(path))) rmSync(path);
      else edited.push(name);
    }
    for (let above = dirname(name); above !== "." && removeIfEmpty(join(folder, above)); )
      above = dirname(above);
  }
  if (whole) {
    for (const name of [MANIFEST, DRAFT]) rmSync(join(folder, name), { force: true });
    removeIfEmpty(folder);
  }
  return edited;
}

function removeIfEmpty(folder: string): boolean {
  try {
    rmdirSync(folder);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT";
  }
}

function isThere(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function isPlainFile(path: string): boolean {
  return existsSync(path) && lstatSync(path).isFile();
}

function move(from: string, to: string): void {
  makeFolder(dirname(to));
  renameSync(from, to);
}

function setAside(folder: string, name: string): void {
  let path = join(folder, SET_ASIDE, name);
  for (let copy = 2; isThere(path); copy++) path = join(folder, SET_ASIDE, String(copy), name);
  move(join(folder, name), path);
  printNote(printable(`${join(folder, name)} was not as Pelman wrote it, so it is now ${path}.`));
}

/** The folders of runs that were interrupted. */
function leftoversIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.startsWith(UNFINISHED) && !isRunning(name.slice(UNFINISHED.length)))
    .map((name) => join(folder, name))
    .filter((path) => existsSync(join(path, MANIFEST)));
}

function isRunning(pid: string): boolean {
  try {
    return /^[1-9]\d*$/.test(pid) && process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** A run holds the lock for moments, so one that is this old was left by a kill. */
const STALE_LOCK_MS = 30_000;

/** Does something while no other run is doing it. */
function alone(lock: string, work: () => void): void {
  for (;;) {
    try {
      writeFileSync(lock, String(process.pid), { flag: "wx" });
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      if (isStale(lock)) rmSync(lock, { force: true });
      else pause();
    }
  }
  try {
    work();
  } finally {
    rmSync(lock, { force: true });
  }
}

function isStale(lock: string): boolean {
  try {
    const holder = readFileSync(lock, "utf8");
    const age = Math.abs(Date.now() - statSync(lock).mtimeMs);
    return age > STALE_LOCK_MS || (holder !== "" && !isRunning(holder));
  } catch {
    return false;
  }
}
