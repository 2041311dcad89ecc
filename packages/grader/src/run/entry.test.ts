import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { file, scratch } from "../testing/programs.ts";
import { entriesOf, programAt } from "./entry.ts";

const GAME = "random.seed(int(input()))\nrandom.choice(open(input()).read())";

test.for([
  ["hw3.py", { "hw3.py": GAME, "scratch.py": "print(1)" }],
  ["start.py", { "start.py": "import engine\nengine.play()", "engine.py": GAME }],
  ["py_match.py", { "a.py": GAME, "py_match.py": GAME }],
  [
    "z.py",
    {
      "game_old.py": GAME,
      "test_z.py": `import unittest, z\n${GAME}`,
      "z.py": `${GAME}\n"__main__"`,
    },
  ],
] as const)("%s is the likeliest entry", ([entry, sources]) => {
  expect(entriesOf(Object.entries(sources).map(([path, text]) => file(path, text)))[0]).toBe(entry);
});

test("a lone file brings what it imports, and no classmate's work", () => {
  const folder = scratch();
  mkdirSync(join(folder, "deck"));
  const sources = {
    "ada.py": "import random, board as b\r\n  from deck.cards import Card",
    "board.py": "import ada, colours",
    "colours.py": "",
    "deck/cards.py": "",
    "deck/notes.txt": "",
    "bob.py": "",
  };
  for (const [path, text] of Object.entries(sources)) writeFileSync(join(folder, path), text);
  const { entry, files } = programAt(join(folder, "ada.py"));
  expect(entry).toBe("ada.py");
  expect(files.map(({ path }) => path).sort()).toEqual([
    "ada.py",
    "board.py",
    "colours.py",
    "deck/cards.py",
  ]);
});
