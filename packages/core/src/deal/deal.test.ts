import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { positionOf } from "../cell.ts";
import { builtInSymbols, SYMBOL_SETS } from "../symbols/sets.ts";
import { setupOf, vectors } from "../testing/fixtures.ts";
import { dealRows, previewOrder } from "./deal.ts";

const rowsOf = (setup) => dealRows(setup).map((row) => row.join(" "));
const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

test.each(vectors("pymatch-deals"))("pymatch $rows×$cols with seed $seed", (vector) => {
  const rows = rowsOf(setupOf(vector));
  if (vector.board) expect(rows).toEqual(vector.board);
  else expect(sha256(`${rows.join("\n")}\n`)).toBe(vector.boardSha256);
});

test.each(vectors("pairs-deals"))("pairs $rows×$cols with seed $seed", (vector) => {
  const setup = setupOf({ ...vector, deal: "pairs" });
  expect(rowsOf(setup)).toEqual(vector.board);
  const order = previewOrder(setup).map((cell) => Object.values(positionOf(setup, cell)).join());
  expect(order.join(" ")).toBe(vector.previewOrder);
});

test("triples are dealt as Python would deal them", () => {
  // seed(5); s = list("ABCD"); shuffle(s); d = s[:2] * 3; shuffle(d); then a column at a time.
  const setup = setupOf({ deal: "pairs", rows: 2, seed: "5", symbols: [..."ABCD"], groupSize: 3 });
  expect(rowsOf(setup)).toEqual(["A B A", "B A B"]);
});

test("a repeated symbol counts once in pairs", () => {
  const pairs = (symbols: string) =>
    rowsOf(setupOf({ deal: "pairs", rows: 2, symbols: [...symbols] }));
  expect(pairs("AABACB")).toEqual(pairs("ABC"));
});

test("the built-in sets never change, since seeds deal from them", () => {
  expect(sha256(JSON.stringify(SYMBOL_SETS))).toBe(
    "7a49d445bc9ad9f3ef86dc5dba65be14dec0515e035d0f874a72d481c18eda3f",
  );
  for (const set of Object.values(SYMBOL_SETS)) expect(new Set(set).size).toBe(set.length);
});

test("only the course's files are built in under a file name", () => {
  expect(builtInSymbols("abcd.sym")).toEqual(["A", "B", "C", "D"]);
  expect(builtInSymbols("alphabet.sym")).toHaveLength(26);
  expect(builtInSymbols("animals")).toContain("🐙");
  expect(builtInSymbols("animals.sym")).toBeUndefined();
  expect(builtInSymbols("constructor")).toBeUndefined();
});
