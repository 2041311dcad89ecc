import { plural, t } from "@lingui/core/macro";
import { expect, onTestFinished, test } from "vitest";
import { ENGLISH, language, speak } from "./i18n.ts";

const said = (picks: number) => t`Won in ${plural(picks, { one: "# pick", other: "# picks" })}.`;

test("English needs no catalogue, and has its plurals", () => {
  expect([1, 2, 1200].map(said)).toEqual([
    "Won in 1 pick.",
    "Won in 2 picks.",
    "Won in 1,200 picks.",
  ]);
});

test("a language with digits of its own still counts in Western ones", () => {
  onTestFinished(() => speak(ENGLISH, {}));
  speak("fa", {});
  expect(said(12)).toBe("Won in 12 picks.");
  expect((34).toLocaleString(language())).toBe("34");
});
