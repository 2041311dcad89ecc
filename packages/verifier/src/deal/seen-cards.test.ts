import { expect, test } from "vitest";
import { learnBoard, sightingsIn } from "./seen-cards.ts";

const SIZE = { rows: 1, cols: 4 };

/** Steps such as `2 .A.. ....`: the column picked, then each board. */
const stepsOf = (...steps) =>
  steps.map((step) => {
    const [col, ...boards] = step.split(" ");
    const position = col === "x" ? undefined : { row: 1, col: Number(col) };
    return { position, sure: "seen", boards: boards.map((cells) => ({ grid: [[...cells]] })) };
  });
const sighted = (...steps) =>
  Array.from(
    sightingsIn(SIZE, stepsOf(...steps)),
    ([cell, { symbol, frame }]) => `${cell}${symbol}${frame}`,
  ).join(" ");

test("a card is sighted when it is picked, or with the next pick", () => {
  expect(sighted("1 .... A...", "2 AB..", "1 C...")).toBe("0A1 1B2");
  expect(sighted("1 ....", "x", "9", "2 A...", "3 AB..")).toBe("0A4 1B5");
  expect(sighted("4 ....", "1 ....", "2 ....", "3 AB.D")).toBe("1B4");
});

test("a card that was up before it was picked is not sighted", () => {
  expect(sighted("1 AB..", "x", "2 AB..")).toBe("0A1");
  expect(sighted("1 AB.. .... ....", "2 .C..")).toBe("0A1 1C2");
  expect(sighted("1 .... .... AB..", "2 AB..")).toBe("0A1");
});

test("a step that may be misread says nothing of the deal", () => {
  const steps = stepsOf("1 A...").map((step) => ({ ...step, sure: "inferred" }));
  expect(sightingsIn(SIZE, steps).size).toBe(0);
});

function learnt(...texts) {
  const steps = stepsOf(...texts);
  const seen = new Map(
    Array.from(sightingsIn(SIZE, steps), ([cell, { symbol }]) => [cell, symbol]),
  );
  const { board, unseen } = learnBoard(SIZE, seen, steps);
  return `${Array.from(board.cards, (card) => board.symbols[card]).join(" ")} / ${[...unseen]}`;
}

test("a round that was missed with every known copy up had one more, on a card never picked", () => {
  expect(learnt("1 A...", "2 AB.. ....")).toBe("A B ?2 A / 2,3");
  expect(learnt("1 A...", "x", "4 ....", "3 ..B.")).toBe("A A B ?3 / 1,3");
  expect(learnt("2 .A..", "3 ....", "4 ....")).toBe("A A ?2 ?3 / 0,2,3");
});

test("cards that later stay up had no other copy, unless a board in doubt shows one", () => {
  const missed = ["1 A...", "2 AB.. ....", "1 A..."];
  expect(learnt(...missed, "2 AB..", "3 ABC.")).toBe("A B C ?3 / 3");
  const steps = stepsOf(...missed, "3 A.A.", "2 ABA.", "4 ABAC").map((step, index) =>
    index < missed.length ? step : { ...step, sure: "inferred" },
  );
  const { board } = learnBoard(SIZE, new Map(), steps);
  expect(board.cards.filter((card) => board.symbols[card] === "A")).toHaveLength(2);
});

test("each card that was never shown gets a symbol of its own", () => {
  expect(learnt("1 A...", "2 AB..")).toBe("A B ?2 ?3 / 2,3");
  expect(learnt("1 A...", "2 AB..", "3 ABC.", "4 ABCD")).toBe("A B C D / ");
});
