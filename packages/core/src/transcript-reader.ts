import { decodeChunks } from "./encoding.ts";
import { LIMITS } from "./limits.ts";
import { fail, ok, type Problem, type Result } from "./result.ts";
import type { Header, RecordedPick, Transcript } from "./transcript.ts";
import { checkHeader, checkPick, claimsHeader, parsePlainPick } from "./transcript-line.ts";
import { formatMiB } from "./wording.ts";

/** A file's text, its bytes, or its bytes as they arrive. */
export type Source = string | Uint8Array | Iterable<Uint8Array>;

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

  for (const batch of lineBatches(source)) {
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
    const short = (text.startsWith("{") || text.startsWith("\0")) && !text.endsWith('"}');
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

/** The lines of each piece of the source, whatever its line ends, until a limit is passed. */
function* lineBatches(source: Source): Generator<Result<string[]>> {
  let bytes = 0;
  function* counted(chunks: Iterable<Uint8Array>): Generator<Uint8Array> {
    for (const chunk of chunks) {
      bytes += chunk.length;
      yield chunk;
    }
  }
  const whole = typeof source === "string" ? new TextEncoder().encode(source) : source;
  if (whole instanceof Uint8Array && whole.length > LIMITS.transcriptBytes) return yield TOO_LARGE;

  let partial = "";
  let afterReturn = false;
  for (const piece of decodeChunks(counted(whole instanceof Uint8Array ? slices(whole) : whole))) {
    if (bytes > LIMITS.transcriptBytes) return yield TOO_LARGE;
    if (piece === "") continue;
    const text = afterReturn && piece.startsWith("\n") ? piece.slice(1) : piece;
    afterReturn = piece.endsWith("\r");
    const lines = text.includes("\r") ? text.split(/\r\n?|\n/) : text.split("\n");
    lines[0] = partial + lines[0];
    if (lines[0].length > LIMITS.transcriptLineLength) return yield LINE_TOO_LONG;
    partial = lines.pop() as string;
    yield ok(lines);
  }
  yield ok([partial]);
}

const TOO_LARGE = fail(
  "too-large",
  `The transcript is larger than the limit of ${formatMiB(LIMITS.transcriptBytes)}.`,
);
const LINE_TOO_LONG = fail(
  "line-too-long",
  `This line is longer than the limit of ${formatMiB(LIMITS.transcriptLineLength)}.`,
);

function* slices(bytes: Uint8Array): Generator<Uint8Array> {
  const size = 2 ** 16;
  for (let start = 0; start < bytes.length; start += size) {
    yield bytes.subarray(start, start + size);
  }
}
