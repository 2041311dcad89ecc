import { checkSetup, deal, type SetupRequest, Table, unwrap } from "@pelman/core";
import { expect, test } from "vitest";
import { bestsOf, firstTries, recordBroken, resultOn } from "./bests.ts";
import { dailyBoard, dayOf } from "./daily.ts";
import { boardKeyOf, kindKeyOf } from "./keys.ts";

const setupOf = (request: Partial<SetupRequest> = {}) =>
  unwrap(checkSetup({ deal: "pairs", rows: 2, cols: 3, seed: "7", ...request }));

/** A game with so many misses and then none, its picks `ms` apart. */
function played(request: Partial<SetupRequest>, { misses = 0, ms = 100, picks = Infinity } = {}) {
  const table = new Table({ setup: setupOf(request) });
  const { cards } = deal(table.transcript.setup);
  const order = [...cards.keys()].sort((a, b) => cards[a] - cards[b]);
  const cells = [...Array(misses).fill([order[0], order[2]]).flat(), ...order].slice(0, picks);
  for (const [index, cell] of cells.entries()) table.pick(cell, ms ? index * ms : undefined);
  return { table };
}

const figures = (...attempts: Parameters<typeof bestsOf>[0]) =>
  [...bestsOf(attempts).values()].map(({ rounds, ms }) => [rounds, ms]);

test("bests are kept for each kind of board, and may come from different games", () => {
  const slow = played({ seed: "1" }, { ms: 1000 });
  const hasty = played({ seed: "2" }, { misses: 1 });
  const previewed = played({ seed: "3", preview: true }, { ms: 50 });
  const worded = played({ seed: "4", deck: { id: "abcdef012345", name: "Words" } }, { ms: 10 });
  expect(figures(slow, hasty, previewed, worded)).toEqual([
    [3, 700],
    [3, 250],
    [3, 50],
  ]);
  const best = (...attempts: (typeof slow)[]) => bestsOf(attempts).get(kindKeyOf(setupOf()));
  expect(recordBroken(slow.table, best(hasty))).toBe("rounds");
  expect(recordBroken(hasty.table, best(slow))).toBe("time");
  expect(recordBroken(slow.table, best(slow, hasty))).toBeUndefined();
});

test("only a timed win by one person on a new board is a best", () => {
  expect(figures(played({}, { picks: 5 }))).toEqual([]);
  expect(figures(played({}, { ms: 0 }))).toEqual([]);
  expect(figures(played({ players: [{ name: "A" }, { name: "B" }] }))).toEqual([]);
  expect(figures(played({ players: [{ name: "A", bot: "perfect" }] }))).toEqual([]);
  expect(figures({ ...played({}), seen: true })).toEqual([]);
  expect(figures(played({}, { picks: 1 }), played({}))).toEqual([]);
  expect(figures(played({}, { picks: 0 }), played({}))).toEqual([[3, 500]]);
});

test("a game that began untimed is no best, though its last picks have times", () => {
  const { table } = played({}, { ms: 0, picks: 4 });
  for (let cell = 0; cell < 6; cell++) table.pick(cell, 0);
  expect([table.view.won, figures({ table })]).toEqual([true, []]);
});

test.each<Partial<SetupRequest>>([
  { seed: "007" },
  { seed: "-7" },
  { rows: 3, cols: 2 },
  { preview: true },
  { players: [{ name: "Ada" }] },
  { symbols: Array.from({ length: 35 }, (_, index) => `s${index}`) },
])("a board is not made new by %j", (change) => {
  const [first, again] = [played({}), played(change)];
  expect(firstTries([first, again])).toEqual([first]);
});

test.each<Partial<SetupRequest>>([{ seed: "70" }, { cols: 4 }, { groupSize: 3 }])(
  "%j is another board",
  (change) => expect(boardKeyOf(setupOf(change))).not.toBe(boardKeyOf(setupOf())),
);

test("the day's result is the first try, however well a later one goes", () => {
  const daily = dailyBoard(new Date(2027, 0, 31), false);
  const [first, again] = [played(daily, { misses: 9 }), played(daily)];
  expect(resultOn(daily, [played({}), first, again])).toBe(first);
  expect(resultOn(daily, [{ ...first, seen: true }, again])).toBeUndefined();
});

test("a daily board knows its day, and no other board passes for it", () => {
  const daily = dailyBoard(new Date(2027, 1, 1, 23, 59), true);
  expect([daily.seed, dayOf(daily)]).toEqual(["daily-2027-02-01", "2027-02-01"]);
  const others = [{ rows: 4, cols: 9 }, { groupSize: 3 }, { symbols: daily.symbols.toReversed() }];
  for (const other of others) expect(dayOf(setupOf({ ...daily, ...other }))).toBeUndefined();
});
