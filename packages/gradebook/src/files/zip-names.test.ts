import { crc32 } from "node:zlib";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { filesIn } from "../roster/submission.ts";
import { named, opened, zipOf } from "../testing/uploads.ts";

const namesIn = (zip) => filesIn(opened(zip)).map(({ name }) => name);

/** A zip whose names are these bytes, given as Latin-1. */
function zipNamed(names, extra = {}) {
  const stands = names.map((name, index) => String(index).repeat(name.length));
  const zip = zipSync(
    Object.fromEntries(stands.map((name) => [name, [new Uint8Array(), { extra }]])),
  );
  const text = stands.reduce(
    (whole, stand, index) => whole.replaceAll(stand, () => names[index]),
    Buffer.from(zip).toString("latin1"),
  );
  return Buffer.from(text, "latin1");
}

test.each([
  [
    "Shift-JIS, with \\ as half of a character",
    ["\x94\\\x93c.txt", "\x94\\\x91\xba.txt"],
    ["能村.txt", "能田.txt"],
  ],
  ["GBK", ["\xd5\xc5\xce\xb0.txt", "\xc0\xee\xc4\xc8.txt"], ["张伟.txt", "李娜.txt"]],
  ["Big5", ["\xb3\\\xa5\\.txt"], ["許功.txt"]],
  ["Korean", ["\xb1\xe8\xb9\xce.txt"], ["김민.txt"]],
  [
    "code page 437, which is also valid Shift-JIS",
    ["\x90va.txt", "M\x81ller.txt"],
    ["Éva.txt", "Müller.txt"],
  ],
])("names in %s", (_, raw, names) => {
  expect(namesIn(zipNamed(raw))).toEqual(names);
});

test("the Unicode Path field gives the name, unless the entry has been renamed since", () => {
  const field = (old) => {
    const bytes = Buffer.from("\x01....Łucja.txt");
    bytes.writeUInt32LE(crc32(Buffer.from(old)), 1);
    return { 28789: bytes };
  };
  expect(namesIn(zipNamed(["_ucja.txt"], field("_ucja.txt")))).toEqual(["Łucja.txt"]);
  expect(namesIn(zipNamed(["Lucy.txt"], field("_ucja.txt")))).toEqual(["Lucy.txt"]);
});

test("a zip is opened three deep, and a fourth says why it is not", () => {
  const third = zipOf({ ...named("run.txt"), "d.zip": zipOf(named("lost.txt")) });
  const files = filesIn(opened(zipOf({ "b.zip": zipOf({ "c.zip": third }) })));
  expect(files.map(({ name, item }) => [name, item.reason])).toEqual([
    ["b.zip/c.zip/d.zip", "It is a zip inside 3 other zips, which is past the limit; unpack it."],
    ["b.zip/c.zip/run.txt", undefined],
  ]);
});
