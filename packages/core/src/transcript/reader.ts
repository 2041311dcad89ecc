import { LIMITS } from "../limits.ts";
import { fail, ok, type Problem, type Result } from "../result.ts";
import { readLines, type Source } from "../text/lines.ts";
import { checkHeader, checkPick, claimsHeader, parsePlainPick } from "./line.ts";
import type { Header, RecordedPick, Transcript } from "./transcript.ts";

/** One line of a transcript. A header after the first starts another game. */
export type Entry = { readonly line: number } & (
  | { readonly kind: "header"; readonly header: Header }
  | { readonly kind: "pick"; readonly pick: RecordedPick }
  /** The last line stops short, as after a crash. */
  | { readonly kind: "cut" }
  /** A line among the picks is not one. Reading goes on. */
  | { readonly kind: "malformed"; readonly problem: Problem }
  /** There is no usable header, or the file is past a limit. Reading ends. */
  | { readonly kind: "unreadable"; readonly problem: Problem }
);

const NOT_JSON: Problem = { code: "json", message: "This line is not valid JSON." };
const EMPTY: Problem = { code: "empty", message: "The file is empty." };

/** Reads a transcript a line at a time, in constant memory. It knows the format, and no rules. */
export function* readTranscript(source: Source, maxCards?: number): Generator<Entry> {
  let line = 0;
  let started = false;
  /** A line that stops short is a crash if it is the last, and damage if more follows. */
  let shortLine: number | undefined;

  for (const batch of readLines(source, LIMITS.transcriptBytes)) {
    if (!batch.ok) return yield { kind: "unreadable", line: line + 1, problem: batch.problem };
    for (const untrimmed of batch.value) {
      line++;
      const text = untrimmed.trim();
      if (text === "") continue;
      if (shortLine !== undefined) yield { kind: "malformed", line: shortLine, problem: NOT_JSON };
      shortLine = undefined;

      const plain = started && parsePlainPick(text);
      const entry: Entry = plain
        ? { kind: "pick", line, pick: plain }
        : readLine(text, line, started, maxCards);
      if (entry.kind === "cut") shortLine = line;
      else yield entry;
      if (entry.kind === "unreadable") return;
      started = true;
    }
  }
  if (!started) yield { kind: "unreadable", line: 1, problem: EMPTY };
  if (shortLine !== undefined) yield { kind: "cut", line: shortLine };
}

/** Reads one whole game, without a last line that was cut short. It does not judge the picks. */
export function parseTranscript(source: Source, maxCards?: number): Result<Transcript> {
  let header: Header | undefined;
  const picks: RecordedPick[] = [];
  for (const entry of readTranscript(source, maxCards)) {
    const { line } = entry;
    if ("problem" in entry) return { ok: false, problem: { ...entry.problem, line } };
    if (entry.kind === "pick") picks.push(entry.pick);
    if (entry.kind !== "header") continue;
    if (header) {
      const message = "A second game starts here; give each game its own file.";
      return { ok: false, problem: { code: "several-games", message, line } };
    }
    header = entry.header;
  }
  return ok({ ...(header as Header), picks });
}

function readLine(text: string, line: number, started: boolean, maxCards?: number): Entry {
  const json = parseJson(text);
  if (!started || claimsHeader(json)) {
    const damaged = json === undefined && /^\{\s*"format"\s*:\s*"pelman"/.test(text);
    const header = damaged
      ? fail("header", "The header is damaged: it is not valid JSON.")
      : checkHeader(json, maxCards);
    return header.ok
      ? { kind: "header", line, header: header.value }
      : { kind: "unreadable", line, problem: header.problem };
  }
  if (json === undefined) {
    // After a power cut, a file system may leave zeros where the last write should be.
    const short = (text.startsWith("{") || text.startsWith("\0")) && !text.endsWith("}");
    return short ? { kind: "cut", line } : { kind: "malformed", line, problem: NOT_JSON };
  }
  const pick = checkPick(json);
  return pick.ok
    ? { kind: "pick", line, pick: pick.value }
    : { kind: "malformed", line, problem: pick.problem };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
