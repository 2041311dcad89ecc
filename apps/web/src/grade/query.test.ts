import { readFileSync } from "node:fs";
import { unwrap } from "@pelman/core";
import { rowsOf, summarise } from "@pelman/gradebook";
import { parseClass } from "@pelman/gradebook/class-file";
import { expect, test } from "vitest";
import { EVERYONE, filtersFor, rowsFor } from "./query.ts";

const file = new URL("../../../../fixtures/v1/classes/hw3.pelman", import.meta.url);
const [sample] = rowsOf(unwrap(parseClass(readFileSync(file))).kept);
const row = (name: string, score: number | null, failed?: string, more = {}) => ({
  ...sample,
  id: name.toLowerCase(),
  name,
  score,
  maxScore: 100,
  teacher: undefined,
  attempt: { ...sample.attempt, files: [] },
  ruleMarks: sample.ruleMarks.map((mark) => ({
    ...mark,
    status: mark.rule === failed ? "failed" : "passed",
  })),
  ...more,
});
const ROWS = [
  row("Zoë Zorilla", 90, "count"),
  row("team 10", null),
  row("team 9", 100),
  row("Badger, Bo", 0, "win", { teacher: { comment: "See me on Monday", points: {} } }),
];
const names = (query: object) =>
  rowsFor(ROWS, { ...EVERYONE, ...query }, filtersFor(summarise(ROWS))).map(({ name }) => name);

test.each([
  [{}, ["Badger, Bo", "team 9", "team 10", "Zoë Zorilla"]],
  [{ order: "lowest" }, ["team 10", "Badger, Bo", "Zoë Zorilla", "team 9"]],
  [{ order: "highest" }, ["team 10", "team 9", "Zoë Zorilla", "Badger, Bo"]],
  [{ search: "ZOE" }, ["Zoë Zorilla"]],
  [{ search: "bo badger" }, ["Badger, Bo"]],
  [{ search: "monday" }, ["Badger, Bo"]],
  [{ filter: "blank" }, ["team 10"]],
  [{ filter: "count" }, ["Zoë Zorilla"]],
  [{ filter: "count", search: "bo" }, []],
  [{ filter: "deal" }, []],
])("%j lists %j", (query, listed) => {
  expect(names(query)).toEqual(listed);
});
