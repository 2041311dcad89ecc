import { describe, expect, test } from "vitest";
import { finishedDeck } from "../finished.ts";
import {
  findWords,
  voiceOf,
  withColumn,
  withFace,
  withNewRow,
  withNewSide,
  withoutRow,
  withoutSide,
  withRowMoved,
  withRows,
  withTwins,
  withVoice,
} from "./rows.ts";
import { warningsOf } from "./warnings.ts";

const rowsOf = (list: string) =>
  list.split(" ").map((row) => row.split("=").map((text) => (text ? { text } : {})));
const listOf = (rows) => rows.map((row) => row.map(({ text = "" }) => text).join("=")).join(" ");
const PNG = { type: "image/png", bytes: Uint8Array.from(Buffer.from("\x89PNG\r\n", "latin1")) };

test.each([
  ["a=1 b=2 c=3", (rows) => withRowMoved(rows, 0, 2), "b=2 c=3 a=1"],
  ["a=1 b=2 c=3", (rows) => withRowMoved(rows, 2, 1), "a=1 c=3 b=2"],
  ["a=1=x", (rows) => withoutRow(rows, 0), "=="],
  ["a=1 b", withNewSide, "a=1= b"],
  ["a b", withNewSide, "a= b="],
  ["a=1=x b", (rows) => withoutSide(rows, 0), "1=x b"],
  ["a=1 =2", (rows) => withTwins(rows, 1, true), "a=1 2"],
  ["a=1=x b", (rows) => withTwins(rows, 1, false), "a=1=x b=="],
  ["a=1 b c=", (rows) => withColumn(rows, { row: 1, side: 1 }, ["2", "3", "4"]), "a=1 b=2 c=3 =4"],
  ["a=1 = b= = =", (rows) => withRows(rows, rowsOf("c=3 d")), "a=1 = b= c=3 d"],
  ["a=1", (rows) => withRows(rows, rowsOf("b=2=x")), "a=1= b=2=x"],
  ["= =", (rows) => withRows(rows, rowsOf("a b")), "a b"],
])("edit %#: %s", (before, edit, after) => {
  expect(listOf(edit(rowsOf(before)))).toBe(after);
});

test("a side's language reaches the rows that come later, however they come", () => {
  let rows = withVoice(rowsOf("cat=gato"), 1, "es");
  rows = withFace(withNewRow(rows, 0), { row: 0, side: 1 }, { text: "perro" });
  rows = withColumn(withRows(rows, rowsOf("cow=vaca")), { row: 3, side: 1 }, ["oso"]);
  expect(rows.map((row) => row.map(({ speak }) => speak))).toEqual(
    Array(4).fill([undefined, "es"]),
  );
  expect(voiceOf(withVoice(rows, 1, undefined), 1)).toBeUndefined();
});

test("twins do not bring another side's language to the first", () => {
  const rows = withVoice(withVoice(rowsOf("=gato dog=perro"), 1, "es"), 0, "en");
  const twinned = withTwins(rows, 0, true);
  expect(voiceOf(twinned, 0)).toBe("en");
  expect(
    withoutSide(twinned, 0)
      .flat()
      .map(({ speak }) => speak),
  ).toEqual(["es", "es"]);
});

test("words are found whatever their case and accents, going round to the top", () => {
  const rows = rowsOf("bird=Pájaro cat=gato");
  expect(findWords(rows, " paja", 1)).toEqual({ row: 0, side: 1 });
  expect(findWords(rows, "dog", 0)).toBeUndefined();
});

describe("warnings", () => {
  test("rows that share a card name each other, but a row may repeat its own", () => {
    expect(warningsOf(rowsOf("bank=banco no=no bench=Banco bank="))).toEqual([
      { kind: "clash", side: 1, other: 2 },
      undefined,
      { kind: "clash", side: 1, other: 0 },
      { kind: "unfinished", side: 1 },
    ]);
  });

  test("an empty row is no trouble, but a description that nothing shows is unfinished", () => {
    const rows = [[{}, { speak: "es" }], [{ description: "a cat" }, {}], [{ picture: PNG }]];
    expect(warningsOf(rows).map((warning) => warning?.kind)).toEqual([
      undefined,
      "unfinished",
      "undescribed",
    ]);
  });

  test("a deck leaves out unfinished rows, and its problem counts them all the same", () => {
    const playable = finishedDeck({ name: "", groups: rowsOf("a= b=2 = c=3") });
    expect(playable.ok && listOf(playable.value.groups)).toBe("b=2 c=3");
    const groups = rowsOf(`a= b=2 c=${"x".repeat(301)}`);
    expect(finishedDeck({ name: "", groups })).toMatchObject({
      problem: { code: "face-too-long", at: { group: 2, face: 1 } },
    });
    expect(warningsOf(groups)[2]).toMatchObject({ kind: "problem", side: 1 });
  });
});
