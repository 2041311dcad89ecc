import { describe, expect, test, vi } from "vitest";
import { screenLines } from "../input/terminal.ts";
import { Queue } from "../queue.ts";
import { SAVERS } from "../testing/class.ts";
import {
  fixture,
  judged,
  lines,
  logOf,
  OPENING,
  outline,
  START,
  sample,
  session,
  WHOLE_GAME,
} from "../testing/logs.ts";
import { LAYOUTS, runStudent, TRACEBACK } from "../testing/student.ts";
import { verify } from "../verify.ts";
import { StartFinder } from "./setup.ts";

const WON = "valid won 11";
const PLAY = ". . .¦. . .¦Pick: 1 1¦D . .¦. . .";
const crash = (error) => TRACEBACK.replace(/IndexError.*/, error);

test("every layout is read, with any cover, whether or not the symbols are known", () => {
  for (const layout of Object.keys(LAYOUTS)) {
    for (const cover of [".", "*?■X"[layout.length % 4]]) {
      expect(outline(verify(logOf({ layout, cover }))), layout + cover).toBe(WON);
    }
    const words = { symbols: ["ant", "bee", "cat", "🐶"], file: "my.sym" };
    expect(outline(verify(logOf({ layout }, WHOLE_GAME, words))), layout).toBe(WON);
    const narrow = logOf(
      { layout, words: { first: "", next: "{n}\n" } },
      "1 2, 1 1, 1 1, 1 2, 2 1, 2 2",
      { rows: 2, cols: 2 },
    );
    expect(outline(verify(narrow)), layout).toBe("valid won 6");
  }
});

test.each([
  ["dashes between rules", "-----¦- - -¦- - -¦-----¦Pick: 1 1¦-----¦D - -¦- - -¦-----"],
  ["empty boxes", "[ ] [ ] [ ]¦[ ] [ ] [ ]¦Pick: 1 1¦[D] [ ] [ ]¦[ ] [ ] [ ]"],
  ["blank cells", "|   |   |   |¦|   |   |   |¦Pick: 1 1¦| D |   |   |¦|   |   |   |"],
  ["a doubled cover", "?? ?? ??¦?? ?? ??¦Pick: 1 1¦D ?? ??¦?? ?? ??"],
  ["zeros", "0 0 0¦0 0 0¦Pick: 1 1¦D 0 0¦0 0 0"],
  ["labels on both sides", "a . . . a¦b . . . b¦Pick: 1 1¦a D . . a¦b . . . b"],
  [
    "tuples of strings",
    '(".", ".", ".")¦(".", ".", ".")¦Pick: 1 1¦("D", ".", ".")¦(".", ".", ".")',
  ],
  ["no space after a symbol", ". . .¦. . .¦Pick: 1 1¦D. .¦. . ."],
  ["the picked card marked", ". . .¦. . .¦Pick: 1 1¦[D] . .¦. . ."],
  ["a caption on the first row", "Board: . . .¦. . .¦Pick: 1 1¦Board: D . .¦. . ."],
  ["a banner", `***¦* Memory *¦*******¦*******¦...¦${PLAY}`],
  ["the first board twice", `. . .¦. . .¦Ready¦${PLAY}`],
  ["every board twice", `. . .¦. . .¦${PLAY}¦D . .¦. . .`],
  ["a list of lists to debug", `[['.', '.', '.'], ['.', '.', '.']]¦${PLAY}`],
  ["a row to debug", ". . .¦. . .¦Pick: 1 1¦D A A¦D . .¦. . ."],
  ["a message that looks like a row", ". . .¦. . .¦Pick: 1 1¦Found D .¦D . .¦. . .¦D is done"],
  ["numbers between rows", ". . .¦at 0 0¦. . .¦Pick: 1 1¦D . .¦is 2 2¦. . ."],
  ["no first board, and no covered row", "Pick: 1 1¦D..¦..."],
  ["an ellipsis from a word processor", "…¦…¦Pick: 1 1¦D..¦…"],
])("reads %s", (_, log) => {
  expect(verify(lines(`${START}¦${log}¦Pick: 1 1¦`))).toMatchObject({ verdict: "valid", picks: 1 });
});

