import { unwrap } from "@pelman/core";
import { rubricOf } from "@pelman/gradebook";
import { expect, test } from "vitest";
import { areUsual, formatTerms, parseTerms, readAssignment, usualTerms } from "./link.ts";

const termsOf = (yaml: string) => {
  const assignment = unwrap(readAssignment(new TextEncoder().encode(yaml)));
  return { title: "Lab 3 & <b>#1", assignment, rubric: { ...rubricOf(assignment), win: 2.5 } };
};
const PAIRS = termsOf(
  'game: pairs\nsetup: ["{rows} {cols}", ""]\nsizes: [2x4]\npick: "{letter}{row}"\nbase: 0\npoints: {repick: 20}',
);
const VARIANT = termsOf('game: pymatch\npick: "{row}\\n{col}"\npoints: {deal: 0}');
const queryOf = (assignment: string, rubric = "{}") =>
  `${new URLSearchParams({ assignment, rubric })}&v=1`;

test.each([usualTerms("pymatch"), usualTerms("pairs"), PAIRS, VARIANT])(
  "terms come back from their link, even at the end of a sentence (%#)",
  (terms) => {
    const { hash } = new URL(`https://example.org/#/check?${formatTerms(terms)}).`);
    const back = unwrap(parseTerms(hash.slice("#/check?".length)));
    expect(back).toEqual(terms);
    expect(areUsual(back)).toBe(terms.title === "");
  },
);

test("a link that is cut short anywhere is refused", () => {
  const query = formatTerms(PAIRS);
  const opened = [...query].filter((_, length) => parseTerms(query.slice(0, length)).ok);
  expect(opened).toEqual([]);
});

test.each([
  ["a later release", `${queryOf("game: pairs").slice(0, -1)}2`, "version"],
  ["a command to run", queryOf("game: pairs\nrun: java Main"), "needs-command"],
  ["a build", queryOf("game: pairs\nbuild: make\nrun: ./game"), "needs-command"],
  ["no assignment", "v=1", "assignment-form"],
  ["a rule that the game lacks", queryOf("game: pairs", '{"count":1}'), "rubric-rule"],
  ["no end", "x".repeat(300_000), "link-too-long"],
])("a link with %s is refused", (_, query, code) => {
  expect(parseTerms(query)).toMatchObject({ problem: { code } });
});
