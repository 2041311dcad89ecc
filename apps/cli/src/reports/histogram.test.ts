import { expect, test } from "vitest";
import { formatHistogram } from "./histogram.ts";

test("a narrow spread gets a row for each value, the empty ones too", () => {
  expect(
    formatHistogram(
      ["Rounds", "Games"],
      [
        [9, 1],
        [11, 2000],
      ],
    ),
  ).toEqual([
    "Rounds  Games",
    "     9      1  █",
    "    10      0",
    `    11  2,000  ${"█".repeat(40)}`,
  ]);
});

test("a wide spread is gathered into round ranges", () => {
  const lines = formatHistogram(
    ["Rounds", "Games"],
    [
      [457, 1],
      [499, 1],
      [1234, 4],
    ],
  );
  expect(lines).toHaveLength(17);
  expect(lines[1]).toBe(`    450-499      2  ${"█".repeat(20)}`);
  expect(lines.at(-1)).toMatch(/^1,200-1,249 +4 /);
});
