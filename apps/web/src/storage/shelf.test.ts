import { bestsOf } from "@pelman/strategy";
import { describe, expect, test, vi } from "vitest";
import { groupsOf, SAMPLE, setupOf, tableAfter } from "../testing/games.ts";
import { fakeStorage } from "../testing/storage.ts";
import { Shelf } from "./shelf.ts";
import { Store } from "./store.ts";

const game = (...cells: number[]) => tableAfter(setupOf(SAMPLE), cells).transcript;
const shelfOn = (storage: Storage, onTrouble?: () => void) =>
  new Shelf(new Store(() => storage, onTrouble));
const picksOn = (shelf: Shelf) =>
  shelf
    .attempts()
    .reverse()
    .map(({ table }) => table.view.picks);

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

describe("a board that has been seen", () => {
  const setup = setupOf();
  const win = groupsOf(setup).flat();
  const after = (cells: number[], board = setup) => tableAfter(board, cells).transcript;
  const bests = (shelf: Shelf) => bestsOf(shelf.attempts()).size;

  test("stays seen when its game is deleted, and the game counts again if that is undone", () => {
    const shelf = shelfOn(fakeStorage());
    const first = shelf.save(after(win));
    shelf.remove(first);
    const again = shelf.save(after(win));
    expect([bests(shelf), shelf.isPractice(setup, again.id)]).toEqual([0, true]);
    shelf.remove(again);
    shelf.putBack(first);
    expect([bests(shelf), shelf.isPractice(setup, first.id)]).toEqual([1, false]);
  });

  test("in someone's game sets no best, even in a game that was begun before", () => {
    const shelf = shelfOn(fakeStorage());
    const slot = shelf.save(after(win.slice(0, 2)));
    shelf.witness(after(win.slice(2, 4)));
    shelf.save(after(win), slot);
    expect(bests(shelf)).toBe(0);
  });

  test("only in one's own game, or after winning on it, loses nothing", () => {
    const shelf = shelfOn(fakeStorage());
    shelf.witness(after([]));
    const slot = shelf.save(after(win.slice(0, 4)));
    shelf.witness(after(win.slice(0, 3)));
    shelf.save(after(win), slot);
    shelf.witness(after(win.toReversed()));
    expect(bests(shelf)).toBe(1);
  });

  test.each([true, false])("in a preview counts only with a preview (%s)", (preview) => {
    const shelf = shelfOn(fakeStorage());
    shelf.witnessPreview(setupOf({ preview: true }));
    shelf.save(after(win, setupOf({ preview })));
    expect(bests(shelf)).toBe(Number(preview));
  });
});

test("boards that were passed over do not fill the storage, nor push out one that was spoilt", () => {
  const storage = fakeStorage();
  const shelf = shelfOn(storage);
  const [spoilt, latest] = ["spoilt", "latest"].map((seed) => setupOf({ seed }));
  shelf.disqualify(spoilt);
  for (let old = 1; old < 1000; old++) storage.setItem(`pelman:v1:seen:${old}`, "preview");
  shelf.witnessPreview(setupOf({ seed: "the thousandth" }));
  expect(storage.length).toBe(1001);
  shelf.witnessPreview(latest);
  expect(storage.length).toBe(2);
  expect([spoilt, latest].map((setup) => shelf.isPractice(setup, "new"))).toEqual([true, true]);
});

test("games keep their order though the clock is put back", () => {
  const shelf = shelfOn(fakeStorage());
  shelf.save(game(1));
  const now = vi.spyOn(Date, "now").mockReturnValue(0);
  shelf.save(game(1, 2));
  shelf.save(game(1, 2, 3));
  now.mockRestore();
  expect(picksOn(shelf)).toEqual([3, 2, 1]);
});
