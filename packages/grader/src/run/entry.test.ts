import { expect, test } from "vitest";
import { file } from "../testing/programs.ts";
import { entriesOf } from "./entry.ts";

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

test.for([
  [
    "Play.java",
    { "Main.java": "// void main() {}", "Play.java": "void main(String[] a) throws E {}" },
  ],
  [
    "z.c",
    { "memory.c": 'int f() { scanf("main() {"); }', "z.c": "int main(void)\n{}", Makefile: "" },
  ],
  ["z.cpp", { "game_test.cpp": "int main() { cin >> a; }", "z.cpp": "int main() { cin >> a; }" }],
] as const)("%s is the entry to compile", ([entry, sources]) => {
  const files = Object.entries(sources).map(([path, text]) => file(path, text));
  expect(entriesOf(files, true)[0]).toBe(entry);
});
