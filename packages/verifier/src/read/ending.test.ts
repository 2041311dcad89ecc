import { expect, test } from "vitest";
import { PYMATCH } from "../assignment.ts";
import { screenLines } from "../input/terminal.ts";
import { lines } from "../testing/logs.ts";
import { endingOf, isFailure, readTraceback } from "./ending.ts";
import { Prose } from "./prose.ts";

const linesOf = (text) => [...screenLines(lines(text))];
const prose = new Prose(PYMATCH, new Set("ABCD"));

function ending(text, how = {}) {
  const remarks = linesOf(text).map((line) => prose.remarkOf(line));
  return endingOf({ remarks, prompted: false, isRoutine: () => false, ...how });
}

test("a traceback's last error is the one that counts", () => {
  const chain = "Traceback¦KeyError: 1¦json.decoder.Exception: no¦raise ValueError¦Errors follow";
  expect(readTraceback(linesOf(chain))).toEqual({
    crash: { error: "json.decoder.Exception", message: "no" },
    line: 3,
    parsing: false,
  });
  expect(readTraceback(linesOf(`Error${" x".repeat(99)}`)).crash.message.length).toBeLessThan(120);
  const parsing = (text) => readTraceback(linesOf(text)).parsing;
  expect(
    [
      "ValueError",
      "a.split()¦IndexError",
      "print(a)¦IndexError",
      "int(a)¦MyIndexError",
      "MyValueError",
    ].map(parsing),
  ).toEqual([true, true, false, false, false]);
  const fails = (text) => isFailure(readTraceback(linesOf(text)));
  expect(["EOFError", "KeyboardInterrupt", "Error: EOFError"].map(fails)).toEqual([
    false,
    false,
    true,
  ]);
});

test.each([
  ...["Congratulations, you win!", "exited 0", "exit code: 0", "exited with status 0"],
  ...["Return Code: 0", "Program exited (0)"],
])("%j shows an end", (text) => {
  expect(ending(text)).toEqual({ kind: "exited", status: 0, line: 1 });
});

test.each([
  ...["you have just won", "you won", "Victory!", "game complete", "The game is won"],
  ...["Ganaste", "Has ganado", "Gagné !", "a¦b¦c¦d¦e¦You win"],
])("%j only suggests one", (text) => {
  expect(ending(text)).toMatchObject({ kind: "exited", sure: "inferred" });
});

test.each([
  ...["you wind", "No congrats", "Congrats on the A's!", "** CONGRATULATIONS **"],
  ...["You won the D cards!", "you haven't won, you win soon", "a¦b¦c¦d¦e¦f¦You win"],
  ...["exit code 01", "exit code 1, 0", "^Z¦You win"],
])("%j is no sign of one", (text) => {
  expect(ending(text).kind).toBe("cut");
});

test("once every card is up, any new last words suggest an end", () => {
  expect(ending("Bravo", { finished: true })).toMatchObject({ kind: "exited", sure: "inferred" });
  expect(ending("Bravo", { finished: true, isRoutine: () => true }).kind).toBe("cut");
  expect(ending("", { finished: true }).kind).toBe("cut");
});

test("an ending has its line", () => {
  expect(ending("a¦Congratulations, you win!¦exit 0")).toMatchObject({ kind: "exited", line: 2 });
  expect(ending("a¦b¦Pick:", { prompted: true })).toEqual({ kind: "waiting", line: 3 });
  expect(ending("", { prompted: true })).toEqual({ kind: "waiting" });
});
