import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HEAD_BYTES, kindOfFile } from "./kinds.ts";

const FIXTURES = new URL("../../../../fixtures/", import.meta.url);

/** The kinds of a folder's files, when their names tell nothing. */
const kindsIn = (folder: string, names: RegExp) =>
  readdirSync(new URL(folder, FIXTURES))
    .filter((name) => names.test(name))
    .map((name) => {
      const head = readFileSync(new URL(`${folder}/${name}`, FIXTURES)).subarray(0, HEAD_BYTES);
      return { name, kind: kindOfFile("file.txt", head) };
    });

test.each(["logs", "pairs-logs", "class", "v1/transcripts"])("%s holds recordings", (folder) => {
  const kinds = kindsIn(folder, /^(?!not-a-game).*\.(txt|cast|jsonl)$/);
  expect(kinds.length).toBeGreaterThan(0);
  expect(kinds.filter(({ kind }) => kind !== "recording")).toEqual([]);
});

test("a symbol file is taken for nothing else, however it was saved", () => {
  expect(new Set(kindsIn("symbols", /\.sym$/).map(({ kind }) => kind))).toEqual(
    new Set([undefined]),
  );
});

test.each([
  ["words.txt", "dog\tperro\ncat\tgato", "deck"],
  ["words.txt", "Animals\ndog - perro\ncat - gato\nfox - zorro", "deck"],
  ["anki.txt", "#separator:tab\n#html:true\ndog\tperro\ncat\tgato", "deck"],
  ["sums.txt", "2 * 3 = 6\n2 * 4 = 8", "deck"],
  ["words.CSV", '"dog","perro"\r\n"cat","gato"\r\n', "deck"],
  ["symbols.csv", "A\nB\nC\n", undefined],
  ["photo.JPG", "", "deck"],
  ["grid.sym", "A,B\nC,D", "symbols"],
  ["py_match.py", "a = 1\nb = 2", "program"],
  ["game.jsonl", "", "recording"],
])("%s with %j is %s", (name, text, kind) => {
  expect(kindOfFile(name, new TextEncoder().encode(text))).toBe(kind);
});
