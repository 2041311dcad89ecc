import { deepStrictEqual } from "node:assert";
import { printable } from "@pelman/core";
import { DEFAULT_RUBRIC, formatRubric, parseRubric } from "@pelman/gradebook";
import type { Target } from "../target.ts";

const SAMPLES = [
  formatRubric(DEFAULT_RUBRIC),
  '{\n  "deal": 2.5,\n  "bad-input": 1e2\n}\n',
  "# Project 2\ndeal: 20\nwording = 2\nfound 50\n",
  '\ufeffRule;Points\r\n"deal";"2,5"\r\n;\r\npar;0\r\n',
];

/** A rubric gives points that survive being written out, or a message that is safe to print. */
export const target: Target = {
  samples: () => [
    ...SAMPLES.map((text) => Buffer.from(text)),
    Buffer.from("\ufeffrule\tpoints\r\ncount\t7\r\n", "utf16le"),
  ],
  run(input) {
    const result = parseRubric(input);
    if (!result.ok) {
      deepStrictEqual(printable(result.problem.message), result.problem.message);
      return `${result.problem.code} ${Math.min(result.problem.line ?? 0, 10)}`;
    }
    deepStrictEqual(Object.keys(result.value), Object.keys(DEFAULT_RUBRIC));
    deepStrictEqual(parseRubric(Buffer.from(formatRubric(result.value))), result);
    const defaults = Object.values(DEFAULT_RUBRIC);
    return Object.values(result.value)
      .map((points, index) => Number(points === defaults[index]))
      .join("");
  },
};
