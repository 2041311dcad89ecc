import { expect, test, vi } from "vitest";
import { groupsOf, SAMPLE, setupOf, tableAfter } from "../testing/games.ts";
import { fakeStorage } from "../testing/storage.ts";
import { bestsOf, recordBroken } from "./bests.ts";
import { Shelf, tablesOf } from "./shelf.ts";
import { Store } from "./store.ts";

const game = (...cells: number[]) => tableAfter(setupOf(SAMPLE), cells).transcript;
const shelfOn = (storage: Storage, onTrouble?: () => void) =>
  new Shelf(new Store(() => storage, onTrouble));
const picksOn = (shelf: Shelf) => tablesOf(shelf.list()).map(({ view }) => view.picks);

test("two tabs that play on in one game each keep their own", () => {
  const storage = fakeStorage();
  const [first, second] = [shelfOn(storage), shelfOn(storage)];
  const slot = first.save(game(1));
  const opened = second.open(slot.id).slot;
  expect(first.save(game(1, 2), slot).id).toBe(slot.id);
  second.remove(opened);
  expect(second.save(game(1, 3, 4), opened).id).not.toBe(slot.id);
  expect(picksOn(shelfOn(storage)).sort()).toEqual([2, 3]);
});

test("in full storage a game lasts for the tab, and is saved once there is room", () => {
  const storage = fakeStorage();
  const onTrouble = vi.fn();
  const shelf = shelfOn(storage, onTrouble);
  const saved = shelf.save(game(1));
  storage.room = 0;
  const held = shelf.save(game(1, 2), saved);
  expect(onTrouble.mock.calls).toEqual([["full"]]);
  expect([picksOn(shelf), picksOn(shelfOn(storage))]).toEqual([[2], [1]]);
  storage.room = Infinity;
  shelf.save(game(1, 2, 3), held);
  expect(picksOn(shelfOn(storage))).toEqual([3]);
});

test("in blocked storage a game lasts for the tab", () => {
  const onTrouble = vi.fn();
  const blocked = () => {
    throw new DOMException("Denied", "SecurityError");
  };
  const shelf = new Shelf(new Store(blocked, onTrouble));
  shelf.save(game(1));
  expect([picksOn(shelf), onTrouble.mock.calls]).toEqual([[1], [["blocked"]]]);
});

test("a damaged game is listed as such, and others' keys are left alone", () => {
  const entries = { "pelman:v1:game:0": "{{", "pelman:v2:game:0": "later", theirs: "x" };
  const storage = fakeStorage(entries);
  const shelf = shelfOn(storage);
  shelf.save(game(1));
  shelf.save(game());
  expect(shelf.list().map(({ table }) => table.ok)).toEqual([true, false]);
  expect(Object.fromEntries(storage.items)).toMatchObject(entries);
});

test("bests are kept for each kind of board, from games won alone", () => {
  const small = setupOf({ rows: 2, cols: 2 });
  const [[a, b], [c, d]] = groupsOf(small);
  const slow = tableAfter(small, [a, b, c, d], 1000);
  const hasty = tableAfter(small, [a, c, a, b, c, d], 100);
  const bests = bestsOf([
    slow,
    hasty,
    tableAfter(small, [a, b]),
    tableAfter(setupOf({ ...small, preview: true }), [a, b, c, d], 50),
    tableAfter(setupOf({ ...small, players: [{ name: "A" }, { name: "B" }] }), [a, b, c, d], 1),
  ]);
  expect([...bests.values()].map(({ kind, rounds, ms }) => [kind, rounds, ms])).toEqual([
    ["2×2 pairs", 2, 500],
    ["2×2 pairs with preview", 2, 150],
  ]);
  expect(recordBroken(slow, bestsOf([hasty]).get("2×2 pairs"))).toBe("rounds");
  expect(recordBroken(hasty, bestsOf([slow]).get("2×2 pairs"))).toBe("time");
  expect(recordBroken(slow, bests.get("2×2 pairs"))).toBeUndefined();
});
