import { previewOrder, type SetupRequest, Table } from "@pelman/core";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { scoreOf } from "../games/scores.ts";
import { groupsOf, SAMPLE, setupOf } from "../testing/games.ts";
import { narrate } from "./caption.ts";
import { PACE, Play } from "./play.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start(request: Partial<SetupRequest> = {}, holdsMiss = false, readingMs = 0) {
  const setup = setupOf(request);
  const play = new Play(new Table({ setup }), {
    holdsMiss: () => holdsMiss,
    readingTime: () => readingMs,
    onChange() {},
  });
  play.resume();
  const cells = Array.from({ length: setup.rows * setup.cols }, (_, cell) => cell);
  const inState = (state: string) => cells.filter((cell) => play.lookAt(cell).state === state);
  const pickAll = (picks: number[]) => picks.map((cell) => play.pick(cell));
  return { setup, play, inState, pickAll, groups: groupsOf(setup) };
}

const sorted = (cells: number[]) => cells.toSorted((a, b) => a - b);

describe("a miss", () => {
  test("stays for a second, and then its covers slide back", () => {
    const { inState, pickAll } = start(SAMPLE);
    pickAll([1, 8]);
    vi.advanceTimersByTime(999);
    expect(inState("missed")).toEqual([1, 8]);
    vi.advanceTimersByTime(1);
    expect(inState("closing")).toEqual([1, 8]);
    vi.advanceTimersByTime(PACE.slide);
    expect(inState("covered")).toHaveLength(9);
  });

  test.each([0, 1000 + PACE.slide / 2])("gives way to a pick after %i ms", (ms) => {
    const { inState, pickAll } = start(SAMPLE);
    pickAll([1, 8]);
    vi.advanceTimersByTime(ms);
    pickAll([2]);
    expect(inState("covered")).toHaveLength(8);
    vi.advanceTimersByTime(5000);
    expect(inState("open")).toEqual([2]);
  });

  test("stays longer by the time that each of its cards takes to read", () => {
    const { inState, pickAll } = start(SAMPLE, false, 700);
    pickAll([1, 8]);
    vi.advanceTimersByTime(2399);
    expect(inState("missed")).toEqual([1, 8]);
    vi.advanceTimersByTime(1);
    expect(inState("missed")).toEqual([]);
  });

  test("can be held until the next pick, which a click on a found card is not", () => {
    const { inState, pickAll } = start(SAMPLE, true);
    pickAll([0, 1, 8]);
    vi.advanceTimersByTime(60_000);
    pickAll([0]);
    expect(inState("missed")).toEqual([1, 8]);
    pickAll([2]);
    expect(inState("missed")).toEqual([]);
  });
});

describe("the preview", () => {
  test("shows every card, in eights, after a second's rest", () => {
    const { setup, play, inState } = start({ rows: 7, cols: 10, preview: true });
    vi.advanceTimersByTime(999);
    expect(inState("covered")).toHaveLength(70);
    const shown = [];
    while (play.phase === "preview") {
      vi.advanceTimersToNextTimer();
      if (inState("previewed").length > 0) shown.push(inState("previewed"));
    }
    const order = previewOrder(setup);
    const eights = Array.from({ length: 9 }, (_, n) => sorted(order.slice(n * 8, n * 8 + 8)));
    expect(shown).toEqual(eights);
    expect(play.elapsed).toBe(0);
  });

  test("is skipped by a pick, which counts, and by a click elsewhere, which does not", () => {
    const picked = start({ preview: true });
    const skipped = start({ preview: true });
    vi.advanceTimersByTime(1200);
    picked.play.pick(5);
    skipped.play.skip();
    vi.advanceTimersByTime(1200);
    expect([picked.inState("open"), picked.inState("covered").length]).toEqual([[5], 15]);
    expect(skipped.inState("covered")).toHaveLength(16);
  });
});

describe("a win", () => {
  test("changes the background 13 times, 300 ms apart, and then waits for good", () => {
    const { play, pickAll, groups } = start();
    pickAll(groups.flat());
    for (let change = 0; change < 13; change++) {
      expect(play.flashing).toBe(change % 2 === 0);
      vi.advanceTimersByTime(300);
    }
    expect([play.phase, play.flashing, vi.getTimerCount()]).toEqual(["won", false, 0]);
  });

  test("stops flashing at a click", () => {
    const { play, pickAll, groups } = start();
    pickAll([...groups.flat(), 0]);
    expect([play.phase, play.flashing]).toEqual(["won", false]);
  });
});

test("time runs from the first pick to the last, but not while paused", () => {
  const { play, pickAll, groups } = start({ rows: 2, cols: 2 });
  for (const step of [
    () => pickAll([groups[0][0]]),
    () => play.pause(),
    () => play.resume(),
    () => pickAll(groups.flat().slice(1)),
    () => {},
  ]) {
    vi.advanceTimersByTime(700);
    step();
  }
  expect(play.table.transcript.picks.map(({ t }) => t)).toEqual([0, 1400, 1400, 1400]);
  expect(play.elapsed).toBe(1400);
});

test("a game that began without a clock is given no time", () => {
  const setup = setupOf({ rows: 2, cols: 2 });
  const [first, ...rest] = groupsOf(setup).flat();
  const table = new Table({ setup });
  table.pick(first);
  const play = new Play(table, { holdsMiss: () => false, onChange() {} });
  for (const cell of rest) play.pick(cell);
  expect(table.transcript.picks.map(({ t }) => t)).toEqual(Array(4).fill(undefined));
  expect(scoreOf(table)).toBe("2 rounds");
});

test.each([false, true])("a bot waits out a miss, and no one picks for it (held: %s)", (held) => {
  const players = [{ name: "Ada" }, { name: "Computer", bot: "random" }];
  const { play, inState, pickAll } = start({ ...SAMPLE, players }, held);
  pickAll([1, 8, 3]);
  play.seatBots(() => 2);
  vi.advanceTimersByTime(999);
  expect(inState("missed")).toEqual([1, 8]);
  vi.advanceTimersByTime(1 + PACE.slide + PACE.bot);
  expect([inState("open"), play.table.view.picks]).toEqual([[2], 3]);
});

test("the narration gives each outcome, and no symbol once its card is covered", () => {
  const { play } = start(SAMPLE);
  const said = [0, 1, 1, 2, 8].map((cell) => {
    play.pick(cell);
    return narrate(play, (_, symbol) => symbol);
  });
  vi.runAllTimers();
  expect([...said, narrate(play, (_, symbol) => symbol)]).toEqual([
    "Found D.",
    "Turned A. 5 copies remain.",
    "Already up. Turned A. 5 copies remain.",
    "Turned A. 4 copies remain.",
    "No match: B.",
    "Covered again.",
  ]);
});
