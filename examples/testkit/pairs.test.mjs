import { test } from "node:test";
import { invariants } from "pelman/testkit";
import { Pairs } from "./pairs.mjs";

const adapter = {
  groupSize: 2,
  start: (cards) => new Pairs(cards),
  pick: (game, row, col) => game.flip(row, col),
  board: (game) => game.grid.map((row) => row.map((card) => (card.up ? card.symbol : null))),
  won: (game) => game.over,
};

for (const { name, check } of invariants(adapter)) test(name, check);
