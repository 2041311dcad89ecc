import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixture, pelman, scratch } from "../testing/cli.ts";
import { onTerminal } from "../testing/pty.ts";

const log = (name: string) => readFileSync(fixture("logs", name), "utf8");

function recordedSample() {
  const cwd = scratch();
  pelman(["pymatch", "--record", "game.jsonl"], { cwd, input: log("sample-run.input") });
  return cwd;
}

test("with no terminal, the last game is printed as the course's sample shows it", () => {
  expect(pelman(["replay"], { cwd: recordedSample() })).toEqual({
    status: 0,
    stdout: log("sample-run.txt"),
    stderr: "",
  });
});

test("a game that breaks a rule is printed as recorded, with its finding and status 1", () => {
  const cwd = recordedSample();
  const path = join(cwd, "game.jsonl");
  writeFileSync(path, readFileSync(path, "utf8").replace('"remaining":5', '"remaining":6'));
  const { status, stdout, stderr } = pelman(["replay", "game.jsonl"], { cwd });
  expect(status).toBe(1);
  expect(stdout).toContain("D A .\n. . .\n. . .\n");
  expect(stderr).toMatch(/^game\.jsonl:3: count: /);
});

test("what a log did not check is noted", () => {
  const { stderr } = pelman(["replay", "sample-run.txt"], { cwd: fixture("logs") });
  expect(stderr).toBe("sample-run.txt: note: Not checked: repick.\n");
});

test.each(["missing.jsonl", fixture("logs/not-a-game.txt")])("%s gets one line", (file) => {
  expect(pelman(["replay", file])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^pelman: .+\n$/),
  });
});

test("on a terminal it plays by itself, pauses, and steps both ways", async () => {
  const replay = onTerminal(["replay"], { cwd: recordedSample() });
  await replay.shows(/Playing 1× · Pick [1-9]/);
  replay.type(" ");
  await replay.shows("Paused");
  replay.type("\x1b[F");
  await replay.shows("Pick 21/21");
  expect(replay.find("B")).toHaveLength(1);
  replay.type("\x1b[Hlll\x1b[D");
  await replay.shows("Pick 2/21");
  expect([replay.find("D").length, replay.find("B").length]).toEqual([1, 0]);
  replay.type("q");
  expect([await replay.exit, replay.isRestored()]).toEqual([0, true]);
});
