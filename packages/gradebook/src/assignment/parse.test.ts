import { unwrap } from "@pelman/core";
import { PAIRS, PYMATCH } from "@pelman/verifier";
import { describe, expect, test } from "vitest";
import { bytesOf } from "../testing/uploads.ts";
import { ASSIGNMENT_BYTES, parseAssignment } from "./parse.ts";

const parse = (content: string | Uint8Array) => parseAssignment(bytesOf(content));
const read = (content: string | Uint8Array) => unwrap(parse(content));

const FULL = String.raw`game: pairs                 # or pymatch
setup: ["{rows} {cols}", "Ada"]   # typed before the first pick
args: ["{rows}"]
sizes: [2x4, 4x4]
pick: "{row}\n{col}"
turn: "1\n{first}\n{second}"
base: 0
build: javac Main.java
run: java Main
points: {repick: 20, deal: 0}
`;

const EVERY_KEY = {
  game: "pairs",
  setup: ["{rows} {cols}", "Ada"],
  args: ["{rows}"],
  sizes: [
    { rows: 2, cols: 4 },
    { rows: 4, cols: 4 },
  ],
  pick: ["{row}", "{col}"],
  turn: ["1", "{first}", "{second}"],
  base: 0,
  build: "javac Main.java",
  run: "java Main",
  points: { repick: 20, deal: 0 },
};

test("only the game is required", () => {
  expect(read("game: pairs")).toStrictEqual(PAIRS);
  expect(read("game: pymatch\nbase:\n")).toStrictEqual(PYMATCH);
  expect(read('{"game": "pairs", "run": null}')).toStrictEqual(PAIRS);
});

