import {
  binaryKind,
  concatBytes,
  decodeText,
  fail,
  formatMiB,
  LIMITS,
  ok,
  type Result,
  type Source,
} from "@pelman/core";
import { withoutMarkup } from "./html.ts";

/** A transcript still to be streamed, or a log's whole text. */
export type Recording =
  | { readonly format: "transcript"; readonly source: Source }
  | { readonly format: "log"; readonly text: string };

const HEAD_BYTES = 4096;
// biome-ignore lint/suspicious/noControlCharactersInRegex: no terminal prints these
const NO_TEXT = /[\x01-\x06\x10-\x17]/;

const OLD_ASCIICAST =
  "This is an asciicast of version 1, which is not read; asciinema convert makes a newer one of it.";

/** Tells the kind of a file from its first bytes. */
export function openRecording(source: Source): Result<Recording> {
  const whole = typeof source === "string" ? new TextEncoder().encode(source) : source;
  const rest = (whole instanceof Uint8Array ? [whole] : whole)[Symbol.iterator]();
  const first = take(rest, [], HEAD_BYTES);
  const head = joined(first).subarray(0, HEAD_BYTES);

  const start = decodeText(head).replace(/^(ï»¿)?\s*/, "");
  if (isOldAsciicast(start)) {
    rest.return?.();
    return fail("asciicast-1", OLD_ASCIICAST);
  }
  if (isTranscript(start)) return ok({ format: "transcript", source: resume(first, rest) });
  // A terminal pads some sequences with NULs, which alone do not make a file binary.
  const zeros = start.split("\0").length - 1;
  const padded = zeros > 0 && (zeros + 1) * 20 < start.length && !NO_TEXT.test(start);
  const kind = binaryKind(padded ? head.filter((byte) => byte !== 0) : head);
  const chunks = kind ? [] : take(rest, first, LIMITS.logBytes);
  rest.return?.();
  if (kind) return fail("binary", `This is ${kind}; save the log as plain text.`);
  if (lengthOf(chunks) > LIMITS.logBytes) {
    return fail("too-large", `The log is larger than the limit of ${formatMiB(LIMITS.logBytes)}.`);
  }
  const text = withoutMarkup(decodeText(withoutHalfCharacter(joined(chunks))));
  if (!/\S/.test(text)) return fail("empty", "The file is empty.");
  const pasted = pastedTranscript(text);
  return ok(pasted ? { format: "transcript", source: pasted } : { format: "log", text });
}

/** A log that is cut inside a UTF-8 character is UTF-8 all the same. */
function withoutHalfCharacter(bytes: Uint8Array): Uint8Array {
  const lead = bytes.findLastIndex((byte) => byte < 0x80 || byte >= 0xc0);
  const length = Math.clz32(~((bytes[lead] ?? 0) << 24));
  const isUtf16 = bytes.subarray(0, HEAD_BYTES).includes(0);
  return !isUtf16 && lead + length > bytes.length ? bytes.subarray(0, lead) : bytes;
}

/** A transcript under a title or in a Markdown fence, with blank lines for the title. */
function pastedTranscript(text: string): string | undefined {
  const header = /^[ \t]*\{ ?"format": ?"pelman"/m.exec(text.slice(0, HEAD_BYTES));
  if (!header) return undefined;
  const title = text.slice(0, header.index).replace(/[^\r\n]/g, "");
  const fence = text.indexOf("```", header.index);
  return title + text.slice(header.index, fence < 0 ? undefined : fence);
}

function isOldAsciicast(start: string): boolean {
  return /^\{[^[]*"version"\s*:\s*1\b/.test(start) && /"(stdout|width)"\s*:/.test(start);
}

/** Any JSON object but an asciicast's header goes to the transcript's reader, which explains. */
function isTranscript(start: string): boolean {
  const [firstLine = ""] = start.split("\n", 1);
  return /^\{\s*"/.test(firstLine) && !/"(width|term)"\s*:/.test(firstLine);
}

/** Adds to `chunks` until they hold more than `bytes`. A source may reuse its buffer. */
function take(rest: Iterator<Uint8Array>, chunks: Uint8Array[], bytes: number): Uint8Array[] {
  for (let length = lengthOf(chunks); length <= bytes; ) {
    const last = chunks.pop();
    if (last) chunks.push(new Uint8Array(last));
    const { done, value } = rest.next();
    if (done) break;
    chunks.push(value);
    length += value.length;
  }
  return chunks;
}

function* resume(first: Uint8Array[], rest: Iterator<Uint8Array>): Generator<Uint8Array> {
  try {
    yield* first;
    for (let next = rest.next(); !next.done; next = rest.next()) yield next.value;
  } finally {
    rest.return?.();
  }
}

function lengthOf(chunks: readonly Uint8Array[]): number {
  return chunks.reduce((total, chunk) => total + chunk.length, 0);
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  return chunks.length === 1 ? (chunks[0] as Uint8Array) : concatBytes(chunks);
}
