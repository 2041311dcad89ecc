import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, resolve, sep } from "node:path";

/** A word of a shell command, with any quotes in it. */
const WORD = /(?:"[^"]*"|'[^']*'|[^\s"';&|<>()])+/g;

/** What a version manager or a runtime keeps beside its `bin` or `shims`. */
const INSTALLATION = "bin lib lib64 libexec conf shims versions version installs pyvenv.cfg";

/** The file that a bare name starts. */
export function findOnPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  return folders.map((folder) => join(folder, name)).find(isFile);
}

/** What a command's words may stand for in one submission. */
export interface Vocabulary {
  /** `{}`: the entry file. */
  readonly entry: string;
  /** `{name}`: its name without the extension, or the Java class that it starts. */
  readonly name: string;
  /** Whether a relative path means a file of the copy, and not one where Pelman was started. */
  readonly isOwn: (path: string) => boolean;
}

/** `command` as it runs in a submission's copy, with `args` after its last word. */
export function fillIn(
  command: string,
  { entry, name, isOwn }: Vocabulary,
  args: readonly string[] = [],
): string {
  const filled = command.replace(WORD, (word) => {
    const path = unquote(word);
    const text = path.replace(/\{(name)?\}/g, (_, named?: string) => (named ? name : entry));
    if (text !== path) return quote(text.replace(/^-/, path.startsWith("-") ? "-" : "./-"));
    return !isOwn(path) && namesFile(path) ? quote(resolve(path)) : word;
  });
  return [filled.trimEnd(), ...args.map(quote)].join(" ");
}

/** The command line on which the system's shell runs `line`. */
export function inShell(line: string): string[] {
  if (process.platform === "win32")
    return [process.env.ComSpec ?? "cmd", "/d", "/s", "/c", `"${line}"`];
  // No limit on memory here: a JVM sets aside a share of the machine's, which that would count.
  return ["/bin/sh", "-c", `ulimit -c 0; exec 2>&1; ${line}`];
}

/** What a sandbox must show for a command to run: its programs, and the files that it names. */
export function filesOf(
  command: string,
  graded: readonly string[],
  isOwn: Vocabulary["isOwn"] = () => false,
): string[] {
  const secrets = graded.filter(existsSync).map((path) => realpathSync(path));
  const isPrivate = (folder: string): boolean =>
    [homedir(), tmpdir(), process.cwd(), ...secrets].some((path) => contains(folder, path)) ||
    secrets.some((secret) => contains(secret, folder));

  const around = (file: string): string[] => {
    const folder = dirname(file);
    if (!["bin", "shims"].includes(basename(folder))) return [folder];
    return INSTALLATION.split(" ").map((name) => join(dirname(folder), name));
  };
  const named = (command.match(WORD) ?? []).map(unquote).flatMap((word) => {
    const file = !isOwn(word) && namesFile(word) ? resolve(word) : findOnPath(word);
    return file ? [file, ...interpreterOf(file)] : [];
  });
  // An installed `pelman` is a link to a script whose other parts lie beside it.
  const files = named.flatMap((file) => [file, realpathSync(file)]);
  return [...files, ...files.flatMap(around).filter((folder) => !isPrivate(folder))];
}

/** A bare word such as `pymatch` is an argument, even if a file here happens to have that name. */
function namesFile(word: string): boolean {
  return /[./\\]/.test(word) && isFile(word);
}

function interpreterOf(script: string): string[] {
  const start = Buffer.alloc(200);
  try {
    const descriptor = openSync(script, "r");
    readSync(descriptor, start);
    closeSync(descriptor);
  } catch {
    return [];
  }
  const name = /^#! *(?:\S*\/env +(?:-S +)?)?(\S+)/.exec(start.toString())?.[1] ?? "";
  const file = isAbsolute(name) ? name : findOnPath(name);
  return file && isFile(file) ? [file] : [];
}

function contains(folder: string, path: string): boolean {
  return join(path, sep).startsWith(join(folder, sep));
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function unquote(word: string): string {
  return word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2");
}

/** A student chooses the entry file's name, so it must stay one word of text. */
export function quote(word: string): string {
  return process.platform === "win32"
    ? `"${word.replace(/["%]/g, "")}"`
    : `'${word.replaceAll("'", "'\\''")}'`;
}
