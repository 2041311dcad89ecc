import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { fixture, PELMAN, pelman, scratch } from "../testing/cli.ts";

const GOOD = readFileSync(fixture("class/aardvarkada_1001_5001_run.txt"));
const FAULTY = readFileSync(fixture("class/badgerbo_1002_5002_output.txt"));
const CLASS = ["--class", "hw.pelman"];
const posix = process.platform !== "win32";

/** A teacher's folder, with these files in it. */
function desk(files) {
  const cwd = scratch();
  const write = (path, content) => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  };
  for (const [path, content] of Object.entries(files)) write(path, content);
  const run = (...args) => pelman(args, { cwd });
  const rows = (...args) =>
    run(...args, "--json")
      .stdout.split("\n")
      .filter(Boolean)
      .map(JSON.parse);
  return {
    cwd,
    write,
    run,
    rows,
    read: (path) => readFileSync(join(cwd, path), "utf8"),
    list: (path) => readdirSync(join(cwd, path)).filter((name) => name[0] !== "."),
    scores: (...args) =>
      Object.fromEntries(rows("grade", ...args).map(({ id, score }) => [id, score])),
    start(...args) {
      const child = spawn(process.execPath, [PELMAN, ...args], { cwd });
      onTestFinished(() => void child.kill("SIGKILL"));
      let stderr = "";
      child.stderr.on("data", (chunk) => (stderr += chunk));
      return { child, ended: once(child, "close").then(([status]) => ({ status, stderr })) };
    },
  };
}

const logs = (folder, names) =>
  Object.fromEntries(names.map((name) => [`${folder}/${name}.txt`, GOOD]));

