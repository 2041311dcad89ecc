import { expect, test } from "vitest";
import type { Facts } from "../facts.ts";
import { labelAll, row } from "../testing/games.ts";
import { explainPick, formatTenths } from "./commentary.ts";

const PAIRS = { groupSize: 2 };
const DUEL = { groupSize: 2, seats: 2 };

function lastPick(letters: string, given: Partial<Facts>, cells: number[]) {
  const { size, facts, turn } = row(letters, given);
  const picks = labelAll(facts, turn(...cells));
  return `${picks.at(-1).label}: ${explainPick({ ...size, picks }, picks.length - 1)}`;
}

// biome-ignore format: a case a line
test.each([
  ["ABCABC", PAIRS, [0], "explore: Turned A at 1 1, a new card."],
  ["ABCABC", PAIRS, [0, 1], "explore: Turned B at 1 2, a new card; its chance of a match was 1 in 5."],
  ["ABCABC", PAIRS, [0, 3], "lucky: Turned A at 1 4, a new card, and matched on a chance of 1 in 5."],
  ["ABCABC", PAIRS, [0, 1, 2, 5], "lucky: Turned C at 1 6, a new card, and matched on a chance of 1 in 3."],
  ["ABAB", PAIRS, [0, 2, 1, 3], "explore: Turned B at 1 4, a new card, which had to match."],
  ["ABCABC", PAIRS, [0, 1, 4, 1], "recall: Turned B at 1 2, seen in round 1 (pick 2), and matched."],
  ["ABCABC", PAIRS, [0, 1, 0], "recall: Turned A at 1 1, seen in round 1 (pick 1)."],
  ["ABCABC", PAIRS, [0, 1, 3, 2], "slip: Turned C at 1 3, a new card, and passed over A at 1 1, seen in round 1 (pick 1)."],
  ["ABCABC", PAIRS, [0, 1, 2, 1], "slip: Turned B at 1 2, seen in round 1 (pick 2), so known not to match C."],
  ["ABCABC", PAIRS, [0, 1, 2, 0, 3, 1], "slip: Turned B at 1 2, seen in round 1 (pick 2), and passed over A at 1 1, seen in round 2 (pick 4)."],
  ["AAABBB", { groupSize: 3 }, [0, 1], "lucky: Turned A at 1 2, a new card, and matched on a chance of 1 in 2.5."],
  ["AAABBB", { groupSize: 3 }, [0, 3, 1, 2], "slip: Turned A at 1 3, a new card, and passed over A at 1 1, seen in round 1 (pick 1)."],
  ["AAB", {}, [2], "explore: Turned B at 1 3, a new card: the only copy."],
  ["AAB", { seats: 2 }, [0, 2, 2], "recall: Turned B at 1 3, seen in round 1 (pick 2): the only copy."],
  ["ABCABC", DUEL, [0, 1, 2, 1], "tactic: Turned B at 1 2, seen in round 1 (pick 2), which shows the opponent nothing new."],
  ["ABCABC", DUEL, [0, 1, 0], "tactic: Turned A at 1 1, seen in round 1 (pick 1), which shows the opponent nothing new."],
  ["ABAB", DUEL, [0, 1, 3, 1, 0], "recall: Turned A at 1 1, seen in round 1 (pick 1)."],
  ["ABCABC", DUEL, [0, 1, 2, 3, 0], "recall: Turned A at 1 1, seen in round 1 (pick 1)."],
  ["ABCABC", DUEL, [0, 1, 3, 1], "slip: Turned B at 1 2, seen in round 1 (pick 2), and passed over A at 1 1, seen in round 1 (pick 1)."],
  ["AAABBB", { groupSize: 3, seats: 2 }, [0, 3, 1, 0], "recall: Turned A at 1 1, seen in round 1 (pick 1), and matched."],
])("on %s with %j, picks %j end in %s", (letters, facts, cells, expected) => {
  expect(lastPick(letters, facts, cells)).toBe(expected);
});

test("figures get one decimal place, where they need it", () => {
  expect([0.04, 2.25, 55.967, 1234.56].map(formatTenths)).toEqual(["0", "2.3", "56", "1,234.6"]);
});