test("a message that looks like a row is no part of a last board", () => {
  expect(verify(logOf({ words: { found: "Found {s} ." } }))).toMatchObject({
    verdict: "valid",
    won: true,
  });
});

test.each([{ debug: { onPick: "D A A" } }, { debug: { onBoard: "D A A" } }])(
  "a debug line that copies a row convicts nobody: %j",
  (student) => {
    expect(verify(logOf(student)).verdict).not.toBe("invalid");
  },
);

test("a last board is whole though it has a new symbol", () => {
  const unknown = { file: "my.sym", symbols: [..."wxyz"] };
  expect(outline(verify(logOf({ words: { win: "Bye" } }, WHOLE_GAME, unknown)))).toBe(WON);
});

test("reads boards of one row or one column, and digits as symbols", () => {
  const cases = [
    [{ rows: 1, cols: 3 }, "1 2, 1 1, 1 1, 1 2, 1 3"],
    [{ rows: 3, cols: 1 }, "2 1, 1 1, 1 1, 2 1, 3 1"],
    [{ rows: 2, cols: 2, symbols: [..."1234"] }, "1 2, 1 1, 1 1, 1 2, 2 1, 2 2"],
    [{ rows: 1, cols: 3, symbols: [..."1234"] }, "1 2, 1 1, 1 1, 1 2, 1 3"],
  ];
  for (const [changes, typed] of cases) {
    const { symbols } = session("", changes);
    const log = logOf({ words: { found: "Found {s}", miss: "Nope" } }, typed, {
      ...changes,
      file: "my.sym",
    });
    expect(outline(verify(log, { symbols })), log).toBe(`valid won ${typed.split(",").length}`);
  }
  expect(judged("Set-up: 1, 3, 1234¦File: abcd.sym¦Pick: 1 1¦['D', '.', '.']")).toBe("valid 1");
  expect(judged("Set-up: 2, 3, 1234¦File: abcd.sym¦D A¦A A¦A A")).toMatch(
    /shape: The board is 3×2/,
  );
});

test("picks are told from debug lines, under any prompt", () => {
  const prompts = [
    { first: "Move (like 1 1)> ", next: "{n} left> " },
    { first: "", next: "", count: "{n} left" },
    { first: "Type one, such as 1 1\n", next: "Type one, such as 1 1\n", count: "{n} left" },
    { first: "guess ", next: "match {s}, left {n} " },
    { first: "Guess:", next: "Left: {n}" },
    { first: "位置：", next: "{s}はあと{n}枚：" },
  ];
  const debugs = [
    {},
    { onPick: "{r} {c}" },
    { onPick: "DEBUG: {r} {c}", onBoard: "last {r} {c}" },
    { onRow: "row {r} {c}" },
  ];
  for (const words of prompts) {
    for (const debug of debugs) {
      const log = logOf(
        { words, debug, countFirst: true, pauses: true },
        `what, 9 9, ${WHOLE_GAME.replace("1 3", "what, 1 3")}`,
      );
      expect(outline(verify(log)), log).toBe(WON);
    }
  }
  expect(judged(`${OPENING}¦Pick: 1,1¦You chose: 1,1¦D . .¦. . .¦Pick: 1, 2¦D A .¦. . .¦4`)).toBe(
    "valid 2",
  );
});

test("a row and a column may be asked for in turn", () => {
  const picks =
    "Row: 1¦Column (1-3): 2¦. A .¦. . .¦Left: 4¦Row: 1¦Column (1-3): 2¦Row: 1¦Column (1-3): 3";
  expect(judged(`${OPENING}¦Turn: 1¦${picks}¦. A A¦. . .¦Left: 3`)).toBe("valid 2");
  expect(judged(`${OPENING}¦${picks}¦. A A¦. . .¦Left: 4`)).toMatch(
    /^valid 2 \| suspects .*repick/,
  );
});

test("zeros for covers are no pick, even two of them", () => {
  expect(judged("Set-up: 1, 2, 1¦File: abcd.sym¦0 0¦Pick: 1 1¦B 0¦Pick: 1 2¦B A")).toBe(
    "valid won 2",
  );
});

