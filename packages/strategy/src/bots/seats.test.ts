import { Table, unwrap } from "@pelman/core";
import { expect, test } from "vitest";
import { setupOf } from "../testing/games.ts";
import { BOTS, findBot } from "./profiles.ts";
import { seatBots } from "./seats.ts";

const tableFor = (bots: (string | undefined)[], seed = "1") =>
  new Table({
    setup: setupOf({ rows: 4, cols: 4, seed, players: bots.map((bot) => ({ name: "P", bot })) }),
  });

function play(table: Table, most = 1000) {
  const next = unwrap(seatBots(table));
  for (let left = most; left > 0 && next() !== undefined; left--) table.pick(next());
  return table;
}

test("a bot picks on its own turn only", () => {
  const table = tableFor([undefined, "perfect"]);
  expect(play(table).view.picks).toBe(0);
  table.pick(0);
  table.pick(1);
  expect(table.view.turn).toBe(1);
  expect(play(table).transcript.picks.at(-1).outcome).toBe("miss");
  expect(table.view.picks).toBeGreaterThanOrEqual(4);
  expect(table.view.turn).toBe(0);
});

test.each([3, 10])("a game resumed after %i picks goes on as it would have", (picks) => {
  const bots = ["forgetful", "perfect"];
  const whole = play(tableFor(bots));
  const resumed = play(unwrap(Table.resume(play(tableFor(bots), picks).transcript)));
  expect(resumed.transcript).toEqual(whole.transcript);
  expect(whole.view.won).toBe(true);
  expect(unwrap(seatBots(whole))()).toBeUndefined();
});

test("the deal's seed has no say in a bot's first pick", () => {
  const firsts = ["1", "2", "kittens"].map((seed) =>
    unwrap(seatBots(tableFor(["perfect"], seed)))(),
  );
  expect(new Set(firsts).size).toBe(1);
});

test("an unknown bot is refused, with the names that there are", () => {
  const names = "random, forgetful-1, forgetful-2, forgetful-3, perfect";
  expect(seatBots(tableFor(["oracle"]))).toEqual({
    ok: false,
    problem: { code: "bot", message: `There is no bot "oracle"; choose from ${names}.` },
  });
});

test("a name is read as people type it", () => {
  expect(unwrap(findBot(" Forgetful ")).name).toBe("forgetful-2");
});

test("each bot has a level and a description of its own", () => {
  expect(BOTS.map(({ level }) => level)).toEqual([1, 2, 3, 4, 5]);
  expect(new Set(BOTS.map(({ description }) => description).filter(Boolean)).size).toBe(5);
});
