import { DEFAULT_RUBRIC, markOf } from "@pelman/gradebook";
import { standingOf } from "@pelman/verifier";
import { expect, test } from "vitest";
import { ClassTable } from "./class-table.ts";

test("a row and the summary lead with what cost points, and show what is provisional", () => {
  const showings = {
    cover: { kind: "failed" },
    win: { kind: "failed" },
    count: { kind: "unclear", why: "Its counts are in words." },
  };
  const findings = [
    { rule: "win", kind: "logic", message: "", follows: "cover" },
    { rule: "cover", kind: "logic", message: "" },
  ];
  const standing = standingOf((rule) => showings[rule] ?? { kind: "passed" });
  const student = { id: "ada", name: "ada", basis: "program", verdict: "invalid", notes: [] };
  const mark = markOf({ ...student, ...standing, findings }, DEFAULT_RUBRIC);
  const table = new ClassTable([mark], (_, text) => text);

  expect((table.row(mark) + table.summary([mark])).split("\n")).toEqual([
    expect.stringMatching(/78\/100 .* fails cover; also win at no cost; provisional: 78 to 88$/),
    "  └ count is in doubt: Its counts are in words.",
    "",
    "1 submission; mean 78–88%, median 78–88%; 1 provisional, for you to settle.",
    "Most failed: cover (1).",
    "Failed at no cost: win (1).",
    "",
  ]);
});