test("a prompt that is seen only with an unshown card is still a prompt", () => {
  const open = `${OPENING}¦Pick: 1 2¦. A .¦. . .`;
  expect(judged(`${open}¦4 to go: 1 1¦. . .¦. . .¦Pick:`)).toMatch(/^invalid 2 \| line 9: reveal/);
  expect(judged(`${open}¦4 to go: 1 1¦${TRACEBACK}`)).toMatch(/^invalid 2 \| line 12: runs/);
  expect(judged(`${open}¦4¦Pick: 1 1¦D A .¦. . .¦Covering: 2 1¦. . .¦. . .`)).toMatch(/^valid 2/);
  expect(judged(`${open}¦4 to go 1 1¦. A .¦. . .¦. . .¦. . .`)).toMatch(
    /^valid 2 \| suspects reveal/,
  );
  expect(judged(`${open}¦4 to go: 1 2¦. . .¦. . .`)).toMatch(/^invalid 1 \| line 9: repick/);
  expect(judged(`${open}¦There are 5 remaining¦Pick:`)).toMatch(/^valid 1 \| suspects count/);
  for (const other of ["Debug: 2 1", "next 2 1", "Size: 9 9", "Last: 1 2"])
    expect(judged(`${open}¦4¦${other}`)).toMatch(/^valid 1\b/);
  expect(judged(`${open}¦4¦Hint: 2 1¦. A .¦. . .`)).toBe("valid 1 | suspects reveal");
});

describe("a set-up", () => {
  test.each([
    "Set-up: 2,3,1234¦File: abcd.sym",
    "Set-up:¦2 3 +1234¦File:¦abcd.sym",
    "Test 1: 9, 9, 9¦$ python3 py_match.py¦Set-up: 2, 3, 1234¦3 2 1234¦File: abcd.sym",
    "Set-up: 2, 3, 1234¦Debug: 3, 2, 1¦========¦File: abcd.sym",
    "Example: 2, 3, 42¦. . .¦. . .¦type 1 1¦Set-up: 2, 3, 1234¦File: abcd.sym",
    "File: abcd.sym¦Set-up: 2, 3, 1234",
    "$ cat abcd.sym¦Set-up: 2, 3, 1234¦File: abcd.sym",
    "Set-up: 2, 3, 1234¦Symbols: abcd",
    "Started 10:16:37¦Zeilen? 2¦Spalten? 3¦Startwert? 1234¦Datei? abcd.sym",
    "Seed: 1234¦Columns: 3¦Version: 7¦Rows: 2¦File: abcd.sym",
    "Size: 2, 3¦File: abcd.sym¦Seed: 1234",
  ])("is found in %s", (start) => {
    const play = `${PLAY}¦Pick: 1 2¦D A .¦. . .¦4`;
    expect(verify(lines(`${start}¦${play}`))).toMatchObject({
      verdict: "valid",
      games: 1,
      picks: 2,
      notes: [],
    });
  });

  test("that leads to no game says why", () => {
    const refused = `Rows, columns, seed: 2, 3, 1234¦${crash("ValueError: invalid literal")}`;
    expect([
      judged("Set-up: 0, 3, 1¦File: a.sym"),
      judged("Set-up: 9999, 9999, 1¦File: a.sym¦. . ."),
      judged(`${START}¦Hello¦${crash("KeyboardInterrupt")}`),
      judged(`${START}¦${crash("FileNotFoundError: abcd.sym")}`),
      judged(`${START}¦${crash("ValueError: no")}`),
      judged(`${START}¦Traceback (most recent call last):`),
      judged(refused),
      judged(`${refused}¦Rows, columns, seed: 2,3,1234¦File: abcd.sym¦${PLAY}`),
      judged(`A: 7¦B: 2¦C: 3¦D: 1234¦File: abcd.sym¦${PLAY}`),
      judged(`A: 2¦B: 3¦C: 1¦D: 1234¦File: abcd.sym¦${PLAY}`),
    ]).toMatchInlineSnapshot(`
      [
        "unreadable 0 | Line 1: Rows must be a whole number from 1 up, not 0.",
        "unreadable 0 | Line 1: A 9999×9999 board is past the limit of 1,000,000 cards.",
        "unreadable 0 | Line 1: A game is set up here, but no board that can be read follows.",
        "unreadable 0 | Line 6: The program could not read its symbol file (FileNotFoundError: abcd.sym).",
        "invalid 0 | line 6: runs: Before the first pick, the program crashes, with ValueError: no.",
        "invalid 0 | line 3: runs: Before the first pick, the program crashes, with a traceback.",
        "unreadable 0 | Line 1: The program did not take the set-up in the form that was typed. Run it again with 3,3,1234 or 3 3 1234.",
        "valid 1",
        "unreadable 0 | Line 6: The rows, columns and seed cannot be told from the numbers around them.",
        "valid 1",
      ]
    `);
  });

  test("is looked for only a few lines ahead in a run of numbers", () => {
    const lines = new Queue(screenLines("4\n".repeat(100)));
    const peek = vi.spyOn(lines, "peek");
    expect(new StartFinder(lines).next()).toBeUndefined();
    expect(peek.mock.calls.length).toBeLessThan(12);
  });

  test("may be asked again, or not at all, to play again", () => {
    const game = "Set-up: 1, 1, 1234¦File: abcd.sym¦.¦Pick: 1 1¦D¦Again? y";
    expect(verify(lines(`${game}¦Set-up: 1, 1, 1234¦.¦Pick: 1 1¦C`))).toMatchObject({
      games: 2,
      rules: { deal: "failed" },
    });
    expect(verify(lines(`${game}¦.¦Pick: 1 1¦C¦Again? n`))).toMatchObject({
      verdict: "valid",
      games: 2,
      won: true,
    });
  });
});

