import { ok } from "@pelman/core";
import { type Assignment, PAIRS, PYMATCH, rulesOf } from "@pelman/verifier";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bytesOf } from "../testing/uploads.ts";
import { entriesOf } from "./entries.ts";
import { formatAssignment } from "./format.ts";
import { parseAssignment } from "./parse.ts";

const AWKWARD = [..."\"'\\#:,[]*&!|>%@`-~ \t“”‘\u00a0\u2028\u202e\ufeffné🐟07", "\\n", "null"];
const word = fc.array(fc.constantFrom(...AWKWARD), { maxLength: 6 }).map((parts) => parts.join(""));
const around = (...templates: string[]) =>
  fc.tuple(word, fc.constantFrom(...templates), word).map((parts) => parts.join("").split("\n"));
const lines = fc.array(around("", "{rows}", "{cards} {seed}").map(String), { maxLength: 4 });
const command = word.map((text) => `gcc {} ${text}.`);
const side = fc.integer({ min: 2, max: 4 });

const keys = {
  args: lines,
  pick: around("{row} {col}", "{col}\n{row}\n", "{card}", "{LETTER}{row}"),
  base: fc.constantFrom(0, 1),
  build: command,
  run: command,
  suspects: fc.boolean(),
  points: fc.dictionary(
    fc.constantFrom(...rulesOf("pairs")),
    fc.nat(10_000).map((n) => n / 100),
    { noNullPrototype: true },
  ),
};
const pairsKeys = {
  ...keys,
  setup: lines,
  sizes: fc.array(fc.record({ rows: side, cols: side.map((n) => 2 * n - 2) }), { minLength: 1 }),
  turn: around("{first} {second}", "1\n{first}\n{second}\n"),
};
const assignments: fc.Arbitrary<Assignment> = fc.oneof(
  fc.record(pairsKeys, { requiredKeys: [] }).map((own) => ({ ...PAIRS, ...own })),
  fc.record(keys, { requiredKeys: [] }).map((own) => ({ ...PYMATCH, ...own })),
);

test.each([
  ["YAML", formatAssignment],
  ["JSON", (assignment: Assignment) => JSON.stringify(entriesOf(assignment))],
])("an assignment is read back from its %s", (_, format) => {
  fc.assert(
    fc.property(assignments, (assignment) => {
      expect(parseAssignment(bytesOf(format(assignment)))).toEqual(ok(assignment));
    }),
    { numRuns: 300 },
  );
});

test("the points that a file offers can be taken up", () => {
  const text = formatAssignment(PAIRS).replace("# points:", "points:");
  expect(parseAssignment(bytesOf(text))).toMatchObject({ value: { points: { repick: 15 } } });
});
