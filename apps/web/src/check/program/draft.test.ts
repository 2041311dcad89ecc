import { unwrap } from "@pelman/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  BLANK,
  type Draft,
  formatDraft,
  hasProgram,
  isMisencoded,
  isSameProgram,
  parseDraft,
  textOf,
  withFiles,
  withName,
  withoutFile,
  withText,
} from "./draft.ts";

const file = (path: string, text = "pass", encoding: BufferEncoding = "utf8") => ({
  path,
  bytes: new Uint8Array(Buffer.from(text, encoding)),
});
const pathsOf = ({ files }: Draft) => files.map(({ path }) => path);
const GAME = withFiles(BLANK, [file("board.py"), file("match.py", "import board\ninput()")]);

test("storage keeps every byte of every file", () => {
  const bytes = fc.oneof(
    fc.uint8Array(),
    fc.string({ unit: "binary" }).map((text) => new TextEncoder().encode(`\ufeff${text}\r\n`)),
  );
  fc.assert(
    fc.property(bytes, bytes, (a, b) => {
      const files = [
        { path: "a.py", bytes: a },
        { path: "b.py", bytes: b },
      ];
      const draft = { files, open: "b.py", entry: "a.py" };
      expect(unwrap(parseDraft(formatDraft(draft)))).toEqual(draft);
    }),
  );
});

test.each(["", "null", '{"files":[],"open":""}', '{"files":[{"path":"a"}],"open":"a"}'])(
  "the stored draft %j is damaged",
  (json) => expect(parseDraft(json)).toMatchObject({ problem: { code: "draft" } }),
);

test.each([
  ["UTF-8 with a BOM", file("a.py", "\ufeff# é\r\nx\r\n"), false],
  ["old Mac line ends", file("a.py", "# é\rx\r"), false],
  ["UTF-16", file("a.py", "\ufeff# é\r\nx\r\n", "utf16le"), true],
  ["Windows-1252", file("a.py", "# é\r\nx\r\n", "latin1"), true],
])("a file in %s shows as it was typed, and an edit makes it UTF-8", (_, saved, refused) => {
  expect(textOf(saved)).toBe("# é\nx\n");
  expect(isMisencoded(saved)).toBe(refused);
  const draft = withFiles(BLANK, [saved]);
  expect(draft.files).toEqual([saved]);
  expect(withText(draft, "a.py", "# é\ny\n").files).toEqual([file("a.py", "# é\ny\n")]);
});

test("a file that declares its encoding is sound, and declares the new one after an edit", () => {
  const text = "#!/usr/bin/python\n# -*- coding: cp1252 -*-\nprint('Á')";
  const saved = file("a.py", text, "latin1");
  expect(isMisencoded(saved)).toBe(false);
  expect(withText(withFiles(BLANK, [saved]), "a.py", text).files).toEqual([
    file("a.py", text.replace("cp1252", "utf-8")),
  ]);
});

test("the first files take the empty one's place, and open on the game", () => {
  expect(hasProgram(BLANK)).toBe(false);
  expect(pathsOf(GAME)).toEqual(["board.py", "match.py"]);
  expect([GAME.open, GAME.entry, hasProgram(GAME)]).toEqual(["match.py", undefined, true]);
});

test("a second game is the one to run, and a module or a test is not", () => {
  const added = (path: string, text: string) => withFiles(GAME, [file(path, text)]).entry;
  expect(added("match (2).py", "input()")).toBe("match (2).py");
  expect(added("board.py", "input()")).toBeUndefined();
  expect(added("test_match.py", "import match")).toBeUndefined();
});

test("the file to run follows a new name, and is forgotten with its file", () => {
  const renamed = unwrap(withName({ ...GAME, entry: "match.py" }, " game ", "match.py"));
  expect([pathsOf(renamed), renamed.entry]).toEqual([["board.py", "game.py"], "game.py"]);
  expect(withoutFile(renamed, "game.py")).toEqual({ files: [file("board.py")], open: "board.py" });
  expect(withoutFile(withoutFile(GAME, "match.py"), "board.py")).toEqual(BLANK);
});

test.each([
  ["", "file-name"],
  ["../x.py", "file-name"],
  ["/x.py", "file-name"],
  [".x.py", "file-name"],
  ["C:\\x.py", "file-name"],
  ["Board", "file-taken"],
  ["board.py/x.py", "file-taken"],
])("a new file cannot be called %j", (name, code) => {
  expect(withName(GAME, name)).toMatchObject({ problem: { code } });
});

test("a program is the same after an edit is taken back, or another tab is opened", () => {
  const edited = withText(GAME, "board.py", "pase");
  expect(isSameProgram(GAME, edited)).toBe(false);
  expect(isSameProgram(GAME, { ...GAME, entry: "board.py" })).toBe(false);
  const restored: Draft = { ...withText(edited, "board.py", "pass"), open: "board.py" };
  expect(isSameProgram(GAME, restored)).toBe(true);
});
