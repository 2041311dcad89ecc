import { expect, test } from "vitest";
import { read, refusal } from "../../testing/imports.ts";

const PETS = ["cat|gato", "dog|perro", "fox|zorro"];
const list = (separator, between = "\n") => PETS.join(between).replaceAll("|", separator);

test.each([
  ["\t", "\t"],
  [",", ","],
  [", ", ","],
  [";", ";"],
  [" ; ", ";"],
  [" | ", "|"],
  [" - ", " - "],
  [" -- ", " - "],
  [" – ", " - "],
  ["—", " - "],
  ["=", "="],
  [" = ", "="],
  [": ", ":"],
  ["：", ":"],
  [" → ", "→"],
  [" -> ", "→"],
  [" => ", "→"],
  [" <-> ", "→"],
  ["\u3000", "  "],
  ["，", "，"],
  ["، ", "،"],
  ["    ", "  "],
  ["---", "---"],
  ["////", "////"],
  [" :: ", "::"],
  ["##", "##"],
])("pairs apart by %j", (written, separator) => {
  const { cards, left, choices, kind } = read(list(written));
  expect({ cards, left, kind }).toEqual({ cards: PETS, left: [], kind: "list" });
  expect(choices.separator).toBe(separator);
});

test("a reading says how it was read, and doubts nothing in a plain list", () => {
  const { choices, unsure, columns, draft } = read(list("\t"));
  expect(choices).toEqual({
    between: "\n",
    separator: "\t",
    quotes: true,
    split: "every",
    heading: false,
    columns: [0, 1],
  });
  expect(unsure).toEqual([]);
  expect(columns).toEqual([{ sample: "cat" }, { sample: "gato" }]);
  expect(draft.name).toBe("");
  expect(read(list(" - "))).toMatchObject({ unsure: [], choices: { quotes: false } });
});

test.each([
  ["Windows line ends", list(",", "\r\n")],
  ["old Mac line ends", list(",", "\r")],
  ["a BOM before a stated separator", `\ufeffsep=;\n${list(";")}`],
  ["a stated separator, saved again", `"SEP=~",,\n${list("~")}`],
  ["blank lines", `\n${list(",", "\n \n")}\n\n`],
  ["empty rows and columns", `,,,\n${list(",", ",,\n")},,\n,,,\n"",""`],
  ["an empty first column", ",cat,gato\n,dog,perro\n,fox,zorro"],
  ["quotes", '"cat","gato"\n"dog","perro" \n"fox", "zorro"'],
  ["a space before quotes", '  "cat";  "gato"\n"dog"; "perro"\n"fox"; "zorro"'],
  ["Excel's guard", 'cat,="gato"\ndog,perro\nfox,zorro'],
  ["tabs lined up by eye", "cat\t\tgato\ndog\tperro\nfox\t\t\tzorro"],
  ["several kinds of dash", "cat - gato\ndog – perro\nfox—zorro"],
  ["bullets", "- cat - gato\n  * dog - perro\n•\tfox - zorro"],
  ["numbers", "9. cat = gato\n10)  dog = perro\nfox = zorro"],
  [
    "a Markdown table",
    "| English | Spanish |\n|:---|---|\n| cat | gato |\n| dog | perro |\n| fox | zorro |",
  ],
  ["letters, and numbers with no space", "a) cat = gato\n12.dog = perro\nc) fox = zorro"],
  ["commas after rows", "cat - gato, \ndog - perro;\nfox - zorro"],
  ["a rule", "cat,gato\n=====\ndog,perro\nfox,zorro"],
  ["Quizlet's semicolons", `${list("\t", ";")};`],
  ["Quizlet's commas and semicolons", list(",", ";")],
  ["one typed line", list(" - ", ", ")],
  ["blocks of two lines", `\n${list("\n", "\n\n")}\n`],
  ["marks of direction", "\u202bcat\u202c,gato\ndog,\u00a0perro\nfox,zorro"],
])("%s make no difference", (_, text) => {
  expect(read(text)).toMatchObject({ cards: PETS, left: [] });
});

