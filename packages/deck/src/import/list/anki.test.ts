import { expect, test } from "vitest";
import { mp3, png } from "../../testing/decks.ts";
import { read } from "../../testing/imports.ts";

const HTML = "#separator:tab\n#html:true\n";

test("the front of a note need not be its first column", () => {
  const text = `${HTML}#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:17
"#aB,1"\tBasic\tPets\tfront\tback\tmore
# a comment
#another
xY;2\tOther\tWild\tdog\tperro\textra
zz\tThird\tWild\tfox\t\t`;
  const reading = read({ "Spanish.txt": text });
  expect(reading).toMatchObject({
    kind: "anki",
    draft: { name: "Spanish" },
    cards: ["front|back", "dog|perro"],
    choices: { columns: [3, 4] },
    left: ["8 row-title", "9 row-title", "11 row-incomplete"],
  });
  expect(reading.choices).not.toHaveProperty("heading");
});

test.each([
  ["#separator:Comma", ","],
  ["#SEPARATOR:semicolon\t\t", ";"],
  ["#separator:Space", " "],
  ["#separator:pipe", "|"],
  ["#separator:colon", ":"],
  ["#separator:~", "~"],
  ["#deck:Pets\n#tags:a\n#notetype:Basic", "\t"],
])("%j", (header, separator) => {
  expect(read(`${header}\na/b${separator}"c${separator}d"`)).toMatchObject({
    kind: "anki",
    cards: [`a/b|c${separator}d`.replace("\t", " ")],
    choices: { separator },
    left: [],
  });
});

test("headers count only at the top, and may be all that there is", () => {
  expect(read("a,b\n#html:true,c").kind).toBe("list");
  expect(read("#separator:tab")).toMatchObject({ cards: [], left: [] });
});

test("columns may be named", () => {
  expect(read("#columns:Front\tNotes\tBack\na\tb\tc\nd\te\tf").cards).toEqual(["a|c", "d|f"]);
  expect(read("#separator:;\n#columns:Front;Back\na;b").columns).toEqual([
    { heading: "Front", sample: "a" },
    { heading: "Back", sample: "b" },
  ]);
});

test("a long note is not a bad row, and a short one is no title", () => {
  expect(read("#separator:comma\nz\na,b\nc,d\ne,f,g")).toMatchObject({
    cards: ["a|b", "c|d", "e|f"],
    left: ["2 row-incomplete"],
  });
});

test.each([
  ["<b>ga</b>to", "gato"],
  ["el<br>gato<div>negro</div>es", "el gato negro es"],
  ["l&#x27;&eacute;t&eacute;&nbsp;&lt;3", "l'été <3"],
  ["a<style>b { c: d }</style>b<script>alert(1)</script>", "ab"],
  ["<ruby>猫<rt>ねこ</rt></ruby>", "猫"],
  ["x<sup>12</sup> + H<sub>2</sub>O", "x¹² + H₂O"],
  ["e<sup>2x</sup> a<sub>n</sub>", "e^2x a_n"],
  ["<a src=x>a</a><img>", "a"],
  ["front<img src=a.png><hr id=answer>back<hr>more<p id=answer>", "back more"],
  ["1 < 2", "1 < 2"],
  ["cat.png", "cat.png"],
])("the HTML %j shows %j", (html, text) => {
  expect(read(`${HTML}x\t${html}`)).toMatchObject({ cards: [`x|${text}`], left: [] });
});

test.each([HTML, "\n\n"])("a note may take any number of lines, after %j", (headers) => {
  const style = `<style>\n${'#a { content: ""\t"" }\n'.repeat(30)}</style>`;
  const text = `${headers}"${style}black\ncat"\t"gato<br>\nnegro"\nlone\t\n5" nail\tclavo\n6"\tsix\nlast\t`;
  expect(read(text)).toMatchObject({
    cards: ["black cat|gato negro", '5" nail|clavo', '6"|six'],
    left: ["37 row-incomplete", "40 row-incomplete"],
  });
});

test("quotation marks that are only text join no lines", () => {
  expect(read(`${HTML}"a\tb\nc\td"`, { quotes: false }).cards).toEqual(['"a|b', 'c|d"']);
});

test("without HTML, tags are text", () => {
  expect(read("#html:false\n<br>\ta<br>&nbsp;").cards).toEqual(["<br>|a<br>&nbsp;"]);
  expect(read("#separator:tab\n<br>\t&amp;").cards).toEqual(["<br>|&amp;"]);
  expect(read("#html:TRUE\t\n<i>é</i>\t&amp;").cards).toEqual(["é|&"]);
  expect(read("<br>\tbreak\n</div>\tend")).toMatchObject({
    kind: "list",
    cards: ["<br>|break", "</div>|end"],
  });
  expect(read("space,&nbsp;\nand,&amp;").cards).toEqual(["space|&nbsp;", "and|&amp;"]);
});

test.each(["a&nbsp;b", "a<br>b", "<div>a</div>b"])(
  "%j shows an export with no headers",
  (field) => {
    expect(read(`x\t${field}`)).toMatchObject({ kind: "anki", cards: ["x|a b"] });
    expect(read(`#separator:tab\nx\t${field}`).cards).toEqual(["x|a b"]);
  },
);

test("each gap of a cloze note is a pair", () => {
  const text = "{{c1::Paris}} is in {{c12::France::country}}, on the {{c1::Seine}}\t\ncat\tgato";
  expect(read(text).cards).toEqual([
    "[…] is in France, on the […]|Paris, Seine",
    "Paris is in [country], on the Seine|France",
    "cat|gato",
  ]);
  expect(read("{{c10::a}} b\t\nc {{c11::d}}\t", { separator: "\t" }).cards).toEqual([
    "[…] b|a",
    "c […]|d",
  ]);
  expect(read("{{c1::a}},b\nc,d").cards).toEqual(["{{c1::a}}|b", "c|d"]);
});

test("pictures and sounds are found among the files beside it", () => {
  const rows = [
    '<img src="black%20cat.png"><img src="dog.png">\tgato[sound:gato.mp3]negro',
    '<img src="100%.png" alt="All">\t [sound:gato.mp3]',
    "dog [sound:lost.mp3]\tperro",
    '<img src="https://example.org/fox.png">\tzorro',
  ];
  const { cards, left, draft, problems } = read({
    "cards.txt": HTML + rows.join("\n"),
    "media/Black Cat.png": png("cat"),
    "media/dog.png": png("dog"),
    "media/100%.png": png("all"),
    "media/gato.mp3": mp3("gato"),
    "media/spare.mp3": mp3(),
  });
  expect(cards).toEqual(["<cat>|gato negro ♪gato", "<all>|♪gato", "dog|perro"]);
  expect(draft.groups.flat().map(({ description }) => description)).toEqual([
    "black cat",
    undefined,
    "All",
    "gato",
    undefined,
    undefined,
  ]);
  expect(left).toEqual(["5 media-missing", "6 media-missing", "media/spare.mp3 file-unused"]);
  expect(problems[0]).toMatchObject({
    facts: { name: "lost.mp3" },
    message: '"lost.mp3" is not among the pictures and sounds that were given.',
  });
});
