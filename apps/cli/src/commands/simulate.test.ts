import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pelman, scratch } from "../testing/cli.ts";

const simulate = (flags: string, cwd?: string) =>
  pelman(["simulate", ...flags.split(" ")], { cwd });
const json = ({ stdout }) => JSON.parse(stdout);

test("prints the mean with its error, par and a histogram", () => {
  const { status, stdout } = simulate("--rows 2 --cols 2 --games 300 --seed 1");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^perfect played 300 games of 2×2 pairs, from seed 1\.\n/);
  expect(stdout).toMatch(/^Mean rounds: 2\.\d{3} ± 0\.02\d \(standard error\)$/m);
  expect(stdout).toMatch(/^Par: 2\.667\n\nRounds {2}Games\n +2 +\d+ +█+\n +3 +\d+ +█{40}\n$/m);
});

test("a seed repeats a run, and the mean is par within its error", () => {
  const [first, again] = [1, 2].map(() => json(simulate("--games 500 --seed kittens --json")));
  expect(again).toEqual(first);
  expect(first).toMatchObject({ games: 500, meanPicks: expect.closeTo(2 * first.meanRounds) });
  expect(Math.abs(first.meanRounds - 55.967272482)).toBeLessThan(3 * first.standardError);
});

test.each([
  "--bot random --rows 7 --cols 10",
  "--bot forgetful --group-size 3 --rows 3 --cols 4",
  "--bot perfect --deal pymatch --rows 5 --cols 5",
])("the game recorded with %s verifies", (flags) => {
  const cwd = scratch();
  const { meanPicks } = json(
    simulate(`${flags} --seed 3 --games 1 --record bot.jsonl --json`, cwd),
  );
  const verification = json(pelman(["verify", "bot.jsonl", "--json"], { cwd }));
  expect(verification).toMatchObject({ verdict: "valid", won: true, picks: meanPicks });
});

test("a recording replaces no file unless it is forced to, and holds one game", () => {
  const cwd = scratch();
  const path = join(cwd, "bot.jsonl");
  writeFileSync(path, "precious");
  expect(simulate("--record bot.jsonl", cwd).status).toBe(2);
  expect(readFileSync(path, "utf8")).toBe("precious");
  simulate("--record bot.jsonl --force --rows 1 --cols 2 --games 3", cwd);
  expect(readFileSync(path, "utf8").trim().split("\n")).toHaveLength(3);
});

test("says when a bot was let off forgetting", () => {
  const { stderr } = simulate("--bot random --deal pymatch --rows 9 --cols 9 --games 1 --seed 1");
  expect(stderr).toContain("In 1 game the bot missed for so long");
});

test.each([
  ["--bot oracle", 'There is no bot "oracle"; choose from random,'],
  ["--games 0", "Give a whole number from 1 up."],
])("refuses %s", (flags, message) => {
  expect(simulate(flags)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
