import { readFileSync } from "node:fs";
import { unwrap } from "@pelman/core";
import { expect, test } from "vitest";
import { BLANK, DRAFT_LIMITS, type Draft } from "./draft.ts";
import { takeIn } from "./intake.ts";

type Files = Record<string, string | Uint8Array<ArrayBuffer>>;

const offer = (files: Files, draft = BLANK) =>
  takeIn(
    draft,
    Object.entries(files).map(([path, content]) => ({
      path,
      file: new File([content], path.split("/").at(-1) as string),
    })),
  );
const pathsOf = ({ files }: Draft) => files.map(({ path }) => path);
const taken = async (files: Files, draft?: Draft) => unwrap(await offer(files, draft)).draft;
const ZIP = readFileSync(new URL("../../../../../fixtures/downloads/project.zip", import.meta.url));
const HUGE = "#".repeat(DRAFT_LIMITS.bytes + 1);

test("loose files and a package join the draft, and a project's folder takes its place", async () => {
  const first = await taken({ "match.py": "input()" });
  const more = await taken({ "cards/__init__.py": "", "cards/deck.py": "x" }, first);
  expect(pathsOf(await taken({ "data/a.sym": "A" }, more))).toEqual([
    "match.py",
    "cards/__init__.py",
    "cards/deck.py",
    "data/a.sym",
  ]);
  const folder = {
    "hw/p3/a.sym": "A",
    "hw/p3/game.py": "x",
    "hw/.venv/x.py": HUGE,
    "hw/.DS_Store": "",
  };
  expect(pathsOf(await taken(folder, more))).toEqual(["game.py", "a.sym"]);
});

test("a zip from a Mac gives its program and no clutter", async () => {
  const draft = await taken({ "project.zip": ZIP });
  expect(pathsOf(draft)).toEqual(["game.py", "board.py", "abcd.sym"]);
  expect(draft.open).toBe("game.py");
});

test("data that does not fit is left out by name", async () => {
  const intake = unwrap(await offer({ "demo.mov": HUGE, "a.py": "x", "most.txt": HUGE.slice(1) }));
  expect(pathsOf(intake.draft)).toEqual(["a.py"]);
  expect(intake.leftOut).toEqual([
    "demo.mov is larger than the limit of 1 MiB.",
    "most.txt does not fit: the page holds 100 files and 1 MiB in all.",
  ]);
});

const many = Object.fromEntries(Array.from({ length: 101 }, (_, n) => [`m${n}.py`, "x"]));

test.each<[string, Files, RegExp]>([
  ["a module that is too large", { "a.py": "x", "b.py": HUGE }, /^b.py is larger than/],
  ["too many modules", many, /^That is 101 files/],
  ["a notebook", { "match.ipynb": "{}" }, /notebook; export it/],
  ["a zip that was cut short", { "project.zip": ZIP.subarray(0, 200) }, /^project.zip: /],
  ["only clutter", { "x/.DS_Store": "" }, /no file/],
])("%s adds nothing, and says why", async (_, files, message) => {
  expect(await offer(files)).toMatchObject({
    problem: { message: expect.stringMatching(message) },
  });
});
