import { expect, test } from "vitest";
import { read } from "../../testing/imports.ts";

const ROWS = "cat,gato\ndog,perro\nfox,zorro\ncow,vaca";
const PETS = ["cat|gato", "dog|perro", "fox|zorro", "cow|vaca"];
const withColumn = (cells, separator = ",") =>
  ROWS.split("\n")
    .map((row, index) => `${row},${cells[index]}`.replaceAll(",", separator))
    .join("\n");

test.each([
  ["Term,Definition", []],
  ["FRONT , BACK", []],
  ["english,spanish", []],
  ["Inglés,Español", []],
  ["英语,中文", []],
  ["polski,Deutsch", []],
  ["Spanish word,Word in English", []],
  ["Side A,Side B", ["heading"]],
  ["Creature,Spanish", ["heading"]],
  ["Creature,Criatura", ["heading"]],
  ["слово,перевод", []],
  ["단어,뜻", []],
  ["英語,スペイン語", []],
  ["en, es", ["heading"]],
  ["ENG,spa", ["heading"]],
])("%j is a heading", (heading, unsure) => {
  const { columns, ...reading } = read(`${heading}\n${ROWS}`);
  expect(reading).toMatchObject({ cards: PETS, left: [], unsure, choices: { heading: true } });
  expect(columns.map((column) => column.heading)).toEqual(heading.split(/ ?, ?/));
});

test.each([
  ["name,nombre\ncat,gato", true],
  ["back,espalda\narm,brazo", true],
  ["the word,la frase\ncat,gato", false],
  ["English,inglés\nFrench,francés", true],
  ["Paris,France\n東京,日本\n北京,中国", true],
  ["France,French\nSpain,Spanish\nItaly,Italian", true],

  ["Cat,gato\ndog,perro\nfox,zorro", false],
  ["Cat,Gato\ndog,perro", true],
  ["Cat,Gato\nbee, Biene\na,b\nc,d\ne,f", true],
  ["Animal, Its baby\nCat,Kitten\nDog,Puppy", true],
  ["Good day to you,Hola\nBye,Adiós", false],
  ["A,Alfa\nB,Bravo", false],
  ["it,eso\nwe,nosotros\nyou,tú", false],
  ["shirt,T恤\ncat,猫\ndog,狗\nfox,狐\ncow,牛", false],
  ["okay,OK\ncat,猫\nTV set,TV\nfox,狐\ncow,牛", false],
  ["Cat\ndog\nfox", false],
  ["iPad,iPod\ndog,perro\nfox,zorro", false],
  ["你好,hello\n猫,cat\n狗,dog", false],
  ["one,1\ntwo,2\nsix,6", false],
  ["ten,x\ntwo,2\nsix,6", false],
  ["cat,gato\ndog,perro\nsix,6", false],
  ["pi,3.14\n2,2\n6,6", false],
])("%j has no heading", (text, unsure) => {
  const reading = read(text);
  expect(reading.cards).toHaveLength(text.split("\n").length);
  expect(reading.unsure.includes("heading")).toBe(unsure);
});

test.each([
  "times;product\n2 × 3;6\n4 × 5;20",
  "emoji,called,\n🐱,cat,\n🐶,dog,",
  "Creature,Criatura,\ncat,gato,\ndog,perro,",
  "Word\ncat\ndog",
  "Creature,Spanish\nEnglish,inglés\ncat,gato",
])("the first row of %j stands out as a heading", (text) => {
  const { cards, unsure, left } = read(text);
  expect([cards.length, unsure, left]).toEqual([2, ["heading"], []]);
});

test("a row in another script than its column is a heading", () => {
  expect(read("ours;theirs\ncat;кот\ndog;пёс\nfox;лиса\ncow;корова")).toMatchObject({
    cards: ["cat|кот", "dog|пёс", "fox|лиса", "cow|корова"],
    unsure: ["heading"],
  });
});

test.each(["Total,6", "grand total: , $6.50", "Итого,6", "合计,6"])("%j is no pair", (total) => {
  expect(read(`cat,4\nhen,2\n${total}`)).toMatchObject({
    cards: ["cat|4", "hen|2"],
    left: ["3 row-title"],
  });
});

