import { parsePosition } from "@pelman/core";
import { expect, test } from "vitest";
import { outline, session, WHOLE_GAME } from "../testing/logs.ts";
import { runStudent } from "../testing/student.ts";
import { judgeDialogue, readBoards } from "./dialogue.ts";

function live(student, picks, more = {}) {
  const played = session(picks);
  const {
    outputs: [opening, ...outputs],
    end,
  } = runStudent(student, played);
  const turns = outputs.map((output, index) => ({
    output,
    typed: played.typed[index],
    position: parsePosition(played.typed[index]),
  }));
  return judgeDialogue({
    ...played,
    opening,
    turns,
    end: end === "crashed" ? { failed: "It hung." } : end,
    ...more,
  });
}

test("a correct program passes, with pauses and screen clears", () => {
  const verification = live({ pauses: true, clears: true, cover: "#" }, `x, ${WHOLE_GAME}`);
  expect(outline(verification)).toBe("valid won 11");
  expect(verification).toMatchObject({
    format: "log",
    learnt: [..."DAAAAAACB"],
    rules: { layout: "failed", repick: "passed" },
  });
});

test("how the program ended is judged", () => {
  const silent = { opening: "Hello", turns: [] };
  expect(
    [
      live({ faults: ["crashesOnMiss"] }, "1 2, 1 1"),
      live({}, "1 2", { end: "exited" }),
      live({}, "", { ...silent, end: { failed: "It hung." } }),
      live({}, "", silent),
    ].map(outline),
  ).toMatchInlineSnapshot(`
    [
      "invalid 2 | runs: The program does not get past 1 1. It hung.",
      "invalid 1 | win: The game ends after 1 2, with 0 of 9 cards found.",
      "invalid 0 | runs: The program draws no board. It hung.",
      "unreadable 0 | The program draws no board that can be read.",
    ]
  `);
});

test("a program with no board is one game, and one with half a board is unreadable", () => {
  const crashed = live({}, "", { opening: "", turns: [], end: { failed: "It hung." } });
  expect(crashed).toMatchObject({ games: 1, findings: [{ at: { game: 0, frame: 0 } }] });
  const turn = (output) => ({ turns: [{ typed: "1 1", position: { row: 1, col: 1 }, output }] });
  expect(live({}, "1 1", turn("D . . .\n. . . .\n. . . .")).verdict).toBe("unreadable");
  expect(outline(live({}, "1 1", turn("Press Enter D . .\n. . .\n. . .")))).toBe("valid 1");
  expect(
    live({}, "1 1", { ...turn("D . . .\n. . .\n. . ."), opening: ". . .\n".repeat(6) }).rules.shape,
  ).toBe("failed");
});

test("a missing redraw waits for the next pick", () => {
  expect(live({ faults: ["noRedraw"] }, "1 2, 1 1").verdict).toBe("valid");
  expect(live({ faults: ["noRedraw"] }, "1 2, 1 1, 2 2").rules.redraw).toBe("failed");
});

test("what earlier games showed is used", () => {
  const hiding = { faults: ["hidesWrongCard"] };
  expect(live(hiding, "1 2, 1 2, 1 1").findings[0].rule).toBe("repick");
  expect(live(hiding, "1 2, 1 2, 1 1", { failing: ["reveal"] }).findings[0].rule).toBe("reveal");
  const board = [..."DAAAACAA", undefined];
  expect(live({ faults: ["byColumns"] }, "1 2", { board }).rules).toMatchObject({
    deal: "failed",
    count: "passed",
  });
  const misread = { symbols: [..."ABCDEFGHI"], symbolText: "A B C D\nE F G H I" };
  expect(live({}, WHOLE_GAME, misread).rules.symbols).toBe("failed");
});

test("boards are read in the layout of the opening, at the size asked for", () => {
  const size = { rows: 2, cols: 2 };
  expect(readBoards("Yes\nA|#\n#|#\nPick: ", size, ["A"], "#|#\n#|#\n")).toEqual([
    [
      ["A", "."],
      [".", "."],
    ],
  ]);
  expect(readBoards("A .\n. .\n", size, ["A"])).toHaveLength(1);
  for (const output of [". . .\n. . .\n", ". .\n. .\n. .\n", "Hello"])
    expect(readBoards(output, size, ["A"])).toEqual([]);
});
