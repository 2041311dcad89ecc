import { expect, test } from "vitest";
import { isGeneric, namesLateWork, personIn } from "./names.ts";

test.each([
  ["AdaKing_run2.txt", "ada king"],
  ["José Núñez - final.log", "jose nunez"],
  ["李 run.txt", "李"],
  ["हिन्दी.txt", "हिन्दी"],
  ["student 12.txt", "student 12"],
  ["hw3_10427.txt", "10427"],
  ["ada2024-10-01king.txt", "ada king"],
])("%s is named for %s", (name, person) => {
  expect(personIn(name).join(" ")).toBe(person);
});

test.each([
  ...["hw3_104.txt", "seed 12345 b.txt", "finalRun.txt", "Sección B", "x_final.py"],
  ...["games", "winning", "repeated", "matches", "moving", "passes", "flipped", "guesses"],
  ...["hw3 2026", "hw3_20261001", "hw3 20261001 1005", "hw3_20261001T100559"],
  ...["hw3 2026-10-01 at 1005", "hw3 2026.10.31 10.0559", "hw3 20261001_1005"],
])("%s says only what a thing is", (name) => {
  expect(isGeneric(name)).toBe(true);
});

test.each([
  "ada",
  "7",
  "b",
  "winters ada",
  "hw3_20269999",
  "hw3 20265",
  "tested ada",
  "ending king",
  "ned",
  "smisses",
])("%s may be someone's", (name) => {
  expect(isGeneric(name)).toBe(false);
});

test.each([
  ["Late submissions", true],
  ["atrasado", true],
  ["not late", false],
  ["NonLate", false],
  ["no late", false],
  ["ada late", false],
])("a folder called %j holds late work: %s", (name, late) => {
  expect(namesLateWork(name)).toBe(late);
});
