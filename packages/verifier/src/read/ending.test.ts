import { expect, test } from "vitest";
import { screenLines } from "../input/terminal.ts";
import { lines } from "../testing/logs.ts";
import { endingOf, isFailure, readCrash } from "./ending.ts";

const linesOf = (text) => [...screenLines(lines(text))];
const ending = (text, how = {}) =>
  endingOf(linesOf(text), { prompted: false, ...how }, () => false);

test("a traceback's last error is the one that counts", () => {
  const chain = "Traceback¦KeyError: 1¦json.decoder.Exception: no¦raise ValueError¦Errors follow";
  expect(readCrash(linesOf(chain))).toEqual({
    error: "json.decoder.Exception: no",
    line: 3,
    parsing: false,
  });
  expect(readCrash(linesOf(`Error${" x".repeat(99)}`)).error).toHaveLength(120);
  const parsing = (text) => readCrash(linesOf(text)).parsing;
  expect(
    [
      "ValueError",
      "a.split()¦IndexError",
      "print(a)¦IndexError",
      "int(a)¦MyIndexError",
      "MyValueError",
    ].map(parsing),
  ).toEqual([true, true, false, false, false]);
  expect(
    ["EOFError", "KeyboardInterrupt", "Error: EOFError"].map((error) => isFailure({ error })),
  ).toEqual([false, false, true]);
});

test.each([
  ...[
    "you have just won",
    "you won",
    "Victory!",
    "game complete",
    "The game is won",
    "Ganaste",
    "Has ganado",
    "Gagné !",
  ],
  ...[
    "** CONGRATULATIONS **",
    "congradulations, Al",
    "Congrats on A game",
    `${"x".repeat(91)} you win`,
  ],
  ...[
    "exited 0",
    "exit code: 0",
    "exited with status 0",
    "Return Code: 0",
    "Program exited (0)",
    "a¦b¦c¦d¦e¦You win",
  ],
])("%j is evidence of an end", (text) => {
  expect(ending(text).kind).toBe("exited");
});

test.each([
  ...[
    "you wind",
    "No congrats",
    "Congrats on the As",
    "Congrats on the A's!",
    "Congrats for A",
    "you haven't won, you win soon",
  ],
  ...[`${"x".repeat(92)} you win`, "exit code 01", "exit code 1, 0", "^Z¦You win"],
])("%j is none", (text) => {
  expect(ending(text).kind).toBe("cut");
});

test("an ending has its line", () => {
  expect(ending("a¦You win¦exit 0")).toEqual({ kind: "exited", line: 2 });
  expect(ending("a¦b¦Pick:", { prompted: true })).toEqual({ kind: "waiting", line: 3 });
  expect(ending("", { prompted: true })).toEqual({ kind: "waiting" });
});
