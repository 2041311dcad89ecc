import { concatBytes, type Random } from "@pelman/core";

/** Large enough for quadratic work to show as a stall. */
export const MAX_INPUT_BYTES = 2 ** 19;

const TOKENS = [
  ...["\n", "\r", "\r\n", "\0", "\b", "\t", " ", "\u00a0", "\ufeff", "\x1b[2J", "\x1b[", "\\u0000"],
  ...[",", ";", ":", ".", '"', "'", "\\", "[", "]", "{", "}", "%", "=", "&", "猫", "🍇", "e\u0301"],
  ...["null", "true", "[]", "{}", '""', "__proto__", "constructor"],
].map((token) => Buffer.from(token));
const NUMBERS = ["0", "1", "2", "7", "-1", "1.5", "1000", "1000001", "1e999", "9007199254740993"];

/** An input with one small change, of a kind that is likely to upset a parser. */
export function mutate(input: Uint8Array, other: Uint8Array, random: Random): Uint8Array {
  const any = <T>(list: readonly T[]): T => list[random.below(list.length)] as T;
  const slice = (bytes: Uint8Array): Uint8Array => {
    const start = random.below(bytes.length + 1);
    return bytes.subarray(start, start + 1 + random.below(any([4, 40, 400])));
  };
  const at = random.below(input.length + 1);
  const splice = (removed: number, inserted: Uint8Array): Uint8Array =>
    concatBytes([input.subarray(0, at), inserted, input.subarray(at + removed)]);
  const inText = (change: (text: string) => string): Uint8Array =>
    Buffer.from(change(Buffer.from(input).toString("latin1")), "latin1");

  const changes: (() => Uint8Array)[] = [
    () => splice(1, Uint8Array.of(random.below(256))),
    () => splice(random.below(2), any(TOKENS)),
    () => splice(1 + random.below(any([4, 40, input.length + 1])), new Uint8Array()),
    () => splice(0, slice(other)),
    () => inText((text) => text.slice(0, at) + text.slice(at).replace(/\d+/, any(NUMBERS))),
    () =>
      inText((text) => {
        const lines = text.split("\n");
        lines.splice(random.below(lines.length), random.below(2), ...any([[], [any(lines)]]));
        return lines.join("\n");
      }),
    () => {
      const piece = any([slice(input), any(TOKENS)]);
      const length = random.below(40) === 0 ? MAX_INPUT_BYTES / 2 : random.below(200);
      return piece.length > 0 ? splice(0, Buffer.alloc(length, piece)) : input;
    },
  ];
  return any(changes)().subarray(0, MAX_INPUT_BYTES);
}
