import { describe, expect, test } from "vitest";
import { invariants } from "./invariants.ts";

/** A small engine of the kind that someone else would write, with one fault switched on. */
function engine(fault?: string) {
  return {
    start: (cards) => ({ cards: cards.flat(), cols: cards[0].length, up: new Set(), round: [] }),
    pick(game, row, col) {
      if (fault !== "wraps" && (col < 0 || col >= game.cols)) throw new Error("off the board");
      const cell = row * game.cols + col;
      if (game.up.has(cell) && fault !== "repicks") return;
      if (fault === "throws" && game.round.length === 1) throw new Error("boom");
      game.up.add(cell);
      game.round.push(cell);
      if (game.cards[cell] !== game.cards[game.round[0]]) {
        if (fault === "covers all") game.up.clear();
        for (const other of game.round.slice(fault === "sticks" ? 1 : 0)) game.up.delete(other);
        game.round = [];
      } else if (this.left(game) === 0) game.round = [];
    },
    left: (game) =>
      game.cards.filter((card, cell) => card === game.cards[game.round[0]] && !game.up.has(cell))
        .length,
    board: (game) =>
      game.cards.map((card, cell) =>
        game.up.has(cell) || (fault === "peeks" && game.up.has(cell - 1)) ? card : null,
      ),
    remaining(game) {
      return this.left(game) + (fault === "miscounts" ? 1 : 0);
    },
    won: (game) => game.up.size >= game.cards.length - (fault === "wins early" ? 1 : 0),
  };
}

async function failures(adapter, options?) {
  const found: Record<string, string> = {};
  for (const { name, check } of invariants(adapter, options)) {
    await check().catch((error) => {
      found[name] = error.message;
    });
  }
  return found;
}

describe.each([undefined, 2])("with a group size of %s", (groupSize) => {
  test("a correct engine passes", async () => {
    expect(await failures({ ...engine(), groupSize })).toEqual({});
  });

  test.each([
    ["throws", "the engine agrees with the model on any picks"],
    ["covers all", "found cards never go back"],
    ["repicks", "a refused pick changes nothing"],
    ["wraps", "a refused pick changes nothing"],
    ["sticks", "a miss restores the board as at the round's start"],
    ["miscounts", "remaining is true"],
    ["wins early", "the game is won exactly when all cards are found"],
    ["peeks", "what a player can see never holds a covered symbol"],
  ])("an engine that %s fails: %s, in at most 4 picks", async (fault, name) => {
    const { check } = invariants({ ...engine(fault), groupSize }).find((one) => one.name === name);
    await expect(check()).rejects.toThrow(/Picks \([0-4]\)/);
  });
});

test("a failure shows the game, both boards and the seed", async () => {
  const found = await failures({ ...engine("sticks"), groupSize: 2 }, { seed: 7, runs: 50 });
  expect(found["a miss restores the board as at the round's start"]).toMatch(
    /^The miss left a different board\.\nCards:\n( {2}[A-Z ]+\n)+Picks \(2\).*\nExpected:\n( {2}[. ]+\n)+Shown:\n[\s\S]*[A-Z][\s\S]*\nSeed: 7\. .*\{ seed: 7, runs: 50 \}\)$/,
  );
});

test("an async engine that deals for itself is judged on its own cards", async () => {
  const own = (fault?: string) => ({
    ...engine(fault),
    start: async (cards) => engine().start(cards.map((row) => row.map((card) => `${card}!`))),
    cards: async (game) => game.cards,
  });
  expect(await failures(own(), { runs: 20 })).toEqual({});
  expect(Object.values(await failures(own("sticks"), { runs: 20 }))[0]).toContain("!");
});

test("picks off the board can be left out", async () => {
  expect(await failures({ ...engine("wraps"), offBoard: false }, { runs: 30 })).toEqual({});
});

test("an invariant that the adapter cannot answer is left out, not passed", () => {
  const { start, pick, board } = engine();
  expect(invariants(engine())).toHaveLength(7);
  expect(invariants({ start, pick, board })).toHaveLength(5);
  expect(() => invariants({ start, board })).toThrow("The adapter has no pick().");
});
