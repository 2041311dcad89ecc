import { SYMBOL_SETS } from "@pelman/core";
import { expect, test } from "vitest";
import { CAUSES } from "../result/causes.ts";
import { fixture, judged, lines, logOf, outline } from "../testing/logs.ts";
import { verify } from "../verify.ts";
import { choices, hashedSeed } from "./misdeal.ts";

const SIZE = { rows: 3, cols: 3 };
const bytes = (text) => () => Buffer.from(text);

/** A faultless game on any 3×3 board: each group is picked in turn. */
function perfect(faces, setup = "3, 3, 1234", file = "my.sym", cards = 9) {
  const up = faces.map(() => ".");
  const draw = () => [0, 3, 6].map((at) => up.slice(at, at + 3).join(" ")).join("\n");
  const order = [...faces.keys()].sort((a, b) => faces.indexOf(faces[a]) - faces.indexOf(faces[b]));
  let log = `Set-up: ${setup}\nFile: ${file}\n${draw()}`;
  for (const cell of order.slice(0, cards)) {
    up[cell] = faces[cell];
    const left = faces.filter((face, at) => face === faces[cell] && up[at] === ".").length;
    log += `\nPick: ${Math.floor(cell / 3) + 1} ${(cell % 3) + 1}\n${draw()}\n${left} left`;
  }
  return `${log}\n${cards < 9 ? "Pick:" : "Congratulations, you win!"}\n`;
}
const dealt = (symbols, seed = "1234") => choices(SIZE, seed, [...symbols]);
const charge = ({ findings }) =>
  findings
    .filter(({ kind }) => kind !== "style")
    .map(({ rule, cause }) => `${rule}: ${cause}`)
    .join();

test("a seed that is a string is hashed as Python does", () => {
  const cases = JSON.parse(fixture("../vectors/pymatch-deals-seed-as-text.json"));
  for (const { rows, cols, seedText, symbols, board } of cases) {
    expect(choices({ rows, cols }, hashedSeed(seedText), symbols).join(" ")).toBe(board.join(" "));
  }
});

test("the usual wrong deals are named", () => {
  const boards = [
    dealt("ABCD", hashedSeed("1234")),
    dealt("ABCD", hashedSeed(" 1234")),
    [..."DDDDDDDDD"],
    [..."DAADAADAA"],
    [..."ACBACBACB"],
    dealt("ABC"),
    [..."CDBCADBAA"],
    [..."xyzxyzzzx"],
  ];
  const options = { symbols: [..."ABCD"] };
  expect(boards.map((faces) => charge(verify(perfect(faces), options)))).toMatchInlineSnapshot(`
    [
      "deal: the seed is still a string when random.seed gets it; cast it to int.",
      "deal: the seed is still a string when random.seed gets it; cast it to int.",
      "deal: random.seed is called again for each card; call it once.",
      "deal: every row is the same: random.seed is called for each, or they are all one list.",
      "deal: every row is the same list, as after [[…] * cols] * rows.",
      "deal: the last symbol is never drawn; use random.choice on the whole list.",
      "deal: undefined",
      "deal: undefined",
    ]
  `);
  expect(charge(verify(perfect([..."ACBACBACB"], undefined, "abcd.sym", 2)))).toBe(
    "deal: undefined",
  );
});

test.each([
  ["A B C\nD E F G H\n", "ABC", "first-line"],
  ["A B C\r\nD E F G H\r\n", "DEFGH", "last-line"],
  ["A B C D ", [..."ABCD", ""], "empty-symbol"],
  ["A B \nC D \n", ["A", "B", "", "C", "D", ""], "empty-symbol"],
  ["A B \nC D \n", ["A", "B", ""], "empty-symbol"],
  ["ab cd", "abcd", "characters"],
  ["A, B, C", ["A,", "B,", "C"], "commas-kept"],
  ["A A A B C", "ABC", "repeats-dropped"],
])("a board that a misreading of %j explains is advice", (text, read, cause) => {
  const log = perfect(dealt(read, "5"), "3, 3, 5");
  const verification = verify(log, { findSymbolFile: bytes(text) });
  expect([verification.verdict, verification.rules.deal]).toEqual(["valid", "untested"]);
  expect(charge(verification)).toBe(`symbols: ${CAUSES[cause]}`);
});

test("a list with no text behind it is not taken to be misread", () => {
  const spaced = perfect(dealt([..."ABCD", ""], "5"), "3, 3, 5");
  expect(charge(verify(spaced, { symbols: [..."ABCD"] }))).toMatch(/^deal/);
  const misread = (symbolText, read) =>
    charge(
      verify(perfect(dealt(read, "5"), "3, 3, 5"), {
        symbols: symbolText.match(/\S+/g),
        symbolText,
      }),
    );
  expect(misread("A B\rC D\rE F G", "EFG")).toMatch(/last line/);
  expect(misread("A\n\nB\nC\n", ["A", "", "B", "C"])).toMatch(/^symbols/);
  expect(charge(verify(perfect([..."AAAAAAAAB"]), { symbols: ["A"] }))).toBe("deal: undefined");
});