test.each(["total,Summe", "sum,a + 1", "total eclipse,1999", "teetotal,0", "total", "sum,1,one"])(
  "%j sums nothing up",
  (row) => {
    expect(read(row, { between: "\n" }).cards).toEqual([row.replaceAll(",", "|")]);
  },
);

test("a heading with nothing under it is no card", () => {
  expect(read("front,back").cards).toEqual([]);
  expect(read({ "a.csv": "English,Spanish\ncat,\ndog," })).toMatchObject({
    cards: ["cat", "dog"],
    unsure: ["columns"],
  });
  expect(read("English,Spanish,Notes\ncat,gato,").unsure).toEqual([]);
});

test("a heading can be insisted on, or denied", () => {
  expect(read(ROWS, { heading: true }).cards).toEqual(PETS.slice(1));
  expect(read(`front,back\n${ROWS}`, { heading: false }).cards).toEqual(["front|back", ...PETS]);
});

test.each([
  ["Pets\n", [1]],
  ["Vocabulary,\nMs Lee,\nEnglish,Spanish\n", [1, 2]],
  ["Pets\n----\n", [1]],

  ["Pets, week 3\nMs Lee, 7B\n\nEnglish,Spanish\n", [1, 2]],
  ["Pets, week 3\nMs Lee\nEnglish,Spanish\n", [1, 2]],
  ["a\nb\nc\nd\n", [1, 2, 3, 4]],
  ["English,Spanish\n\n", []],
])("the titles in %j are named, and left out", (top, lines) => {
  expect(read(top + ROWS)).toMatchObject({
    cards: PETS,
    left: lines.map((line) => `${line} row-title`),
  });
});

test.each([
  "up,down\nfront,back\nin,out",
  "a,b\n\nc,d\ne,f",
  "a,b\n\nc,d\ne,f\n\ng,h\ni,j",
  "a,b\nc,d\n\ne,f\ng,h\ni,j\nk,l",
  "a,b\nc,d\ne,f\n\ng,h\ni,j\nk,l\nm,n\no,p\nq,r\ns,t",
  '"a\nb",c\nd,e\nf,g\nh,i',
])("%j has no title", (text) => {
  expect(read(text).left).toEqual([]);
});

test("a first row above a blank line is in doubt, and is kept if it may be a pair", () => {
  expect(read("Pets\n\ncat\ndog")).toMatchObject({ cards: ["cat", "dog"], unsure: ["heading"] });
  expect(read("cat\n\ndog\n\nfox")).toMatchObject({ cards: ["cat", "dog", "fox"], unsure: [] });
  expect(read(ROWS.replace("\n", "\n\n"))).toMatchObject({ cards: PETS, unsure: ["heading"] });
  expect(read('"a\nb",c\nd,e\nf,g').unsure).toEqual([]);
});

test("a heading that comes again is no pair", () => {
  expect(read("Term,Definition\na,b\nTerm,Definition\nc,d").left).toEqual(["3 row-repeated"]);
});

test.each([
  ["row numbers", "1,cat,gato\n2,dog,perro\n4,fox,zorro\n5,cow,vaca", [1, 2]],
  ["row numbers with marks", withColumn(["7)", "8.", "", "9"]), [0, 1]],
  ["a note here and there", withColumn(["", "barks", "", "moos"]), [0, 1]],
  ["a note after a tab", ROWS.replaceAll(",", "\t").replace("perro", "perro\tbarks"), [0, 1]],
  ["a category", withColumn(["pet", "pet", "wild", "wild"]), [0, 1]],
  ["examples", `English,Spanish,Example\n${withColumn([..."abcd"])}`, [0, 1]],
  ["pronunciations", withColumn(["[kæt]", "UK /dɒɡ/", "[fɒks]", "[kau]"]), [0, 1]],
  ["more columns than a group", withColumn(["a,b,c", "d,e,f", "g,h,i", "j,k,l"]), [0, 1]],
])("%s are left out, and that is said", (_, text, columns) => {
  expect(read(text)).toMatchObject({
    cards: PETS,
    left: [],
    choices: { columns },
    unsure: ["columns"],
  });
});

