import { expect, test } from "vitest";
import { utf16 } from "../testing/fixtures.ts";
import { binaryKind, decodeChunks, decodeText } from "./encoding.ts";

const TEXT = "A é 猫 🍇\n";
const FORMS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": (text) => utf16(`\ufeff${text}`),
  "UTF-16BE": (text) => utf16(`\ufeff${text}`).swap16(),
  "UTF-16LE with no BOM": (text) => utf16(text),
  "UTF-16BE with no BOM": (text) => utf16(text).swap16(),
};

test.each(Object.entries(FORMS))("%s reads alike, whole or a byte at a time", (_, encode) => {
  for (const text of [TEXT.repeat(3), TEXT.trim(), TEXT.trim().repeat(200)]) {
    const bytes = encode(text);
    expect(decodeText(bytes)).toBe(text);
    expect([...decodeChunks(Array.from(bytes, (byte) => Uint8Array.of(byte)))].join("")).toBe(text);
    expect(binaryKind(bytes)).toBeUndefined();
  }
});

test("a BOM tells UTF-16 that has no ASCII in it", () => {
  expect(decodeText(utf16("\ufeff猫犬"))).toBe("猫犬");
  expect(decodeText(utf16("\ufeff猫犬").swap16())).toBe("猫犬");
});

test.each([
  ["\x80 \x93\xe9\x94", "€ “é”"],
  ["\xffa", "ÿa"],
  ["\xfea", "þa"],
  ["a\xff", "aÿ"],
  ["a\xfe", "aþ"],
])("what is not UTF-8 is Windows-1252", (bytes, text) => {
  expect(decodeText(Buffer.from(bytes, "latin1"))).toBe(text);
});

test("a stray zero does not make a file UTF-16", () => {
  expect(decodeText(Buffer.from("a long line\0 of text"))).toBe("a long line\0 of text");
});

test("a typed line is decoded before the next one is asked for", () => {
  function* typed() {
    yield Buffer.from("1 1\n");
    throw new Error("read ahead");
  }
  expect(decodeChunks(typed()).next().value).toBe("1 1\n");
});

test.each([
  ["%PDF-1.4", "a PDF"],
  ["PK\x03\x04", "a Word file or a zip"],
  ["\xd0\xcf\x11\xe0", "a Word file"],
  ["{\\rtf1", "a rich text (RTF) file"],
  ["\x89PNG", "an image"],
  ["\xff\xd8\xff\xe0", "an image"],
  ["\x7fELF\x02\x01\x01\0\0\0\0\0", "a binary file"],
  [`${"x".repeat(2000)}\0`, undefined],
])("a file is told by its first bytes: %#", (start, kind) => {
  expect(binaryKind(Buffer.from(start, "latin1"))).toBe(kind);
});
