import { readdirSync } from "node:fs";
import { unwrap } from "@pelman/core";
import { PAIRS } from "@pelman/verifier";
import { expect, test } from "vitest";
import { Course, courseOf } from "../../testing/classes.ts";
import { bytesOf, fixture, opened } from "../../testing/uploads.ts";
import { removeBatch } from "../batch.ts";
import { CLASS_LIMITS } from "../limits.ts";
import { rowsOf } from "../rows.ts";
import { formatAddition, formatClass, parseClass } from "./class-file.ts";

const course = await courseOf({
  "zoë.py": "breaks deal # 字",
  "bo.txt": fixture("logs/saved-utf16.txt"),
  "cy.txt": fixture("logs/saved-crlf-bom.txt"),
});
course.say("zoë", "comment", "Très bien\n\u2028🙂");
const TEXT = formatAddition(course.changes, undefined);
const open = (text: string | Uint8Array) => unwrap(parseClass(bytesOf(text)));

test.each([
  ["as its changes came", TEXT],
  ["written whole", formatClass(course.kept)],
  ["with CRLF and a BOM", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`],
  ["as UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["without its last line end", TEXT.trimEnd()],
  [
    "with its heading's keys sorted",
    TEXT.replace(/.*/, '{"version": 1, "format": "pelman-class"}'),
  ],
  ["started by two runs at once", TEXT + TEXT],
])("a class opens whole %s", (_, text) => {
  expect(open(text)).toEqual({ kept: course.kept, cutShort: false });
});

test("every site's download and every kind of log is kept as it was read", async () => {
  const own = new Course();
  for (const site of ["canvas", "moodle", "blackboard"])
    own.give(opened(fixture(`downloads/${site}.zip`)));
  for (const folder of ["logs", "pairs-logs"]) {
    const names = readdirSync(new URL(`../../../../../fixtures/${folder}`, import.meta.url));
    if (folder === "pairs-logs") own.set({ assignment: PAIRS });
    own.add(Object.fromEntries(names.map((name) => [name, fixture(`${folder}/${name}`)])), folder);
    await own.grade();
  }
  expect(open(formatAddition(own.changes, undefined)).kept).toEqual(own.kept);
});

test("an assignment is kept as its own file has it", async () => {
  const own = await courseOf({});
  own.set({
    assignment: { ...PAIRS, sizes: [{ rows: 2, cols: 4 }], setup: ["{rows}", ""], base: 0 },
  });
  expect(open(formatClass(own.kept)).kept.settings).toEqual(own.kept.settings);
});

test("the files of a batch that was removed are not written again", async () => {
  const own = await courseOf({ "private.py": "a secret" });
  expect(formatClass(own.kept)).toContain("a secret");
  own.make(removeBatch(own.kept, [...own.kept.batches.keys()][0]));
  expect(formatClass(own.kept)).not.toContain("a secret");
});

test("saves that are cut short at any byte lose only themselves", () => {
  const word = (value: number) => [
    { kind: "word", student: "bo", on: "score", word: { value, saw: "é" } } as const,
  ];
  const added = (text: string, value: number, bytes?: number) =>
    text + formatAddition(word(value), text.charCodeAt(text.length - 1)).slice(0, bytes);
  const scoreIn = (text: string) => open(text).kept.words.get("bo")?.score?.value;
  const start = added(formatAddition([], undefined), 1);
  const whole = added(start, 2).length - start.length;
  for (let first = 0; first < whole - 1; first++) {
    const cut = added(start, 2, first);
    expect([scoreIn(cut), open(cut).cutShort]).toEqual([1, first > 0]);
    for (let second = 0; second < 5; second++) {
      expect(scoreIn(added(cut, 3, second))).toBe(1);
      expect(scoreIn(added(added(cut, 3, second), 4))).toBe(4);
    }
  }
});

test("a crash at a line that is no number leaves a class that opens, with the same mark", () => {
  const odd = structuredClone(course.changes);
  const { result } = odd.find(({ kind, student }) => kind === "result" && student === "zoë");
  result.judgement.findings[0].crashedAt = { file: "zoë.py", line: Number.NaN, source: "" };
  expect(rowsOf(open(formatAddition(odd, undefined)).kept)).toEqual(rowsOf(course.kept));
});

test("altered bytes do not pass for a student's", () => {
  const { kept } = open(TEXT.replace("breaks deal #", "is perfect #"));
  expect(
    kept.files.has(rowsOf(kept).find(({ id }) => id === "zoë").attempt.files[0].item.sha256),
  ).toBe(false);
});

const last = TEXT.trimEnd().split("\n").length;

test.each([
  ["a transcript", fixture("v1/transcripts/pymatch.jsonl"), "not-a-class", undefined],
  ["a later version", TEXT.replace('"version":1', '"version":2'), "class-version", undefined],
  ["a broken line", TEXT.replace('{"kind":"word"', '"kind":"word"'), "class-json", last],
  ["a kind that is not known", `${TEXT}{"kind":"bonus"}\n`, "class-form", last + 1],
  ["points as text", TEXT.replace('"deal":15', '"deal":"15"'), "class-form", 2],
  [
    "a rule with no status",
    TEXT.replace('"rules":{"shape":"passed",', '"rules":{'),
    "class-form",
    7,
  ],
  [
    "a board past the limit",
    `${TEXT}{"kind":"settings","settings":{"assignment":{"game":"pairs","sizes":["99x98"]}}}`,
    "class-form",
    last + 1,
  ],
  [
    "a path in an example",
    TEXT.replace(
      '"examples":[]',
      '"examples":[{"rule":"win","log":"","symbolFile":{"name":"../x","text":""}}]',
    ),
    "class-form",
    7,
  ],
  ["a file past the limit", new Uint8Array(CLASS_LIMITS.bytes + 1), "class-too-large", undefined],
])("%s is refused", (_, text, code, line) => {
  const { problem } = parseClass(bytesOf(text));
  expect([problem.code, problem.line]).toEqual([code, line]);
});
