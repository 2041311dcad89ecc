import { boardOf, Game, recordPick, startGame, Table, unwrap } from "@pelman/core";
import { cardsOf, runs, setups } from "@pelman/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { factsOf } from "../facts.ts";
import { playDeck } from "../par.ts";
import { botGame, botOf, labelAll, playOut, setupOf, TWO } from "../testing/games.ts";
import { BOTS } from "./profiles.ts";

const names = () => fc.constantFrom(...BOTS.map((bot) => bot.name));

test("the perfect bot never slips", () => {
  fc.assert(
    fc.property(setups({ maxSide: 7 }), (setup) => {
      const picks = labelAll(factsOf(setup), botGame("perfect", setup));
      expect(picks.filter((pick) => pick.label === "slip")).toEqual([]);
    }),
  );
});

test("alone, the perfect bot needs at most 2n − 1 rounds for n pairs", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 35 }), fc.nat(), (pairs, seed) => {
      const outcomes = botGame("perfect", setupOf({ rows: 2, cols: pairs, seed: String(seed) }));
      expect(outcomes.length / 2).toBeLessThanOrEqual(2 * pairs - 1);
    }),
  );
});

test("every bot's game ends, and its transcript is legal", () => {
  fc.assert(
    fc.property(names(), setups({ maxSide: 4 }), (name, setup) => {
      const picks = botGame(name, setup).map((outcome) => recordPick(setup, outcome));
      expect(unwrap(Table.resume({ setup, picks })).view.won).toBe(true);
    }),
    { numRuns: runs(50) },
  );
});

test("two perfect bots never let a third round in a row show nothing", () => {
  fc.assert(
    fc.property(setups({ deal: "pairs", maxSide: 8, players: TWO }), (setup) => {
      const seen = new Set<number>();
      let stale = 0;
      for (const outcome of botGame("perfect", setup)) {
        if (outcome.kind === "open") continue;
        const before = seen.size;
        for (const cell of outcome.kind === "miss" ? outcome.covered : outcome.group)
          seen.add(cell);
        stale = seen.size > before ? 0 : stale + 1;
        if (outcome.kind === "miss") expect(stale).toBeLessThanOrEqual(2);
      }
    }),
  );
});

test("two boards that have shown the same cards get the same next pick", () => {
  fc.assert(
    fc.property(names(), setups({ maxSide: 4 }), fc.nat(20), (name, setup, most) => {
      const facts = factsOf(setup);
      const play = (game: Game) => {
        const bot = botOf(name, facts);
        const cells: number[] = [];
        while (!game.won && cells.length <= most) {
          cells.push(bot.pick());
          bot.see(game.pick(cells.at(-1)));
        }
        return cells;
      };
      const cells = play(startGame(setup));
      const shown = new Set(cells.slice(0, -1));
      const cards = cardsOf(setup);
      const hidden = cards.filter((_, cell) => !shown.has(cell));
      const twin = cards.map((card, cell) => (shown.has(cell) ? card : hidden.pop()));
      expect(play(new Game(boardOf(setup, twin), facts.seats)).slice(0, cells.length)).toEqual(
        cells,
      );
    }),
  );
});

test("par's short cut finds each group in the round that the perfect bot does", () => {
  fc.assert(
    fc.property(setups({ maxSide: 7, players: [] }), (setup) => {
      const cards = cardsOf(setup);
      const board = boardOf(setup, cards);
      const game = new Game(board);
      const outcomes = playOut(game, [botOf("perfect", factsOf(setup))]);
      const deck = Uint32Array.from(
        new Set(outcomes.map(({ cell }) => cell)),
        (cell) => board.cards[cell],
      );
      const sizes = board.symbols.map((symbol) => cards.filter((card) => card === symbol).length);
      const foundIn = new Float64Array(game.rounds + 1);
      expect(playDeck(deck, sizes, setup.deal === "pairs", foundIn)).toBe(game.rounds);

      // Once every card is seen, the groups that are left may go in any order.
      const ends = outcomes.filter(({ kind }) => kind !== "open");
      const found = [0, ...ends.map((end) => end.group?.length ?? 0)];
      const lastMiss = found.lastIndexOf(0);
      expect([...foundIn].slice(0, lastMiss + 1)).toEqual(found.slice(0, lastMiss + 1));
      expect([...foundIn].sort()).toEqual(found.sort());
    }),
  );
});
