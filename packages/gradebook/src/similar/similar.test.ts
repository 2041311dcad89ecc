import { readdirSync } from "node:fs";
import { decodeText } from "@pelman/core";
import { describe, expect, test } from "vitest";
import { fixture } from "../testing/uploads.ts";
import { findSimilar } from "./similar.ts";

const source = (path: string) => decodeText(fixture(path));
const program = (id: string, text: string, name = id) => ({ id, files: [{ name, text }] });
const idsOf = (pairs) => pairs.map(({ ids }) => ids.join(" "));

/** The other PyMatch fixtures are `py_match.py` with a few lines changed, and so are true copies. */
const INDEPENDENT = ["solutions/correct", "pairs/correct", "pairs/faulty"].flatMap((folder) =>
  readdirSync(new URL(`../../../../fixtures/${folder}`, import.meta.url))
    .filter((name) => /\.(py|java|c|cpp)$/.test(name))
    .map((name) => program(name, source(`${folder}/${name}`))),
);
const PY_MATCH = source("solutions/correct/py_match.py");

/** New names for all that is assigned, defined or looped over; new comments, messages and spacing. */
function disguised(name: string, text: string) {
  const python = name.endsWith(".py");
  const declared =
    /\b(?:def|for|int|char|void|bool|boolean|String) (\w+)|\b(\w+)(?:, (\w+))? :?= |[(,] ?(\w+): /g;
  const own = new Set([...text.matchAll(declared)].flatMap((match) => match.slice(1)));
  own.delete("main");
  const renamed = text
    .replace(python ? /^\s*#.*\n|^""".*\n/gm : /^\/[/*].*\n/gm, "")
    .replace(/"[A-Z][a-z ]+[.!]"/g, '"In my own words"')
    .replace(/(?<![\w\\%])[A-Za-z_]\w*(?!["'\w])/g, (word) =>
      own.has(word) ? `my_${[...word].reverse().join("")}` : word,
    );
  const comment = python ? "# for each card: check it" : "/* for (each card) check(it); */";
  // What blank lines set apart, functions for the most part, goes in the opposite order.
  return renamed
    .split(python ? /\n\n+(?=\S)/ : "\n\n")
    .reverse()
    .join(`\n\n${comment}\n`)
    .replaceAll(", ", ",")
    .replaceAll("\n", "\r\n");
}

test("every disguised copy ranks above every pair of independent programs", () => {
  const copies = INDEPENDENT.map(({ id, files }) =>
    program(`copy-${id}`, disguised(id, files[0].text)),
  );
  const ranked = findSimilar([...INDEPENDENT, ...copies], { atLeast: 0 });
  const planted = INDEPENDENT.map(({ id }) => `${id} copy-${id}`);
  expect(planted.length).toBeGreaterThan(40);
  expect(idsOf(ranked.slice(0, planted.length)).sort()).toEqual(planted.sort());
  expect(idsOf(findSimilar([...INDEPENDENT, ...copies])).sort()).toEqual(planted);
});

test("no two independent programs are called similar, even in a class of two", () => {
  const pairs = INDEPENDENT.flatMap((one, at) =>
    INDEPENDENT.slice(at + 1).flatMap((other) => findSimilar([one, other])),
  );
  expect(idsOf(pairs)).toEqual([]);
});

test("passages give the lines of each file, wherever the code was moved to", () => {
  const lines = PY_MATCH.split("\n");
  const files = [
    { name: "notes.txt", text: PY_MATCH },
    { name: "main.py", text: `# Mine\n${lines.slice(31).join("\n")}` },
    { name: "cards.py", text: lines.slice(0, 31).join("\n") },
  ];
  expect(findSimilar([program("ada", PY_MATCH, "a.py"), { id: "bo", files }])).toEqual([
    {
      ids: ["ada", "bo"],
      similarity: 1,
      passages: [
        [
          { file: "a.py", from: 6, to: 29 },
          { file: "cards.py", from: 6, to: 29 },
        ],
        [
          { file: "a.py", from: 32, to: 67 },
          { file: "main.py", from: 2, to: 37 },
        ],
      ],
    },
  ]);
});

describe("code that everyone was given", () => {
  const starter = PY_MATCH + source("solutions/correct/deluxe.py");
  const own = INDEPENDENT.filter(({ id }) => /^(never|miss|found|match)_.*py$/.test(id));
  const students = own.map(({ id, files }) => program(id, starter + files[0].text));

  test("makes two programs similar, until it is named as starter code", () => {
    const two = students.slice(0, 2);
    expect(findSimilar(two)).toHaveLength(1);
    expect(findSimilar(two, { starter: [{ name: "start.py", text: starter }] })).toEqual([]);
  });

  test("is ignored unasked when most of the class has it, and a copy still shows", () => {
    const copy = program("copy.py", students[0].files[0].text);
    expect(idsOf(findSimilar([...students, copy]))).toEqual([`${students[0].id} copy.py`]);
  });
});

test("everyone in a large ring of copies is in a pair", () => {
  const ring = Array.from({ length: 30 }, (_, n) => program(`ring-${n}.py`, PY_MATCH));
  const others = INDEPENDENT.filter(({ id }) => id !== "py_match.py");
  const paired = new Set(findSimilar([...others, ...ring]).flatMap(({ ids }) => ids));
  expect(paired).toEqual(new Set(ring.map(({ id }) => id)));
});

test.each([
  ["empty files", ""],
  ["a few lines", 'for row in range(3):\n    print(". . .")\nprint(input("Pick: "))\n'],
  ["code in comments", PY_MATCH.replace(/^/gm, "# ")],
  ["code in a string that never ends", `x = '''${PY_MATCH}`],
])("%s are not similar", (_, text) => {
  expect(findSimilar([program("a.py", text), program("b.py", text)])).toEqual([]);
});

test("a file of one line over and over is compared like any other", () => {
  const text = "x = x + 1\n".repeat(20_000);
  expect(findSimilar([program("a.py", text), program("b.py", text)])[0]?.similarity).toBe(1);
});
