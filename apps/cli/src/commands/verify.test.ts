import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixture, pelman, scratch } from "../testing/cli.ts";

const cwd = fixture("logs");
const objects = (stdout: string) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("the sample run, recorded, is a valid won game of 21 picks", () => {
  const cwd = scratch();
  const input = readFileSync(fixture("logs", "sample-run.input"));
  pelman(["pymatch", "--record", "game.jsonl"], { cwd, input });
  expect(pelman(["verify", "game.jsonl"], { cwd })).toEqual({
    status: 0,
    stdout: "game.jsonl: valid: a won game of 21 picks.\n",
    stderr: "",
  });
});

test("a broken rule is status 1, with its line", () => {
  const { status, stdout } = pelman(
    ["verify", "fault-count-off-by-one.txt", "saved-unfinished.txt"],
    { cwd },
  );
  expect(status).toBe(1);
  expect(stdout).toMatch(/^fault-count-off-by-one.txt:15: count: After 1 2 the program says 6/);
  expect(stdout).toMatch(
    /invalid: breaks count.*\n.*valid: an unfinished game of 7 picks. Not checked: .*win/,
  );
});

test("an unreadable file is status 2, and stops no other", () => {
  const input = readFileSync(join(cwd, "style-reworded.txt"));
  const { status, stdout } = pelman(["verify", "--json", "--strict", "gone.txt", ".", "-"], {
    cwd,
    input,
  });
  expect(status).toBe(2);
  expect(objects(stdout)).toMatchObject([
    {
      file: "gone.txt",
      verdict: "unreadable",
      reason: "Cannot read gone.txt: no such file or folder.",
    },
    { file: ".", verdict: "unreadable", won: false, picks: 0, findings: [] },
    { file: "-", verdict: "invalid", won: true, picks: 21 },
  ]);
});

test("piped output is read with --input", () => {
  const { status } = pelman(
    ["verify", "--strict", "sample-run.stdout", "--input", "sample-run.input"],
    { cwd },
  );
  expect(status).toBe(0);
});

test("a symbol file is looked for beside the log, unless --symbols gives one", () => {
  const folder = scratch();
  const log = join(folder, "log.txt");
  writeFileSync(
    log,
    readFileSync(join(cwd, "sample-run.txt"), "utf8").replace("abcd.sym", "../x/my.sym"),
  );
  writeFileSync(join(folder, "my.sym"), "D C B A");
  expect(pelman(["verify", log]).stdout).toContain("breaks deal");
  expect(pelman(["verify", log, "--symbols", "abcd"]).status).toBe(0);
});