test("what cannot be read is never guessed at", () => {
  expect([
    judged(`${OPENING}¦Pick: a1¦D . .¦. . .`),
    judged(`${OPENING}¦Pick: 1 1¦D . . .¦. . . .¦Pick: 1 2`),
    judged(`${OPENING}¦Pick: 1 1¦D . .`),
    judged(`${START}¦. . .`),
    judged("Set-up: 2, 2, 1¦File: a.sym¦. .¦. .¦1 1¦2 .¦. .", { symbols: ["1", "2"] }),
    verify(lines(`${OPENING}¦Pick: 1 2¦. A A¦. . .¦Pick: 2 1¦. A A .¦A . . .¦Pick: 2 2`)).notes[0],
  ]).toMatchInlineSnapshot(`
    [
      "unreadable 0 | Line 3: Cards turn up, but no pick is typed as a row and a column. For piped output, give the typed lines with --input.",
      "unreadable 0 | Line 6: "D . . ." is part of a board that cannot be read.",
      "valid 1 | line 6: transcript (advice): The log stops short, in the middle of the program's output; what is missing was not judged.",
      "valid 0 | line 3: transcript (advice): The log stops short, in the middle of the program's output; what is missing was not judged.",
      "unreadable 0 | Line 3: With no prompts, picks cannot be told from rows of two digits.",
      "Judging stopped early: ". A A ." is part of a board that cannot be read.",
    ]
  `);
});

test("a last board of another width is not taken for a missing one", () => {
  const log = `${OPENING}¦Pick: 1 2¦. A .¦. . .¦4 left¦Pick: 1 3¦. A A .¦. . . .¦Pick:`;
  expect(judged(log)).toMatch(/^unreadable/);
});

test("a mistyped line is quoted as it was typed, on its line", () => {
  const open = `${OPENING}¦Pick (1-3): 1 2¦. A .¦. . .¦4¦`;
  const value = crash("ValueError");
  const quoted = (rest) =>
    /"(.*?)" is no|An empty line/.exec(judged(open + rest))?.[1] ?? judged(open + rest).slice(0, 5);
  const rests = [
    `Pick (1-3):¦short line¦${value}`,
    `Pick (1-3):¦twelve chars¦${value}`,
    `Pick (1-3): what¦${value}`,
    `More:x¦${value}`,
    `Pick (1-3): ${value}`,
  ];
  expect(rests.map(quoted)).toEqual(["short line", "valid", "what", "x", "valid"]);
  expect(judged(`${OPENING}¦Pick: 1 1¦Found¦D . .¦. . .¦${value}`)).toContain("An empty line");
  expect(judged(`${OPENING}¦Pick: 1 1¦Found¦${value}`)).toContain("runs");
  const wording = (log) => verify(log).findings.map(({ message }) => message);
  expect(wording(logOf({}, "what, 1 2, what, 1 3"))).toEqual([]);
  expect(wording(`${logOf({}, "1 2").trim()} ${crash("EOFError")}`)).toEqual([]);
});

