import { expect, test } from "vitest";
import { combineStandings, standingOf } from "./standing.ts";

/** A recording that shows this of `cover`, and reaches no other rule. */
function showing(kind, why = kind, game = undefined) {
  const shown = /passed|failed/.test(kind) ? { kind } : { kind, why };
  return standingOf((rule) => (rule === "cover" ? shown : undefined), game);
}
const coverIn = ({ rules, doubts, untested }) => [rules.cover, doubts.cover, untested.cover];

test.each([
  ["unreached", "unclear", ["untested", "unclear", "unclear"]],
  ["blocked", "unclear", ["untested", "unclear", "unclear"]],
  ["unclear", "passed", ["passed", undefined, undefined]],
  ["passed", "suspect", ["untested", "suspect", "suspect"]],
  ["suspect", "failed", ["failed", undefined, undefined]],
  ["passed", "failed", ["failed", undefined, undefined]],
])("one recording's %s gives way to another's %s", (weak, strong, together) => {
  const both = [showing(weak), showing(strong)];
  expect(coverIn(combineStandings(both))).toEqual(together);
  expect(coverIn(combineStandings(both.toReversed()))).toEqual(together);
});

test("of two reasons that weigh the same, the first is given", () => {
  const both = [showing("suspect", "First."), showing("suspect", "Second.")];
  expect(combineStandings(both).untested.cover).toBe("First.");
});

test("with no recording, no rule is reached, and none is in doubt", () => {
  const standing = combineStandings([]);
  expect(coverIn(standing)).toEqual(["untested", undefined, "No game reached it."]);
  expect(standing).not.toHaveProperty("game");
});

test("a standing has its own game's rules, and says nothing of another's", () => {
  const pairs = showing("passed", "", "pairs");
  expect(pairs.game).toBe("pairs");
  expect(pairs.rules).not.toHaveProperty("count");
  expect(combineStandings([pairs]).rules).toMatchObject({ count: "untested", cover: "passed" });
});
