import { expect, test } from "vitest";
import { PYMATCH } from "../assignment.ts";
import { judgeDialogue } from "../check/pymatch.ts";
import { formatDialogue } from "../input/dialogue.ts";
import { dialogueOf } from "../testing/dialogues.ts";
import { charged, outline, WHOLE_GAME } from "../testing/logs.ts";
import { verify } from "../verify.ts";
import { Onlooker } from "./dialogue.ts";

const HUNG = { end: { kind: "hung", limit: 2 } };

const live = (student, picks, more = {}) =>
  verify(formatDialogue({ ...dialogueOf(student, picks), ...more }));

/** The set-up's exchanges with another `opening`, and then the `output` of the pick 1 1. */
function printing(opening, output?) {
  const [size, file, last] = dialogueOf({}).exchanges;
  const pick = output ? [{ typed: "1 1", picks: { row: 1, col: 1 }, output }] : [];
  return { exchanges: [size, file, { ...last, output: opening }, ...pick] };
}

test("a correct program passes, with pauses and screen clears", () => {
  const student = { pauses: true, clears: true, cover: "#" };
  const verification = live(student, `x, ${WHOLE_GAME}`);
  expect(outline(verification)).toBe("valid won 11");
  expect(verification).toMatchObject({
    format: "log",
    rules: { layout: "failed", repick: "passed", "bad-input": "passed", win: "passed" },
  });
  const { board } = judgeDialogue(dialogueOf(student), PYMATCH).dealing;
  expect(Array.from(board.cards, (card) => board.symbols[card]).join("")).toBe("DAAAAAACB");
});

test("how the program ended is judged", () => {
  const exited = { end: { kind: "exited", status: 0 } };
  expect(
    [
      live({ faults: ["crashesOnMiss"] }, "1 2, 1 1"),
      live({}, "1 2", HUNG),
      live({}, "1 2", { end: { kind: "exited", status: 3 } }),
      live({}, "1 2", exited),
      live({}, "1 2", { ...printing("Hello"), ...HUNG }),
      live({}, "1 2", { ...printing("Hello"), ...exited }),
    ].map(outline),
  ).toMatchInlineSnapshot(`
    [
      "invalid 2 | line 11: runs: After 1 1, the program crashes at py_match.py:40, \`board[row][col] = "."\`, with IndexError: list index out of range.",
      "invalid 1 | line 6: runs: After 1 2, the program hangs: it neither asks for input nor ends within 2 seconds.",
      "invalid 1 | line 6: runs: After 1 2, the program stops with status 3.",
      "invalid 1 | line 6: win: The game ends after 1 2, with 0 of 9 cards found. | suspects complete",
      "invalid 0 | runs: Before the first pick, the program hangs: it neither asks for input nor ends within 2 seconds.",
      "invalid 0 | runs: The program ends without drawing a board.",
    ]
  `);
});

test("a program with no board is one game, and a prompt is no part of a board", () => {
  const hung = live({}, "1 1", { ...printing(""), ...HUNG });
  expect(hung).toMatchObject({ games: 1, findings: [{ code: "hang", at: { game: 0, frame: 0 } }] });
  const after = (output, opening = ". . .\n".repeat(3)) =>
    live({}, "1 1", printing(opening, output));
  expect(outline(after("Press Enter D . .\n. . .\n. . ."))).toBe("valid 1");
  expect(after("D . . .\n. . .\n. . .", ". . .\n".repeat(4)).rules.shape).toBe("failed");
});

test("a board of another width is unreadable", () => {
  const turns = printing(". . .\n".repeat(3), "D . . .\n. . . .\n. . . .\nPick: ");
  expect(live({}, "1 1", turns).verdict).toBe("unreadable");
});

test.each([{ words: { found: "Found {s} ." } }, { debug: { onPick: "D A A" } }])(
  "a line that looks like a row is no part of a board: %j",
  (student) => {
    expect(live(student, WHOLE_GAME).verdict).toBe("valid");
  },
);

test("a missing redraw leaves cover in doubt until the next pick", () => {
  const rules = (picks) => live({ faults: ["noRedraw"] }, picks).rules;
  expect(rules("1 2, 1 1")).toMatchObject({ redraw: "failed", cover: "untested" });
  expect(rules("1 2, 1 1, 2 2")).toMatchObject({ redraw: "failed", cover: "passed" });
});

test("what other games showed is used", () => {
  const blamed = (more) =>
    charged(live({ faults: ["hidesWrongCard"] }, "1 2, 1 2, 1 1", more)).map(({ rule }) => rule);
  expect(blamed({})).toEqual(["reveal"]);
  expect(blamed({ experiments: { culprit: "repick" } })).toEqual(["repick"]);

  const byColumns = (more) => live({ faults: ["byColumns"] }, "2 3, 1 2, 1 2", more).rules;
  expect(byColumns({})).toMatchObject({ deal: "failed", count: "untested" });
  expect(byColumns({ experiments: { cards: [..."DAAAACAAB"] } })).toMatchObject({
    deal: "failed",
    count: "passed",
  });
  const file = { name: "abcd.sym", text: "A B C D\nE F G H I" };
  expect(live({}, WHOLE_GAME, { file }).rules.symbols).toBe("failed");
});

test("an onlooker reads boards in the layout of the opening", () => {
  const watching = (opening) =>
    new Onlooker({ rows: 2, cols: 2 }, "A", printing(opening).exchanges);
  expect(watching("#|#\n#|#\n").boardsIn([{ output: "Yes\nA|#\n#|#\nPick: " }])).toEqual([
    [
      ["A", "."],
      [".", "."],
    ],
  ]);
  const late = watching("Hello\n");
  expect([late.boardsIn([{ output: "Hello" }]), late.size]).toEqual([[], undefined]);
  expect(late.boardsIn([{ output: "A .\n. .\n" }])).toHaveLength(1);
  expect(watching(". . .\n. . .\n").size).toMatchObject({ rows: 2, cols: 3 });
  expect(watching(". .\n. .\n").boardsIn([{ output: ". . .\n. . .\n" }])).toEqual([]);
});
