import { unwrap } from "@pelman/core";
import { expect, test } from "vitest";
import { formatDeckFile } from "../file.ts";
import { checkDeck, labelOf } from "../index.ts";
import { deckOf, fixture, latin1, mp3, png } from "../testing/decks.ts";
import { read, refusal, zip } from "../testing/imports.ts";

const LIST = "spider,araña\nsummer,été\n";
const CARDS = ["spider|araña", "summer|été"];
const MiB = 2 ** 20;

/** A zip whose directory claims these sizes for its files. */
function claiming(sizes) {
  const bytes = Buffer.from(zip(Object.fromEntries(Object.keys(sizes).map((name) => [name, "x"]))));
  let at = 0;
  for (const size of Object.values(sizes)) {
    at = bytes.indexOf("PK\x01\x02", at + 1);
    bytes.writeUInt32LE(size, at + 24);
  }
  return bytes;
}

test.each([
  ["UTF-8", () => LIST],
  ["UTF-8 with a BOM", () => `\ufeff${LIST}`],
  ["UTF-16", () => Buffer.from(`\ufeff${LIST.replaceAll(",", "\t")}`, "utf16le")],
  ["Windows-1252", () => latin1(LIST)],
])("a list in %s", (_, content) => {
  expect(read({ "unit 1/my_words.csv": content() })).toMatchObject({
    cards: CARDS,
    draft: { name: "my words" },
  });
});

test.each([
  ["Chinese", "cat,\xc3\xe8\r\n\r\nice,ice\r\n"],
  ["Arabic", "\xde\xd8\xc9,cat\r\xdf\xe1\xc8,dog\rx,y"],
  ["UTF-8 with a damaged byte", "spider,ara\xc3\xb1a\nb,\xff\nc,d"],
])("%s is not read as Windows-1252", (_, bytes) => {
  expect(refusal({ "a.csv": latin1(bytes) })).toEqual({
    code: "import-encoding",
    facts: {},
    message: expect.stringContaining("save it as CSV UTF-8"),
    file: "a.csv",
  });
});

test("accents in a row are not taken for another script", () => {
  expect(read({ "a.csv": latin1("action,ação\nà,ääni\nI,pää") }).cards).toHaveLength(3);
  expect(read({ "a.csv": latin1("night,öö\na,b\nc,d") }).cards).toHaveLength(3);
  expect(read({ "a.csv": "night,öö" }).cards).toEqual(["night|öö"]);
  expect(read({ "a.csv": Buffer.from("\ufeffnight,öö", "utf16le") }).cards).toEqual(["night|öö"]);
});

test.each([
  ["a.apkg", () => zip({ "collection.anki21b": "", media: "" }), "anki", "Notes in Plain Text"],
  ["a.ods", () => zip({ "content.xml": "" }), "spreadsheet", "CSV"],
  ["a.xlsb", () => zip({ "xl/workbook.bin": "" }), "spreadsheet", "CSV"],
  [
    "a.numbers",
    () => zip({ "Index/Document.iwa": "", "preview.jpg": png() }),
    "spreadsheet",
    "CSV",
  ],
  ["a.XLS", () => latin1("\xd0\xcf\x11\xe0"), "spreadsheet", "CSV"],
  ["a.xls.doc", () => latin1("\xd0\xcf\x11\xe0"), "document", "paste"],
  ["a.docx", () => zip({ "word/document.xml": "" }), "document", "paste"],
  ["a.csv", () => "%PDF-1.7", "document", "paste"],
  ["a.bin", () => "\0\0\0\0", "other", "not a list"],
  ["a.PNG", () => "not,found", "other", "not a list"],
  ["a.json", () => ' {\n  "a": 1}', "other", "not a list"],
  ["a.json", () => '[\n  {"a": 1}]', "other", "not a list"],
  ["a.xls", () => "<!DOCTYPE html>", "other", "not a list"],
])("%s is refused, with what to do", (file, content, format, advice) => {
  expect(refusal({ [file]: content() })).toEqual({
    code: "import-format",
    facts: { format },
    message: expect.stringContaining(advice),
    file,
  });
});