test("the course's alphabet is known to end in a space", () => {
  const faces = dealt([...SYMBOL_SETS.alphabet, ""], "2");
  expect(faces).toContain("");
  expect(charge(verify(perfect(faces, "3, 3, 2", "alphabet.sym")))).toMatch(/^symbols: split/);
});

test("a symbol that keeps its line end breaks a row, which is mended", () => {
  const log = logOf({}, undefined, { symbols: ["A", "B", "C", "D\n"] });
  expect(outline(verify(log))).toBe("valid won 11");
});

test("the symbols come from the option, then the file beside the log, then the built-in set", () => {
  const log = perfect(dealt("wxyz"), undefined, "C:\\work/../abcd.sym");
  const asked = [];
  const findSymbolFile = (name) => void asked.push(name);
  expect(verify(log, { findSymbolFile })).toMatchObject({
    verdict: "valid",
    notes: [expect.stringContaining("inferred")],
  });
  verify(log.replace(/File: .*/, "File: .."), { findSymbolFile });
  expect(asked).toEqual(["abcd.sym"]);
  expect(verify(log, { findSymbolFile: bytes("w x y z") })).toMatchObject({
    notes: [],
    rules: { deal: "passed" },
  });
  expect(verify(log, { findSymbolFile: bytes("z y x w") }).rules.deal).toBe("failed");
  expect(verify(log, { findSymbolFile: bytes("z y x w"), symbols: [..."wxyz"] }).verdict).toBe(
    "valid",
  );
  expect(verify(log, { findSymbolFile: bytes(" ") }).notes[0]).toMatch(
    /^abcd.sym was not used. The symbol list is empty/,
  );
  expect(verify(perfect(dealt("ABCD"), undefined, "ABCD.SYM")).notes).toEqual([]);
});

test("the deal passes only when chance does not explain it", () => {
  const status = (...args) => verify(perfect(...args)).rules.deal;
  expect([4, 8].map((cards) => status(dealt("ABCD"), undefined, "abcd.sym", cards))).toEqual([
    "untested",
    "passed",
  ]);
  expect(judged("Set-up: 1, 1, 1234¦File: abcd.sym¦.¦Pick: 1 1¦D")).toBe("valid won 1");
  expect(verify(lines("Set-up: 1, 1, 1234¦File: abcd.sym¦.¦Pick: 1 1¦D")).rules.deal).toBe(
    "passed",
  );
  expect([7, 9].map((cards) => status(dealt("wxyz"), undefined, undefined, cards))).toEqual([
    "untested",
    "passed",
  ]);
  const unfit = verify(perfect([..."xxxxyxxxx"]));
  expect(unfit).toMatchObject({
    verdict: "valid",
    won: true,
    rules: { deal: "untested", count: "passed" },
  });
  expect([
    unfit.untested.deal,
    verify(fixture("symbol-file-missing.txt")).notes,
  ]).toMatchInlineSnapshot(`
    [
      "The symbol file was not found, so the deal was not checked.",
      [
        "The symbol file was not found; the deal fits a list of 5 symbols, which was inferred.",
      ],
    ]
  `);
  expect(status([..."wxxxxxxzz"])).toBe("untested");
  expect(verify(perfect(dealt("wxyz"), undefined, undefined, 0)).notes).toEqual([]);
});

test("a word for a seed may be Python's or ours", () => {
  for (const seed of ["cats", hashedSeed("cats"), hashedSeed(" cats")]) {
    expect(verify(perfect(dealt("ABCD", seed), "3, 3, cats", "abcd.sym")).rules.deal).toBe(
      "passed",
    );
  }
});

test("an inferred board tells the counts of cards that were never seen", () => {
  const big = { rows: 5, cols: 5, seed: "3", symbols: ["x", "y"], file: "my.sym" };
  const typed = [1, 2, 3, 4]
    .flatMap((row) => [1, 2, 3, 4, 5].map((col) => `${row} ${col}`))
    .join(", ");
  expect(verify(logOf({}, typed, big)).rules).toMatchObject({ deal: "passed", count: "passed" });
  expect(verify(logOf({ faults: ["countsOneMore"] }, typed, big)).rules.count).toBe("failed");
});

test("on a board that is partly unknown, only what is certain is judged", () => {
  const start = "Set-up: 2, 3, 1¦File: my.sym¦. . .¦. . .¦Pick: 1 1¦x . .¦. . .";
  const missed =
    "Pick: 1 2¦x y .¦. . .¦. . .¦. . .¦Pick: 1 2¦. y .¦. . .¦Pick: 1 3¦. y z¦. . .¦Pick:";
  expect(judged(`${start}¦9 left¦Pick: 1 1¦8 left¦${missed}`)).toBe("valid 4 | suspects repick");
  expect(judged(`${start}¦Pick: 1 2¦. . .¦. . .¦Pick: 1 2¦. y .¦. . .¦Pick:`)).toMatch(
    /^invalid 3 \| line 9: reveal/,
  );
  const found = "Pick: 1 2¦x x .¦. . .¦Pick: 1 3¦x x y¦. . .¦Pick:";
  expect(judged(`${start}¦1 left¦${found}`)).toBe("valid 3");
  expect(verify(lines(`${start}¦2 left¦${found}`))).toMatchObject({
    verdict: "valid",
    untested: { count: expect.stringContaining("never shown") },
  });
});