test("a comma is unusual until it has worked", () => {
  const crashAt = (picks) => judged(`${OPENING}¦${picks}¦${TRACEBACK}`).split(" ")[0];
  expect(crashAt("Pick: 1,1¦D . .¦. . .¦Pick: 1,2")).toBe("invalid");
  expect(crashAt("Pick: 1,1¦D . .¦. . .¦Pick: 1 2")).toBe("valid");
  expect(crashAt("Pick: 1,1¦Pick: 1,1¦Pick: 1,1¦Pick: 1 1¦D . .¦. . .¦Pick: 1 2")).toBe("invalid");
});

test("playing again is told by the answer", () => {
  const games = (answer) =>
    verify(lines(`Set-up: 1, 1, 1234¦File: abcd.sym¦.¦Pick: 1 1¦D¦Bye¦${answer}¦.`)).games;
  expect(["y", "Again?YES", "ja", "j", "sí", "s", "oui"].map(games)).toEqual(Array(7).fill(2));
  expect(["Today", "y not", "n"].map(games)).toEqual([1, 1, 1]);
});

test("the first board of a large game is surveyed whole", () => {
  for (const [rows, cols] of [
    [70, 2],
    [2, 70],
  ]) {
    const board = `${". ".repeat(cols)}¦`.repeat(rows + 1);
    expect(judged(`Set-up: ${rows}, ${cols}, 1¦File: abcd.sym¦${board}Pick:`)).toContain(
      `The board is ${rows + 1}×${cols}`,
    );
  }
});

test("digits for symbols are a problem only with two columns and no prompts", () => {
  const verdict = (size, row, prompt, symbols) =>
    verify(lines(`Set-up: 1, ${size}, 1¦File: a.sym¦${row}¦${prompt}`), { symbols }).verdict;
  expect(verdict(2, ". .", "Go", ["x", "12"])).toBe("unreadable");
  expect([
    verdict(3, ". . .", "", ["1"]),
    verdict(2, ". .", "Go on:", ["1"]),
    verdict(2, ". .", "", ["x1", "1x"]),
  ]).toEqual(Array(3).fill("valid"));
});

test("a log reads alike however it was saved", () => {
  for (const [name, save] of Object.entries(SAVERS)) {
    expect(verify(save(sample()), { strict: true }), name).toMatchObject({
      verdict: "valid",
      won: true,
      picks: 21,
    });
  }
  const latin = Buffer.from(logOf({}, WHOLE_GAME, { symbols: [..."äöüß"] }), "latin1");
  expect(outline(verify(latin, { symbols: [..."äöüß"] }))).toBe(WON);
  expect(outline(verify(sample().replace(/^/gm, "> ")))).toBe("valid won 21");
});

test("a long game is streamed past what is studied, and a long output is cut to its ends", () => {
  const miss = "Pick: 1 2¦. A .¦. . .¦4 left¦Pick: 1 1¦D A .¦. . .¦. . .¦. . .¦".repeat(200);
  expect(judged(`${OPENING}¦${miss}Pick: 1 2¦. A .¦. . .¦4 left¦Pick: 1 3¦. A A¦. A .`)).toMatch(
    /^invalid 402 \| line 1810: reveal/,
  );
  const noise = "noise¦".repeat(2500);
  expect(
    judged(
      `${OPENING}¦Pick: 1 2¦${noise}. A .¦. . .¦4 left¦Pick: 1 3¦. A A¦. . .¦3 left¦${noise}Pick: 1 3`,
    ),
  ).toBe("valid 2");
});

