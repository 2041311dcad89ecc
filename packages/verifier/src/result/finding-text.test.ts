import { expect, test } from "vitest";
import { formatFinding } from "./finding-text.ts";

const FINDING = { rule: "count", kind: "logic", message: "Wrong." };

test("a finding says where, as far as that is known", () => {
  expect(formatFinding(FINDING)).toBe("count: Wrong.");
  expect(formatFinding({ ...FINDING, line: 3 })).toBe("line 3: count: Wrong.");
  expect(formatFinding({ ...FINDING, kind: "advice" }, "a\x1b.txt")).toBe(
    "a\\x1b.txt: count (advice): Wrong.",
  );
});

test("boards line up beside each other, whatever their symbols and sizes", () => {
  const boards = { expected: [["🍎", "a", "猫", "."]], shown: [["\x07"], ["b"]] };
  const more = { line: 3, boards, cause: "haste.", symbols: ["A", "B"], inputs: ["1 1", ""] };
  expect(formatFinding({ ...FINDING, ...more }, "ada.txt")).toMatchInlineSnapshot(`
    "ada.txt:3: count: Wrong.
        expected               shown
        🍎   a    猫   .       \\x07
                               b
        Likely cause: haste.
        Symbol file: A B
        Typed: 1 1 ⏎ (Enter)"
  `);
});

test("a large board is cut down to the part that differs", () => {
  const grid = (rows, cols, row, col) =>
    Array.from({ length: rows }, (_, r) =>
      Array.from({ length: cols }, (_, c) => (r === row && c === col ? "X" : ".")),
    );
  const text = (rows, cols, row, col) =>
    formatFinding({
      ...FINDING,
      boards: { expected: grid(rows, cols), shown: grid(rows, cols, row, col) },
    }).split("\n");
  expect(text(12, 12, 11, 11)).toHaveLength(14);
  expect(text(13, 2, 11, 0).at(-1)).toBe("    (part of the board, from row 1, column 1)");
  expect(text(1, 13, 0, 12).at(-1)).toBe("    (part of the board, from row 1, column 7)");
  const far = text(40, 40, 12, 30);
  expect([far.length, far[8].trim(), far.at(-1)]).toEqual([
    15,
    ". . . . . . . . . . . .    . . . . . . X . . . . .",
    "    (part of the board, from row 7, column 25)",
  ]);
});

test("suspect lines are listed with their source, which stays text", () => {
  const suspects = [
    { file: "table.py", line: 12, source: "left -= 2  # \x1b[2J" },
    { file: "main.py", line: 7, source: "if left:" },
  ];
  expect(
    formatFinding({ ...FINDING, suspects })
      .split("\n")
      .slice(1),
  ).toEqual([
    "    Look at or near these lines, likeliest first:",
    "      table.py:12  left -= 2  # \\x1b[2J",
    "      main.py:7    if left:",
  ]);
});
