import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS } from "../limits.ts";
import { unwrap } from "../result.ts";
import { FIXTURES, fixture } from "../testing/fixtures.ts";
import { pictureOf } from "./puzzle.ts";
import { checkSymbols, parseSymbols } from "./symbols.ts";

test.each(readdirSync(new URL("symbols", FIXTURES)))("%s means A B C D", (name) => {
  expect(unwrap(parseSymbols(fixture(`symbols/${name}`))).symbols).toEqual([..."ABCD"]);
});

test.each([
  ["! , ; ?", ["!", ",", ";", "?"]],
  ["! , ?", ["!", ",", "?"]],
  ["a A a", ["a", "A", "a"]],
  ["1,000 2,000", ["1,000", "2,000"]],
  [";)\n:)", [";)", ":)"]],
  [";) ;(", [";)", ";("]],
  [";a;b", [";a;b"]],
  ["a,b\nc\nd,e", ["a,b", "c", "d,e"]],
  ["a,", ["a,"]],
  ["e\u0301 A\u200b 👩‍🚀", ["é", "A", "👩‍🚀"]],
  ['"a" [b]', ['"a"', "[b]"]],
])("%j is symbols apart by white space", (text, symbols) => {
  expect(unwrap(parseSymbols(text))).toEqual({ symbols });
});

test.each([
  ["cat,dog", "comma"],
  ["cat, dog,\n", "comma"],
  ["cat , dog ,", "comma"],
  ["cat,\rdog", "comma"],
  ['"cat","dog"', "comma"],
  [" ['cat',\n 'dog']\n", "comma"],
  ["cat;dog;;\r\n;;;\r\n", "semicolon"],
])("%j is a %s list", (text, name) => {
  expect(unwrap(parseSymbols(text))).toEqual({
    symbols: ["cat", "dog"],
    note: `The symbols were read as a ${name}-separated list.`,
  });
});

test("a list loses only the quotes and brackets that wrap it", () => {
  expect(unwrap(parseSymbols(`[a],x'y',"b"c,"d'`)).symbols).toEqual(["[a]", "x'y'", '"b"c', `"d'`]);
  expect(unwrap(parseSymbols("[a,b]")).symbols).toEqual(["[a", "b]"]);
});

test.each([
  ["", "symbols-empty", /is empty/],
  [" \r\n", "symbols-empty", /is empty/],
  ["A . B", "symbol-cover", /"\." cannot be a symbol/],
  ["A \x1b[2J", "symbol-control", /"\\x1b\[2J" has a control character/],
  ["A\u202eB", "symbol-control", /"A\\u202eB"/],
  ["%PDF-1.7", "symbols-binary", /is a PDF; save it as plain text/],
  ["\0\0\0\0", "symbols-binary", /is a binary file/],
])("%j is refused as %s", (text, code, message) => {
  expect(parseSymbols(Buffer.from(text)).problem).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test.each(["", "a b", " a", "a "])("%j could not be read back from a board", (symbol) => {
  expect(checkSymbols([symbol]).problem).toMatchObject({
    code: "symbol-space",
    message: expect.stringContaining("white space"),
  });
});

test("the limit on a file's size holds to the byte", () => {
  expect(parseSymbols(Buffer.alloc(LIMITS.symbolFileBytes, "A")).ok).toBe(true);
  expect(parseSymbols(Buffer.alloc(LIMITS.symbolFileBytes + 1, "A")).problem).toMatchObject({
    code: "symbols-too-large",
    message: "The symbol file is larger than the limit of 1 MiB.",
  });
});

test("a puzzle symbol names a picture", () => {
  expect(pictureOf("cyan-oval")).toEqual({ colour: "cyan", shape: "oval" });
  expect(pictureOf("pink-oval")).toBeUndefined();
});
