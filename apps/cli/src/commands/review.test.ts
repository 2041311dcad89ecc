import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixture, pelman, scratch } from "../testing/cli.ts";

/** A transcript of these picks on the course's sample board: D A A / A A A / A C B. */
function play(picks: string, cwd = scratch()) {
  const input = `3,3,1234\nabcd.sym\n${picks.replaceAll(", ", "\n")}\n`;
  pelman(["pymatch", "--record", "game.jsonl"], { input, cwd });
  return readFileSync(join(cwd, "game.jsonl"), "utf8");
}

const review = (input: string, ...flags: string[]) => pelman(["review", "-", ...flags], { input });
const ONE_SLIP = "1 2, 1 1, 1 3, 3 3";

test("with no file, reviews the last game, and says where each slip was", () => {
  const cwd = scratch();
  expect(pelman(["review"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("No game"),
  });
  play(ONE_SLIP, cwd);
  const { status, stdout } = pelman(["review"], { cwd });
  expect(status).toBe(0);
  expect(stdout.split("\n").slice(0, 3)).toEqual([
    "Pick 4  slip  Turned B at 3 3, a new card, and passed over A at 1 2, seen in round 1 (pick 1).",
    "",
    "Unfinished: 0 of 9 cards found in 2 rounds. Par is 5.7 (an estimate).",
  ]);
});

test("lists the first ten slips, and every pick with --all", () => {
  const transcript = play(new Array(13).fill("1 2, 1 1").join(", "));
  expect(review(transcript).stdout).toContain("…and 2 more slips; --all lists every pick.");
  expect(review(transcript, "--all").stdout.match(/^Pick /gm)).toHaveLength(26);
});

test("--json sums a file's games, and gives each one's own figures", () => {
  const transcript = play(ONE_SLIP);
  const figures = JSON.parse(review(transcript + transcript, "--json", "--all").stdout);
  expect(figures).toMatchObject({
    rounds: 4,
    picks: 8,
    slips: 2,
    parExact: false,
    suspicious: false,
  });
  expect(figures.par).toBe(2 * figures.games[0].par);
  expect(figures.games[1].forgotten).toEqual([{ row: 1, col: 2, symbol: "A", times: 1 }]);
  expect(figures.games[1].timeline[1]).toMatchObject({
    row: 1,
    col: 1,
    label: "explore",
    chance: 5 / 8,
  });
});

test("reviews the course's sample run from its log", () => {
  const { stdout } = pelman(["review", fixture("logs", "sample-run.txt"), "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ won: true, rounds: 6, picks: 21, slips: 1 });
});

test("a log without its symbol file needs it only if the game is unfinished", () => {
  const log = readFileSync(fixture("logs", "symbol-file-missing.txt"), "utf8");
  expect(JSON.parse(review(log, "--json").stdout)).toMatchObject({ won: true, picks: 20 });
  expect(review(log.split("\n").slice(0, 13).join("\n"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("give its symbol file with --symbols"),
  });
});

test("a log of a pairs game is told that it has no review, and not to find a symbol file", () => {
  const log = readFileSync(fixture("pairs-logs", "plain-grid.txt"), "utf8");
  expect(review(log, "--assignment", "pairs")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("but not reviewed"),
  });
});

test("an illegal game gets its first fault, and no review", () => {
  const { status, stdout, stderr } = review(play(ONE_SLIP).replace('"symbol":"B"', '"symbol":"C"'));
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^-:5: /);
});

test.each(["not-a-game.txt", "no-such-file.txt"])("%s is unreadable", (name) => {
  const { status, stderr } = pelman(["review", fixture("logs", name)]);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(name) });
});
