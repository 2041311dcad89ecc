import { decodeText, ProblemError } from "@pelman/core";
import { describe, expect, test } from "vitest";
import { asOneSubmission } from "../roster/submission.ts";
import { bytesOf, folderOf, named, rosterOf, submissionOf } from "../testing/uploads.ts";
import { programOf } from "./program.ts";

const MIB = 2 ** 20;
/** A file that holds its own name, whatever size it claims. */
const file = (name, size = 1, more = {}) => ({
  kind: "file",
  name,
  path: name,
  size,
  chunks: () => [bytesOf(name)],
  ...more,
});
const locked = (name) => ({ kind: "obstacle", name, path: name, reason: "It is encrypted." });
const programFrom = (...items) => programOf(asOneSubmission("ada", items));
const pathsOf = ({ files }) => files.map(({ path }) => path).sort();
const refusal = (message) =>
  expect.objectContaining({ problem: { code: "unreadable-program", message } });

test("a program runs beside the class's symbol files, and the nearest of a name wins", () => {
  const inFolder = named("ada/main.py", "ada/own.sym", "bo/main.py", "own.sym", "near.sym");
  const files = Object.entries(inFolder).map(([path, text]) => [`late/${path}`, text]);
  const [ada] = rosterOf([
    folderOf({ ...Object.fromEntries(files), "near.sym": "", "far.sym": "F" }),
  ]);
  const contents = programOf(ada).files.map(({ path, bytes }) => [path, decodeText(bytes)]);
  expect(Object.fromEntries(contents)).toEqual({
    "main.py": "ada/main.py",
    "own.sym": "ada/own.sym",
    "near.sym": "near.sym",
    "far.sym": "F",
  });
});

test("a file that was given alone brings what it needs from beside it", () => {
  const program = programFrom(file("ada.py", 1, { beside: [file("cards.py")] }));
  expect([program.entry, pathsOf(program)]).toEqual(["ada.py", ["ada.py", "cards.py"]]);
});

describe("the file to start", () => {
  test("is a loose program, and not the module that it imports", () => {
    const [zed] = rosterOf([folderOf({ "cards.py": "", "zed.py": "import cards", "zoe.py": "" })]);
    expect(programOf(zed).entry).toBe("zed.py");
  });

  test("is the only one in a folder", () => {
    expect(programOf(submissionOf(named("src/game.py"))).entry).toBe("src/game.py");
  });

  test("is left to the grader where there are several", () => {
    expect(programOf(submissionOf(named("a.py", "b.py"))).entry).toBeUndefined();
    expect(programFrom(file("a.py"), file("b.py")).entry).toBeUndefined();
  });
});

describe("what cannot be read", () => {
  test.each([
    ["board.py", [file("main.py")]],
    ["board.js", [file("game.js")]],
    ["board.h", [file("game.c")]],
    ["work.zip", []],
  ])("stops the run if it is source, or all that there is: %s", (name, others) => {
    expect(() => programFrom(...others, locked(name))).toThrow(
      refusal(`${name}: It is encrypted.`),
    );
  });

  test("is otherwise left out", () => {
    expect(pathsOf(programFrom(file("main.py"), locked("notes.zip")))).toEqual(["main.py"]);
  });

  test("is named if it fails as it is read", () => {
    const failing = (error) => () =>
      programFrom(
        file("a.py", 1, {
          chunks: () => {
            throw error;
          },
        }),
      );
    const damaged = new ProblemError({ code: "zip", message: "It is damaged." });
    expect(failing(damaged)).toThrow(refusal("a.py: It is damaged."));
    expect(failing(new RangeError("Ours"))).toThrow(RangeError);
  });
});

describe("the limit of 64 MiB", () => {
  test.each([
    ["holds all that fits", [file("a.mp4", 63 * MIB), file("b.py", MIB)], ["a.mp4", "b.py"]],
    ["holds a program of that size", [file("b.py", 64 * MIB)], ["b.py"]],
    [
      "leaves out the largest other files",
      [file("a.py.mp4", 63 * MIB), file("b.py", MIB), file("c.sym", 1)],
      ["b.py", "c.sym"],
    ],
  ])("%s", (_, items, paths) => {
    expect(pathsOf(programFrom(...items))).toEqual(paths);
  });

  test.each([[[file("a.py", 64 * MIB), file("b.sym")]], [[file("game.jar", 64 * MIB + 1)]]])(
    "refuses a program past it: %#",
    (items) => {
      const message = "The program is larger than the limit of 64 MiB.";
      expect(() => programFrom(...items)).toThrow(refusal(message));
    },
  );
});
