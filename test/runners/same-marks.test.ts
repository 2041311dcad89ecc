import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { unwrap } from "../../packages/core/src/index.ts";
import { parseAssignment } from "../../packages/gradebook/src/assignment/index.ts";
import { programAt } from "../../packages/gradebook/src/disk/program.ts";
import { createGrader } from "../../packages/grader/src/grader.ts";
import { openEmbeddedHost } from "../../packages/grader/src/run/node/embedded/host.ts";
import { openHost } from "../../packages/grader/src/run/node/host.ts";
import { BUILT } from "../../packages/grader/src/testing/programs.ts";

const FIXTURES = resolve(import.meta.dirname, "../../fixtures");
const read = (path: string) => readFileSync(join(FIXTURES, path), "utf8");
const PAIRS = JSON.parse(read("pairs/expected.json"));

/** Every Python file. One that is only a module must fail alike too. */
const PROGRAMS = readdirSync(FIXTURES, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".py"));

/** What Pyodide cannot run, and so gives no mark. docs/sandbox.md lists the kinds. */
const OBSTACLES = { "solutions/hostile/leaves_children.py": "starts another program" };

/** Those that are also played as in WebKit, with a run from the start for each line. */
const BY_RUNS = /deluxe|recursive|preview_pt|main_menu|several_faults|keeps_a_save_file/;

function assignmentFor(path: string) {
  const game = /\bpairs\b/.test(path) ? "pairs" : "pymatch";
  const keys = { game, ...PAIRS[path.replace("pairs/", "")]?.assignment };
  return unwrap(parseAssignment(Buffer.from(JSON.stringify(keys))));
}

/** All that a mark is made of. The timeout is long, so that a busy machine cuts no search short. */
async function judgementOf(host, path: string) {
  const timeout = /hang|loops/.test(path) ? 2 : 60;
  const grader = createGrader(host, { assignment: assignmentFor(path), timeout, suspects: false });
  const { verdict, rules, doubts, findings, reason } = await grader.grade(
    programAt(join(FIXTURES, path)),
  );
  const found = findings.map(({ rule, code, follows }) => ({ rule, code, follows }));
  return { mark: { verdict, rules, doubted: Object.keys(doubts), found }, reason };
}

const hosts = {};
beforeAll(async () => {
  hosts.installed = unwrap(await openHost({}));
  hosts.waiting = unwrap(await openEmbeddedHost({}, BUILT));
  hosts.byRuns = unwrap(await openEmbeddedHost({}, BUILT, "never"));
});

describe.concurrent("CPython and Pyodide give the same mark", () => {
  test.for(PROGRAMS)("to %s", async (path, { expect }) => {
    const embedded = await judgementOf(hosts.waiting, path);
    if (path in OBSTACLES) {
      expect(embedded).toMatchObject({
        mark: { verdict: "unreadable" },
        reason: expect.stringContaining(OBSTACLES[path]),
      });
      return;
    }
    const { mark } = await judgementOf(hosts.installed, path);
    expect(embedded.mark, embedded.reason).toEqual(mark);
    if (BY_RUNS.test(path)) expect((await judgementOf(hosts.byRuns, path)).mark).toEqual(mark);
  });
});

test("the programs are found", () => {
  expect(PROGRAMS).toContain("pairs/correct/plain_grid.py");
});
