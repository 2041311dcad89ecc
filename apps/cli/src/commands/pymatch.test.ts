import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixture, PELMAN, pelman, scratch } from "../testing/cli.ts";

const INPUT = readFileSync(fixture("logs/sample-run.input"), "utf8");
const OUTPUT = readFileSync(fixture("logs/sample-run.stdout"), "utf8");
const BOARD = ". . .\n. . .\n. . .\n";

test("writes the course's sample byte for byte, and records a valid game of 21 picks", () => {
  const cwd = scratch();
  expect(pelman(["pymatch", "--record", "game.jsonl"], { cwd, input: INPUT })).toEqual({
    status: 0,
    stdout: OUTPUT,
    stderr: "",
  });
  const verified = JSON.parse(pelman(["verify", "--json", "game.jsonl"], { cwd }).stdout);
  expect(verified).toMatchObject({ verdict: "valid", won: true, picks: 21 });
});

test.each([
  ["with CRLF, a BOM and no last line end", `\ufeff${INPUT.trim().replaceAll("\n", "\r\n")}`],
  ["as UTF-16", Buffer.from(`\ufeff${INPUT}`, "utf16le")],
  ["with commas and no spaces", INPUT.replace(/,? /g, ",")],
])("reads answers saved %s", (_, input) => {
  expect(pelman(["pymatch"], { input }).stdout).toBe(OUTPUT);
});

test("a bad answer gets one line and the same prompt, and the end of input is quiet", () => {
  const input = "0, 3, 1\n3, 3, 1234\nnope.sym\n\nabcd.sym\nx\n4 1\n1 2\n1 2\n";
  const { status, stdout, stderr } = pelman(["pymatch"], { input });
  const again = "Enter position to guess that matches A, there are 5 remaining:\n";
  expect(stdout).toBe(
    [
      "Enter Row, Col, Seed: Rows must be a whole number from 1 up, not 0.\n",
      "Enter Row, Col, Seed: What is the symbol file name? ",
      'There is no symbol file "nope.sym". The built-in sets are abcd, alphabet, puzzle, fruit, animals.\n',
      "What is the symbol file name? Give the name of a file, as in abcd.sym.\n",
      `What is the symbol file name? ${BOARD}`,
      "Enter position to guess: Give a row and a column, as in 1 2.\n",
      "Enter position to guess: That is off the board: rows go from 1 to 3, and columns to 3.\n",
      `Enter position to guess: . A .\n. . .\n. . .\n${again}`,
      `That card is already face up.\n${again}`,
    ].join(""),
  );
  expect([status, stderr]).toEqual([1, ""]);
});

test("a file of the course's name comes before the built-in set", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "abcd.sym"), "w x y z");
  expect(pelman(["pymatch"], { cwd, input: INPUT }).stdout).toContain("z w w\nw w w\nw y x\n");
});

test("a file is replaced only with --force, and none is left by a game that never began", () => {
  const cwd = scratch();
  const path = join(cwd, "game.jsonl");
  pelman(["pymatch", "--record", path]);
  expect(existsSync(path)).toBe(false);

  writeFileSync(path, "precious");
  expect(pelman(["pymatch", "--record", path], { input: INPUT })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^pelman: .*game\.jsonl already exists\..*--force\.\n$/),
  });
  pelman(["pymatch", "--record", path, "--force"]);
  expect(readFileSync(path, "utf8")).toBe("precious");
  expect(pelman(["pymatch", "--record", path, "--force"], { input: INPUT }).status).toBe(0);
  expect(readFileSync(path, "utf8")).toMatch(/^\{"format":"pelman"/);
});

test("a record file that cannot be written is refused before the first question", () => {
  expect(pelman(["pymatch", "--record", "no/such.jsonl"], { input: INPUT })).toEqual({
    status: 2,
    stdout: "",
    stderr: "pelman: Cannot write no/such.jsonl: no such file or folder.\n",
  });
});

test("a closed pipe ends the game with one line, and its last pick is saved", async () => {
  const cwd = scratch();
  const env = { ...process.env, PELMAN_HOME: cwd };
  const child = spawn(process.execPath, [PELMAN, "pymatch", "--record", "g.jsonl"], { cwd, env });
  child.stdin.write("3, 3, 1234\nabcd.sym\n");
  let seen = "";
  for await (const chunk of child.stdout) {
    seen += chunk;
    if (seen.endsWith("guess: ")) break;
  }
  child.stdin.end("1 1\n");
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
  expect([status, stderr.join("")]).toEqual([
    2,
    "pelman: Cannot write the output: the pipe was closed.\n",
  ]);
  expect(readFileSync(join(cwd, "g.jsonl"), "utf8")).toContain('"symbol":"D"');
});
