import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { recordingOf, verdictOn } from "../testing/scripts.ts";

const FOLDER = new URL("cases/", import.meta.url);
const files = readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith(".txt"));

describe.each(files)("%s", (file) => {
  const cases = readFileSync(new URL(file, FOLDER), "utf8")
    .trim()
    .split(/\r?\n\r?\n/);
  test.each(cases.map((text) => text.split(/\r?\n/)))("%# %s", (_, ...lines) => {
    const script = lines.filter((line) => !line.startsWith("= ")).join("\n");
    const verdict = verdictOn(recordingOf(script)).map((line) => `= ${line}`);
    expect([script, ...verdict].join("\n")).toBe(lines.join("\n"));
  });
});