test.each([
  ["as it is", FULL],
  ["with a BOM and CRLF", `\ufeff${FULL.replaceAll("\n", "\r\n")}`],
  ["with CR", FULL.replaceAll("\n", "\r")],
  ["in UTF-16", Buffer.from(`\ufeff${FULL}`, "utf16le")],
  ["in single quotes", FULL.replaceAll('"', "'")],
  ["in curly quotes", FULL.replace(/"(.*?)"/g, "“$1”")],
  ["in curly single quotes", FULL.replace(/"(.*?)"/g, "‘$1’")],
  ["with tabs", FULL.replaceAll(": ", ":\t").replace(/\{repick.*/, "\n\trepick: 20\n\tdeal: 0")],
  ["with no-break spaces", FULL.replaceAll(": ", ":\u00a0")],
  ["with no space after a key", FULL.replace(/^(\w+): /gm, "$1:")],
  ["in a Markdown fence", `\`\`\`yaml\n${FULL}\`\`\`\n`],
  ["with capitals", FULL.replace(/^\w|pairs/gm, (word) => word.toUpperCase())],
  ["as JSON", JSON.stringify({ ...EVERY_KEY, sizes: ["2x4", "4x4"] }, undefined, "\t")],
  ["as JSON on one line", JSON.stringify({ ...EVERY_KEY, sizes: ["2x4", "4x4"] })],
])("every key is read %s", (_, content) => {
  expect(read(content)).toStrictEqual(EVERY_KEY);
});

test.each([
  [
    "setup: [4, 4, 007, 1.0, y, no, null, ~, true]",
    { setup: "4 4 007 1.0 y no null ~ true".split(" ") },
  ],
  ["setup:\n- Ada\n-\n- ''", { setup: ["Ada", "", ""] }],
  ["setup: [, 4, , y]", { setup: ["", "4", "", "y"] }],
  ["setup: []", { setup: [] }],
  ['setup: ""', { setup: [""] }],
  ["setup: 4", { setup: ["4"] }],
  ["setup: 4, 4", { setup: ["4, 4"] }],
  ["setup: |\n  {rows}\n\n  {cols}\n", { setup: ["{rows}", "", "{cols}"] }],
  ['setup: ["“Ada”, , x"]', { setup: ["“Ada”, , x"] }],
  ["args: --size {rows} 08", { args: ["--size", "{rows}", "08"] }],
  ["args: [Ada Lovelace, 4]", { args: ["Ada Lovelace", "4"] }],
  ["sizes: 4×4", { sizes: [{ rows: 4, cols: 4 }] }],
  [
    "sizes: 2 X 3, 1 by 8",
    {
      sizes: [
        { rows: 2, cols: 3 },
        { rows: 1, cols: 8 },
      ],
    },
  ],
  ['pick: ["{col}", "{row}"]', { pick: ["{col}", "{row}"] }],
  ['pick: "{LETTER}{row}\\n"', { pick: ["{LETTER}{row}"] }],
  ['pick: "{letter}"', { pick: ["{letter}"] }],
  ["run: printf 'a\\n' | ./{} $HOME", { run: "printf 'a\\n' | ./{} $HOME" }],
  ["points:\n  deal: 2,5", { points: { deal: 2.5 } }],
])("%j", (line, keys) => {
  expect(read(`game: pairs\n${line}`)).toStrictEqual({ game: "pairs", ...keys });
});

describe("is refused by line", () => {
  test.each([
    ["pik: x", 2, 'There is no key "pik". Did you mean "pick"?'],
    [
      "language: c",
      2,
      "The keys are game, setup, args, sizes, pick, turn, base, build, run, suspects, points.",
    ],
    ["__proto__: x", 2, "There is no key"],
    ["base: 0\nBase: 1", 3, "for the second time"],
    ["base: 2", 2, '0 or 1, not "2"'],
    ["run: [java, Main]", 2, "a shell command, not a list"],
    ['run: " "', 2, "The command is empty"],
    ["run: java Main {rows}", 2, "put it in args"],
    ["pick: {row} {col}", 2, "put the text in quotes"],
    ["pick: {row},{col}\nbase: 0", 2, "put the text in quotes"],
    ["pick: {card}", 2, "put the text in quotes"],
    ["setup: [{rows} {cols}]", 2, "put the text in quotes"],
    ["setup:\n  - Ada\n  - {rows}", 4, "put the text in quotes"],
    ["setup:\n  - Name: Ada", 3, "text with a colon in quotes"],
    ['setup:\n  - Ada\n  - "{row}"', 4, 'setup has no placeholder "{row}". Did you mean "{rows}"?'],
    ['setup: "{rows"', 2, "lacks a brace"],
    ['setup: "a\\0"', 2, "control character"],
    ['setup: ["Ada"\nbase: 0', 2, "is not YAML"],
    ['pick: "{row} {column}"', 2, 'Did you mean "{col}"?'],
    ['pick: "{row}"', 2, "must name one card"],
    ['pick: "{row} {row}"', 2, "must name one card"],
    ['pick: "{card} {row} {col}"', 2, "must name one card"],
    ["pick: []", 2, "must name one card"],
    ['turn: "{second} {first}"', 2, "{first} and then {second}"],
    ['turn: "{first}"', 2, "{first} and then {second}"],
    ["sizes:\n  - 4x4\n  - 3x3", 4, "3x3 has 9 cards; pairs need an even number."],
    ["sizes: [100x100]", 2, "from 4 to 400"],
    ["sizes: [0x4]", 2, "from 4 to 400"],
    ["sizes: [4]", 2, "a size such as 4x4"],
    ["sizes: []", 2, "is empty"],
    ['pick: "{letter}"\nsizes: 6x6', 3, "past z"],
    ["points:\n  deal: 1\n  count: 5", 4, 'The game pairs has no rule "count".'],
    ["points: {repik: 5}", 2, 'Did you mean "repick"?'],
    ["points: {deal: -1}", 2, "a plain number"],
    ["points: {deal: lots}", 2, "a plain number"],
    ["points: {deal:20}", 2, "a space after each colon"],
    ["points: 100", 2, "a mapping such as"],
    ["---\ngame: pairs", 2, "one assignment"],
    ["base: 0\nbuild: *.c", 3, "in quotes"],
  ])("%j", (lines, line, message) => {
    expect(parse(`game: pairs\n${lines}`)).toMatchObject({
      problem: { line, message: expect.stringContaining(message) },
    });
  });

  test.each([
    ["", 1, "names no game"],
    ["base: 0", 1, "names no game"],
    ["game = pairs", 1, "a key, a colon and a value"],
    ["- game: pairs", 1, "a key, a colon and a value"],
    ["# Ours\ngame: pair", 2, 'Did you mean "pairs"?'],
    ["# Ours\ngmae: pairs", 2, 'Did you mean "game"?'],
    ['game: pymatch\nturn: "{first} {second}"', 2, "turn is for pairs"],
    ["game: pymatch\nsizes: [4x4]", 2, "sizes is for pairs"],
    ['game: pymatch\nsetup: "{seed} {symbols}"', 2, "needs {rows} and {cols}"],
    ['game: pymatch\nsetup: ["{rows} {cols}", "{symbols}"]', 2, "without {seed}"],
  ])("%j", (text, line, message) => {
    expect(parse(text)).toMatchObject({
      problem: { line, message: expect.stringContaining(message) },
    });
  });
});

test.each([
  ["a long file", `game: pairs\n${"#".repeat(ASSIGNMENT_BYTES)}`, "assignment-too-large"],
  ["a Word file", "PK\x03\x04", "assignment-binary"],
  ["endless nesting", `setup: ${"[".repeat(16_000)}`, "assignment-syntax"],
  ["a list that holds itself", "game: pairs\nsetup: &a [*a]", "assignment-syntax"],
])("%s is refused", (_, text, code) => {
  expect(parse(text)).toMatchObject({ problem: { code } });
});