test("of many columns, those with known headings are taken before others", () => {
  const text =
    "Kanji,Kana,English,Polite,Plain\n見る,みる,see,見ます,見た\n行く,いく,go,行きます,行った";
  expect(read(text).cards).toEqual(["見る|see", "行く|go"]);
  expect(read("cat,[kæt],gato,a,b\ndog,[dɒɡ],perro,c,d").cards).toEqual(PETS.slice(0, 2));
  expect(read("cat,[kæt]\ndog,[dɒɡ]").cards).toEqual(["cat|[kæt]", "dog|[dɒɡ]"]);
});

test("a column that is headed as an index is never a card", () => {
  expect(read("#,Word\n1,cat\n2,dog")).toMatchObject({ cards: ["cat", "dog"], unsure: [] });
  expect(read("ID,Front,Back\n90,a,b\n17,c,d")).toMatchObject({
    cards: ["a|b", "c|d"],
    unsure: [],
  });
});

test.each([
  ["1,uno\n2,dos\n3,tres", ["1|uno", "2|dos", "3|tres"], ["columns"]],
  ["7,siete\n2,dos\n3,tres", ["7|siete", "2|dos", "3|tres"], []],
  ["Word,Example\na,b\nc,d", ["a|b", "c|d"], []],
  ["9,a,b\n7,c,d", ["9|a|b", "7|c|d"], ["columns"]],
  ["a,b,c,d\ne,f,g,h", ["a|b|c|d", "e|f|g|h"], ["columns"]],
])("every column of %j is a card", (text, cards, unsure) => {
  expect(read(text)).toMatchObject({ cards, unsure });
});

test("a triple that lacks a card is named", () => {
  expect(read(withColumn(["a", "b", " ", "d"])).left).toEqual(["3 row-incomplete"]);
  expect(read("a,b,c\nd,e,f\ng,h\ni,j,k").left).toEqual(["3 row-incomplete"]);
  expect(read("a,b,\nc,d,\ne,,f\ng").left).toEqual(["3 row-incomplete", "4 row-incomplete"]);
});

test("a row may be as long as its heading", () => {
  const text = "Front,Back,Notes\na,b\nc,d,e\nf,g\nh,i,,, \nj,k,l,m";
  expect(read({ "a.csv": text })).toMatchObject({
    cards: ["a|b", "c|d", "f|g", "h|i"],
    left: ["6 row-extra"],
  });
  expect(read({ "a.csv": text }, { columns: [1, 0] })).toMatchObject({
    cards: ["b|a", "d|c", "g|f", "i|h", "k|j"],
    left: [],
  });
});

test("columns can be chosen", () => {
  expect(read(ROWS, { columns: [1] }).cards).toEqual(["gato", "perro", "zorro", "vaca"]);
  expect(read("a,b", { columns: [0, 7] }).left).toEqual(["1 row-incomplete"]);
  expect(read("a,b", { columns: Array(9).fill(0) }).left).toEqual(["1 group-too-large"]);
});

test("a column's heading and sample are short, and safe to print", () => {
  const { columns } = read(`\x1b[2J, ,c\n,,${"x".repeat(99)}\ny,,z`, { heading: true });
  expect(columns).toEqual([
    { heading: "\\x1b[2J", sample: "y" },
    { heading: "", sample: "" },
    { heading: "c", sample: "x".repeat(80) },
  ]);
});

test("only what a spreadsheet lost is taken as empty", () => {
  const cells = ["?", "what??", "?? what", "#1", 'a="b"', '="b"c'];
  expect(read(cells.map((cell) => `x\t${cell}`).join("\n"), { heading: false }).cards).toEqual(
    cells.map((cell) => `x|${cell}`),
  );
  expect(read("a,???\nb,#NAME?\nc,d").cards).toEqual(["c|d"]);
});