test.each([
  ["1,5;one and a half\n2,25;two and a quarter", ["1,5|one and a half", "2,25|two and a quarter"]],
  ["half = 0,5\nfifth = 0,2", ["half|0,5", "fifth|0,2"]],
  ["1,000 - mil\n2,000 - dos mil", ["1,000|mil", "2,000|dos mil"]],
  ["10 - 4 = 6\n9 - 1 = 8", ["10 - 4|6", "9 - 1|8"]],
  ["10 - 4,6\n9 - 1,8", ["10 - 4|6", "9 - 1|8"]],
  ["a1,b - c\nd2,e - f", ["a1|b - c", "d2|e - f"]],
  ["1a,1 - c\n2d,2 - f", ["1a|1 - c", "2d|2 - f"]],
  ["1,a1 - c\n2,a2 - f", ["1|a1 - c", "2|a2 - f"]],
  ["2+2=4 - ok\n3+3=6 - fine", ["2+2|4 - ok", "3+3|6 - fine"]],
  ["big, large - grande\nsmall, little - chico", ["big, large|grande", "small, little|chico"]],
  ["big,large; huge\nsmall,little; tiny", ["big|large; huge", "small|little; tiny"]],
  ["a = b:c\nd = e:f", ["a|b:c", "d|e:f"]],
  ["a,b\tc\nd,e\tf", ["a,b|c", "d,e|f"]],
  ["10:30: ten thirty\n9:15: nine fifteen", ["10:30|ten thirty", "9:15|nine fifteen"]],
  ["7:siete\nocho:8", ["7|siete", "ocho|8"]],
  ["WWI – 1914–18\nWWII – 1939–45", ["WWI|1914–18", "WWII|1939–45"]],
  ["twenty-one, 21\nsixty-two, 62", ["twenty-one|21", "sixty-two|62"]],
  ["7/siete\nocho/8", ["7|siete", "ocho|8"]],
  ['"salt, pepper","sal, ""pimienta"""\nx,y', ['salt, pepper|sal, "pimienta"', "x|y"]],
  ['"a, ""b""",c\nx,y', ['a, "b"|c', "x|y"]],
  ['"Hi" he said\thola\n5" nail\tclavo', ['"Hi" he said|hola', '5" nail|clavo']],
  ['a "b"\tc\nx\ty', ['a "b"|c', "x|y"]],
  ['"to be" = ser\n"to go" = ir', ['"to be"|ser', '"to go"|ir']],
  ["1. - first\n2. - second", ["1.|first", "2.|second"]],
  ["1. Mai,May Day\ncat,gato", ["1. Mai|May Day", "cat|gato"]],
  ["a 1. b,c\nd - e f,g", ["a 1. b|c", "d - e f|g"]],
  ["O,---\n---,dashes\n-,=", ["O|---", "---|dashes", "-|="]],
  ["#,hash\n#1 hit,éxito\nC# 7,language", ["#|hash", "#1 hit|éxito", "C# 7|language"]],
  ["a,sep=b\nc,d", ["a|sep=b", "c|d"]],
  ["cat\tgato;dog\tperro\nfiel;fox\tzorro", ["cat|gato", "dog|perro fiel", "fox|zorro"]],
  ["a\tb; c\nd\te", ["a|b; c", "d|e"]],
  ["a\tb; c; d\ne\tf", ["a|b; c; d", "e|f"]],
  ["end\treturn;\nstop\tbreak;", ["end|return;", "stop|break;"]],
  ["1.5 = a\n2.5 = b", ["1.5|a", "2.5|b"]],
  ["cat,gato", ["cat|gato"]],
  ["x-ray---rayos X\nyes---sí, claro", ["x-ray|rayos X", "yes|sí, claro"]],
  ["a==b,equal\nc==d,same", ["a==b|equal", "c==d|same"]],
  ["1. дом house \n2. cat 猫", ["дом|house", "cat|猫"]],
  ["go,went,gone\nsee,saw, seen", ["go|went|gone", "see|saw|seen"]],
  ["go, went, gone\nsee, saw, seen", ["go|went|gone", "see|saw|seen"]],
  ["go - went - gone\nsee - saw - seen", ["go|went|gone", "see|saw|seen"]],
  ["a\tb\t c\nd\te\t f", ["a|b|c", "d|e|f"]],
])("%j is %j", (text, cards) => {
  expect(read(text)).toMatchObject({ cards, left: [] });
});

