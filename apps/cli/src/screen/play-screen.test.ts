import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pelman, scratch } from "../testing/cli.ts";
import { onTerminal } from "../testing/pty.ts";

/** `blue-diamond green-oval green-donut / green-oval blue-diamond green-donut` */
const SMALL = "play --rows 2 --cols 3 --seed 42 --no-preview --record game.jsonl".split(" ");
const [UP, DOWN, RIGHT, LEFT] = ["\x1b[A", "\x1b[B", "\x1b[C", "\x1bOD"];
const WIN = `\r${DOWN}${RIGHT} ${LEFT}\rkl\rl\r${UP}j `;

const verified = (cwd: string) =>
  JSON.parse(pelman(["verify", "--json", "game.jsonl"], { cwd }).stdout);

test("a game is won by keys, and the next one is saved apart", async () => {
  const game = onTerminal(SMALL);
  await game.shows("seed 42");
  game.type(WIN);
  await game.shows(/Won in 3 rounds[\s\S]*new game/);
  game.type("n");
  await game.shows("Round 0");
  game.type("q");

  expect(await game.exit).toBe(0);
  expect(game.text()).toMatch(/Won in 3 rounds[\s\S]* replay game\.jsonl/);
  expect(verified(game.cwd)).toMatchObject({ verdict: "valid", won: true, picks: 6 });
  expect(readdirSync(join(game.cwd, "games"))).toHaveLength(1);
});

test("keys that follow the winning pick leave the result in view", async () => {
  const game = onTerminal(SMALL);
  await game.shows("seed 42");
  game.type(`${WIN}\r nrd`);
  await game.shows(/Won in 3 rounds[\s\S]*n: new game/);
  game.type("\r ?");
  await game.shows("How to play");
  game.type("x");
  await game.shows(/first best for 2×3 pairs[\s\S]*Won in 3 rounds/);
});

test("a restart is asked for twice, deals the same board, and sets no best", async () => {
  const game = onTerminal(SMALL);
  await game.shows("seed 42");
  game.type("\rr");
  await game.shows(/Round 1[\s\S]*Press r again: restart/);
  game.type("r");
  await game.shows(/seed 42.*Round 0/);
  game.type(WIN);
  await game.shows(/practice[\s\S]*Won in 3 rounds/);
  const { games, bests } = JSON.parse(pelman(["games", "--json"], { cwd: game.cwd }).stdout);
  expect([games.map(({ won }) => won), bests]).toEqual([[false, true], []]);
});

test("a pause hides the board and stops the clock, and Esc ends only the pause", async () => {
  // A clock that the test moves: an hour for each ! that has been typed.
  const clock = `let hours = 0n; process.hrtime.bigint = () => hours * 3600_000_000_000n;
    process.stdin.prependListener("data", (keys) => { if (keys.includes("!")) hours++ })`;
  const node = ["--import", `data:text/javascript,${encodeURIComponent(clock)}`];
  const game = onTerminal(SMALL, { node });
  await game.shows("Pick a card");
  game.type("\r");
  await game.shows("Find blue diamond");
  game.type("!");
  await game.shows("1:00:00");
  game.type("p");
  await game.shows("Paused");
  expect(game.text()).not.toMatch(/[◆▄]|blue diamond/);
  game.type("!");
  await game.shows(/1:00:00[\s\S]*◆/);
  game.type("?");
  await game.shows("How to play");
  game.type("\x1b");
  await game.shows("Find blue diamond");
  game.type("!");
  await game.shows("2:00:00");
});

test("the help scrolls in a window that is too small for it", async () => {
  const game = onTerminal(SMALL, { cols: 40, rows: 10 });
  await game.shows("?: help");
  game.type("?");
  await game.shows(/How to play[\s\S]*↓ more/);
  game.type(DOWN.repeat(30));
  await game.shows(/saved[\s\S]*↑ more/);
});

test("d deals the daily board", async () => {
  const game = onTerminal(SMALL);
  await game.shows("seed 42");
  game.type("d");
  await game.shows(/Daily board · seed daily-\d{4}-\d\d-\d\d.*Found 0\/36/);
});

test("a game is won by mouse, and a click in a gap picks nothing", async () => {
  const game = onTerminal(SMALL, { env: { NO_COLOR: "1" } });
  await game.shows("q: quit");
  const corners = [...game.find("╔"), ...game.find("┌")];
  expect(corners).toHaveLength(6);
  game.click({ x: corners[1].x - 1, y: corners[1].y + 1 });
  for (const cell of [0, 4, 1, 3, 2, 5]) {
    game.click({ x: corners[cell].x + 2, y: corners[cell].y + 1 });
  }
  await game.shows("Won in 3 rounds");
  expect(verified(game.cwd)).toMatchObject({ verdict: "valid", won: true, picks: 6 });
});

