import { unwrap } from "@pelman/core";
import { expect, test } from "vitest";
import { bytesOf } from "../testing/uploads.ts";
import {
  DEFAULT_RUBRIC,
  formatRubric,
  parseRubric,
  pointsIn,
  RUBRIC_BYTES,
  RULE_POINTS,
  rubricOf,
} from "./rubric.ts";

const parse = (content) => parseRubric(bytesOf(content));

test("the default gives 100 for the rules, and 100 for play", () => {
  for (const points of Object.values(RULE_POINTS)) {
    expect(Object.values(points).reduce((sum, worth) => sum + worth)).toBe(100);
  }
  expect(DEFAULT_RUBRIC).toMatchObject({ found: 70, par: 30 });
});

test.each([
  ["JSON", '{"deal": 2.5, "bad-input": 3}'],
  ["JSON from Notepad", '\ufeff{\r\n  "Deal": 2.5,\r\n  "bad-input": 3\r\n}\r\n'],
  ["JSON with numbers as text", '{"deal": "2.5", "bad-input": "3"}'],
  ["CSV with remarks", 'deal,"2,5",was 15\nbad-input,3.00E+00,new\n'],
  ["YAML", "---\n# Project 2\ndeal: 2.5 # was 15\n\nbad-input: 3\n"],
  ["lines with =", "deal = 2.5\rbad-input=3"],
  ["CSV", 'Rule,Points\r\ndeal,2.5\r\n,\r\n"bad-input","3"\r\n'],
  ["CSV with empty columns", "deal,2.5,,\nbad-input,3,,\n"],
  ["a European CSV", "sep=;\nrule;points\ndeal;2,5\nbad-input;3\n"],
  ["a CSV under a title", "Project 2,\n,\nrule,points\ndeal,2.5\nbad-input,3\n"],
  ["UTF-16 with tabs", Buffer.from("\ufeffdeal\t2.5\r\nbad-input\t3\r\n", "utf16le")],
])("reads %s", (_, content) => {
  expect(unwrap(parse(content))).toEqual({ ...DEFAULT_RUBRIC, deal: 2.5, "bad-input": 3 });
});

test.each([
  ['{"reveel": 5}', 'There is no rule "reveel". Did you mean "reveal"?'],
  ["dael: 5", 'Did you mean "deal"?'],
  ["bad_input: 5", 'Did you mean "bad-input"?'],
  ['{"colour": 5}', "The names are shape, deal,"],
  ['{"__proto__": 5}', "There is no rule"],
  ['{"deal": -1}', 'from 0 to 1000000, not "-1"'],
  ['{"deal": "five"}', 'not "five"'],
  ['{"deal": null}', 'not "null"'],
  ['{"deal": {"points": 5}}', "not a list or an object"],
  ['{"deal": 1e999}', 'not "Infinity"'],
  ["deal: 1,000", 'not "1,000"'],
  ["deal;1.000", 'not "1.000"'],
  ["deal,20,15", 'not "20,15"'],
  ["deal", 'not ""'],
  ["deal: 1\ndeal: 2", "twice"],
  ['{"deal": 5,}', "not valid JSON"],
  ["[5]", "is a list"],
  ["# nothing\n", "sets no points"],
  ["%PDF-1.7", "is a PDF"],
])("refuses %j", (content, message) => {
  expect(parse(content)).toMatchObject({ problem: { message: expect.stringContaining(message) } });
});

test("a mistake is given its line", () => {
  expect(parse("deal: 1\n\ncont: 2")).toMatchObject({ problem: { code: "rubric-rule", line: 3 } });
});

test("reads a rubric at the limit, and refuses one past it", () => {
  expect(unwrap(parse("deal: 1".padEnd(RUBRIC_BYTES))).deal).toBe(1);
  expect(parse("deal: 1".padEnd(RUBRIC_BYTES + 1))).toMatchObject({
    problem: { code: "rubric-too-large" },
  });
});

test("reads what it writes", () => {
  const rubric = { ...DEFAULT_RUBRIC, wording: 0.125, par: 0 };
  expect(unwrap(parse(formatRubric(rubric)))).toEqual(rubric);
});

test.each([
  ["", "rubric-empty"],
  ["%PDF-1.7", "rubric-binary"],
  [" \n[5]", "rubric-json"],
  ["{", "rubric-json"],
  ["deal: 1\ndeal: 1", "rubric-twice"],
  ["deal: 1000001", "rubric-points"],
  ["deal: 10 20", "rubric-points"],
  ["deal: 10 2x", "rubric-points"],
  ["rule: 5\ndeal: 1", "rubric-rule"],
  ["ruler,points\ndeal,1", "rubric-rule"],
  ["nickname,points\ndeal,1", "rubric-rule"],
  ["deal,1\nrule,points\nwin,1", "rubric-rule"],
])("%j is refused as %s", (content, code) => {
  expect(parse(content)).toMatchObject({ ok: false, problem: { code } });
});

test.each([
  [" {}", {}],
  ['{" deal ": 1000000}', { deal: 1_000_000 }],
  ["--- # points\nname;points\ndeal;1", { deal: 1 }],
])("%j sets %j", (content, points) => {
  expect(unwrap(parse(content))).toEqual({ ...DEFAULT_RUBRIC, ...points });
});

test.each([
  ["20", 20],
  ["+20", 20],
  ["-2", -2],
  [".25", 0.25],
  ["1e2", 100],
  ["0.125", 0.125],
  ["1234.567", 1234.567],
  ["1,0005", 1.0005],
  ["12,500", "12,500"],
  ["x5", "x5"],
  ["5x", "5x"],
])("%s points are %j", (text, points) => {
  expect(pointsIn(text)).toBe(points);
});

test("an assignment changes its own game's points", () => {
  const rubric = rubricOf({ game: "pairs", points: { deal: 1 } });
  expect(rubric).toEqual({ ...RULE_POINTS.pairs, deal: 1, found: 70, par: 30 });
});
