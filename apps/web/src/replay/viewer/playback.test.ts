import { formatTranscript, Table, unwrap } from "@pelman/core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SAMPLE, setupOf } from "../../testing/games.ts";
import { openForPage } from "../intake/replays.ts";
import { Playback } from "./playback.ts";

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

/** A playback of picks made at these times, and the time at which it showed each frame. */
function watch(...times: number[]) {
  const table = new Table({ setup: setupOf(SAMPLE) });
  for (const [cell, t] of times.entries()) table.pick(cell, t);
  const { replays } = unwrap(openForPage(Buffer.from(formatTranscript(table.transcript)), 9));
  const shownAt: number[] = [];
  const playback = new Playback(replays[0], () => shownAt.splice(playback.index, 1, Date.now()));
  return { playback, shownAt };
}

test.each([
  [1, [0, 120, 820, 2820]],
  [4, [0, 30, 205, 705]],
])("at speed %i it keeps the recorded pace, within bounds, and stops", (speed, expected) => {
  const { playback, shownAt } = watch(0, 700, 90_000);
  playback.setSpeed(speed);
  playback.toggle();
  vi.runAllTimers();
  expect([shownAt, playback.playing]).toEqual([expected, false]);
});

test("seeking pauses and stays within the game, and playing from the end starts over", () => {
  const { playback } = watch(0, 700);
  playback.toggle();
  playback.seek(99);
  expect([playback.index, playback.playing, vi.getTimerCount()]).toEqual([2, false, 0]);
  playback.toggle();
  expect([playback.index, playback.playing]).toEqual([0, true]);
  playback.seek(-1);
  expect(playback.index).toBe(0);
});

test("a recording's board may have as many cards as the page lays out, and no more", () => {
  const open = (cols: number) => {
    const setup = setupOf({ ...SAMPLE, rows: 1, cols });
    return openForPage(Buffer.from(formatTranscript({ setup, picks: [] })), 2500);
  };
  expect(open(2500).ok).toBe(true);
  expect(open(2501)).toMatchObject({ problem: { code: "too-many-cards" } });
});
