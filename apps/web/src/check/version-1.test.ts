// These files were made by the first release of the Check page, in a browser. Never make them again.
import { readFileSync } from "node:fs";
import { unwrap } from "@pelman/core";
import { expect, test } from "vitest";
import { Store } from "../storage/store.ts";
import { fakeStorage } from "../testing/storage.ts";
import { parseDraft } from "./program/draft.ts";
import { parseTerms } from "./terms/link.ts";

const read = (name: string) =>
  readFileSync(new URL(`../../../../fixtures/v1/check/${name}`, import.meta.url), "utf8");
const store = new Store(() => fakeStorage(JSON.parse(read("storage.json"))));

test.each([
  ["a teacher's link", read("link.txt").trim().split("?")[1]],
  ["the browser's storage", store.get("check:terms")],
])("%s opens with its assignment and every rule's points", (_, query = "") => {
  expect(unwrap(parseTerms(query))).toMatchObject({
    title: "Lab 3: memória",
    assignment: {
      game: "pairs",
      setup: ["{rows} {cols}", "Ada"],
      sizes: [
        { rows: 2, cols: 4 },
        { rows: 4, cols: 4 },
      ],
      pick: ["{row}", "{col}"],
      base: 0,
      suspects: false,
    },
    rubric: {
      shape: 10,
      deal: 15,
      reveal: 15,
      complete: 15,
      cover: 15,
      repick: 20,
      win: 2.5,
      runs: 5,
    },
  });
});

test("a student's draft opens with every byte", () => {
  const { files, ...choices } = unwrap(parseDraft(store.get("check:draft") ?? ""));
  expect(choices).toEqual({ open: "board.py", entry: "game.py" });
  expect(files.map(({ path, bytes }) => [path, Buffer.from(bytes)])).toEqual([
    ["game.py", Buffer.from("\ufeffimport board\r\n\r\ninput('¿Tamaño? ')\r\n")],
    ["board.py", Buffer.from("# José\n", "latin1")],
    ["abcd.sym", Buffer.from("A B C D\n")],
  ]);
});
