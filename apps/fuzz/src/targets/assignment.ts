import { deepStrictEqual } from "node:assert";
import { printable } from "@pelman/core";
import { formatAssignment, parseAssignment } from "@pelman/gradebook/assignment";
import { PYMATCH } from "@pelman/verifier";
import type { Target } from "../target.ts";

const SAMPLES = [
  formatAssignment({ ...PYMATCH, base: 0, points: { deal: 0 } }),
  'game: pairs\nsetup: ["{rows} {cols}", Ada, 007, , y]\nargs: -n {pairs}\nsizes: [2x4, 4×4]\nbase: 1\n',
  "game: pairs\r\npick: '{row}\\n{col}'\r\nturn: |\r\n  1\r\n  {first}\r\n  {second}\r\npoints:\r\n\twin: 2,5\r\n",
  '{"game": "pairs", "pick": "{LETTER}{row}", "build": "javac {}", "run": "java {name}"}',
  "\ufeffgame: pairs # ours\nsetup:\n  - “Ada”\n  -\npick: ‘{card}’\n",
];

/** A file gives an assignment that survives being written out, or a message that is safe to print. */
export const target: Target = {
  samples: () => [
    ...SAMPLES.map((text) => Buffer.from(text)),
    Buffer.from("\ufeffgame: pymatch\r\nbase: 0\r\n", "utf16le"),
  ],
  run(input) {
    const result = parseAssignment(input);
    if (!result.ok) {
      const { code, message, line = 0 } = result.problem;
      deepStrictEqual(printable(message), message);
      return `${code} ${Math.min(line, 5)} ${message.replace(/".*/, "").slice(0, 12).replace(/\d/g, "")}`;
    }
    const again = parseAssignment(Buffer.from(formatAssignment(result.value)));
    // Comments and quotes can take a file that was near the limit past it.
    if (again.ok || again.problem.code !== "assignment-too-large") deepStrictEqual(again, result);
    return Object.keys(result.value).sort().join();
  },
};
