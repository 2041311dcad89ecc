import { expect, test } from "vitest";
import { screenLines } from "../../input/terminal.ts";
import { BoardReader } from "./boards.ts";
import { COMMON_LAYOUTS } from "./row-layout.ts";

const [layout, quoted] = COMMON_LAYOUTS;

/** The gaps in a text: each line as it is, boards in braces, and a fragment after a `!`. */
function read(text, { symbols = "ABCD", ...survey } = {}) {
  const reader = new BoardReader({ layout, rows: 2, cols: 3, ...survey }, new Set(symbols));
  const gaps = [...reader.read(screenLines(`${text.replaceAll("¦", "\n")}\n`))];
  const parts = gaps.flatMap(({ text, board, fragment }) => [
    ...text.map((line) => line.text),
    board && `{${board.grid.map((row) => row.map((cell) => cell || "∅").join("")).join("/")}}`,
    fragment && `!${fragment.text}`,
  ]);
  return { reader, gaps, text: parts.filter(Boolean).join("¦") };
}

/** The same where a pick follows, so that the text cannot be taken to be cut short. */
const inMidGame = (text, survey?) =>
  read(`${text}¦Next: 2 2`, survey).text.replace("¦Next: 2 2", "");

test.each([
  // One new symbol a turn, told from words.
  ["Well done all¦x . .¦. . .", "Well done all¦{x../...}"],
  ["Found A .¦A . .¦. . .", "Found A .¦{A../...}"],
  ["x . .¦. . .¦Pick: 1 2¦x y .¦. . .", "{x../...}¦Pick: 1 2¦{xy./...}"],
  ["x x x¦x x x", "{xxx/xxx}"],
  ["p q r¦st u v", "{pqr/stuv}"],
  ["p q r¦stu v w", "p q r¦stu v w"],
  ["p q r¦s t u¦A . .¦. . .", "p q r¦s t u¦{A../...}"],
  ["Yes! . .¦A B C", "Yes! . .¦A B C"],
  ["a! . .¦A B C", "{a!../ABC}"],
  ["ab!c . .¦A B C", "{ab!c../ABC}"],
  ["7 . .¦. . .", "{7../...}"],
  ["17 17 17¦. . .", "{171717/...}"],
  ["A A 7¦A B C", "A A 7¦A B C"],
  ["A 7 7x¦A B C", "A 7 7x¦A B C"],
  ["A . .¦. . .¦Pick: 1 2¦x A A¦A A A¦A B .¦. . .", "{A../...}¦Pick: 1 2¦x A A¦A A A¦{AB./...}"],
  // A stray row is left out, wherever it stands.
  ["A B C¦A . .¦. . .", "A B C¦{A../...}"],
  ["A . .¦. . .¦A B C", "{A../...}¦A B C"],
  ["A . .¦A B C¦. . .", "{A../...}"],
  ["A . .¦. . .¦Pick: 1 2¦B . .¦A B .¦. . .", "{A../...}¦Pick: 1 2¦B . .¦{AB./...}"],
  [". . .¦No¦. . .¦. . .", ". . .¦No¦{.../...}"],
  [". . .¦. . .¦. . .¦Pick: 1 1¦A . .¦. . .", "{.../...}¦. . .¦Pick: 1 1¦{A../...}"],
  // Half a board waits for its rest only across a line that follows a row.
  ["A . .¦at 0 0¦. . .", "{A../...}"],
  ["A . .¦No¦Pick: 1 1", "A . .¦No¦!A . .¦Pick: 1 1"],
  ["A B C¦No¦Pick: 1 1", "A B C¦No¦Pick: 1 1"],
  ["A . . .¦Pick: 1 1", "A . . .¦!A . . .¦Pick: 1 1"],
  ["x . . .¦.¦A B C D", "x . . .¦.¦A B C D"],
  ["A . .¦. . .¦. . . .", "{A../...}¦. . . ."],
  ["A . .¦. . .¦B . . .¦. . . .", "{A../...}¦B . . .¦. . . .¦!B . . ."],
  // Rows that a misread file has broken.
  ["A¦B¦.¦. . .", "{AB./...}"],
  [". A¦B¦A B C", "{.AB/ABC}"],
  ["A¦x y¦A B C", "A¦x y¦A B C"],
  ["A .¦B¦. . .", "{A.∅/...}"],
  ["A  .¦. . .", "{A∅./...}"],
  [" A .¦. . .", "{∅A./...}"],
  ["A,.¦A B C", "A,.¦A B C"],
])("%s", (text, expected) => {
  expect(inMidGame(text)).toBe(expected);
});

test("a text that stops inside a board has no such board, and says where", () => {
  for (const rest of ["A B .", "A B .¦.", "A B .¦. ."]) {
    const { gaps } = read(`A . .¦. . .¦Pick: 1 2¦${rest}`);
    expect(
      gaps.filter(({ board }) => board),
      rest,
    ).toHaveLength(1);
    expect(gaps.at(-1).ragged, rest).toBeDefined();
  }
});