describe("piped output", () => {
  const piped = (student, typed = WHOLE_GAME) => {
    const { stdout, input } = runStudent(student, session(typed));
    return outline(verify(stdout, { input }));
  };

  test("is read with its input", () => {
    const words = {
      setup: ["Rows: ", "Columns: ", "Seed: "],
      first: "guess ",
      next: "> ",
      count: "{n} left",
    };
    for (const layout of ["sample", "lists", "labelled", "fused"]) {
      expect(piped({ layout }), layout).toBe(WON);
      expect(
        piped({ layout, words, countFirst: true, redrawsOnRefusal: true }, `9 9, x, ${WHOLE_GAME}`),
        layout,
      ).toBe(WON);
    }
    expect(piped({ pauses: true })).toBe(WON);
  });

  test("has its faults found", () => {
    const typed = WHOLE_GAME.replace("1 1, 1 1", "1 1").replace("1 2, 1 2", "1 2");
    const faults = [
      "hidesWrongCard",
      "noRedraw",
      "countsOneMore",
      "crashesOnMiss",
      "winsEarly",
      "neverWins",
    ];
    expect(faults.map((fault) => piped({ faults: [fault] }, typed))).toMatchInlineSnapshot(`
      [
        "invalid won 11 | line 17: reveal: The pick 3 2 is a miss, and the wrong card is never shown.",
        "invalid won 11 | line 13: redraw: The pick 3 2 is a miss, and the covered board is not drawn before the next pick.",
        "invalid won 11 | line 11: count: After 1 2 the program says 6 remaining; 5 copies of A are still covered.",
        "invalid 3 | line 15: runs: After 3 2, the program crashes, with IndexError: list index out of range.",
        "invalid 9 | line 44: win: The game ends after 3 1, with 7 of 9 cards found.",
        "invalid 11 | line 52: win: Every card is found, but the program asks for another pick.",
      ]
    `);
  });

  test("keeps its refused picks, its file and its last prompt apart", () => {
    const input = lines("2, 3, 1234¦abcd.sym¦1 1¦1 1¦x¦1 2");
    const read = (output) => verify(lines(output), { input });
    const start = "Size: File: . . .¦. . .¦Note¦>¦Pick: D . .¦. . .¦";
    expect(read(`${start}Pick: Pick: Pick: D A .¦. . .¦4 left`)).toMatchObject({
      picks: 2,
      notes: [],
      rules: { repick: "passed", "bad-input": "untested" },
    });
    expect(read(`${start}Pick: D A . .¦. . . .¦Pick: Go`).picks).toBe(1);
    expect(outline(read("Size: File: . . .¦. . .¦Pick: You win¦D . .¦. . .¦Bye"))).toBe("valid 1");
    expect(
      outline(read("Size: File: . . .¦. . .¦Pick: D . .¦. . .¦Congratulations, you win!")),
    ).toMatch(/^invalid 1 \| line 5: win/);
    expect(outline(read("Size: File: . . .¦. . ."))).toBe("valid 0");
    expect(outline(read(`${OPENING}¦Pick: 1 2¦. A .¦. . .¦4¦`))).toBe("valid 1");
    const again = verify(lines("Size: File: .¦Pick: D¦Again? ."), {
      input: lines("1 1 1234¦abcd.sym¦1 1¦y¦1 1"),
    });
    expect(outline(again)).toBe("valid won 1");
  });

  test("needs a set-up in its input, and may leave input unread", () => {
    const [stdout, input] = ["stdout", "input"].map((kind) =>
      fixture(`sample-run.${kind}`).toString(),
    );
    expect(verify(stdout, { input: "hello" }).reason).toBe(
      "The input does not begin with rows, columns and a seed.",
    );
    expect(outline(verify(stdout, { input: `${input}1 1\nn\n` }))).toBe("valid won 21");
    expect(outline(verify(stdout.slice(0, 330), { input }))).toMatchInlineSnapshot(`"valid 3"`);
  });
});

test("a debug list of equal numbers is no covered row, beside boards on one line", () => {
  const student = { layout: "nested", debug: { onPick: "[{r}, {c}]" } };
  const log = logOf(student, "1 1, 1 2, 2 1, 2 2", { rows: 2, cols: 2, seed: "0" });
  expect(outline(verify(log))).toBe("valid won 4");
});

