import { deal, startGame, symbolOn, Table } from "@pelman/core";
import { setups } from "@pelman/testkit";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Look } from "../board/looks.ts";
import { Play } from "./play.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const actions = fc.array(
  fc.oneof(
    { weight: 8, arbitrary: fc.record({ click: fc.nat() }) },
    { weight: 4, arbitrary: fc.record({ tick: fc.integer({ min: 1, max: 1500 }) }) },
    fc.record({ call: fc.constantFrom("skip" as const, "pause" as const, "resume" as const) }),
  ),
  { maxLength: 80, size: "max" },
);

test("under any clicks and ticks, what is drawn agrees with the engine", () => {
  fc.assert(
    fc.property(setups(), actions, fc.boolean(), (setup, actions, holdsMiss) => {
      const engine = startGame(setup);
      const board = deal(setup);
      const cells = [...board.cards.keys()];
      const isBotsTurn = () => setup.players[engine.turn]?.bot !== undefined;
      // Like the page, this redraws only the cards that a change names.
      const drawn: Look[] = cells.map(() => ({ state: "covered" }));
      const play: Play = new Play(new Table({ setup }), {
        holdsMiss: () => holdsMiss,
        onChange: (change) => change.cells.map((cell) => drawn.splice(cell, 1, play.lookAt(cell))),
      });
      play.seatBots(() => {
        expect(isBotsTurn()).toBe(true);
        const cell = cells.findLast((cell) => engine.stateAt(cell) === "covered") as number;
        engine.pick(cell);
        return cell;
      });
      play.resume();

      const check = (settled: boolean) => {
        expect(play.table.view.picks).toBe(engine.picks);
        const passing = settled ? [] : ["missed", "previewed", "closing"];
        const stray = drawn.filter((look, cell) => {
          const state = passing.includes(look.state) ? "covered" : look.state;
          const symbol = "symbol" in look ? look.symbol : symbolOn(board, cell);
          return state !== engine.stateAt(cell) || symbol !== symbolOn(board, cell);
        });
        expect(stray).toEqual([]);
      };
      for (const action of actions) {
        if ("click" in action) {
          if (!isBotsTurn()) engine.pick(action.click % cells.length);
          play.pick(action.click % cells.length);
        }
        if ("tick" in action) vi.advanceTimersByTime(action.tick);
        if ("call" in action) play[action.call]();
        check(false);
        expect(vi.getTimerCount()).toBeLessThanOrEqual(1);
      }
      // Left alone, no card sticks; unless a miss is to be held, or two bots play on.
      play.resume();
      vi.advanceTimersByTime(60_000);
      check(!holdsMiss && !isBotsTurn());
      play.pause();
    }),
  );
});