test("with one row, a message is no board if the symbols are known", () => {
  const one = { rows: 1, cols: 2 };
  expect(read("Found A¦x .", one).text).toBe("Found A¦{x.}");
  expect(read("A .¦Pick: 1 2¦A x", { ...one, symbols: "" }).text).toBe("{A.}¦Pick: 1 2¦{Ax}");
  expect(read("A .¦Pick: 1 2¦Found A¦A A", { ...one, symbols: "" }).text).toBe(
    "{A.}¦Pick: 1 2¦Found A¦{AA}",
  );
  expect(read("x A", one).text).toBe("x A");
  expect(read("p q¦7 7", { ...one, symbols: "" }).text).toBe("p q¦7 7");
  expect(read("A . .", { rows: 3 }).text).toBe("A . .");
});

test("rows of digits are told from picks, and so are the labels of two columns", () => {
  expect(read("Pick: 1 1¦. 3 1¦3 1 3", { symbols: "13" }).text).toBe("Pick: 1 1¦{.31/313}");
  expect(inMidGame("Pick:¦1 1¦3 1¦. .", { symbols: "13", cols: 2 })).toBe("Pick:¦1 1¦{31/..}");
  const headed = { cols: 2, header: "1 2" };
  expect(read("1 2¦1 2¦--¦. A¦. .", headed).text).toBe("1 2¦--¦{.A/..}");
  expect(read("1 2¦a¦b¦. A¦. .", headed).text).toBe("1 2¦a¦b¦{.A/..}");
  expect(read("1 2¦1 .¦. .", { ...headed, symbols: "12" }).text).toBe("{1./..}");
  expect(read("A . .¦row 0 1¦. . .¦row 0 2¦Go", { filler: "row # #" }).text).toBe("{A../...}¦Go");
});

test("a row of digits does not end its turn, and a pick as wide as a row does", () => {
  const turnSizes = (text, symbols) =>
    read(text, { symbols })
      .gaps.map(({ upcoming }) => upcoming?.length ?? 0)
      .join("");
  expect(turnSizes(". 13 1¦13 1 13¦. . .¦. . .", ["13", "1"])).toBe("210");
  expect(turnSizes("A . .¦. . .¦1x 1 1¦A . .¦. . .¦x1 1 1¦A . .¦. . .¦1 1¦A . .¦. . .", "A")).toBe(
    "11110",
  );
  for (const row of ["x7 x7 x7", "7x 7x 7x", "x 7 x"])
    expect(read(`${row}¦A B C`).text).toBe(`${row}¦A B C`);
});

test("an empty symbol is placed by the spacing of the covered row", () => {
  const example = { text: ".  .  .", indent: 2 };
  expect(read("    A  .¦  .  .  .", { example }).text).toBe("{∅A./...}");
  expect(read("  A    .¦  .  .  .", { example }).text).toBe("{A∅./...}");
  expect(read("A .¦. . . .", { cols: 4 }).text).toBe("{A.∅∅/....}");
  expect(read("[A] B¦A B C").text).toBe("[A] B¦A B C");
});

test("a prompt is split from the row that follows it", () => {
  const piped = (text, more) => read(text, { prefixed: true, ...more }).text;
  expect(piped("Press Enter A . .¦. . .")).toBe("Press Enter¦{A../...}");
  expect(piped("> A B C¦. . .")).toBe(">¦{ABC/...}");
  expect(piped("Pick: x . .¦. . .", { symbols: "" })).toBe("Pick:¦{x../...}");
  expect(piped("You have A B C¦Pick: 1 2")).toBe("You have A B C¦Pick: 1 2");
  expect(piped("A B C D¦A B C")).toBe("A B C D¦A B C");
  expect(piped("[A B C]¦A [B] C")).toBe("{ABC/ABC}");
  expect(piped("left 2 ['A', '.', '.']¦['.', '.', '.']", { layout: quoted })).toBe(
    "left 2¦{A../...}",
  );
  expect(piped("Found A¦.¦.", { cols: 1 })).toBe("Found A¦{./.}");
  expect(read("No match: A . .¦A B C").text).toBe("No match:¦{A../ABC}");
  expect(read("No match: A . .¦A B C¦. . .").text).toBe("No match: A . .¦{ABC/...}");
  expect(read("[[A, B, C], [A, B, C]]").text).toBe("[[A, B, C], [A, B, C]]");
});

test("a gap knows the boards before and after it", () => {
  const { gaps, reader } = read("x . .¦. . .¦Pick: 1 2¦x A .¦. . .¦Again¦. . .¦. . .");
  expect(
    gaps.map(({ before, upcoming, board }) => [
      before?.[0].join(""),
      upcoming?.length,
      board?.line,
    ]),
  ).toEqual([
    [undefined, 1, 1],
    ["x..", 2, 4],
    ["xA.", 1, 7],
    ["...", undefined, undefined],
  ]);
  expect([...reader.symbols].join("")).toBe("ABCDx");
});

test("the first row that is unlike the sample's is kept", () => {
  const unlike = (text) => read(text).reader.oddity?.line;
  const texts = [
    ". . .¦. . .",
    ". . .¦.  . .¦.  . .¦. . .",
    ". . .¦¦. . .",
    "¦. . .¦¦. . .",
    ".  . .¦¦. . .",
  ];
  expect(texts.map(unlike)).toEqual([undefined, 2, 3, undefined, 1]);
});

test("a long text is passed on in parts", () => {
  expect(read("x¦".repeat(4100)).gaps.map(({ text }) => text.length)).toEqual([2017, 2017, 66]);
});
