import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { edited, needs, SOLUTIONS, source } from "../testing/programs.ts";
import { charged, grade } from "../testing/verdicts.ts";

/** A program of one file from `fixtures/slips`, with one of its slips made. */
function slipped(program: string, name: string) {
  const read = (file: string) => readFileSync(join(SOLUTIONS, "../slips", program, file), "utf8");
  const { edits } = JSON.parse(read("slips.json")).slips.find((slip) => slip.name === name);
  return source(
    edits.reduce((text, { from, to }) => text.replace(from, () => to), read("main.py")),
  );
}

beforeEach((context) => needs(context, "Python"));

test.for([
  ["a card is refused, missed or not", "flags-counters", "or-refuses-row-and-column", ["reveal"]],
  ["a card turns up, missed or not", "flags-counters", "show-flag-set-once-a-row", ["reveal"]],
  ["a miss leaves its cards and its count", "flags-counters", "miss-does-not-end-turn", ["count"]],
  ["no round ends, and so no game", "recursive-turns", "true-not-returned", ["complete"]],
  ["no board follows a round", "comprehensions", "no-board-after-round", ["reveal", "redraw"]],
] as const)("covering and winning are not charged where %s", async ([, program, name, rules]) => {
  const result = await grade(slipped(`held-out/${program}`, name), { games: undefined });
  expect(charged(result)).toEqual(rules);
});

test("a program whose rows are one list has its rounds judged on a single row", async () => {
  const aliased = { "card if (row, col) in up": "card if any(c == col for _, c in up)" };
  const hasty = { ...aliased, "while len(turned) < copies": "while len(turned) < min(copies, 3)" };
  const [one, two] = await Promise.all(
    [aliased, hasty].map((edits) => grade(edited(edits), { games: undefined })),
  );
  expect(charged(one)).toEqual(["reveal"]);
  expect(one.rules).toMatchObject({ count: "passed", complete: "passed" });
  expect(charged(two)).toEqual(["reveal", "complete"]);
});
