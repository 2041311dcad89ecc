import type { Crash } from "@pelman/verifier";
import type { ProgramFile } from "../contract.ts";
import type { Reply } from "./session.ts";
import { lineOf } from "./sources.ts";

interface Frame {
  readonly file: string;
  readonly line: number;
}

/** An error as a runtime printed it, from `start` to the end of the output. */
interface Report {
  readonly start: number;
  readonly error: string;
  readonly message: string;
  /** Where it passed, innermost first. */
  readonly frames: readonly Frame[];
  readonly missing?: string;
}

/** What a shell prints when a signal ends its command. */
const OBITUARY =
  /(?:Aborted|Bus error|Floating point exception|Illegal instruction|Killed|Segmentation fault)(?: \(core dumped\))?\n$/;

/** Statuses with which a shell says that the command never ran. */
const UNSTARTED = [126, 127];

/** How `java` says so, with a status that any program may end with. */
const NO_JAVA_START =
  /^Error: (?:Could not find or load main class|Main method not found|Unable to access jarfile|LinkageError occurred while loading main class)/;

/** Errors that come of the machine, the terminal or the language's version, and not of the program's logic. */
const FOREIGN_ERROR =
  /^(error|\w*(OS|IO|FileNotFound|Permission|Import|ModuleNotFound|Unicode\w+|EOF|CalledProcess|Unsupported\w*|NoClassDefFound|Headless|NoSuchFile|Tcl)(Error|Exception|Operation)|Could not start)$/;
const FOREIGN_MESSAGE =
  /'(raw_input|xrange|unicode|long)'|call to 'print'|'range' object|System\.console|java\.io\.Console|module '(os|time|string|sys)' has no/;

/** Whether a crash is one that the program's author may never meet on her own machine. */
export function isForeign({ error, message }: Crash): boolean {
  return FOREIGN_ERROR.test(error) || FOREIGN_MESSAGE.test(message);
}

/**
 * A command's last reply, with the error that it died of moved from its output into a crash.
 * `sources` are the student's files, by their paths from where the command runs.
 */
export function withUncaught(reply: Reply, sources: readonly ProgramFile[]): Reply {
  const { state } = reply;
  const killed = state.kind === "crashed" && state.crash.error === "Killed";
  const failed = state.kind === "exited" && ![0, ...UNSTARTED].includes(state.status);
  if (!killed && !failed) return reply;
  if (NO_JAVA_START.test(reply.output)) return { ...reply, state: { kind: "exited", status: 127 } };
  const output = killed ? reply.output.replace(OBITUARY, "") : reply.output;
  const report = readJava(output) ?? readPython(output) ?? readCpp(output);
  if (!report) return { output, state };
  const { start, error, message, frames, missing } = report;
  const place = frames.map((frame) => placeOf(frame, sources)).find(Boolean);
  const crash: Crash = { error, message: message.trim().slice(0, 300), place, missing };
  return { output: output.slice(0, start), state: { kind: "crashed", crash } };
}

function readJava(output: string): Report | undefined {
  const start = output.lastIndexOf('Exception in thread "');
  if (start < 0) return undefined;
  // A wrapper such as ExceptionInInitializerError says less than what it wraps.
  const causes = output
    .slice(start)
    .replace(/^Exception in thread "[^"\n]*" /, "")
    .split(/^Caused by: /m)
    .reverse();
  const [, error, message = ""] = /^(?:\w+[.$])*(\w+)(?:: (.*))?/.exec(causes[0] ?? "") ?? [];
  if (!error) return undefined;
  // The JDK's own frames name a module, as in java.base/java.util.Scanner.
  const frames = framesIn(causes.join(""), /^\tat [^\s/(]+\(([^():\n]+):(\d+)\)/gm);
  const unopened = /^(FileNotFound|NoSuchFile|AccessDenied)Exception$/.test(error);
  const missing = unopened ? message.replace(/ \([^()]*\)$/, "") : undefined;
  return { start, error, message, frames, missing };
}

function readPython(output: string): Report | undefined {
  // A file that does not parse has no traceback, only its place.
  const start = output.search(/Traceback \(most recent call last\):|^ {2}File "|^SyntaxError: /m);
  if (start < 0) return undefined;
  const last = output.slice(Math.max(start, output.lastIndexOf("Traceback (most recent call")));
  const [, error, message = ""] = /^(?:[\w<>]+\.)*(\w+)(?:: (.*))?\r?$/m.exec(last) ?? [];
  if (!error) return undefined;
  const frames = framesIn(last, /^ {2}File "(.+)", line (\d+)/gm).reverse();
  const literal = /^\[(?:Errno|WinError) \d+\] [^:]*: b?(['"])(.*?)\1(?: -> |$)/.exec(message)?.[2];
  return { start, error, message, frames, missing: literal && unescapePython(literal) };
}

function readCpp(output: string): Report | undefined {
  const match =
    /terminate called after throwing an instance of '(.+)'(?:\s+what\(\): +(.*))?/.exec(output) ??
    /libc\+\+abi\S* terminating (?:with|due to) uncaught exception of type (.+?)(?:: (.*))?$/m.exec(
      output,
    );
  if (!match) return undefined;
  const [, error = "", message = ""] = match;
  const missing = /No such file or directory \["?(.*?)"?\]/.exec(message)?.[1];
  return { start: match.index, error, message, frames: [], missing };
}

function framesIn(text: string, pattern: RegExp): Frame[] {
  return [...text.matchAll(pattern)].map(([, file = "", line]) => ({ file, line: Number(line) }));
}

/** A backslash in a Windows path is the usual reason for an escape in a file's name. */
function unescapePython(literal: string): string {
  const controls: Record<string, string> = { n: "\n", r: "\r", t: "\t" };
  return literal.replace(/\\(?:x([\da-f]{2})|(.))/g, (_, code?: string, letter: string = "") =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (controls[letter] ?? letter),
  );
}

/** Java names a file without its folders, and Python by its path from the program's folder. */
function placeOf({ file, line }: Frame, sources: readonly ProgramFile[]): Crash["place"] {
  const name = file.replaceAll("\\", "/").replace(/^\.\//, "");
  const own =
    sources.find(({ path }) => path === name) ??
    sources.find(({ path }) => path.endsWith(`/${name}`));
  if (!own) return undefined;
  return { file: own.path, line, source: lineOf(own, line).slice(0, 200) };
}