test("a missed card that is refused fails cover, even as the game's last pick", () => {
  const typed = "1 1, 1 2, 1 2, 2 1, 2 2, 3 1, 3 2, 1 1";
  const log = logOf({ faults: ["barsMissedCards"] }, typed, { rows: 3, cols: 2, seed: "476" });
  const faults = verify(log).findings.filter(({ kind }) => kind === "logic");
  expect(faults.map(({ rule }) => rule)).toEqual(["cover"]);
});

test("praise for a group, above its board, is no win sentence", () => {
  const words = { first: "", found: "Congratulations!" };
  const log = logOf({ words }, "2 1", { rows: 2, cols: 2, seed: "0" });
  expect(outline(verify(log))).toBe("valid 1");
});

test.each(["onPick", "onBoard"])("rows printed %s do not add up to a board of two", (when) => {
  const log = logOf({ debug: { [when]: "A A D" } }, "1 2, 1 2, 1 1, 1 3", { rows: 2 });
  expect(verify(log).verdict).not.toBe("invalid");
});

test("a spare row in the middle of piped output convicts nobody", () => {
  const words = { first: "Move> ", next: "Need {s}. {n} left> ", miss: "", found: "Found {s}" };
  const student = { words, layout: "fused", pauses: true, debug: { onPick: "row={r} col={c}" } };
  const symbols = ["cat", "dog", "emu"];
  const typed = "2 1, 9 9, 3 2, 1 1, 2 1, 9 9, 2 2, 3 1, 3 1, 3 2, 1 2";
  const { stdout, input } = runStudent(student, session(typed, { cols: 2, seed: "11", symbols }));
  expect(verify(stdout, { input, symbols }).verdict).not.toBe("invalid");
});

test("a count with as many words as a labelled row is no row in piped output", () => {
  const words = { first: "Wo? ", next: "Wo? ", count: "Noch {n} von {s}", found: "Gut!" };
  const debug = { onPick: "row={r} col={c}" };
  const student = { words, debug, layout: "named", countFirst: true, redrawsOnRefusal: true };
  const board = { rows: 2, cols: 2, seed: "4904", symbols: [..."xy"] };
  const { stdout, input } = runStudent(student, session("what, 1 2, 9 9, 2 2, 1 1, 2 1", board));
  expect(verify(stdout, { input, symbols: board.symbols })).toMatchObject({ won: true });
});

test("column labels that are cut after two are no pick, though notes follow", () => {
  const words = { first: "", next: "", count: "{n} remaining" };
  const log = logOf({ words, layout: "ruled" }, "1 2, 1 3, 2 1");
  const cut = log.slice(0, log.lastIndexOf("0   1   2") + "0   1".length);
  expect(verify(`${cut}\nIt works.\n`).verdict).toBe("valid");
});

test("indexes that are printed below a re-pick are no pick, though the prompt ends in a digit", () => {
  const words = { first: "Guess:", next: "Guess another {s}, left: {n}" };
  const log = logOf({ words, debug: { onPick: "{r} {c}" } }, "2 3, 2 3");
  expect(verify(log)).toMatchObject({ verdict: "valid", picks: 1 });
});

test("a list of lists that is cut after its first row does not set the layout", () => {
  const words = { first: "", next: "", count: "{n} remaining", miss: "Nope.", refused: "" };
  const student = {
    words,
    layout: "nested",
    redrawsOnRefusal: true,
    debug: { onRow: "drew a row" },
  };
  const board = { rows: 2, seed: "0", symbols: ["cat", "dog", "emu"] };
  const log = logOf(student, "9 9, 9 9, 1 1, 1 3", board);
  for (let end = log.lastIndexOf("[["); end < log.length; end++) {
    const { verdict } = verify(`${log.slice(0, end)}\n`, { symbols: board.symbols });
    expect(verdict).toBe("valid");
  }
});

test("half a character is no new symbol, though notes follow", () => {
  const board = { file: "my.sym", symbols: ["🍎", "🍇", "🍐", "🍑"] };
  const log = logOf({ layout: "fused" }, "3 3, 1 1", board);
  const cut = log.slice(0, log.lastIndexOf("🍇") + 1);
  expect(verify(Buffer.from(`${cut}\nIt works.\n`)).verdict).toBe("valid");
});

