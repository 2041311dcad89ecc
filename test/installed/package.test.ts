import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

const ROOT = resolve(import.meta.dirname, "../..");
const SCRATCH = mkdtempSync(join(tmpdir(), "pelman-installed-"));
const SOLUTION = join(ROOT, "fixtures/solutions/correct/py_match.py");
const WINDOWS = process.platform === "win32";
afterAll(() => rmSync(SCRATCH, { recursive: true, force: true }));

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

/** A user's environment: nothing that npm, pnpm or the checkout added to this one. */
const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(p?npm_|INIT_CWD|NODE_PATH|VITEST)/i.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
  PELMAN_HOME: SCRATCH,
  NO_COLOR: "1",
};

function attempt(cwd: string, command: string, input = "") {
  return spawnSync(command, { cwd, input, env: ENV, shell: true, encoding: "utf8" });
}

function run(cwd: string, command: string, input = "") {
  const { status, stdout, stderr } = attempt(cwd, command, input);
  expect(status, `${command}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Runs a command on a machine that seems to have no Python. */
function withNodeAlone(cwd: string, command: string) {
  const bin = mkdtempSync(join(SCRATCH, "bin-"));
  symlinkSync(process.execPath, join(bin, "node"));
  return attempt(cwd, `PATH="${bin}" PELMAN_PYTHON= ${command}`);
}

function project(name: string) {
  const folder = join(SCRATCH, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  return folder;
}

let tarball: string;
beforeAll(() => {
  const name = run(ROOT, `npm pack --silent --pack-destination "${SCRATCH}"`).trim();
  tarball = join(SCRATCH, name);
});

describe.each([
  ["tarball", () => tarball],
  ["git", () => `git+${pathToFileURL(ROOT)}`],
])("installed from a %s source", (kind, source) => {
  test.each(["locally", "globally"])(
    "%s, pelman plays the sample and serves the app",
    async (where) => {
      const folder = project(`${kind}-${where}`);
      const flags = where === "globally" ? `--global --prefix "${folder}"` : "";
      run(folder, `npm install ${flags} "${source()}"`);

      const bin = where === "globally" ? (WINDOWS ? "." : "bin") : "node_modules/.bin";
      const pelman = join(folder, bin, "pelman");
      const input = read(ROOT, "fixtures/logs/sample-run.input");
      expect(run(folder, `"${pelman}" pymatch --record game.jsonl`, input)).toBe(
        read(ROOT, "fixtures/logs/sample-run.stdout"),
      );
      const verified = JSON.parse(run(folder, `"${pelman}" verify --json game.jsonl`));
      expect(verified).toMatchObject({ verdict: "valid", won: true, picks: 21 });

      const server = spawn(pelman, ["web", "--port", "0"], { env: ENV, shell: WINDOWS });
      onTestFinished(() => void server.kill());
      const [address] = /http:\S+/.exec(String(await once(server.stdout, "data")));
      const [, script] = /<script[^>]+src="([^"]+)"/.exec(await (await fetch(address)).text());
      expect((await fetch(new URL(script, address))).status).toBe(200);

      const python = await fetch(new URL("python/pyodide.asm.wasm", address));
      expect((await python.arrayBuffer()).byteLength).toBeGreaterThan(2 ** 20);
      if (!WINDOWS) {
        const graded = withNodeAlone(folder, `"${pelman}" grade --json "${SOLUTION}"`);
        expect(JSON.parse(graded.stdout), graded.stderr).toMatchObject({ score: 100 });
      }
      if (where === "locally") checkTypes(folder);
    },
  );
});

/** Every entry point has types that need no other package, and the docs' program runs. */
function checkTypes(folder: string) {
  const [, program] = /```js\n([\s\S]+?)```/.exec(read(ROOT, "docs/library.md"));
  writeFileSync(join(folder, "use.mjs"), program);
  expect(run(folder, "node use.mjs")).toContain("valid");

  const misuse = "// @ts-expect-error A request is not a checked set-up.\nstartGame(request);";
  const request = 'const request = { deal: "pairs", rows: 2, cols: 2, seed: "1" } as const;';
  const grading = 'import type { Mark } from "pelman/grading";\nconst score: Mark["score"] = null;';
  writeFileSync(join(folder, "use.mts"), [program, request, misuse, grading].join("\n"));
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  run(folder, `"${tsc}" --strict --noEmit --module nodenext --skipLibCheck false use.mts`);
}

describe("a course's script", () => {
  let folder: string;
  beforeAll(() => {
    folder = project("grading");
    run(folder, `npm install "${tarball}" 2> install.log`);
    cpSync(join(folder, "node_modules/pelman/examples/grading"), folder, { recursive: true });
    cpSync(SOLUTION, join(folder, "ada.py"));
    cpSync(join(ROOT, "fixtures/solutions/faulty/repick_open.py"), join(folder, "bo.py"));
    writeFileSync(join(folder, "cy.py"), 'while True: input("Your name? ")');
  });

  test("installs without a warning, and leaves the clone as it was", () => {
    expect(read(folder, "install.log")).not.toContain("warn");
    expect(JSON.parse(read(ROOT, "package.json")).scripts).toHaveProperty("prepare");
  });

  test("grades as the command does", () => {
    const command = "npx pelman grade --json --assignment course.yaml bo.py";
    const { score, maxScore } = JSON.parse(attempt(folder, command).stdout);
    expect(maxScore - score).toBe(20);
    expect(run(folder, "node grade.mjs course.yaml ada.py bo.py cy.py")).toBe(
      `ada.py: ${maxScore}/${maxScore}\nbo.py: ${score}/${maxScore}\ncy.py: look at it\n`,
    );
    expect(read(folder, "bo.py.feedback.txt")).toMatch(/failed +repick +0\/20/);
  });

  test("grades a student's folder as the command does", () => {
    mkdirSync(join(folder, "dee/__pycache__"), { recursive: true });
    cpSync(join(folder, "bo.py"), join(folder, "dee/rules.py"));
    writeFileSync(join(folder, "dee/main.py"), "import rules\nrules.main()\n");
    writeFileSync(join(folder, "dee/__pycache__/py_match.py"), read(folder, "ada.py"));
    const command = "npx pelman grade --json --assignment course.yaml dee";
    const { score, maxScore } = JSON.parse(attempt(folder, command).stdout);
    expect(maxScore - score).toBe(20);
    expect(run(folder, "node grade.mjs course.yaml dee")).toBe(`dee: ${score}/${maxScore}\n`);
  });

  test.skipIf(WINDOWS)("needs no Python, also from CommonJS", () => {
    const script = `require("pelman/grading").openGrader()
      .then((grader) => grader.value.grade("ada.py")).then((mark) => console.log(mark.score));`;
    writeFileSync(join(folder, "grade.cjs"), script);
    expect(withNodeAlone(folder, "node grade.cjs")).toMatchObject({ stdout: "100\n", status: 0 });
  });
});

describe("the testkit's example", () => {
  let folder: string;
  beforeAll(() => {
    folder = project("testkit");
    run(folder, `npm install --save-dev "${tarball}" fast-check@4 vitest@4 jest@30`);
  });

  const asWritten = (source: string) => source;
  const asCommonJs = (source: string) =>
    source
      .replace(/import .* "node:test";\n/, "")
      .replace(/import (.*) from (".*");/g, "const $1 = require($2);")
      .replace(".mjs", ".js")
      .replace("export class Pairs", "exports.Pairs = class");

  test.each([
    ["node:test", "node --test pairs.test.mjs", "mjs", asWritten],
    [
      "Vitest",
      "npx vitest run pairs.test.mjs",
      "mjs",
      (text) => text.replace("node:test", "vitest"),
    ],
    ["Jest", "npx jest pairs.test.js", "js", asCommonJs],
  ])("under %s passes, and fails a broken engine in at most 4 picks", (_, command, type, adapt) => {
    for (const name of ["pairs", "pairs.test"]) {
      const source = read(ROOT, "examples/testkit", `${name}.mjs`);
      writeFileSync(join(folder, `${name}.${type}`), adapt(source));
    }
    run(folder, command);

    const engine = join(folder, `pairs.${type}`);
    const sound = read(engine);
    for (const [right, wrong] of [
      ["this.first.up = false;", ""],
      ["!card || card.up", "!card"],
      ["this.first.up = false;", "for (const any of this.grid.flat()) any.up = false;"],
    ]) {
      writeFileSync(engine, sound.replace(right, wrong));
      const { status, stdout, stderr } = attempt(folder, command);
      const picks = [...(stdout + stderr).matchAll(/Picks \((\d+)\)/g)].map(([, n]) => Number(n));
      expect(status).toBe(1);
      expect(stdout + stderr).toContain("Seed: 1.");
      expect(Math.max(...picks)).toBeOneOf([1, 2, 3, 4]);
    }
  });
});

test("the single script works alone", () => {
  const folder = project("single");
  cpSync(join(ROOT, "dist/pelman.cjs"), join(folder, "pelman.cjs"));
  const graded = run(folder, 'node pelman.cjs grade --json --run "node pelman.cjs pymatch"');
  expect(JSON.parse(graded)).toMatchObject({ score: 100, maxScore: 100 });
});

test.skipIf(WINDOWS)("the single script has no Python of its own, and says so", () => {
  const { status, stdout } = withNodeAlone(ROOT, `node dist/pelman.cjs grade "${SOLUTION}"`);
  expect(status).toBe(2);
  expect(stdout).toContain("python.org");
});
