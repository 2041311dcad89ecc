import { expect, test } from "vitest";
import { Counts } from "./count.ts";

const step = (text, more = {}) => ({
  typed: "1 1",
  text: text
    .split("¦")
    .filter(Boolean)
    .map((text) => ({ text })),
  ...more,
});
const round = (remaining) => ({ symbol: "A", remaining });

/** Counts that have seen `idle` between rounds, and each text with its true count. */
function having(told, idle = "") {
  const counts = new Counts(["A"]);
  counts.between(step(idle));
  for (const [text, remaining] of told) counts.check(step(text), round(remaining), 1);
  return counts;
}
const said = (fault) => fault && (/says (\S+)/.exec(fault.message)?.[1] ?? "nothing");

test.each([
  [[], "zero left", 2, "0"],
  [[], "10 / 12", 2, undefined],
  [[], "10/12", 2, undefined],
  [[], "1 out of 3", 2, undefined],
  [[], "1 di un 3", 2, undefined],
  [[], "1 until 3", 2, "1"],
  [[], "9 and also 3", 4, "3"],
  [[], `2${" ".repeat(240)}x`, 2, "nothing"],
  [[["1 of 4", 3]], "2 von 9¦2 of 4", 2, undefined],
  [[["5 left", 4]], "3 left", 3, "5"],
  [[["5 left", 4]], "7 left", 3, "5"],

  [[["3 left", 3]], "Last¦2 left", 1, "2"],
  [[["3 left", 3]], "Last¦All done", 1, "nothing"],
  [
    [
      ["3 left", 3],
      ["Last", 1],
    ],
    "Last",
    1,
    undefined,
  ],
  [[["3 left¦Last", 3]], "Last", 1, "nothing"],
  [[], "Last", 1, "nothing"],
])("after %j, %j for %i is wrong by saying %s", (told, text, remaining, expected) => {
  expect(said(having(told).check(step(text), round(remaining), 2))).toBe(expected);
});

test("a number that is printed between rounds too is the count only if it has kept being right", () => {
  const after = (told) => said(having(told, "Turn 1").check(step("Turn 9"), round(2), 2));
  expect([
    after([["Turn 4", 4]]),
    after([
      ["Turn 4", 4],
      ["Turn 3", 3],
    ]),
  ]).toEqual(["nothing", "9"]);
  expect(
    [having([]), having([["Go", 2]]), having([["9 left", 2]])].map(({ spoke }) => spoke),
  ).toEqual([false, false, true]);
});

test("where a recording stops, only a plain count is judged", () => {
  const cut = (told, text) =>
    said(having(told).check(step(text, { ending: { kind: "cut" } }), round(2), 2));
  expect([
    cut([], "Turn 9"),
    cut([], "9 left"),
    cut([["Noch 3", 3]], "Noch 9"),
    cut([], ""),
  ]).toEqual([undefined, "9", "9", undefined]);
});

test("a refused pick changes the count only in a slot that has earned trust", () => {
  const changed = (told, text, remaining, idle?) =>
    having(told, idle).changed(step(text), remaining && round(remaining))?.value;
  const once = [["3 left", 3]];
  const twice = [["4 left", 4], ...once];
  expect([
    changed(once, "2 left", 3),
    changed(twice, "9 left", 3),
    changed(twice, "9 left"),
  ]).toEqual([2, 9, 9]);
  expect([changed([["3 of A", 3]], "0 of A"), changed([], "there are 2 remaining", 3)]).toEqual([
    0, 2,
  ]);
  const none = [
    changed(once, "9 left", 3),
    changed(once, "1 left", 2),
    changed(once, "0 left"),
    changed(twice, "2 left", 3, "0 left"),
    changed(twice, "9 left¦3 left", 3),
    changed([...twice, ["9 left", 2]], "1 left", 2),
    changed(
      [
        ["4", 4],
        ["3", 3],
      ],
      "2",
      3,
    ),
    changed(twice, "Error 2", 3),
  ];
  expect(none).toEqual(Array(8).fill(undefined));
});