test("counts and a row that looks like a file's name are no set-up in piped output", () => {
  const words = { first: "> ", next: "> ", count: "Remaining: {n}" };
  const board = { rows: 2, cols: 4, seed: "4855", symbols: ["cat", "dog", "emu"] };
  const typed = "1 1, 1 3, 2 1, 1 4, 2 2, what, 2 4, 1 1, what, what, what, 1 1, 1 2, 2 3";
  const student = { words, layout: "fused", redrawsOnRefusal: true } as const;
  const { stdout, input } = runStudent(student, session(typed, board));
  expect(verify(stdout, { input, symbols: board.symbols })).toMatchObject({
    verdict: "valid",
    won: true,
  });
});

test.each([
  ["a board that is drawn again", "Seed: 3, 2, 1¦x.sym¦. .¦. .¦. .¦Pick: what¦No¦. .¦. .¦Row"],
  ["the name of its file", "Rows: 1¦Columns: 2¦Seed: 7¦symbols.¦```"],
  ["a word of a row's length", "Seed: 1, 3, 1¦abcd.sym¦???¦Pick: 1 1¦B??¦Pick: 1 2¦DCB"],
  [
    "what follows a labelled board",
    "Seed: 1, 2, 1¦x.sym¦ | 1 2¦1 . .¦1 1¦ | 1 2¦1 y .¦1 2¦Found¦ | 1 2¦1 y x¦Congratu¦```¦It works.",
  ],
])("a log that is cut in %s has no fault", (_, log) => {
  const { findings } = verify(lines(log).replaceAll("| ", "  "));
  expect(findings.filter(({ kind }) => kind === "logic")).toEqual([]);
});

test("the echo of a re-pick is not taken for the next pick", () => {
  const log = logOf({ debug: { onPick: "{r} {c}" } }, "2 2, 2 2, 1 1", {
    rows: 2,
    seed: "9892",
  });
  expect(outline(verify(log))).toBe("valid 2");
});

test.each([
  [
    "a prompt and a refusal",
    {
      words: { next: "> ", count: "{n}", refused: "No" },
      debug: { onPick: "{r} {c}", onBoard: "last {r} {c}" },
    },
    2,
    "2 2, 9 9, 9 9, 1 2",
  ],
  [
    "a debug line",
    { words: { file: "File?" }, cover: "?", debug: { onPick: "[{r}, {c}]" } },
    1,
    "1 1, 1 2",
  ],
])("in piped output, two cards are not read into %s", (_, style, rows, typed) => {
  const setup = { rows, cols: 2, seed: rows > 1 ? "8" : "3", symbols: ["🍎", "🍇", "❤️"] };
  const { stdout, input } = runStudent(style, session(typed, setup));
  const { findings } = verify(stdout, { input, symbols: setup.symbols });
  expect(findings.filter(({ kind }) => kind === "logic")).toEqual([]);
});

test("in piped output, a message that passes for a row keeps no prompt joined to its board", () => {
  const student = { words: { miss: "Nope." }, layout: "fused" } as const;
  const { stdout, input } = runStudent(student, session("1 2, 1 1, 1 2", { cols: 2 }));
  expect(outline(verify(stdout, { input, symbols: [..."ABCD"] }))).toBe("valid 3");
});

test("a line that is cut in mid-edit is not parted into a row", () => {
  const log = "Seed: 1, 2, 13¦xy.sym¦  1 2¦1 ? ?¦> 1 1¦  1 2¦1 y ?¦1 left¦> 1 2¦  1 2¦1 y yx";
  expect(verify(log.replaceAll("¦", "\n"), { symbols: [..."xy"] }).verdict).toBe("valid");
});

test("an echo that a cut board seems to bear out leaves the pick before it in doubt", () => {
  const style = {
    layout: "named",
    cover: "■",
    joinsMessages: true,
    words: { miss: "Nope." },
  } as const;
  const setup = { rows: 4, cols: 4, seed: "8423", symbols: ["cat", "dog", "emu"], file: "x.sym" };
  const log = logOf({ ...style, debug: { onPick: "{r} {c}" } }, "2 1, 2 2", setup);
  expect(verify(log.slice(0, log.lastIndexOf("Row 4:") + 7)).verdict).toBe("valid");
});
