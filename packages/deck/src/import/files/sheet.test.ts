import { expect, test } from "vitest";
import { fixture } from "../../testing/decks.ts";
import { read, refusal, zip } from "../../testing/imports.ts";

const workbook = (cells, parts = {}) => ({
  "words.xlsx": zip({
    "xl/workbook.xml": `<workbook><sheets><sheet state="veryHidden" r:id="a"/>
      <sheet name="Cover" r:id="c"/><sheet name="Words" r:id="b"/><sheet name="Next" r:id="d"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Target="other.xml"/>
      <Relationship Id="c" Target="cover.xml"/><Relationship Id="d" Target="next.xml"/>
      <Relationship Id="e"/><Relationship Id="b" Target="/xl/sheet.xml"/></Relationships>`,
    "xl/sharedStrings.xml": `<sst><si><t>cat</t></si>
      <si><r><t>猫</t></r> <r><t> &amp; co</t></r><rPh><t>ネコ</t></rPh></si></sst>`,
    "xl/styles.xml": `<styleSheet><numFmt numFmtId="164" formatCode="General"/>
      <numFmt numFmtId="165" formatCode="d-mmm"/><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="49"/></cellXfs>
      </styleSheet>`,
    "xl/other.xml": '<c r="A1"><v>1</v></c>',
    "xl/sheet.xml": `<worksheet><t>stray</t>${cells}</worksheet>`,
    ...parts,
  }),
});
const CAT = '<c r="A1" t="s"><v>0</v></c>';

test("a workbook that a spreadsheet library wrote", () => {
  expect(read({ "animals.xlsx": fixture("decks/animals.xlsx") })).toMatchObject({
    kind: "sheet",
    draft: { name: "animals" },
    cards: ["cat|gato", "spider|araña", "salt, pepper|sal, pimienta"],
    choices: { heading: true, columns: [1, 2] },
    left: ["animals.xlsx/Other file-unused", "1 row-title", "6 row-incomplete"],
  });
});

test.each([
  ['<c r="B1" t="s" s="2"><v>1</v></c>', "猫 & co"],
  ['<c r="C1" t="inlineStr"><is><t>a_x000D_\nb</t></is></c>', "a b"],
  ['<c r="B1" t="str"><f>UPPER(A1)</f><v>CAT</v><ext>x</ext><tv>y</tv></c>', "CAT"],
  ['<c r="B1"><v>0.30000000000000004</v></c>', "0.3"],
  ['<main:c r="Z1" s="1"><main:v>12</main:v></main:c>', "12"],
  ['<c r="B1" s="3"><v>7</v></c><c r="C1" s="2"/><c r="AA1"><v>8</v></c>', "7"],
  ['<c r="B1" t="b"><v>1</v></c>', "TRUE"],
  ['<c r="B1" t="b"><v>0</v></c>', "FALSE"],
])("%s shows %j", (cell, text) => {
  expect(read(workbook(CAT + cell)).cards).toEqual([`cat|${text}`]);
});

test("a tag with a name of four million letters is passed over", () => {
  const cells = `${CAT}<${"x".repeat(4_000_000)}/><c r="B1"><v>7</v></c>`;
  expect(read(workbook(cells)).cards).toEqual(["cat|7"]);
});

test("a row is named by its number, and may be longer than the rest", () => {
  const row = (line, letters) =>
    [...letters].map((at) => `<c r="${at}${line}" t="str"><v>${at}${line}</v></c>`).join("");
  const lost = '<c r="C12" t="s"><v>9</v></c>';
  const { cards, problems } = read(workbook(row(10, "AC") + row(11, "ACD") + row(12, "A") + lost));
  expect(cards).toEqual(["A10|C10", "A11|C11"]);
  expect(problems).toMatchObject([{ line: 12, facts: { text: "A12, , " } }]);
});

test("the first sheet is read, unless it is only a cover, and the others are named", () => {
  const column = (length) =>
    Array.from({ length }, (_, n) => `<c r="A${n + 1}"><v>${length}${n}</v></c>`).join("");
  expect(
    read(workbook(column(2), { "xl/cover.xml": column(1), "xl/next.xml": column(6) })),
  ).toMatchObject({
    cards: ["20", "21"],
    left: ["words.xlsx/Cover file-unused", "words.xlsx/Next file-unused"],
  });
});

test("a workbook needs no styles", () => {
  expect(read(workbook('<c r="A1"><v>7</v></c>', { "xl/styles.xml": "" })).cards).toEqual(["7"]);
});

test.each(['<c r="B1" s="2"><v>45293</v></c>', "<c><v>1</v></c>", '<c r="$B1"><v>1</v></c>'])(
  "%s is not guessed at",
  (cell) => {
    expect(refusal(workbook(CAT + cell))).toMatchObject({
      code: "import-format",
      facts: { format: "spreadsheet" },
      message: expect.stringContaining("save it as CSV"),
    });
  },
);

test.each(["xl/workbook.xml", "xl/_rels/workbook.xml.rels"])("without %s it is damaged", (part) => {
  expect(refusal(workbook(CAT, { [part]: "" })).code).toBe("import-damaged");
});
