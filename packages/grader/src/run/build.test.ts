import { expect, test } from "vitest";
import { file } from "../testing/programs.ts";
import { whyUnbuilt } from "./build.ts";

const FAILED = { kind: "exited", status: 1 } as const;

const SOURCES = [file("game.c", "a\nb\nc\nd")];

test("only the first errors are quoted, and no warning", () => {
  const errors = [1, 2, 3, 4].map((line) => `game.c:${line}:1: error: odd\n`).join("");
  expect(whyUnbuilt(`game.c:1:1: warning: unused\n${errors}`, FAILED, SOURCES)).toEqual({
    kind: "errors",
    errors: ["game.c:1: odd, in `a`", "game.c:2: odd, in `b`", "game.c:3: odd, in `c`"],
  });
});

test.for([
  ["", { kind: "hung" }, /did not end within 120 seconds/],
  ["make: gcc: No such file or directory", FAILED, /stops with status 1: make: gcc/],
  ["/usr/include/x.h:1:1: error: odd", FAILED, /stops with status 1/],
  ["game.c:1:1: fatal error: 'windows.h' file not found", FAILED, /needs a header/],
] as const)("this is not the student's fault: %j", ([output, end, reason]) => {
  expect(whyUnbuilt(output, end, SOURCES)).toEqual({
    kind: "obstacle",
    reason: expect.stringMatching(reason),
  });
});