describe("--class", () => {
  test("a class takes a late file, her word and new points, after its files are gone", () => {
    const { cwd, run, scores, read, rows } = desk({
      "first/ada.txt": GOOD,
      "first/bo.txt": FAULTY,
      "first/cy.txt": "",
      "late/dee.txt": FAULTY,
      "points.json": '{"count": 20}',
    });
    expect(run("grade", "first", ...CLASS).status).toBe(2);
    expect(rows("mark", ...CLASS)).toMatchObject([
      { id: "cy", reason: "no-mark:unread", answers: ["keep"] },
    ]);
    expect(
      run("mark", ...CLASS, "--reason", "no-mark", "--score", "12,5", "--comment", "Empty.").stdout,
    ).toMatch(/^cy: 12.5\/100; was no mark; teacher's mark/);
    run("mark", "BO.txt", ...CLASS, "--points", "count=4");
    expect(scores("late/dee.txt", ...CLASS)).toEqual({ ada: 100, bo: 94, cy: 12.5, dee: 90 });

    for (const folder of ["first", "late"]) rmSync(join(cwd, folder), { recursive: true });
    expect(run("grade", ...CLASS, "--rubric", "points.json", "--out", "out").status).toBe(1);
    expect(read("out/grades.csv")).toMatch(/^ada,ada.txt,110,110,/m);
    expect(read("out/feedback/cy.txt")).toMatch(/teacher set this mark to 12.5.*Empty\./s);
    expect(run("mark", ...CLASS).stdout).toMatch(
      /changed:points\n {2}bo: .*count to 4\/10.*\n {2}cy:/,
    );
    run("mark", "bo", ...CLASS, "--clear", "all");
    expect(scores(...CLASS, "--assignment", "pymatch")).toMatchObject({ ada: 110, bo: 90 });
  });

  test("a log that is named alone keeps its symbol file, and is read again when that changes", () => {
    const { cwd, write, scores } = desk({
      "run.txt": readFileSync(fixture("logs/sample-run.txt")),
    });
    const name = /(\w+\.sym)/.exec(readFileSync(fixture("logs/sample-run.txt"), "utf8"))[1];
    write(name, "D C B A");
    const wrong = scores("run.txt", ...CLASS);
    write(name, "A B C D");
    expect([wrong, scores("run.txt", ...CLASS)]).toEqual([{ run: 75 }, { run: 90 }]);
    rmSync(join(cwd, name));
    write(
      "hw.pelman",
      readFileSync(join(cwd, "hw.pelman"), "utf8").replaceAll(/.*"kind":"result".*\n/g, ""),
    );
    expect(scores(...CLASS)).toEqual({ run: 90 });
  });

  test("an upgrade shows its differences, and changes a mark only when she says so", () => {
    const { run, read, write, scores } = desk({ "logs/ada.txt": GOOD, "logs/bo.txt": GOOD });
    run("grade", "logs", ...CLASS);
    const earlier = read("hw.pelman").replaceAll(/"version":"[^"]*"/g, '"version":"0.0.1"');
    write("hw.pelman", earlier.replace('"win":"passed"', '"win":"failed"'));
    expect(run("grade", ...CLASS).stderr).toContain("2 marks from Pelman 0.0.1");
    const shown = run("grade", ...CLASS, "--upgrade");
    expect(shown.stdout).toContain("95/100");
    expect(shown.stderr).toMatch(/^ada: Pelman .* gives 100 in place of 95/m);
    run("mark", ...CLASS, "--reason", "upgrade", "--settle", "update");
    expect(scores(...CLASS)).toEqual({ ada: 100, bo: 100 });
  });

  test("a class and its reports, in the folder that is graded, are nobody's work", () => {
    const { run, write, scores } = desk(logs(".", ["ada", "bo"]));
    run("grade", ".", ...CLASS, "--out", "first");
    run("grade", ".", ...CLASS, "--out", ".");
    write("cy/run.txt", GOOD);
    run("grade", "cy", "--out", "cy");
    expect(scores(".")).toEqual({ ada: 100, bo: 100, cy: 100 });
  });

  test("a wrong command leaves the file as it was", () => {
    const { run, read } = desk({ ...logs("logs", ["ada", "bo"]), "notes.txt": "My notes." });
    run("grade", "logs", ...CLASS);
    const before = read("hw.pelman");
    for (const [args, message] of [
      [["grade", "lgos", ...CLASS, "--seed", "3"], "no file or folder lgos"],
      [["grade", "logs", "--class", "notes.txt"], "not a class"],
      [["grade", "--class", "other.pelman"], "no class in other.pelman"],
      [["grade", "hw.pelman"], "give it with --class"],
      [["grade", ...CLASS, "--merge", "cy=ada"], '"cy"'],
      [["grade", ...CLASS, "--again", "cy"], '"cy"'],
      [["mark", "ad", ...CLASS, "--score", "1"], "Give an ID: ada"],
      [["mark", "ada", ...CLASS, "--comment", "Hm.", "--score", "850"], "0 to 100"],
      [["mark", ...CLASS, "--score", "1"], "ID, or --reason"],
    ]) {
      expect(run(...args)).toEqual({
        status: 2,
        stdout: "",
        stderr: expect.stringContaining(message),
      });
    }
    expect([read("hw.pelman"), read("notes.txt")]).toEqual([before, "My notes."]);
  });

  test("two runs at once lose nobody, and --out is the whole of one of them", async () => {
    const [a, b] = ["a", "b"].map((letter) =>
      Array.from({ length: 20 }, (_, n) => `${letter}${n}`),
    );
    const { start, scores, read, list } = desk({ ...logs("a", a), ...logs("b", b) });
    const runs = ["a", "b"].map((folder) => start("grade", folder, ...CLASS, "--out", "out").ended);
    expect(await Promise.all(runs)).toMatchObject([{ status: 0 }, { status: 0 }]);
    expect(Object.keys(scores(...CLASS)).sort()).toEqual([...a, ...b].sort());
    const listed = read("out/grades.csv").match(/^[ab]\d+/gm);
    expect(list("out/feedback").sort()).toEqual(listed.map((id) => `${id}.txt`).sort());
  });

  test.runIf(posix)("a disk that fills in the middle of a line costs only that line", () => {
    const { cwd, run, scores } = desk(logs("logs", ["ada", "bo"]));
    run("grade", "logs", ...CLASS);
    const blocks = Math.floor(statSync(join(cwd, "hw.pelman")).size / 512) + 1;
    const args = [PELMAN, "mark", "ada", ...CLASS, "--comment", "x".repeat(5000)];
    const full = spawnSync(
      "sh",
      ["-c", `trap '' XFSZ; ulimit -f ${blocks}; exec "$@"`, "sh", process.execPath, ...args],
      { cwd, encoding: "utf8" },
    );
    expect(full).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Cannot write hw.pelman"),
    });
    expect(run("mark", "bo", ...CLASS, "--score", "5").stderr).toContain("cut short");
    expect(scores(...CLASS)).toEqual({ ada: 100, bo: 5 });
  });

  test.runIf(posix).each(["SIGINT", "SIGKILL"])(
    "after %s the last report is whole, and the run goes on",
    async (signal) => {
      const { cwd, run, start, read, list, write } = desk({
        "old/eli.txt": GOOD,
        "new/ada/run.txt": GOOD,
        // Pelman skips a program's sleeps, so only work keeps the run unfinished.
        "new/bo/game.sh": "i=0; while [ $i -lt 99999999 ]; do i=$((i + 1)); done",
        "slow.yaml": "game: pymatch\nrun: sh game.sh",
      });
      run("grade", "old", "--out", "out");
      const before = read("out/grades.csv");
      const flags = [...CLASS, "--out", "out"];
      const { child, ended } = start(
        "grade",
        "new",
        ...flags,
        "--assignment",
        "slow.yaml",
        "--timeout",
        "600",
      );
      const unfinished = `out/unfinished-${child.pid}/grades.csv`;
      await expect
        .poll(() => existsSync(join(cwd, unfinished)) && read(unfinished))
        .toMatch(/^ada,/m);
      child.kill(signal);
      const { stderr } = await ended;
      if (signal === "SIGINT") expect(stderr).toMatch(`${unfinished} has 1 finished row of 2`);
      expect([read("out/grades.csv"), list("out/feedback")]).toEqual([before, ["eli.txt"]]);

      write("new/bo/game.sh", "exit");
      run("grade", "new", ...flags);
      expect(read("hw.pelman").match(/"kind":"result","student":"ada"/g)).toHaveLength(1);
      expect(list("out")).toEqual(["feedback", "grades.csv", "junit.xml", "report.html"]);
      expect(list("out/feedback")).toEqual(["ada.txt", "bo.txt"]);
    },
  );
});

