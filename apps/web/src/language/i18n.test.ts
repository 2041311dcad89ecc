import { plural, t } from "@lingui/core/macro";
import { expect, test } from "vitest";

const said = (picks: number) => t`Won in ${plural(picks, { one: "# pick", other: "# picks" })}.`;

test("English needs no catalogue, and has its plurals", () => {
  expect([1, 2, 1200].map(said)).toEqual([
    "Won in 1 pick.",
    "Won in 2 picks.",
    "Won in 1,200 picks.",
  ]);
});
