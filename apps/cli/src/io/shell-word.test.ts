import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { shellWord } from "./shell-word.ts";

test.skipIf(process.platform === "win32").each(["a.jsonl", "my game", "it's $(id) `id` *;", "é猫"])(
  "a shell reads %j back as it was",
  (path) => {
    expect(String(execFileSync("sh", ["-c", `printf %s ${shellWord(path)}`]))).toBe(path);
  },
);

test("a name is never taken for a flag, and is quoted in Windows' way there", () => {
  expect(shellWord("--force")).toBe("./--force");
  expect(shellWord("C:\\games\\a.jsonl", "win32")).toBe("C:\\games\\a.jsonl");
  expect(shellWord("C:\\My Games\\a", "win32")).toBe('"C:\\My Games\\a"');
  expect(shellWord("$it's", "win32")).toBe("'$it''s'");
});
