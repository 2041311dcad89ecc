import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixture, pelman, scratch } from "../testing/cli.ts";
import { typed } from "../testing/picks.ts";

const SAMPLE = "play --deal pymatch --seed 1234".split(" ");
const PICKS = readFileSync(fixture("logs/sample-run.input"), "utf8").split("\n").slice(2, -1);

/** A folder with the sample's first five picks in `game.jsonl`. */
function halfPlayed() {
  const cwd = scratch();
  const result = pelman([...SAMPLE, "--record", "game.jsonl"], {
    cwd,
    input: typed(PICKS.slice(0, 5)),
  });
  expect(result.status).toBe(1);
  const path = join(cwd, "game.jsonl");
  return { cwd, path, text: readFileSync(path, "utf8") };
}

test("with no terminal it plays by lines, saves, and ends with the summary", () => {
  const cwd = scratch();
  const { status, stdout, stderr } = pelman(SAMPLE, { cwd, input: typed(PICKS) });
  const sample = readFileSync(fixture("logs/sample-run.stdout"), "utf8");
  expect([status, stderr]).toEqual([0, "Seed: 1234\n"]);
  expect(stdout).toContain(sample.slice(sample.indexOf(". . .")));
  const [saved] = readdirSync(join(cwd, "games"));
  expect(stdout).toMatch(new RegExp(`Won in 6 rounds[\\s\\S]* replay .*${saved}`));
});

test.each([
  ["as it was written", (text) => text],
  ["with a last line cut short", (text) => `${text}{"t":9,"row":2,"c`],
  ["with no last line end", (text) => text.trim()],
  [
    "saved as UTF-16 with CRLF",
    (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  ],
])("--resume carries on a file %s", (_, change) => {
  const { cwd, path, text } = halfPlayed();
  writeFileSync(path, change(text));
  expect(pelman(["play", "--resume", path], { cwd, input: typed(PICKS.slice(5)) }).status).toBe(0);
  expect(readFileSync(path, "utf8").startsWith(text)).toBe(true);
  const verified = JSON.parse(pelman(["verify", "--json", path]).stdout);
  expect(verified).toMatchObject({ verdict: "valid", won: true, picks: 21, findings: [] });
});

test.each([
  [(text) => text.replace('"symbol":"D"', '"symbol":"B"'), "Pick 1 (1 1) does not follow"],
  [(text) => text.replace('"row":1,"col":2', "oops"), "game.jsonl:3: This line is not valid JSON"],
  [(text) => text.replace('"version":1', '"version":2'), "upgrade Pelman"],
  [(text) => text.replace('"rows"', '"players":[{"name":"x","bot":"hal"}],"rows"'), 'no bot "hal"'],
  [() => "Dear TA,", "not a Pelman transcript"],
])("--resume refuses a file that is not sound, and leaves it alone: %#", (change, message) => {
  const { cwd, path, text } = halfPlayed();
  writeFileSync(path, change(text));
  const { status, stderr } = pelman(["play", "--resume", "game.jsonl"], { cwd, input: "2 3\n" });
  expect([status, readFileSync(path, "utf8")]).toEqual([2, change(text)]);
  expect(stderr).toContain(message);
});

test("two players take turns, and two bots finish a game by themselves", () => {
  const people = pelman([...SAMPLE, "--players", "Ada,Ben"], { input: typed(PICKS) }).stdout;
  expect(people.match(/Turn: \w+/g).join()).toBe(
    "Turn: Ada,Turn: Ada,Turn: Ben,Turn: Ben,Turn: Ada,Turn: Ada",
  );
  expect(people).toContain("Ada won, 3–1!");
  const bots = pelman("play --rows 4 --cols 4 --players perfect,perfect".split(" "));
  expect(bots).toMatchObject({ status: 0, stdout: expect.stringContaining("Turn: perfect (1).") });
});

test.each([
  ["--vs hal", 'There is no bot "hal"'],
  ["--players a,b,c", "at most two players"],
  ["--resume", "No game has been played here yet"],
  ["--resume x --rows 2", "cannot be used with"],
  ["--record .", "Cannot write .: it is a folder"],
])("%s gets one line and status 2", (flags, message) => {
  const { status, stderr } = pelman(["play", ...flags.split(" ")]);
  expect([status, stderr.split("\n").length]).toEqual([2, 2]);
  expect(stderr).toContain(message);
});
