import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, type TestContext, test } from "vitest";
import { fixture, PELMAN, pelman, scratch } from "../testing/cli.ts";

const FROM_ZERO = fixture("solutions", "awkward", "positions_from_zero.py");
const SAMPLE = fixture("logs", "sample-run.txt");
const text = (...path: string[]) => readFileSync(fixture(...path), "utf8");

function needs({ skip }: TestContext, command: string) {
  const lacks = spawnSync(command, ["--version"]).status !== 0;
  skip(lacks && !process.env.PELMAN_NO_SKIPS, `${command} is not installed`);
}

function folderWith(files: Record<string, string>) {
  const cwd = scratch();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  return cwd;
}

function rows(args: string[], cwd: string) {
  const { stdout } = pelman(["grade", "--json", "--timeout", "10", ...args], { cwd });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

describe("--assignment", () => {
  test.each([
    ["grade", SAMPLE],
    ["verify", SAMPLE],
    ["replay", SAMPLE],
    ["autograder"],
    ["assignment", FROM_ZERO],
  ])("%s refuses a faulty file by line", (...args) => {
    const cwd = folderWith({ "a.yaml": "game: pairs\npik: x\n" });
    expect(pelman([...args, "--assignment", "a.yaml"], { cwd })).toEqual({
      status: 2,
      stdout: "",
      stderr: 'pelman: a.yaml:2: There is no key "pik". Did you mean "pick"?\n',
    });
  });

  test("a name that is none lists the names", () => {
    expect(pelman(["verify", SAMPLE, "--assignment", "pair"]).stderr).toContain("pymatch, pairs");
  });

  test("pymatch is the default, by name or in a file", () => {
    const cwd = folderWith({ "a.json": '{"game": "pymatch"}' });
    const usual = rows([fixture("class")], cwd);
    for (const given of ["pymatch", "a.json"])
      expect(rows([fixture("class"), "--assignment", given], cwd)).toEqual(usual);
  });

  test("a rubric goes on top of its points, and may name only its game's rules", () => {
    const cwd = folderWith({
      "class/a.yaml": "game: pymatch\npoints: {win: 25, runs: 25}\nrun: java Main",
      "class/ada.txt": text("logs", "sample-run.txt"),
      "class/bob.txt": text("logs", "sample-run.txt"),
      "points.txt": "runs: 6\ncount: 10",
    });
    const args = ["class", "--rubric", "points.txt", "--assignment"];
    const row = { basis: "logs", maxScore: 121 };
    expect(rows([...args, "class/a.yaml"], cwd)).toMatchObject([row, row]);
    expect(pelman(["grade", ...args, "pairs"], { cwd }).stderr).toContain(
      'points.txt:2: There is no rule "count"',
    );
  });

  test("a replay shows the picks as they were typed", () => {
    const log = text("logs", "sample-run.txt").replace(
      /(?<=guess: |^)(\d) (\d)$/gm,
      (_, row, col) => `${"abc"[col - 1]}${row}`,
    );
    const cwd = folderWith({ "a.yaml": 'game: pymatch\npick: "{letter}{row}"', "run.txt": log });
    expect(pelman(["replay", "run.txt", "--assignment", "a.yaml"], { cwd })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("guess: b1\nb1 is A: 5 more to find."),
    });
  });

  test("--run and --build override its commands", (context) => {
    needs(context, "python3");
    const cwd = folderWith({ "a.yaml": "game: pymatch\nbase: 0\nbuild: exit 1\nrun: exit 1" });
    const flags = [
      "--assignment",
      "a.yaml",
      "--build",
      "cp {} built.py",
      "--run",
      "python3 built.py",
    ];
    expect(rows([FROM_ZERO, ...flags], cwd)).toMatchObject([{ verdict: "valid", score: 100 }]);
  });

  test.runIf(process.platform === "linux")(
    "the autograder packs it, and grades by it",
    (context) => {
      needs(context, "python3");
      const cwd = folderWith({ "a.yaml": "game: pymatch\nbase: 0\npoints: {win: 15}" });
      pelman(["autograder", "--assignment", "a.yaml"], { cwd });
      const files = Object.entries(unzipSync(readFileSync(join(cwd, "autograder.zip"))));
      const root = folderWith(
        Object.fromEntries(files.map(([name, bytes]) => [`source/${name}`, strFromU8(bytes)])),
      );
      cpSync(FROM_ZERO, join(root, "submission/game.py"));
      spawnSync("bash", [join(root, "source/run_autograder")], {
        env: { ...process.env, AUTOGRADER_ROOT: root },
      });
      expect(JSON.parse(readFileSync(join(root, "results/results.json"), "utf8")).score).toBe(110);
    },
  );

  test.each([
    ["", "python3\n"],
    ["build: javac {}\nrun: java {name}", "python3 default-jdk-headless\n"],
    ["build: g++ {}\nrun: ./a.out", "python3 build-essential\n"],
  ])("the autograder installs what %j needs", (keys, packages) => {
    const cwd = folderWith({ "a.yaml": `game: pairs\n${keys}` });
    pelman(["autograder", "--assignment", "a.yaml"], { cwd });
    const files = unzipSync(readFileSync(join(cwd, "autograder.zip")));
    expect(strFromU8(files["setup.sh"])).toContain(`curl ${packages}`);
  });

  test("the YAML reader is loaded only for a file", () => {
    const cwd = folderWith({
      "a.yaml": "game: pymatch",
      "spy.cjs": `process.on("exit", () => console.error(Object.keys(require.cache).some((path) => path !== __filename && require("node:fs").readFileSync(path, "utf8").includes("YAMLParseError"))));`,
    });
    const loads = (given: string) =>
      spawnSync(
        process.execPath,
        ["-r", "./spy.cjs", PELMAN, "grade", SAMPLE, "--assignment", given],
        { cwd, encoding: "utf8" },
      ).stderr.trim();
    expect([loads("pymatch"), loads("a.yaml")]).toEqual(["false", "true"]);
  });
});

