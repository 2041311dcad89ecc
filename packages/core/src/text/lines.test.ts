import { expect, test } from "vitest";
import { LIMITS } from "../limits.ts";
import { unwrap } from "../result.ts";
import { readLines } from "./lines.ts";

const lines = (source, maxBytes = 2 ** 30) => [...readLines(source, maxBytes)].flatMap(unwrap);

test("any line end ends a line, wherever the pieces are cut", () => {
  const bytes = Buffer.from("\na\nb\r\n\r\né\rd\n\ne");
  for (let cut = 0; cut <= bytes.length; cut++) {
    const pieces = [bytes.subarray(0, cut), new Uint8Array(), bytes.subarray(cut)];
    expect(lines(pieces)).toEqual(["", "a", "b", "", "é", "d", "", "e"]);
  }
});

test("a file is refused just past its limit, without reading on", () => {
  const piece = Buffer.alloc(2 ** 19, "a\n");
  function* endless() {
    for (;;) yield piece;
  }
  const whole = Buffer.concat([piece, piece]);
  expect(lines(whole, 2 ** 20)).toHaveLength(2 ** 19 + 1);
  expect(() => lines(endless(), 2 ** 20)).toThrow("larger than the limit of 1 MiB");
  expect([...readLines(whole, 2 ** 20 - 1)]).toMatchObject([{ problem: { code: "too-large" } }]);
});

test("so is a line", () => {
  expect(lines("a".repeat(LIMITS.lineLength))).toHaveLength(1);
  expect([...readLines("a".repeat(LIMITS.lineLength + 1), 2 ** 30)].at(-1).problem).toEqual({
    code: "line-too-long",
    message: "This line is longer than the limit of 8 MiB.",
  });
});
