import { expect, test } from "vitest";
import { charged, fixture, logOf } from "../testing/logs.ts";
import { verify } from "../verify.ts";
import { blame } from "./blame.ts";

const MISSES = "1 2, 1 3, 3 2, 1 1, 1 2, 1 3, 3 3, 1 2, 1 3, 2 1, 2 2, 2 3, 3 1, 3 2, 3 3";

const told = (rule, follows) => (follows ? `${rule} < ${follows}` : rule);
const blamed = (...faults) =>
  blame(faults.map((fault) => ({ rivals: [], ...fault }))).map(({ fault, follows }) =>
    told(fault.rule, follows),
  );

test("faults that nothing links are each charged", () => {
  expect(blamed({ rule: "win" }, { rule: "count" }, { rule: "count" })).toEqual(["count", "win"]);
});

test("a fault after an upset follows from it, unless its rule also broke alone", () => {
  const faults = [{ rule: "cover" }, { rule: "count", after: "cover" }];
  expect(blamed(...faults)).toEqual(["count < cover", "cover"]);
  expect(blamed({ rule: "count" }, ...faults)).toEqual(["count", "cover"]);
});

test("a rival explains a fault only if it is charged itself", () => {
  const win = { rule: "win", rivals: ["repick"] };
  expect(blamed(win)).toEqual(["win"]);
  expect(blamed(win, { rule: "repick" })).toEqual(["repick", "win < repick"]);
  expect(blamed(win, { rule: "win" }, { rule: "repick" })).toEqual(["repick", "win"]);
});

test("of two faults that explain each other, one is charged", () => {
  expect(
    blamed({ rule: "cover", rivals: ["redraw"] }, { rule: "redraw", rivals: ["cover"] }),
  ).toEqual(["cover", "redraw < cover"]);
});

test("a chain of faults leads to the one that is charged", () => {
  expect(
    blamed(
      { rule: "repick" },
      { rule: "cover", rivals: ["repick"] },
      { rule: "win", after: "cover" },
    ),
  ).toEqual(["cover < repick", "repick", "win < repick"]);
});

test("the fault that is shown leaves the fewest rules in doubt", () => {
  const faults = [["complete", "repick"], [], ["complete"]].map((rivals) => ({
    rule: "win",
    rivals,
  }));
  expect(blame(faults)[0].fault).toBe(faults[1]);
});

test.each([
  ["cover", logOf({ faults: ["neverCovers"] }, MISSES)],
  ["cover", logOf({ faults: ["neverCompares"] }, MISSES)],
  ["complete", logOf({ faults: ["singleGoesOn"] }, MISSES)],
  ["complete", logOf({ faults: ["keepsMissedPicks"] }, MISSES)],
  ["repick", fixture("fault-repick-selected.txt")],
])("in a log, one bug costs %s alone, and what follows from it does not pass", (rule, log) => {
  const verification = verify(log);
  expect(charged(verification).map((finding) => finding.rule)).toEqual([rule]);
  const following = verification.findings.filter(({ follows }) => follows);
  expect(following).not.toEqual([]);
  for (const finding of following) {
    expect(finding.follows).toBe(rule);
    expect(finding).not.toHaveProperty("cause");
    expect(verification.rules[finding.rule]).toBe("failed");
  }
});

test("in a log, a bug in drawing is charged beside one that upsets the game", () => {
  const verification = verify(
    logOf(
      { faults: ["pairsOnly", "byColumns", "hidesWrongCard"] },
      "1 2, 1 1, 1 2, 1 3, 1 1, 2 1, 2 3, 3 2",
    ),
  );
  expect(
    charged(verification)
      .map(({ rule }) => rule)
      .sort(),
  ).toEqual(["complete", "deal", "reveal"]);
});
