import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { fixture, PELMAN, pelman, scratch } from "../testing/cli.ts";

const hasPython = spawnSync("python3", ["-c", ""]).status === 0;

beforeEach(({ skip }) =>
  skip(!hasPython && !process.env.PELMAN_NO_SKIPS, "python3 is not installed"),
);

test.runIf(process.platform !== "win32")("pelman pymatch, as npm links it, gets full marks", () => {
  const bin = join(scratch(), "bin");
  mkdirSync(bin);
  chmodSync(PELMAN, 0o755);
  symlinkSync(PELMAN, join(bin, "pelman"));
  const env = { PATH: `${bin}${delimiter}${process.env.PATH}` };
  const { status, stdout } = pelman(["grade", "--json", "--run", "pelman pymatch"], { env });
  expect(JSON.parse(stdout)).toMatchObject({ score: 100, maxScore: 100, findings: [], games: 24 });
  expect(status).toBe(0);
});

test("a kept class has a program's findings, examples and modules, and can hide its suspects", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "ada.py"), "import game\ngame.main()\n");
  copyFileSync(fixture("solutions/faulty/count_off_by_one.py"), join(cwd, "game.py"));
  const grade = (...args) =>
    JSON.parse(pelman(["grade", "--json", "--class", "hw.pelman", ...args], { cwd }).stdout);
  const first = grade("ada.py");
  expect(first.findings).toMatchObject([{ rule: "count", suspects: { 0: { file: "game.py" } } }]);

  rmSync(join(cwd, "game.py"));
  expect(grade()).toEqual(first);
  expect(grade("--no-suspects", "--out", "out").findings[0]).not.toHaveProperty("suspects");
  expect(readdirSync(join(cwd, "out/examples/ada/count"))).toContain("game.txt");
  expect(grade("--seed", "1")).toMatchObject({ score: 90, basis: "program" });
});

test("the single file finds a fault, and saves a log that shows it again", () => {
  const cwd = scratch();
  copyFileSync(join(PELMAN, "../../pelman.cjs"), join(cwd, "pelman.cjs"));
  copyFileSync(fixture("solutions/faulty/count_off_by_one.py"), join(cwd, "py_match.py"));
  const args = ["pelman.cjs", "grade", "py_match.py", "--out", "out"];
  expect(spawnSync(process.execPath, args, { cwd }).status).toBe(1);

  const saved = readdirSync(join(cwd, "out"), { recursive: true, encoding: "utf8" });
  const log = join("out", saved.find((name) => name.endsWith(join("count", "game.txt"))) as string);
  const { findings, picks } = JSON.parse(pelman(["verify", "--json", log], { cwd }).stdout);
  expect({ findings, picks }).toMatchObject({ findings: [{ rule: "count" }], picks: 1 });
  expect(pelman(["replay", log], { cwd }).stderr).toContain("says 2 remaining");
});

test.runIf(process.platform === "linux").for(["auto", "off"])(
  "with --sandbox %s, Ctrl-C leaves no process and no copy",
  async (sandbox) => {
    const [cwd, temporary] = [scratch(), scratch()];
    const program = `import subprocess
subprocess.Popen(["sleep", "60"], start_new_session=True)
open("started", "w")
while True: pass`;
    writeFileSync(join(cwd, "game.py"), program);
    const args = [PELMAN, "grade", "--json", "--timeout", "60", "--sandbox", sandbox, "game.py"];
    const grader = spawn(process.execPath, args, {
      cwd,
      env: { ...process.env, TMPDIR: temporary },
    });
    const working = () =>
      readdirSync("/proc").filter((pid) => {
        try {
          return readlinkSync(`/proc/${pid}/cwd`).startsWith(temporary);
        } catch {
          return false;
        }
      });
    try {
      await expect
        .poll(() => readdirSync(temporary, { recursive: true }).join())
        .toContain("started");
      expect(working().length).toBeGreaterThanOrEqual(3);
    } finally {
      grader.kill("SIGINT");
    }
    expect(await once(grader, "exit")).toEqual([null, "SIGINT"]);
    await expect.poll(working).toEqual([]);
    expect(readdirSync(temporary)).toEqual([]);
  },
);
