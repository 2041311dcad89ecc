import { standingOf } from "@pelman/verifier";
import { expect, test } from "vitest";
import { verdictText } from "./verdict-text.ts";

const UNREACHED = { kind: "unreached", why: "No game reached it." };

function linesFor(showings, rest = {}) {
  const standing = standingOf((rule) => showings[rule] ?? { kind: "passed" });
  const game = { verdict: "valid", format: "log", won: true, picks: 4, games: 1 };
  return verdictText("a", { ...game, findings: [], notes: [], ...standing, ...rest }).split("\n");
}

test("what was not checked stands beside the verdict, with a reason only for doubt", () => {
  const deal = { kind: "unclear", why: "Its symbol file was not found." };
  expect(linesFor({ deal, repick: UNREACHED })).toEqual([
    "a: note: deal is in doubt: Its symbol file was not found.",
    "a: valid: a won game of 4 picks. Not checked: deal, repick.",
  ]);
});

test.each([
  ["log", { transcript: UNREACHED, wording: UNREACHED }],
  ["transcript", { shape: UNREACHED, repick: UNREACHED, runs: UNREACHED }],
])("rules that a %s cannot show are not named", (format, showings) => {
  expect(linesFor(showings, { format })).toEqual(["a: valid: a won game of 4 picks."]);
});

test("a fault is named before what follows from it", () => {
  const findings = [
    { rule: "win", kind: "logic", message: "Late.", follows: "cover" },
    { rule: "cover", kind: "logic", message: "Up." },
  ];
  const lines = linesFor({}, { verdict: "invalid", findings });
  expect([lines[0], lines.at(-1)]).toEqual([
    "a: cover: Up.",
    "a: invalid: breaks cover, and so win.",
  ]);
});
