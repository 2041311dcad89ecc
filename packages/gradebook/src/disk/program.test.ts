import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../testing/disk.ts";
import { programAt } from "./program.ts";

test("a lone file brings what it imports, and no classmate's work", () => {
  const sources = {
    "ada.py": "import random, board as b\r\n  from deck.cards import Card",
    "board.py": "import ada, colours",
    "colours.py": "",
    "deck/cards.py": "",
    "deck/notes.txt": "",
    "bob.py": "",
  };
  const folder = folderWith(sources);
  const { entry, files } = programAt(join(folder, "ada.py"));
  expect(entry).toBe("ada.py");
  expect(files.map(({ path }) => path).sort()).toEqual([
    "ada.py",
    "board.py",
    "colours.py",
    "deck/cards.py",
  ]);
});

test.for([
  [{ "Ada.java": "void main() { new Deck(); }", "Deck.java": "Card top;", "Card.java": "" }],
  [{ "ada.c": '#include "deck.h"\nint main() {}', "deck.h": "", "deal.c": '#include "deck.h"' }],
])("a lone file to compile brings its parts, and no classmate's work: %#", ([own]) => {
  const sources = { ...own, "Bob.java": "void main() {}", "bob.c": "int main() {}" };
  const folder = folderWith(sources);
  const { files } = programAt(join(folder, Object.keys(own)[0] as string));
  expect(files.map(({ path }) => path).sort()).toEqual(Object.keys(own).sort());
});