test("pictures are coloured glyphs, and a miss is covered by itself or by the next pick", async () => {
  const game = onTerminal(SMALL);
  await game.shows("Pick a card");
  game.type("l\r");
  await game.shows("Find green oval: 1 copy remaining.");
  expect(game.find("●")).toMatchObject([{ ink: 0x00ff00 }]);
  game.type("l\r");
  await game.shows("Pick a card");
  expect(game.find("●")).toEqual([]);
  game.type("\rh\rh\r");
  await game.shows("Find blue diamond");
  expect([game.find("◆").length, game.find("●").length, game.find("◎").length]).toEqual([1, 0, 0]);
});

test("with no flags the puzzle starts at once, with its seed and its preview", async () => {
  const game = onTerminal([]);
  await game.shows(/seed \d{6}[\s\S]*[◎■◆≡●][\s\S]*Remember the cards/);
  game.type("\r");
  await game.shows(/Round 1 · Found 0\/70/);
});

test("a board larger than the window scrolls, and follows a resize", async () => {
  const game = onTerminal("play --deal pymatch --rows 60 --cols 40".split(" "));
  await game.shows("rows 1–21 of 60 · columns 1–20 of 40");
  game.type("\x1b[6~\x1b[6~\x1b[6~\x1b[F");
  await game.shows("rows 40–60 of 60 · columns 21–40 of 40");
  game.resize(60, 12);
  await game.shows("rows 52–60 of 60 · columns 26–40 of 40");
});

test("wide symbols keep their columns", async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "wide.sym"), "猫 A");
  const flags = "--deal pymatch --rows 3 --cols 4 --seed 1 --symbols wide.sym";
  const game = onTerminal(["play", ...flags.split(" ")], { cwd, env: { NO_COLOR: "1" } });
  await game.shows("Pick a card");
  game.type("\rl\r");
  await game.shows(/猫.*猫/);
  const edges = new Set([...game.find("│"), ...game.find("║")].map(({ x }) => x));
  expect(edges.size).toBe(8);
});

test.each([
  ["q", (game) => game.type("q"), 0],
  ["Esc", (game) => game.type("\x1b"), 0],
  ["Ctrl-C", (game) => game.type("\x03"), 130],
  ...(process.platform === "win32" ? [] : [["SIGTERM", (game) => game.kill("SIGTERM"), 143]]),
])("%s leaves the terminal as it was, and says how to carry on", async (_, end, status) => {
  const game = onTerminal(SMALL);
  await game.shows("Pick a card");
  expect(game.isRestored()).toBe(false);
  game.type("\r");
  await game.shows("Round 1");
  end(game);
  expect(await game.exit).toBe(status);
  expect(game.isRestored()).toBe(true);
  expect(game.text()).toContain("play --resume game.jsonl");
});

test("so does a crash, with one line and no stack", async () => {
  const crash = `process.stdin.prependListener("data", () => { throw new Error("boom") })`;
  const game = onTerminal(SMALL, { node: ["--import", `data:text/javascript,${crash}`] });
  await game.shows("Pick a card");
  game.type("x");
  expect(await game.exit).toBe(2);
  expect(game.isRestored()).toBe(true);
  expect(game.text().trim()).toBe("pelman: unexpected error: boom");
});

test.skipIf(process.platform === "win32")(
  "kill -9 loses no pick, and --resume carries on",
  async () => {
    const first = onTerminal(SMALL);
    await first.shows("Pick a card");
    first.type("\rjl\rh\r");
    await first.shows("Find green oval");
    first.kill("SIGKILL");
    await first.exit;
    expect(readFileSync(join(first.cwd, "game.jsonl"), "utf8").split("\n")).toHaveLength(5);

    const second = onTerminal(["play", "--resume"], { cwd: first.cwd });
    await second.shows(/Round 2 · Found 2\/6[\s\S]*Find green oval/);
    second.type("l\rl\rj\r");
    await second.shows("Won in 3 rounds");
    expect(verified(first.cwd)).toMatchObject({ verdict: "valid", won: true, picks: 6 });
  },
);

test("the computer takes its turn after a miss", async () => {
  const game = onTerminal([...SMALL, "--vs", "perfect"]);
  await game.shows("You 0");
  game.type("\rl\r");
  await game.shows(/perfect [1-3]/);
  game.type("q");
  await game.exit;
  expect(verified(game.cwd).verdict).toBe("valid");
});