describe("pelman assignment", { timeout: 300_000 }, () => {
  /** The two commands that take a teacher from her solution to a graded class. */
  function gradeBy(solution: string, cwd: string) {
    const written = pelman(["assignment", solution, "--timeout", "10"], { cwd });
    writeFileSync(join(cwd, "a.yaml"), written.stdout);
    return { ...written, marks: rows(["class", "--assignment", "a.yaml"], cwd) };
  }

  test("a solution that counts from 0 makes that right, and counting from 1 wrong", (context) => {
    needs(context, "python3");
    const cwd = folderWith({
      "class/ada.py": readFileSync(FROM_ZERO, "utf8"),
      "class/bob.py": text("solutions", "correct", "py_match.py"),
    });
    expect(gradeBy(FROM_ZERO, cwd)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^# .*\nbase: 0$/m),
      stderr: expect.not.stringContaining("warning"),
      marks: [{ score: 100 }, { score: 85, rules: { reveal: "failed" } }],
    });
  });

  test("a pairs solution's answers become its sizes, which the class is held to", (context) => {
    needs(context, "python3");
    const solution = text("pairs", "correct", "seed_and_size.py");
    const cwd = folderWith({
      "solution.py": solution,
      "class/ada.py": solution,
      "class/bob.py": solution.replace(/^( *)random\.seed/m, "$1rows, cols = cols, rows\n$&"),
    });
    expect(gradeBy("solution.py", cwd)).toMatchObject({
      stdout: expect.stringMatching(/game: pairs.*setup: \["\{rows\}", "\{cols\}".*sizes: /s),
      marks: [{ game: "pairs", score: 100 }, { rules: { shape: "failed" } }],
    });
  });

  test.for([
    ["gcc", "clock_seed.c"],
    ["g++", "streams.cpp"],
    ["javac", "LatePrompts.java"],
  ])("its commands for %s fit any file name", ([compiler, file], context) => {
    needs(context, compiler);
    const source = text("pairs", "correct", file);
    const cwd = folderWith({
      [`class/ada${extname(file)}`]: source,
      [`class/bob/my game${extname(file)}`]: source,
      [`class/cy${extname(file)}`]: `${source}\nint broken = ;`,
    });
    expect(gradeBy(fixture("pairs", "correct", file), cwd).marks).toMatchObject([
      { id: "ada", score: 100 },
      { id: "bob", score: 100 },
      { id: "cy", findings: [{ code: "no-build" }] },
    ]);
  });

  test("a fault of the solution is a warning", (context) => {
    needs(context, "python3");
    const faulty = fixture("solutions", "faulty", "count_off_by_one.py");
    expect(pelman(["assignment", faulty])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("game: pymatch"),
      stderr: expect.stringMatching(/warning: your solution breaks a rule.*\ncount: /),
    });
  });

  test("what cannot be played prints no file, and shows its dialogue", (context) => {
    needs(context, "python3");
    const cwd = folderWith({
      "echo.py": 'while True: input("\\x1b]0;Well? Say: ")',
      "notes.md": "",
    });
    const { status, stdout, stderr } = pelman(["assignment", "echo.py"], { cwd });
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/echo.py cannot be played.*What was typed/s);
    expect(stderr).not.toContain("\x1b");
    expect(pelman(["assignment", "notes.md"], { cwd }).stderr).toContain("Give --run");
  });
});