test.each([
  ["cat\ndog\nice cream", ["cat", "dog", "ice cream"], []],
  ["cat", ["cat"], []],
  ["  cat\n  dog\n  fox", ["cat", "dog", "fox"], []],
  ["10:30\n11:45", ["10:30", "11:45"], []],
  ["1/2\n3/4", ["1/2", "3/4"], []],
  ["cat,,\ndog,,\nfox", ["cat", "dog", "fox"], ["separator"]],
  ["cat:\ndog:", ["cat:", "dog:"], []],
  ["cat\ndog\nsalt, pepper", ["cat", "dog", "salt, pepper"], ["separator"]],
  ["cat gato \ndog perro", ["cat gato", "dog perro"], ["separator"]],
  ["cat 猫\nice cream", ["cat 猫", "ice cream"], ["separator"]],
  ["cat 猫", ["cat 猫"], ["separator"]],
  ["cat, dog, fox, ice cream", ["cat", "dog", "fox", "ice cream"], ["between"]],
  ["猫、狗、鸟", ["猫", "狗", "鸟"], ["between"]],
  ["a\nb\n\nc\nd\ne", ["a", "b", "c", "d", "e"], []],
  ["a\nb", ["a", "b"], []],
])("%j is twins", (text, cards, unsure) => {
  expect(read(text)).toMatchObject({ cards, unsure, left: [] });
});

test.each([
  [list("-"), ["separator"]],
  ["x-ray,  rayos X\ne-mail,  correo", []],
  [list("/"), ["separator"]],
  ["cat 猫\ndog 狗", ["separator"]],
  ["1,5\n12,25", ["separator"]],
  ["1,5\n7,x", []],
  ["Yes, please\nThanks\nNo, thanks", ["separator"]],
  ["cat, gato\ndog, perro", []],
  ["a,b = c\nd,e = f", ["separator"]],
  ["a,b = c\nd,e", []],
  ["a,b\tc\nd,e\tf", []],
  [list("\n", "\n\n"), ["between"]],
  [list(",", ";"), []],
  ["a,b\nc,d\n\ne,f\ng,h", []],
])("%j leaves %j in doubt", (text, unsure) => {
  expect(read(text).unsure).toEqual(unsure);
});

test("a tab wins though some rows lack it, but not as an indent", () => {
  expect(read("a,1\tb\nc,2\td\ne,f")).toMatchObject({
    cards: ["a,1|b", "c,2|d"],
    left: ["3 row-incomplete"],
  });
  expect(read("\tcat = gato\n\tdog = perro").cards).toEqual(PETS.slice(0, 2));
});

test("a spreadsheet's file is cut where a spreadsheet would cut it", () => {
  const text = "x=1,5\ny=2,6";
  expect(read(text).cards).toEqual(["x|1,5", "y|2,6"]);
  expect(read({ "a.CSV": text }).cards).toEqual(["x=1|5", "y=2|6"]);
  expect(read({ "a.csv.txt": text }).cards).toEqual(["x|1,5", "y|2,6"]);
  expect(read({ "a.tsv": list(" - ") }).cards).toEqual(PETS);
  expect(read({ "a.csv": '"salt, pepper"\noil\n"a ""b"""' }).cards).toEqual([
    "salt, pepper",
    "oil",
    'a "b"',
  ]);
});

test("a stated separator is believed, and CSV's rules with it", () => {
  expect(read('sep=~\n"a~b"~c;d;e').cards).toEqual(["a~b|c;d;e"]);
  expect(read("sep=,\na,b, c\nd,e, f").cards).toEqual(["a|b|c", "d|e|f"]);
  expect(read("sep=;\na;b\nc").left).toEqual(["3 row-incomplete"]);
});

test("Quizlet's definitions may hold the separator", () => {
  expect(read("big,large, huge\nsmall,little, tiny, wee")).toMatchObject({
    cards: ["big|large, huge", "small|little, tiny, wee"],
    choices: { split: "first" },
    unsure: [],
  });
  expect(read('half,0,5\n"one",1, or 1.0\nten,10\n"two",2\n"six"\nnine')).toMatchObject({
    cards: ["half|0,5", "one|1, or 1.0", "ten|10", "two|2"],
    left: ["5 row-incomplete", "6 row-incomplete"],
    unsure: ["separator", "split"],
  });
  expect(read("a - b — c\nd - e").cards).toEqual(["a|b — c", "d|e"]);
});