test("a stray NUL spoils only its row", () => {
  expect(read({ "a.csv": `${LIST}a\0,b` })).toMatchObject({
    cards: CARDS,
    left: ["3 face-control"],
  });
});

test("a list is known by what is in it", () => {
  expect(read({ "a.xls": "tag\t<html>\n[x]\ty" }).cards).toEqual(["tag|<html>", "[x]|y"]);
  expect(read({ "a.png.txt": ".png,a" }).cards).toEqual([".png|a"]);
});

test("a zip stands for its files, without the clutter", () => {
  const inside = {
    "pets/cat.png": png("cat"),
    "pets/._cat.png": png(),
    "pets/.DS_Store": "\0",
    "pets/~$words.xlsx": "\0\0",
    "pets/Thumbs.db": "\0",
    "__MACOSX/pets/cat.png": png(),
    "pets/notes.txt": "My pets, by me",
    "pets/broken.png": "",
    "pets/word/h5p.json.xml": png("odd"),
  };
  const expected = {
    cards: ["<cat>|cat", "<odd>|h5p.json"],
    left: ["pets/broken.png import-format", "pets/notes.txt file-unused"],
  };
  expect(read({ "My pets.zip": zip({ "pets/": "", ...inside }) })).toMatchObject({
    ...expected,
    draft: { name: "My pets" },
  });
  const loose = read(inside);
  expect(loose).toMatchObject({ ...expected, draft: { name: "pets" } });
  expect(loose.problems[1]).toMatchObject({ facts: {}, message: "This file was not used." });
});

test("a path is not hidden for starting with dots, nor a file that was chosen alone", () => {
  expect(read({ "../a/b/cat.png": png(1), "./dog.png": png(2), ".x/y.png": png(3) })).toMatchObject(
    {
      cards: ["<1>|cat", "<2>|dog"],
      draft: { name: "" },
    },
  );
  expect(read({ "/home/.cache/a.csv": LIST }).cards).toEqual(CARDS);
  expect(read({ "a/b/c.png": png(1), "a/b/d.png": png(2), "a/e/f.png": png(3) }).draft.name).toBe(
    "a",
  );
});

test("a list may name its pictures and sounds", () => {
  const list =
    "photo,called\nCAT.png,gato\nwild\\fox.jpeg,meow.mp3\nfox.jpeg,zorro\nhen.png,gallina";
  const { cards, left } = read({
    "all.zip": zip({
      "words.txt": list,
      "README.txt": "cat.png is my own",
      "other.txt": "Nothing of use",
      "a/cat.png": png("cat"),
      "a/wild/fox.jpeg": png("wild"),
      "a/tame/fox.jpeg": png("tame"),
      "meow.mp3": mp3("meow"),
    }),
  });
  expect(cards).toEqual(["<cat>|gato", "<wild>|♪meow"]);
  expect(left).toEqual([
    "4 media-missing",
    "5 media-missing",
    "README.txt file-unused",
    "other.txt file-unused",
    "a/tame/fox.jpeg file-unused",
  ]);
});

test("a spreadsheet or an Anki export is the deck, whatever lies beside it", () => {
  expect(read({ "a.csv": LIST, "logo.png": png(), "b.txt": "x,y" })).toMatchObject({
    cards: CARDS,
    left: ["logo.png file-unused", "b.txt file-unused"],
  });
  expect(read({ "a.txt": `#separator:comma\n${LIST}`, "logo.png": png() }).cards).toEqual(CARDS);
  expect(read({ "a.csv": LIST, "b.txt": "x,y" }).cards).toEqual(CARDS);
});

test("of several lists, none is chosen", () => {
  expect(refusal({ a: LIST, b: LIST, c: LIST, d: LIST })).toEqual({
    code: "import-several",
    facts: { names: [..."abcd"] },
    message: 'There are several lists ("a", "b", "c"); give one of them.',
  });
});

