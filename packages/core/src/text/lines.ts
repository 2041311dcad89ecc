import { LIMITS } from "../limits.ts";
import { fail, ok, type Result } from "../result.ts";
import { decodeChunks } from "./encoding.ts";
import { formatMiB } from "./wording.ts";

/** A file's text, its bytes, or its bytes as they arrive. */
export type Source = string | Uint8Array | Iterable<Uint8Array>;

const SLICE_BYTES = 2 ** 16;

/**
 * A source's lines, whatever its line ends, in batches as they arrive. The last is what follows
 * the final line end. Passing `maxBytes`, or the limit on a line, ends it with a problem.
 */
export function* readLines(source: Source, maxBytes: number): Generator<Result<string[]>> {
  const tooLarge = fail(
    "too-large",
    `The file is larger than the limit of ${formatMiB(maxBytes)}.`,
  );
  const whole = typeof source === "string" ? new TextEncoder().encode(source) : source;
  if (whole instanceof Uint8Array && whole.length > maxBytes) return yield tooLarge;

  let bytes = 0;
  function* chunks(): Generator<Uint8Array> {
    for (const chunk of whole instanceof Uint8Array ? [whole] : whole) {
      bytes += chunk.length;
      for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
        yield chunk.subarray(start, start + SLICE_BYTES);
      }
    }
  }

  let partial = "";
  let afterReturn = false;
  for (const piece of decodeChunks(chunks())) {
    if (bytes > maxBytes) return yield tooLarge;
    if (piece === "") continue;
    const text = afterReturn && piece.startsWith("\n") ? piece.slice(1) : piece;
    afterReturn = piece.endsWith("\r");
    const lines = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
    lines[0] = partial + lines[0];
    if (lines[0].length > LIMITS.lineLength) {
      const limit = formatMiB(LIMITS.lineLength);
      return yield fail("line-too-long", `This line is longer than the limit of ${limit}.`);
    }
    partial = lines.pop() as string;
    yield ok(lines);
  }
  yield ok([partial]);
}
