import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unwrap } from "@pelman/core";
import { PAIRS, PYMATCH } from "@pelman/verifier";
import { beforeEach, expect, test } from "vitest";
import type { GraderOptions, Program } from "../../contract.ts";
import { createGrader } from "../../grader.ts";
import type { Host } from "../../run/host.ts";
import { openHost } from "../../run/node/host.ts";
import {
  edited,
  FLAWLESS,
  file,
  needs,
  SOLUTIONS,
  scratch,
  source,
} from "../../testing/programs.ts";
import { grade, QUICK } from "../../testing/verdicts.ts";

beforeEach((context) => needs(context, "Python"));

const MISCOUNTS = { "left = copies - len(turned)": "left = copies - len(turned) + 1" };

async function suspectsOf(program: Program, options?: GraderOptions) {
  const { findings } = await grade(program, { suspects: true, ...options });
  return findings[0]?.suspects?.map(({ file, source }) => `${file}: ${source}`);
}

test("a wrong expression is named first, and the verdict is as it was", async () => {
  const { findings, ...verdict } = await grade(edited(MISCOUNTS), { suspects: true });
  expect(findings[0]?.suspects?.[0]).toEqual({
    file: "game.py",
    line: 39,
    source: "left = copies - len(turned) + 1",
  });
  const plain = findings.map(({ suspects, ...finding }) => finding);
  expect({ ...verdict, findings: plain }).toEqual(await grade(edited(MISCOUNTS)));
});

test("an omission in a module is named by its path in the submission", async () => {
  const files = [
    file("ada/game.py", "from parts import rules\nrules.main()\n"),
    file("ada/parts/rules.py", FLAWLESS.replace("            show(board, found)\n", "")),
  ];
  expect(await suspectsOf({ files, entry: "ada/game.py" })).toContain(
    'ada/parts/rules.py: print("Try again!")',
  );
});

test("a misplaced statement of a pairs program is named", async () => {
  const both = "draw(cards, found | {first, second})";
  const text = readFileSync(join(SOLUTIONS, "../pairs/correct/plain_grid.py"), "utf8")
    .replace(`        ${both}\n`, "")
    .replace('print("A match!")', `$&\n            ${both}`);
  expect(await suspectsOf(source(text), { assignment: PAIRS, games: 1 })).toContain(
    `game.py: ${both}`,
  );
});

test("a program that does not parse is shown that line", async () => {
  expect(await suspectsOf(source("x = 1\nif x = 1:\n    pass\n"))).toEqual(["game.py: if x = 1:"]);
});

test("an edit cannot do what the program itself would not, even with no sandbox", async () => {
  const precious = join(scratch(), "precious.txt");
  writeFileSync(precious, "kept");
  const path = JSON.stringify(precious);
  const risky = `if copies < 0:\n        open(${path}, "w").close()\n        __import__("os").remove(${path})\n    while len(turned)`;
  const program = edited({ ...MISCOUNTS, "while len(turned)": risky });
  expect(await suspectsOf(program, { sandbox: "off" })).toContain(
    "game.py: left = copies - len(turned) + 1",
  );
  expect(existsSync(precious) && readFileSync(precious, "utf8")).toBe("kept");
});

test("a finding stands if the search for its lines breaks down, or the assignment forbids it", async () => {
  const host = unwrap(await openHost(QUICK));
  let scripts = 0;
  const install: Host["install"] = (files, entry) => {
    const runner = host.install(files, entry);
    const broken = () => `print(${++scripts})`;
    return { ...runner, start: (one) => runner.start({ ...one, script: one.script && broken() }) };
  };
  const gradeWith = (options: GraderOptions) =>
    createGrader({ ...host, install }, { ...QUICK, suspects: true, ...options }).grade(
      edited(MISCOUNTS),
    );
  const forbidden = await gradeWith({ assignment: { ...PYMATCH, suspects: false } });
  expect(scripts).toBe(0);
  expect((await gradeWith({})).findings).toEqual(forbidden.findings);
  expect([scripts, forbidden.findings[0]?.code]).toEqual([1, "wrong-count"]);
});