test("a deck file comes back as it is", () => {
  const deck = deckOf(["a", { picture: png() }], ["a", { picture: png() }]);
  const { cards, ...reading } = read({ "x.zip": formatDeckFile(deck) });
  expect(reading).toEqual({
    kind: "deck",
    draft: deck,
    choices: {},
    unsure: [],
    columns: [],
    problems: [],
    left: [],
  });
  expect(refusal({ "x.deck": zip({ "deck.json": "{" }) })).toMatchObject({
    code: "deck-damaged",
    file: "x.deck",
  });
});

test("what cannot be unpacked is named", () => {
  const whole = zip({ "a.png": png("a"), "b.png": png("bbbb") });
  expect(refusal({ "a.zip": whole.subarray(0, 60) })).toMatchObject({
    code: "import-damaged",
    file: "a.zip",
  });
  const flipped = latin1(Buffer.from(whole).toString("latin1").replace("bbbb", "bbbc"));
  expect(read({ "a.zip": flipped })).toMatchObject({
    cards: ["<a>|a"],
    left: ["b.png import-damaged"],
  });
  expect(refusal({ "a.zip": zip({ inner: whole }) }).facts).toEqual({ format: "other" });
  expect(refusal({}).code).toBe("deck-empty");
});

test.each([
  [{ "a.png": 128 * MiB, "b.png": 128 * MiB + 1 }, 256 * MiB],
  [{ "h5p.json": 256 * MiB + 1 }, 256 * MiB],
  [{ "xl/workbook.xml": 32 * MiB + 1 }, 32 * MiB],
])("a zip that claims %j is refused before it is unpacked", (sizes, limit) => {
  expect(refusal({ "a.zip": claiming(sizes) })).toMatchObject({
    code: "import-too-large",
    facts: { limit },
  });
});

test.each([{ "a.png": 256 * MiB }, { "h5p.json": 256 * MiB }])(
  "a zip that claims %j is found out",
  (sizes) => {
    expect(refusal({ "a.zip": claiming(sizes) }).code).toBe("import-damaged");
  },
);

test("a photo may be larger than a list", () => {
  const starting = (start, length) => {
    const bytes = new Uint8Array(length);
    bytes.set(start);
    return { file: bytes };
  };
  expect(refusal(starting(png().bytes, 32 * MiB + 1)).facts).toEqual({ limit: 32 * MiB });
  expect(refusal(starting([], 8 * MiB + 1)).facts).toEqual({ limit: 8 * MiB });
  expect(refusal(starting([], 8 * MiB)).code).toBe("import-format");
});

test("too many files are refused", () => {
  expect(refusal(Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [n, png()])))).toEqual({
    code: "import-too-many-files",
    facts: { limit: 5000 },
    message: "This is more than the limit of 5,000 files.",
  });
});

test.each([
  [
    "words.csv",
    "cat|gato spider|araña ice cream|helado salt, pepper|sal, pimienta bird|pájaro horse|caballo",
  ],
  ["quizlet.txt", "big|large, huge small|little, tiny quick|fast glad|happy, pleased"],
  [
    "anki.txt shapes/circle.png shapes/circle.wav",
    "circle|el círculo square|el cuadrado A triangle has […] sides|three",
  ],
  ["shapes.h5p", "A circle A square|A triangle"],
  ["shapes/circle.png shapes/circle.wav shapes/square.jpg", "circle|circle square|square"],
])("the sample %s makes a deck", (names, cards) => {
  const { draft, left } = read(
    Object.fromEntries(names.split(" ").map((name) => [name, fixture(`decks/${name}`)])),
  );
  const { groups } = unwrap(checkDeck(draft));
  expect([groups.map((faces) => faces.map(labelOf).join("|")).join(" "), left]).toEqual([
    cards,
    [],
  ]);
});