describe("--out", () => {
  const FILES = { ...logs("first", ["ada", "bo"]), ...logs("late", ["cy", "dee"]) };

  test("it holds the last run alone, and every file that is not Pelman's", () => {
    const { run, write, read, list } = desk({ ...FILES, "out/junit.xml": "Mine." });
    run("grade", "first", "--out", "out");
    write("out/feedback/notes.txt", "My notes.");
    write("out/feedback/bo.txt", "My edit.");
    expect(run("grade", "late", "--out", "out").stderr).toContain(
      join("set-aside", "feedback", "bo.txt"),
    );
    expect(list("out/feedback")).toEqual(["cy.txt", "dee.txt", "notes.txt"]);
    expect([read("out/set-aside/junit.xml"), read("out/set-aside/feedback/bo.txt")]).toEqual([
      "Mine.",
      "My edit.",
    ]);
  });

  test("the first release's files, which have no manifest, are known for Pelman's", () => {
    const { cwd, run, write, list } = desk(FILES);
    run("grade", "first", "--out", "out");
    rmSync(join(cwd, "out/.pelman-files"));
    write("out/feedback/notes.txt", "My notes.");
    run("grade", "late", "--out", "out");
    expect(list("out")).toEqual(["feedback", "grades.csv", "junit.xml", "report.html"]);
    expect(list("out/feedback")).toEqual(["cy.txt", "dee.txt", "notes.txt"]);
  });

  test("a closed pipe stops the printing, and not the report", async () => {
    const { run, start, read, list } = desk(FILES);
    run("grade", "first", "--out", "out");
    const { child, ended } = start("grade", "late", "--out", "out");
    child.stdout.destroy();
    expect(await ended).toEqual({
      status: 2,
      stderr: expect.stringMatching(/pipe was closed.*Wrote/s),
    });
    expect(list("out/feedback")).toEqual(["cy.txt", "dee.txt"]);
    expect(read("out/report.html")).toContain("dee.txt");
  });
});
