import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixture, pelman, scratch } from "../testing/cli.ts";

const SAMPLE = "deal --deal pymatch --rows 3 --cols 3 --seed 1234 --symbols".split(" ");

test.each([...readdirSync(fixture("symbols")).map((name) => fixture("symbols", name)), "abcd.sym"])(
  "deals the sample's board from %s",
  (symbols) => {
    expect(pelman([...SAMPLE, symbols])).toMatchObject({
      status: 0,
      stdout: "D A A\nA A A\nA C B\n",
    });
  },
);

test.each([
  [[], 7, 10],
  [["--symbols", "fruit"], 6, 6],
  [["--symbols", "abcd"], 2, 4],
  [["--group-size", "3"], 7, 9],
  [["--deal", "pymatch"], 3, 3],
])("%j deals a board that its symbols can fill, and tells the seed", (flags, rows, cols) => {
  const { stdout, stderr } = pelman(["deal", ...flags]);
  const board = stdout.trimEnd().split("\n");
  expect([board.length, board[0].split(" ").length]).toEqual([rows, cols]);
  expect(stderr).toMatch(/^Seed: \d+\n$/);
});

test.each([
  ["--rows 0", "whole number from 1 up"],
  ["--rows -2", "whole number from 1 up"],
  ["--cols 2.5", "whole number from 1 up"],
  ["--rows 99999 --cols 99999", "limit of 1,000,000 cards"],
  ["--rows 3 --cols 3", "does not divide into pairs; try 2×3 or 3×2"],
  ["--symbols nope.sym", 'no symbol file "nope.sym"'],
  ["--symbols empty.sym", "empty.sym: The symbol list is empty"],
  ["--symbols .", "Cannot read .: it is a folder"],
  ["--deal poker", "pymatch, pairs"],
  ["--row 2", "unknown option '--row' (Did you mean --rows?)"],
])("%s gets one line and status 2", (flags, message) => {
  const cwd = scratch();
  writeFileSync(join(cwd, "empty.sym"), "");
  const { status, stdout, stderr } = pelman(["deal", ...flags.split(" ")], { cwd });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^pelman: .*\n$/);
  expect(stderr).toContain(message);
});
