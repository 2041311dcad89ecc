import { expect, test } from "vitest";
import { asciicastLines, isAsciicast } from "./asciicast.ts";
import { screenLines } from "./terminal.ts";

const shown = (text) => Array.from(screenLines(text), (line) => line.text).join("|");

test.each([
  ["a\r\nb\r\r\nc\rd\ve\u2028f", "a|b|c|d|e|f"],
  ["\x1b[1;31mA\x1b[0m \x1b]0;title\x07B\x1b]7;x\x1b\\\x1b(B\x1b=\x1b[?25l\x1b[2 q\x07", "A B"],
  ["1 9\b \b2", "1 2"],
  ["\b\bab\x7f\x7f\x7fc", "c"],
  ["abc\x1b[2DX", "aXc"],
  ["ab\x1b[5D\x1b[2@X\x1b[31;1m\x1b[m", "X ab"],
  ["ab\x1b[2K\x1b[Cc\x1b[1Gd", "d c"],
  ["ab\x1b[Ac\x1bMd\x1b", "abcd"],
  ["\x1b[Ha\x1b[H\x1b[Hb", "a|b"],
  ["ab\x1b[9G\x1b[2Dc", "cb"],
  ["abcd\x1b[3D\x1b[K", "a"],
  ["abc\x1b[2K\rd\n", "d"],
  ["abc\r\x1b[CX\x1b[9CY\n", "aXcY"],
  ["abcd\x1b[2G\x1b[2P", "ad"],
  ["ac\b\x1b[@b", "abc"],
  ["one\x1b[H\x1b[2Jtwo\x1bcthree\x1b[1;1ffour\x1b[A", "one|two|three|four"],
  ["\ufeffï»¿a\u200b\u00a0‘b’ … e\u0301", "a 'b' ... é"],
])("shows %j as a terminal would", (text, expected) => {
  expect(shown(text)).toBe(expected);
});

test("lines keep their place, their indent and whether a blank one came before", () => {
  expect([...screenLines("a\r \r  b \rc")]).toMatchObject([
    { text: "a", line: 1, indent: 0, afterBlank: false },
    { text: "b", line: 3, indent: 2, afterBlank: true },
    { text: "c", line: 4, indent: 0, afterBlank: false },
  ]);
});

test("a last line with no line end is marked", () => {
  const unended = (text) => Array.from(screenLines(text), (line) => Boolean(line.unended));
  expect(["a\nb", "a\nb\n"].map(unended)).toEqual([
    [false, true],
    [false, false],
  ]);
});

test("a carriage return before a line end, and a cleared screen, leave no blank line", () => {
  const all = [...screenLines("a\r\n\u00a0é\r\r\n\x1b[Hc\n\nd")];
  expect(all.map(({ text, indent, afterBlank }) => `${text} ${indent} ${afterBlank}`)).toEqual([
    "a 0 false",
    "é 1 false",
    "c 0 false",
    "d 0 true",
  ]);
});

test("an asciicast gives its output, with each line's event and time", () => {
  const events = [
    '[1, "o", "a"]',
    "# note",
    '[2, "i", "x\\n"]',
    '[2, "o", "b\\r\\nc"]',
    '[1, "o", "]',
    '["1", "o", "z"]',
    '[3, "x", "0"]',
    '[4, "o", "d"]',
  ];
  const read = (version) =>
    Array.from(
      asciicastLines([`{"version": ${version}}`, ...events].join("\n")),
      ({ text, line, t }) => `${line} ${t} ${text}`,
    );
  expect(read(2)).toEqual([
    "5 2000 ab",
    "8 3000 c",
    "8 3000 Process finished with exit code 0",
    "9 4000 d",
  ]);
  const texts = (cast) => Array.from(asciicastLines(cast), ({ text, t }) => `${text}${t}`);
  expect(texts('{"version" :  3}\n  [1, "o", "a\\n" ]  \n[1, "o", 5, ""]\n[1,"o","b"]')).toEqual([
    "a1000",
    "b2000",
  ]);
  expect(read(3).map((line) => line.split(" ")[1])).toEqual(["5000", "8000", "8000", "12000"]);
  expect(
    [' {"width":1,"version":2}', '{"version" : 3}', '{"version":21}', 'x{"version":2}'].map(
      isAsciicast,
    ),
  ).toEqual([true, true, false, false]);
});
