import { expect, test } from "vitest";
import { latin1 } from "../../testing/decks.ts";
import { read, refusal } from "../../testing/imports.ts";

test.each([
  ["hiragana in Shift JIS", "cat,\x82\xcb\x82\xb1"],
  ["katakana in Shift JIS", "bread,\x83p\x83\x93"],
  ["one Russian word among numbers", "one,1\ntwo,2\nsix,6\ncat,\xea\xee\xf2"],
  ["Polish", "book,ksi\xb9\xbfka\neight,\xf3smy\nmountain,g\xf3ra"],
  ["Polish ł", "head,g\xb3owa"],
  ["Polish ż", "yellow,\xbf\xf3\xb3ty"],
  ["Czech", "river,\xf8eka\ntown,m\xecsto"],
  ["Croatian", "school,\x9akola\ncat,ma\xe8ka"],
  ["Turkish", "bird,ku\xfe\nfish,bal\xfdk"],
  ["German from DOS", "door,T\x81r"],
  ["French from an old Mac", "school,lyc\x8ee"],
])("%s is not read as Windows-1252", (_, bytes) => {
  expect(refusal({ "a.csv": latin1(bytes) }).code).toBe("import-encoding");
});

test.each([
  [["Where?|¿Dónde?", "Oh!|¡Él!"], "Where?,\xbfD\xf3nde?\nOh!,\xa1\xc9l!"],
  [
    ["the summer|l’été", "sister|sœur", "«yes»|«oui»"],
    "the summer,l\x92\xe9t\xe9\nsister,s\x9cur\n\xabyes\xbb,\xaboui\xbb",
  ],
  [["street|Straße", "quote|„Größe“"], "street,Stra\xdfe\nquote,\x84Gr\xf6\xdfe\x93"],
  [["three|þrír", "word|orð"], "three,\xfer\xedr\nword,or\xf0"],
  [["beer|øl", "there|là"], "beer,\xf8l\nthere,l\xe0"],
  [["so|così", "is|è"], "so,cos\xec\nis,\xe8"],
  [["chess|šakki", "day|päivä"], "chess,\x9aakki\nday,p\xe4iv\xe4"],
  [["volume|m³", "price|5 €"], "volume,m\xb3\nprice,5 \x80"],
  [
    ["Ireland|na hÉireann", "day|lá", "bread|arán", "milk|bó"],
    "Ireland,na h\xc9ireann\nday,l\xe1\nbread,ar\xe1n\nmilk,b\xf3",
  ],
])("%j is", (cards, bytes) => {
  expect(read({ "a.csv": latin1(bytes) }).cards).toEqual(cards);
});
