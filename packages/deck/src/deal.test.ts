import { checkSetup, dealRows, unwrap } from "@pelman/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { dealFaces, deckSetup, shapesOf, twinsOf } from "./index.ts";
import { deckOf, pairs } from "./testing/decks.ts";

const textsOf = (deck, game) =>
  unwrap(dealFaces(unwrap(deckSetup(deck, game)), deck))
    .map(({ face }) => face.text)
    .join(" ");

// Stored games and links show these faces. If this fails, mend the code and not the answers.
test("the faces that a seed deals are frozen", () => {
  const chain = deckOf(...[..."abcdefg"].map((letter, n) => [letter, "bcdefgh"[n]]));
  expect([
    textsOf(deckOf(...pairs(20)), { seed: "1234", rows: 2, cols: 4 }),
    textsOf(deckOf(...pairs(20)), { seed: "kittens", rows: 2, cols: 4 }),
    textsOf(deckOf([..."abc"], ["x"], [..."def"]), { seed: "7", rows: 3, cols: 3 }),
    ...["1", "2", "3"].map((seed) => textsOf(chain, { seed, rows: 2, cols: 4 })),
    textsOf(chain, { seed: "1", rows: 2, cols: 2 }),
  ]).toMatchInlineSnapshot(`
    [
      "a2 q2 a0 a18 q0 q18 a4 q4",
      "a17 a4 q2 a13 q17 a2 q4 q13",
      "f b a x e c d x x",
      "c f a d e b h g",
      "f d h c b g e a",
      "g d a h e f c b",
      "g e h d",
    ]
  `);
});

test("any board that is accepted deals whole groups on the seed's own cells, and no face twice", () => {
  const groups = fc.integer({ min: 2, max: 4 }).chain((size) => {
    const face = fc.constantFrom(..."abcdefghijklmnopABCD");
    const group = fc.oneof(fc.tuple(face), fc.array(face, { minLength: size, maxLength: size }));
    return fc.array(group, { minLength: 1, maxLength: 30 });
  });
  const seed = fc.oneof(fc.nat().map(String), fc.stringMatching(/^[a-z]{1,6}$/));
  fc.assert(
    fc.property(groups, seed, fc.integer({ min: 1, max: 20 }), (groups, seed, wanted) => {
      const deck = deckOf(...groups);
      const setup = unwrap(deckSetup(deck, { seed, groups: wanted }));
      const dealt = unwrap(dealFaces(setup, deck));
      const { rows, cols, groupSize } = setup;
      const symbols = dealRows(
        unwrap(checkSetup({ deal: "pairs", rows, cols, seed, groupSize })),
      ).flat();
      expect(dealt).toHaveLength(Math.min(wanted, deck.capacity) * groupSize);

      for (const [cell, { face, group }] of dealt.entries()) {
        const mates = dealt.filter((_, other) => symbols[other] === symbols[cell]);
        const faces = groups[group].length > 1 ? groups[group] : Array(groupSize).fill(face.text);
        expect(mates.map((mate) => mate.face.text).sort()).toEqual(faces.toSorted());
        const alike = dealt.filter(
          (other) => other.face.text.toLowerCase() === face.text.toLowerCase(),
        );
        expect(alike.every((other) => other.group === group)).toBe(true);
      }
    }),
  );
});

test("each of two groups that share a face is dealt by some seed", () => {
  const deck = deckOf(["3×4", "12"], ["2×6", "12"], ["2×2", "4"]);
  const boards = Array.from({ length: 20 }, (_, seed) => textsOf(deck, { seed: `${seed}` })).join(
    " ",
  );
  expect(new Set(boards.split(" "))).toEqual(new Set(["3×4", "2×6", "12", "2×2", "4"]));
});

test.each([
  [1, {}, "1×2"],
  [7, {}, "2×7"],
  [7, { narrow: true }, "7×2"],
  [11, {}, "4×5"],
  [11, { groups: Number.POSITIVE_INFINITY }, "2×11"],
  [100, {}, "4×6"],
  [100, { narrow: true }, "5×4"],
  [100, { maxCards: 16 }, "4×4"],
  [100, { rows: 3 }, "3×8"],
  [100, { cols: 5 }, "4×5"],
  [100, { rows: 30 }, "30×2"],
  [100, { groups: 50 }, "10×10"],
])("%i pairs with %j make a board of %s", (length, game, size) => {
  const deck = deckOf(...pairs(length));
  const setup = unwrap(deckSetup(deck, { seed: "1", ...game }));
  expect(`${setup.rows}×${setup.cols}`).toBe(size);
  expect(setup.deck).toStrictEqual({ id: deck.id, name: "Test" });
  expect(dealFaces(setup, deck).ok).toBe(true);
});

test("only a deck of twins takes another group size", () => {
  const game = { seed: "1", groupSize: 3 };
  expect(textsOf(unwrap(twinsOf(["ice cream"])), game)).toBe("ice cream ice cream ice cream");
  expect(unwrap(deckSetup(deckOf(...pairs(3)), game)).groupSize).toBe(2);
});

test("a board that the deck cannot fill is refused, with sizes that it can", () => {
  const deck = deckOf(...pairs(4), ["q0", "again"]);
  expect(deckSetup(deck, { seed: "1", rows: 2, cols: 5 }).problem).toMatchObject({
    code: "deck-too-small",
    facts: { needed: 5, available: 4 },
    message: "A 2×5 board needs 5 pairs, and the deck has 4 that share no face; try 2×4 or 1×4.",
  });
  expect(deckSetup(deck, { seed: "1", rows: 3, cols: 3 }).problem.code).toBe("indivisible");
  expect(deckSetup(deck, { seed: "1", rows: 0 }).problem.code).toBe("size");
});

test("a set-up that names another deck, or that was changed by hand, gets no faces", () => {
  const deck = deckOf(...pairs(3));
  const setup = unwrap(deckSetup(deck, { seed: "1" }));
  for (const changes of [
    { deck: undefined },
    { deck: deckOf(...pairs(4)) },
    { rows: 4 },
    { groupSize: 3 },
  ]) {
    expect(dealFaces(unwrap(checkSetup({ ...setup, ...changes })), deck).problem.code).toBe(
      "deck-mismatch",
    );
  }
});

test("the first shape is the squarest, and upright on a narrow screen", () => {
  expect([shapesOf(12, false)[0], shapesOf(14, true)[0]]).toEqual([
    { rows: 3, cols: 4 },
    { rows: 7, cols: 2 },
  ]);
});
