import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { fixture, PELMAN, pelman, scratch } from "../testing/cli.ts";

const SINGLE_FILE = join(dirname(PELMAN), "../pelman.cjs");

/** A stand-in for /autograder, with the zip unpacked by another reader as Gradescope's would. */
function standIn(flags = []) {
  const root = scratch();
  writeFileSync(join(root, "points.txt"), "deal: 25");
  const args = ["autograder", "--rubric", "points.txt", "--seed", "7", ...flags];
  expect(pelman(args, { cwd: root }).status).toBe(0);
  execFileSync("python3", ["-c", UNZIP], { cwd: root });
  for (const folder of ["submission", "results"]) mkdirSync(join(root, folder));
  return root;
}

const UNZIP = `
import os, zipfile
with zipfile.ZipFile("autograder.zip") as archive:
    for entry in archive.infolist():
        os.chmod(archive.extract(entry, "source"), entry.external_attr >> 16 or 0o644)
`;

function runAutograder(root) {
  const env = { ...process.env, AUTOGRADER_ROOT: root };
  expect(spawnSync(join(root, "source/run_autograder"), { env }).status).toBe(0);
  return JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));
}

test("the single file packs itself, under any name", () => {
  const cwd = scratch();
  copyFileSync(SINGLE_FILE, join(cwd, "handout.cjs"));
  execFileSync(process.execPath, ["handout.cjs", "autograder"], { cwd, stdio: "ignore" });
  const files = unzipSync(readFileSync(join(cwd, "autograder.zip")));
  expect(Object.keys(files)).toEqual(["setup.sh", "run_autograder", "pelman.cjs", "rubric.json"]);
  expect(readFileSync(SINGLE_FILE).equals(files["pelman.cjs"])).toBe(true);
});

test("writes over a zip only when it is named", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "autograder.zip"), "mine");
  expect(pelman(["autograder"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already exists"),
  });
  expect(readFileSync(join(cwd, "autograder.zip"), "utf8")).toBe("mine");
  expect(pelman(["autograder", "--out", "autograder.zip"], { cwd }).status).toBe(0);
});

describe.runIf(process.platform === "linux")("on a stand-in for Gradescope", () => {
  test("a faulty program gets the rubric's points, and the game that breaks it, as text", () => {
    const root = standIn();
    cpSync(
      fixture("solutions", "faulty", "count_off_by_one.py"),
      join(root, "submission/work/my game.py"),
    );
    const results = runAutograder(root);
    expect(results).toMatchObject({ score: 100, output_format: "text" });
    expect(results.output).toContain("seed 7");
    expect(results.tests.reduce((sum, test) => sum + test.max_score, 0)).toBe(110);
    expect(results.tests.filter((test) => test.score < test.max_score)).toMatchObject([
      { name: expect.stringMatching(/^count/), status: "failed", output_format: "text" },
    ]);
  });

  test("a pasted log is not marked", () => {
    const root = standIn();
    copyFileSync(fixture("logs", "sample-run.txt"), join(root, "submission/run.txt"));
    const results = runAutograder(root);
    expect(results).toMatchObject({ score: 0, output: expect.stringMatching(/^NOT MARKED/) });
    expect(results.output).toContain("There is no program here");
  });

  test.each([
    ["installs Node", (hash) => hash, 0],
    ["refuses a damaged download", () => "0".repeat(64), 1],
  ])("setup.sh %s", (_, listed, status) => {
    const root = standIn();
    const release = `node-v20.99.0-linux-${process.arch}`;
    mkdirSync(join(root, release, "bin"), { recursive: true });
    symlinkSync(process.execPath, join(root, release, "bin/node"));
    execFileSync("tar", ["-czf", `${release}.tar.gz`, release], { cwd: root });
    const hash = createHash("sha256").update(readFileSync(join(root, `${release}.tar.gz`)));
    const sums = `${listed(hash.digest("hex"))}  ${release}.tar.gz\n0  ${release}.tar.xz\n`;
    writeFileSync(join(root, "SHASUMS256.txt"), sums);

    // Nothing is installed or fetched: these two stand in for the real commands.
    const stubs = scratch();
    const stub = (name, body) =>
      writeFileSync(join(stubs, name), `#!/bin/bash\n${body}\n`, { mode: 0o755 });
    stub("apt-get", "true");
    stub("curl", 'for url; do :; done; cat "$AUTOGRADER_ROOT/$(basename "$url")"');
    const env = { ...process.env, AUTOGRADER_ROOT: root, PATH: `${stubs}:${process.env.PATH}` };
    const result = spawnSync(join(root, "source/setup.sh"), { env, encoding: "utf8" });
    expect(result.status).toBe(status);
    expect(result.stdout.endsWith(pelman(["--version"]).stdout)).toBe(status === 0);
  });
});
