import { readFileSync } from "node:fs";
import { verify } from "@pelman/verifier";
import { expect, test } from "vitest";
import { sortFiles, withAids } from "./sorting.ts";

const log = (name: string) =>
  readFileSync(new URL(`../../../../../fixtures/logs/${name}`, import.meta.url), "utf8");
const own = (symbolFile: string) => log("saved-unfinished.txt").replace("abcd.sym", symbolFile);

/** Each recording's name, verdict and aids; and what was left over. */
function open(files: Record<string, string>) {
  const { recordings, aids } = sortFiles(
    Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) })),
  );
  const read = withAids(recordings, aids);
  return [
    ...read.recordings.map(({ name, bytes, options, aids }) =>
      [name, verify(bytes, options).verdict, ...Object.values(aids)].join(" "),
    ),
    ...read.unused.map(({ name, problem }) => `${name} ${problem?.code ?? "unused"}`),
  ];
}

test.each([
  [{ "a.txt": own("x.sym"), "renamed.sym": "D C B A" }, ["a.txt invalid renamed.sym"]],
  [{ "list.txt": "A B C D", "a.txt": own("list.txt") }, ["a.txt valid list.txt"]],
  [{ "a.txt": own("dummy.sym"), "my.sym": "D C B A" }, ["a.txt invalid my.sym"]],
  [
    { "moves.txt": log("sample-run.input"), "out.txt": log("sample-run.stdout") },
    ["out.txt valid moves.txt"],
  ],
  [{ "a.txt": own("x.sym"), "x.sym": "A . B" }, ["a.txt valid", "x.sym symbol-cover"]],
  [{ "x.sym": "A B" }, ["x.sym unused"]],
])("one log takes its aids, whatever they are called (%#)", (files, expected) => {
  expect(open(files)).toEqual(expected);
});

test("a symbol file is never guessed to be that of a game which names another", () => {
  const symbols = { "x.sym": "A B C D", "y.sym": "D C B A" };
  expect(open({ "a.txt": own("x.sym"), "b.txt": log("sample-run.txt"), ...symbols })).toEqual([
    "a.txt valid x.sym",
    "b.txt valid",
    "y.sym unused",
  ]);
  const twoGames =
    log("sample-run.txt") + log("symbol-file-missing.txt").replace(/\w+\.sym/, "z.sym");
  const [recording] = withAids(
    [{ name: "a.txt", bytes: Buffer.from(twoGames) }],
    [{ kind: "symbols", name: "z.sym", bytes: Buffer.from("X Y") }],
  ).recordings;
  const games = verify(recording.bytes, recording.options).findings.map(({ at }) => at.game);
  expect(new Set(games)).toEqual(new Set([1]));
});
