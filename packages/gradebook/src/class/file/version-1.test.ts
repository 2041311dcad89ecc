import { unwrap } from "@pelman/core";
import { expect, test } from "vitest";
import { Course } from "../../testing/classes.ts";
import { bytesOf, fixture } from "../../testing/uploads.ts";
import { tasksOf } from "../judging.ts";
import { isReadable } from "../students.ts";
import { formatClass, parseClass } from "./class-file.ts";

const FROZEN = {
  "hw3.pelman": {
    settings: { seed: 7, counts: "latest", rubric: { deal: 20 }, starter: [{ name: "start.py" }] },
    rows: [
      { id: "1001", name: "aardvarkada", score: 105, account: { site: "canvas", fileId: "5001" } },
      { id: "1002", score: 95, result: { version: "0.1.0", examples: [{ rule: "count" }] } },
      {
        id: "1003",
        score: 95,
        findings: [{ rule: "count", inputs: ["1, 2, 2", "abcd.sym", "1 1"] }],
      },
      { id: "1004", score: 102.5, teacher: { points: { repick: 7.5 } } },
      { id: "1005", score: 98.33, basis: "play" },
      { id: "1006", score: 10, teacher: { comment: "This is an essay.\nÉcris-moi." } },
      { id: "1007", score: 95, scoreAtBest: 105 },
      { id: "1008", score: 85, late: true, changed: true, teacher: { pelmanScore: 105 } },
      { id: "1009", score: 95, late: false, attempts: { length: 2 } },
      { id: "1010", score: null },
      { id: "zoë", name: "Zoë Zebra", score: 95 },
    ],
    reasons: ["1008 changed:work", "1007 provisional:count:unclear"],
  },
  "pairs.pelman": {
    settings: {
      counts: "best",
      timeout: 5,
      assignment: { game: "pairs", sizes: [{ rows: 4, cols: 4 }] },
    },
    rows: [
      { id: "ada", score: 110, attempts: { length: 2 } },
      { id: "bo", score: 40 },
      { id: "cy", score: 45, offer: { score: 55 } },
    ],
    reasons: ["cy upgrade", "ada grouping:namesake"],
  },
};

test.each(Object.entries(FROZEN))("%s opens whole, with nothing to judge", (name, expected) => {
  const { kept } = unwrap(parseClass(fixture(`v1/classes/${name}`)));
  const course = Object.assign(new Course(), { kept });
  expect({ settings: kept.settings, rows: course.rows }).toMatchObject({
    settings: expected.settings,
    rows: expected.rows,
  });
  // Which programs are similar is worked out anew, and may get better.
  expect(course.reasons.filter((reason) => !reason.endsWith("similar"))).toEqual(expected.reasons);
  expect(tasksOf(kept, { version: "9.0.0", canRun: true })).toEqual([]);
  expect(course.rows.every(({ attempts }) => attempts.every((one) => isReadable(one, kept)))).toBe(
    true,
  );
  expect(unwrap(parseClass(bytesOf(formatClass(kept)))).kept).toEqual(kept);
});
