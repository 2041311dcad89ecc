import { appendFileSync, cpSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixture, pelman, scratch } from "../testing/cli.ts";
import { typed, winningPicks } from "../testing/picks.ts";
import { onTerminal } from "../testing/pty.ts";

const board = (seed: string) => ["--rows", "2", "--cols", "2", "--seed", seed];
const winOf = (flags: string[]) => winningPicks(pelman(["deal", ...flags]).stdout);

function player(cwd = scratch()) {
  const run = (args: string[], picks = []) => pelman(args, { cwd, input: typed(picks) });
  const list = () => JSON.parse(run(["games", "--json"]).stdout);
  return { cwd, run, list, play: (flags, picks) => run(["play", ...flags], picks).stdout };
}

test("games are listed with their bests, and opened by number", () => {
  const { run, play, list } = player();
  expect(run(["games"]).stdout).toContain("No game has been played");
  const [a, A, b, B] = winOf(board("1"));
  expect(play(board("1"), [a, b, a, A, b, B])).toContain("Your first best for 2×2 pairs.");
  const [first, ...rest] = winOf(board("2"));
  play([...board("2"), "--record", "two.jsonl"], [first]);
  expect(run(["games"]).stdout).toMatch(
    /^1 .* 2×2 pairs +1 +3 rounds, \d+:\d\d, best\n2 .* Unfinished, 0\/4\n\nBests.*\n2×2 pairs +3 /m,
  );
  expect(play(["--resume", "2"], rest)).toContain("A new best for 2×2 pairs! It was 3 rounds.");
  expect(list().bests).toMatchObject([{ rows: 2, cols: 2, rounds: 2 }]);
  expect(run(["review", "1"]).stdout).toContain("Won in 3 rounds");
  expect(run(["replay", "3"]).stderr).toContain("There is no file or game 3");
});

test("a seed that was played before sets no best, though that game is deleted", () => {
  const { cwd, run, play, list } = player();
  const win = winOf(board("7"));
  play([...board("7"), "--record", "look.jsonl"], win.slice(0, 1));
  rmSync(join(cwd, "look.jsonl"));
  expect(play(board("007"), win)).toContain("This was practice");
  expect(list()).toMatchObject({ games: [{ number: 2, practice: true }], bests: [] });
  expect(run(["replay", "1"]).stderr).toContain("Game 1 is no longer in");
});

test("nor does a first try whose board was learnt in a second; but a later look takes no best away", () => {
  const { play, list } = player();
  const [seven, eight] = [winOf(board("7")), winOf(board("8"))];
  play(board("7"), seven.slice(0, 1));
  play(board("7"), seven);
  expect(play(["--resume", "1"], seven.slice(1))).toContain("This was practice");
  play(board("8"), eight);
  play(board("8"), eight);
  expect(list().games.map(({ best }) => best)).toEqual([false, false, true, false]);
});

test("nor does someone else's game", () => {
  const [friend, me] = [player(), player()];
  const win = winOf(board("7"));
  friend.play([...board("7"), "--record", "game.jsonl"], win.slice(0, 3));
  expect(me.play(["--resume", join(friend.cwd, "game.jsonl")], win.slice(3))).toContain("practice");
  expect(me.list().bests).toEqual([]);
});

test("nor a board that was previewed, or whose answer key was on the screen", async () => {
  const { cwd, play } = player();
  play([...board("7"), "--preview"], []);
  expect(play(board("7"), winOf(board("7")))).toContain("This was practice");
  await onTerminal(["deal", ...board("8")], { cwd }).exit;
  expect(play(board("8"), winOf(board("8")))).toContain("This was practice");
  expect(play([...board("9"), "--preview"], winOf(board("9")))).toContain("Your first best");
});

test("the daily board is carried on until it is won, and is then practice", () => {
  const { cwd, list } = player();
  const today = `const Real = Date; globalThis.Date = class extends Real {
    constructor(...given) { super(...(given.length ? given : [2027, 0, 31, 12])) } }`;
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(today)}` };
  const daily = (picks) => pelman(["play", "--daily"], { cwd, env, input: typed(picks) }).stdout;
  const win = winOf(["--rows", "6", "--cols", "6", "--seed", "daily-2027-01-31"]);
  daily(win.slice(0, 5));
  expect(daily(win.slice(5))).toContain("Your first best for 6×6 pairs.");
  expect(daily(win)).toContain("This was practice");
  expect(list().games.map(({ daily }) => daily)).toEqual(["2027-01-31", "2027-01-31"]);
});

test("games from before there was a history are listed, and a line cut short loses no other", () => {
  const { cwd, play, list } = player();
  mkdirSync(join(cwd, "games"));
  cpSync(fixture("v1/transcripts/pymatch.jsonl"), join(cwd, "games", "2026-01-01-120000.jsonl"));
  expect(list().games).toMatchObject([{ number: 1, won: true, best: true }]);
  play(board("1"), ["1 1"]);
  appendFileSync(join(cwd, "history.jsonl"), '\n{"version":1,"wh');
  play(board("2"), ["1 1"]);
  expect(list().games.map(({ seed }) => seed)).toEqual(["1234", "1", "2"]);
});

test("a history that cannot be read hides no win", () => {
  const { cwd, play } = player();
  mkdirSync(join(cwd, "history.jsonl"));
  expect(play(board("1"), winOf(board("1")))).toMatch(/bests are not known.*\nWon in 2 rounds/);
});

test("a data folder from version 1 opens whole, wherever it is moved to", () => {
  const { cwd, run, play, list } = player();
  cpSync(fixture("v1/terminal"), cwd, { recursive: true });
  expect(list().games).toMatchObject([
    { number: 1, seed: "1", best: true, practice: false },
    { number: 2, seed: "1", best: false, practice: true },
    { number: 3, deck: { name: "pets" }, won: false, practice: false },
  ]);
  expect(run(["replay", "3"]).stdout).toMatch(/dog|perro|cat|gato/);
  expect(play(board("5"), winOf(board("5")))).toContain("This was practice");
});
