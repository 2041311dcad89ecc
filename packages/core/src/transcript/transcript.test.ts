import { expect, test } from "vitest";
import { unwrap } from "../result.ts";
import { Table } from "../table.ts";
import { setupOf, utf16 } from "../testing/fixtures.ts";
import { parseTranscript, readTranscript } from "./reader.ts";
import { formatHeader, formatTranscript } from "./transcript.ts";

const HEADER =
  '{"format":"pelman","version":1,"deal":"pymatch","rows":3,"cols":3,"rng":"cpython","seed":"1234","symbols":["A","B","C","D"]}';
const PICKS = [
  '{"t":0,"row":1,"col":1,"symbol":"D","outcome":"found","remaining":0}',
  '{"t":912,"row":1,"col":2,"symbol":"A","outcome":"open","remaining":5}',
  '{"t":1730,"row":3,"col":2,"symbol":"C","outcome":"miss"}',
];
const TEXT = `${[HEADER, ...PICKS].join("\n")}\n`;
const GAME = { setup: setupOf(), picks: PICKS.map((line) => JSON.parse(line)) };

const edit = (line: string, changes: object) => JSON.stringify({ ...JSON.parse(line), ...changes });
const outline = (text: string) => [...readTranscript(text)].map((e) => `${e.line} ${e.kind}`);

test("a game is written as version 1 has it", () => {
  const table = new Table({ setup: setupOf() });
  table.pick(0, 0);
  table.pick(1, 912);
  table.pick(7, 1730);
  expect(formatTranscript(table.transcript)).toBe(TEXT);
});

test("a header carries whatever is not a default", () => {
  const extras = { groupSize: 3, preview: true, players: [{ name: "a" }, { name: "b", bot: "x" }] };
  const header = { setup: setupOf({ deal: "pairs", seed: "cats", ...extras }), startedAt: "now" };
  expect(JSON.parse(formatHeader(header))).toMatchObject({ ...extras, rng: "seedrandom" });
  expect(unwrap(parseTranscript(formatHeader(header)))).toEqual({ ...header, picks: [] });
});

test.each([
  ["as written", TEXT],
  ["with a BOM and CRLF", Buffer.from(`\ufeff${TEXT.replaceAll("\n", "\r\n")}`)],
  ["as UTF-16", utf16(`\ufeff${TEXT}`)],
  ["with no last line end", TEXT.trim()],
  ["indented, with blank lines", `\n${TEXT.replaceAll("\n", " \n\n  ")}`],
  ["as Python writes JSON", TEXT.replaceAll(",", ", ").replaceAll(":", ": ")],
  ["with unknown keys", TEXT.replaceAll("}", ',"new":{"a":1}}')],
  ["with a last line cut short", `${TEXT}{"t":2000,"ro`],
  ["with zeros for a last line", `${TEXT}\0\0\0\0`],
])("reads a transcript %s", (_, source) => {
  expect(unwrap(parseTranscript(source))).toEqual(GAME);
});

test("a short line is a crash only if it is the last", () => {
  expect(outline(`${HEADER}\n{"t":1\n\n`)).toEqual(["1 header", "2 cut"]);
  expect(outline(`${HEADER}\n{"t":1\n${PICKS[0]}\n${PICKS[1]}`)).toEqual([
    "1 header",
    "2 malformed",
    "3 pick",
    "4 pick",
  ]);
});

test("nothing is read after a header that cannot be used", () => {
  expect(outline(`${PICKS[0]}\n${TEXT}`)).toEqual(["1 unreadable"]);
  expect(outline("")).toEqual(["1 unreadable"]);
  expect(outline("x".repeat(2 ** 23 + 1))).toEqual(["1 unreadable"]);
});

test("reading goes on after a line that is no pick", () => {
  expect(outline(`${HEADER}\nhello\n7\n${PICKS[0]}`).join()).toBe(
    "1 header,2 malformed,3 malformed,4 pick",
  );
  expect([parseTranscript(`${TEXT}hello`).ok, parseTranscript(TEXT + TEXT).ok]).toEqual([
    false,
    false,
  ]);
});

test.each([
  ["", "empty", "The file is empty."],
  ["Dear TA,", "foreign", "not a Pelman transcript"],
  ["null", "foreign", "not a Pelman transcript"],
  ['{"version":2,"width":80}', "foreign", "not a Pelman transcript"],
  [HEADER.slice(0, 50), "header", "The header is damaged"],
  ['{ "format" : "pelman", ', "header", "The header is damaged"],
  [edit(HEADER, { version: 2 }), "version", "version 2, and this Pelman reads up to 1; upgrade"],
  [edit(HEADER, { version: "2" }), "header", `"version" is "2"; expected 1.`],
  [edit(HEADER, { seed: 1234 }), "header", `The header's "seed" is 1234; expected string.`],
  [edit(HEADER, { rows: 1.5 }), "header", `"rows" is 1.5; expected a whole number.`],
  [edit(HEADER, { rows: undefined }), "header", 'The header has no "rows".'],
  [edit(HEADER, { deal: `\x1b${"x".repeat(99)}` }), "header", `is "\\x1b${"x".repeat(38)};`],
  [edit(HEADER, { rng: "seedrandom" }), "rng", 'seedrandom, but the seed "1234" uses cpython.'],
  [edit(HEADER, { rows: 1e9 }), "too-many-cards", "past the limit"],
])("refuses the first line %j", (text, code, message) => {
  expect(parseTranscript(text).problem).toMatchObject({
    code,
    message: expect.stringContaining(message),
    line: 1,
  });
});

test.each([
  ["hello", "json", "not valid JSON"],
  ['{"row":1 "col":2}', "json", "not valid JSON"],
  ["7", "pick", "not a JSON object"],
  [edit(PICKS[0], { outcome: "won" }), "pick", `The pick's "outcome" is "won"`],
  [edit(PICKS[0], { t: -1 }), "pick", `"t" is -1; expected >=0`],
  [edit(PICKS[0], { col: undefined }), "pick", 'The pick has no "col".'],
  [`x${PICKS[0]}`, "json", "not valid JSON"],
  [`${PICKS[0]}}`, "json", "not valid JSON"],
  [HEADER, "several-games", "A second game starts here"],
])("refuses the pick %j", (text, code, message) => {
  expect(parseTranscript(`${TEXT}${text}\n`).problem).toEqual({
    code,
    message: expect.stringContaining(message),
    line: 5,
  });
});

test("a lower limit on cards is passed on, and a limit on a line names that line", () => {
  expect(parseTranscript(TEXT, 8).problem.code).toBe("too-many-cards");
  const long = parseTranscript(TEXT + "x".repeat(2 ** 23 + 1));
  expect(long.problem).toMatchObject({ code: "line-too-long", line: 5 });
});

test("a header names its deck, and a `deck` that another program wrote is ignored", () => {
  const deck = { id: "0123456789abcdef", name: "Animales" };
  const setup = setupOf({ deal: "pairs", rows: 2, cols: 2, deck });
  const header = formatHeader({ setup });
  expect(unwrap(parseTranscript(header)).setup).toStrictEqual(setup);
  const others = [52, ["A", "B"], { id: "bicycle", name: "Bicycle" }, { ...deck, name: "\x1b[2J" }];
  for (const other of others) {
    expect(unwrap(parseTranscript(edit(header, { deck: other }))).setup).not.toHaveProperty("deck");
  }
  expect(unwrap(parseTranscript(edit(HEADER, { deck }))).setup).toStrictEqual(GAME.setup);
});
