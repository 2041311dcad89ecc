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

describe("sizes", () => {
  const AGREES = "the engine agrees with the model on any picks";
  const check = (adapter, runs?) => invariants(adapter, { runs })[0].check();

  async function sizesDealt(adapter) {
    const dealt = new Set<string>();
    const start = (cards) => {
      dealt.add(`${cards.length}×${cards[0].length}`);
      return engine().start(cards);
    };
    await check({ ...engine(), ...adapter, start }, 200);
    return [...dealt].sort();
  }

  /** Three correct engines that know only 4×4. */
  const FOUR_BY_FOUR = {
    "deals for itself": {
      start: () => engine().start(["AABB", "CCDD", "EEFF", "GGHH"].map((row) => [...row])),
      cards: (game) => game.cards,
    },
    "refuses others": {
      start(cards) {
        if (cards.length !== 4 || cards[0].length !== 4) throw new Error("4×4 only");
        return engine().start(cards);
      },
    },
    "counts on four columns": { start: (cards) => ({ ...engine().start(cards), cols: 4 }) },
  };

  test.each(Object.entries(FOUR_BY_FOUR))("an engine that %s is told so", async (_, parts) => {
    const adapter = { ...engine(), groupSize: 2, ...parts };
    await expect(check(adapter)).rejects.toThrow(/The size is why: .* on .*×4\b.*`sizes`/);
    expect(await failures({ ...adapter, sizes: { rows: 4, cols: 4 } }, { runs: 20 })).toEqual({});
  });

  test("an engine with other cards than it was given gets no two equal boards", async () => {
    const adapter = { ...engine(), groupSize: 2, ...FOUR_BY_FOUR["deals for itself"] };
    expect((await failures(adapter))[AGREES]).toMatch(
      /^The engine has 16 cards, but was given 2\.\nGiven:\n[ A\n]+The size is why/,
    );
  });

  test("a fault that needs 37 cards is found where the sizes reach that far", async () => {
    const short = {
      ...engine(),
      groupSize: 2,
      board: (game) => engine().board(game).fill(null, 36),
    };
    await check(short);
    await expect(check({ ...short, sizes: { rows: [1, 20], cols: [1, 20] } })).rejects.toThrow(
      /Picks \([12]\)[\s\S]*The size is why/,
    );
  });

  test("a win is checked on hundreds of cards", async () => {
    const tired = { ...engine(), won: (game) => game.cards.length < 256 && engine().won(game) };
    const won = invariants({ ...tired, groupSize: 2, sizes: { rows: 16, cols: 16 } })[5];
    await expect(won.check()).rejects.toThrow("won is false; it should be true.");
  });

  test.each(["sticks", "covers all", "repicks", "wins early"])(
    "an engine that %s is not told that the size is why",
    async (fault) => {
      const found = Object.values(await failures({ ...engine(fault), groupSize: 2 }));
      expect(found.length).toBeGreaterThan(0);
      expect(found.join()).not.toContain("The size is why");
    },
  );

  test("just the sizes that are given, and hold whole groups, are dealt", async () => {
    const sizes = [
      { rows: 3, cols: [2, 5] },
      { rows: 6, cols: 6 },
    ];
    expect(await sizesDealt({ sizes, groupSize: 2 })).toEqual(["3×2", "3×4", "6×6"]);
  });

  test("with none given, a board has at most 5 rows and 24 cards", async () => {
    const dealt = (await sizesDealt({})).map((size) => size.split("×").map(Number));
    expect(dealt.filter(([rows, cols]) => rows > 5 || rows * cols > 24)).toEqual([]);
  });

  test.each([
    [{ rows: 3, cols: 3 }, "None of the adapter's sizes divides into groups of 2."],
    ["4x4", 'must be like { rows: 4, cols: 4 } or { rows: [2, 10], cols: [2, 10] }, not "4x4".'],
    [{ rows: [5, 2], cols: 2 }, "must be like"],
    [{ rows: [1, 1e9], cols: 2 }, "past the limit of 1,024 cards."],
  ])("%j is refused", (sizes, message) => {
    expect(() => invariants({ ...engine(), groupSize: 2, sizes })).toThrow(message);
  });
});
