import { expect, test } from "vitest";
import { parseInput } from "./input.ts";

const keys = (text: string) => parseInput(text).inputs.map((input) => input.key);

test("reads keys in either of the forms that terminals send, with modifiers or without", () => {
  expect(keys("\x1b[A\x1bOB\x1b[1;5C\x1b[5~\x1b[4;2~\r h")).toEqual(
    "up down right page-up end enter space h".split(" "),
  );
});

test("a key that it does not know is not taken for Esc", () => {
  expect(keys("\x1b[15~\x1bOQ\x1b[I\x1bx")).toEqual([]);
  expect(keys("\x1b\x1b[A")).toEqual(["escape", "up"]);
});

test("reads the mouse, but not releases or the other buttons", () => {
  const reports = "\x1b[<0;10;5M\x1b[<0;10;5m\x1b[<2;1;1M\x1b[<35;300;2M\x1b[<65;1;1M\x1b[<68;1;1M";
  expect(parseInput(reports).inputs).toEqual([
    { kind: "click", x: 9, y: 4 },
    { kind: "hover", x: 299, y: 1 },
    { kind: "wheel", rows: 1, cols: 0 },
    { kind: "wheel", rows: 0, cols: -1 },
  ]);
});

test("a sequence that is split anywhere reads the same", () => {
  const text = "j\x1b[<0;10;5M\x1bOA";
  for (let cut = 0; cut <= text.length; cut++) {
    const first = parseInput(text.slice(0, cut));
    const second = parseInput(first.rest + text.slice(cut));
    expect([...first.inputs, ...second.inputs]).toEqual(parseInput(text).inputs);
  }
});