test("a card that lacks its half, between semicolons, is named by its line", () => {
  expect(read("cat\tgato;dog;fox\tzorro")).toMatchObject({
    cards: ["cat|gato", "fox|zorro"],
    left: ["1 row-incomplete"],
  });
  expect(read('a,b\nc;"d\ne",f;\n\ng', { between: ";" })).toMatchObject({
    cards: ["a|b c", "d e|f"],
    left: ["5 row-incomplete"],
  });
});

test("bad rows are named by line, and the good rows are kept", () => {
  const rows = [
    "cat,gato",
    '"two\nlines","dos\n\nlíneas"',
    "half,",
    "big,large,huge",
    '"open,abierto',
    'dog,"perro"',
    "",
    "Gato,CAT",
    "## Week 2, part 1",
    "bell,\x07",
    `long,${"x".repeat(301)}`,
    "lost,#N/A",
    "failed,#DIV/0!",
    "chinese,??",
    "fox,zorro",
  ];
  const { cards, left, problems } = read({ "words.csv": rows.join("\r\n") });
  expect(cards).toEqual(["cat|gato", "two lines|dos líneas", "dog|perro", "fox|zorro"]);
  expect(left).toEqual([
    "6 row-incomplete",
    "7 row-extra",
    "8 row-quote",
    "11 row-repeated",
    "12 row-title",
    "13 face-control",
    "14 face-too-long",
    "15 row-incomplete",
    "16 row-incomplete",
    "17 row-incomplete",
  ]);
  expect(problems.slice(0, 6).map(({ message }) => message)).toEqual([
    '"half," lacks a card to match.',
    expect.stringMatching(/^"big,large,huge" has more parts than the other rows; put quotation/),
    '""open,abierto" has a quotation mark that is not closed.',
    '"Gato – CAT" repeats an earlier one.',
    '"## Week 2, part 1" was taken for a title or a comment.',
    '"\\x07" has a control character.',
  ]);
  expect(problems[0]).toMatchObject({
    file: "words.csv",
    facts: { text: "half,", faces: [{ text: "half" }, { text: "" }] },
  });
  expect(problems[1].facts).toEqual({ text: "big,large,huge" });
});

test("a stray quotation mark does not swallow the rows down to a far one", () => {
  const rows = Array.from({ length: 25 }, (_, n) => `a${n},b${n}`);
  const { cards, left } = read(['"open,x', ...rows, 'close",y'].join("\n"));
  expect(left).toEqual(["1 row-quote"]);
  expect(cards).toHaveLength(26);
});

test("each guess can be overridden, and is then in no doubt", () => {
  const text = '"a",b = c\nd,e = f';
  expect(read(text, { separator: "=" })).toMatchObject({ cards: ['"a",b|c', "d,e|f"], unsure: [] });
  expect(read(text, { separator: "" }).cards).toEqual(['"a",b = c', "d,e = f"]);
  expect(read(text, { quotes: false }).cards).toEqual(['"a"|b = c', "d|e = f"]);
  expect(read('"a\tb\nc\td', { quotes: false }).cards).toEqual(['"a|b', "c|d"]);
  expect(read("a,b,c\nd,e,f", { split: "first" }).cards).toEqual(["a|b,c", "d|e,f"]);
  expect(read("a.*b$$c.*d", { separator: ".*", between: "$$" }).cards).toEqual(["a|b", "c|d"]);
  expect(read("go,went,gone", { between: "" }).cards).toEqual(["go|went|gone"]);
  expect(read("go,went,gone", { separator: "," }).cards).toEqual(["go|went|gone"]);
});

test("nothing at all is a reading with no groups", () => {
  expect(read(" \n")).toMatchObject({ cards: [], left: [], columns: [], unsure: [] });
});

test("a list far past the limit is refused before it is cut up", () => {
  expect(refusal("a\n".repeat(40_001)).code).toBe("deck-too-many-groups");
  expect(refusal("a".repeat(2 ** 23 + 1))).toEqual({
    code: "import-too-large",
    facts: { limit: 2 ** 23 },
    message: "This is more than the limit of 8 MiB.",
  });
});
