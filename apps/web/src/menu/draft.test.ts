import { readFileSync } from "node:fs";
import { unwrap } from "@pelman/core";
import { checkDeck, dealFaces } from "@pelman/deck";
import { expect, test } from "vitest";
import { SAMPLE, setupOf } from "../testing/games.ts";
import { checkDraft, draftOf, type Edits, editsAfterStart, parseEdits } from "./draft.ts";
import { describeSetupProblem } from "./setup-problems.ts";

const PUZZLE = setupOf({ rows: 7, cols: 10 });
const BOT = { name: "", bot: "perfect" };
const WORDS = unwrap(
  checkDeck({
    name: "Words",
    groups: [..."abcdef"].map((text) => [{ text }, { text: `${text}!` }]),
  }),
);

const check = (edits: Edits, deck?) =>
  checkDraft(draftOf(PUZZLE, edits), { wantsPreview: true, deck });
const typed = (text: string): Edits => ({ set: "own", own: { text, spaced: false } });
const sized = (rows: string, cols: string): Edits => ({ size: { rows, cols } });

test("a form filled in like a game gives that game again", () => {
  const players = [{ name: "Computer", bot: "random" }, { name: "Ada" }];
  const setup = setupOf({ ...SAMPLE, symbols: ["ant,", "ant,", "🐝"], players });
  const order = checkDraft(draftOf(setup, { seed: " 1234 " }), { wantsPreview: true });
  expect(unwrap(order)).toEqual({ setup });
});

test("there is a preview only where a person plays the puzzle", () => {
  const changes: Edits[] = [
    {},
    { twoPlayers: true },
    { twoPlayers: true, seats: [BOT, BOT] },
    { game: "pymatch" },
  ];
  const previews = changes.map((change) => unwrap(check(change)).setup.preview);
  expect(previews).toEqual([true, true, false, false]);
});

test("a change of game moves only the fields that were not set", () => {
  expect(draftOf(PUZZLE, { game: "pymatch" })).toMatchObject({ ...sized("3", "3"), set: "abcd" });
  const edits = { ...sized("5", "8"), ...typed("a b"), seed: "x" };
  for (const game of ["pairs", "deck", "pymatch"] as const) {
    expect(draftOf(PUZZLE, { ...edits, game })).toMatchObject(edits);
  }
});

test("a size that nobody chose fits the typed symbols", () => {
  expect(unwrap(check(typed("🍎🍌🍇🍉"))).setup).toMatchObject({
    rows: 2,
    cols: 4,
    symbols: ["🍎", "🍌", "🍇", "🍉"],
  });
});

test("typed phrases are dealt whole, as a deck of twins", () => {
  const { setup, deck } = unwrap(check(typed("cat, dog, fox, ice cream, cat")));
  const texts = unwrap(dealFaces(setup, deck)).map(({ face }) => face.text);
  expect(texts.toSorted()).toEqual(["cat", "dog", "fox", "ice cream"].flatMap((one) => [one, one]));
});

test("a deck chooses whichever side is left empty", () => {
  const sizeOf = (edits: Edits) => unwrap(check({ game: "deck", ...edits }, WORDS)).setup;
  expect(sizeOf({})).toMatchObject({ rows: 3, cols: 4, deck: { name: "Words" } });
  expect(sizeOf(sized("2", ""))).toMatchObject({ rows: 2, cols: 6 });
});

test("starting a game spends its seed, and keeps the list that was typed", () => {
  expect(editsAfterStart({ ...typed("a b"), ...sized("2", "2"), seed: "7" })).toEqual(typed("a b"));
});

test.each([
  [sized("", "4"), "Give the rows as a whole number, from 1 up."],
  [sized("4", "2.5"), "Give the columns as a whole number, from 1 up."],
  [sized("3", "3"), "A 3×3 board does not divide into pairs; try 2×3 or 3×2."],
  [{ set: "abcd", ...sized("4", "4") }, "needs 8 different symbols and has 4; try 2×4 or 4×2."],
  [{ ...typed("a b, c d"), ...sized("2", "4") }, "needs 4 different symbols and has 2"],
  [typed(" "), "There are no symbols."],
  [typed("a . b"), "it marks a covered card"],
  [{ game: "pymatch", ...typed("cat, ice cream") }, '"ice cream" has a space in it'],
  [{ game: "pymatch", ...sized("41", "61") }, "past the limit of 2,500 cards."],
] as const)("%j is refused: %s", (edits, words) => {
  expect(describeSetupProblem(check(edits).problem)).toContain(words);
});

test("a list past the limit is refused unread", () => {
  expect(check(typed("a ".repeat(2 ** 19 + 1))).problem.code).toBe("symbols-too-large");
});

test("the form that version 1 stored opens whole", () => {
  const text = readFileSync(
    new URL("../../../../fixtures/v1/new-game.json", import.meta.url),
    "utf8",
  );
  expect(draftOf(PUZZLE, parseEdits(text))).toEqual(JSON.parse(text));
});

test("a damaged field of a stored form costs no other", () => {
  expect(parseEdits('{"seed":"7","size":4,"game":"chess"}')).toEqual({ seed: "7" });
  expect(["null", '{"seed'].map(parseEdits)).toEqual([{}, {}]);
});
