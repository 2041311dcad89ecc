import {
  boardOf,
  cellAt,
  formatTranscript,
  Game,
  parseTranscript,
  startGame,
  Table,
  unwrap,
} from "@pelman/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Adapter } from "./adapter.ts";
import { cardsOf, games, setups, transcripts } from "./arbitraries.ts";
import { invariants } from "./invariants.ts";
import { coveredCopies, pickModel, startModel, visibleCards } from "./model.ts";

const adapter: Adapter<Game> = {
  start: (cards) => new Game(boardOf({ rows: cards.length, cols: cards[0].length }, cards.flat())),
  pick: (game, row, col) => game.pick(cellAt(game, { row: row + 1, col: col + 1 })),
  board: (game) => Array.from({ length: game.rows * game.cols }, (_, cell) => game.symbolAt(cell)),
  remaining: (game) => game.round?.remaining,
  won: (game) => game.won,
};

describe("Pelman's engine", () => {
  for (const { name, check } of invariants(adapter)) test(name, check);

  test("reports each outcome, score and turn as the model has it", () => {
    fc.assert(
      fc.property(games(), ({ setup, picks }) => {
        const game = startGame(setup);
        const scores = new Array(setup.players.length || 1).fill(0);
        let model = startModel(cardsOf(setup));
        let misses = 0;
        for (const cell of picks) {
          const { kind, model: next } = pickModel(model, cell);
          const round = [...model.open, cell];
          const card = { cell, symbol: model.cards[cell] };
          expect(game.pick(cell)).toEqual(
            {
              refused: { kind, reason: card.symbol ? "face-up" : "off-board" },
              open: { kind, ...card, remaining: coveredCopies(next).length },
              found: { kind, ...card, group: round },
              miss: { kind, ...card, sought: model.cards[round[0]], covered: round },
            }[kind],
          );
          if (kind === "found") scores[misses % scores.length]++;
          if (kind === "miss") misses++;
          model = next;
          expect([game.turn, game.scores]).toEqual([misses % scores.length, scores]);
          expect(game.foundCards).toBe(model.found.length);
        }
      }),
    );
  });

  test("keeps no covered symbol where a player could reach it", () => {
    fc.assert(
      fc.property(games({ deal: "pairs", preview: false }), ({ setup, picks }) => {
        const table = new Table({ setup });
        let model = startModel(cardsOf(setup));
        for (const cell of picks) {
          table.pick(cell);
          model = pickModel(model, cell).model;
        }
        table.skip();
        const visible = visibleCards(model);
        expect(visible.map((_, cell) => table.faceAt(cell).symbol)).toEqual(visible);
        expect({ ...table.view }).toEqual({ rows: setup.rows, cols: setup.cols });
      }),
    );
  });
});

test("a pairs deal has whole groups of its size, and nothing else", () => {
  fc.assert(
    fc.property(setups({ deal: "pairs" }), (setup) => {
      const cards = cardsOf(setup);
      for (const symbol of new Set(cards)) {
        expect(setup.symbols).toContain(symbol);
        expect(cards.filter((card) => card === symbol)).toHaveLength(setup.groupSize);
      }
    }),
  );
});

test("a transcript round-trips, and resumes where it stopped", () => {
  fc.assert(
    fc.property(transcripts(), (transcript) => {
      const parsed = unwrap(parseTranscript(formatTranscript(transcript)));
      expect(parsed).toEqual(transcript);
      expect(unwrap(Table.resume(parsed)).transcript).toEqual(transcript);
    }),
  );
});
