import { type Result, unwrap } from "@pelman/core";
import { expect, test } from "vitest";
import { SAMPLE, setupOf, tableAfter } from "../testing/games.ts";
import { formatLink, LINK_LIMITS, parseLink } from "./link.ts";

const BOARD = "deal=pymatch&rows=3&cols=3&seed=1234";
const codeOf = (result: Result<unknown>) => (result.ok ? "ok" : result.problem.code);

test("a board's link leaves out the picks and the players' names", () => {
  const setup = setupOf({ ...SAMPLE, players: [{ name: "Ada" }, { name: "Bo" }] });
  const link = formatLink("board", tableAfter(setup, [0, 1]).transcript);
  expect(unwrap(link)).toBe(`#/board?${BOARD}&set=abcd&v=1`);
});

test.each([".", ").", "%3E", "%20"])("a link may be copied with %j after it", (tail) => {
  expect(parseLink(`${BOARD}&v=1${tail}`)).toEqual(parseLink(`${BOARD}&v=1`));
  expect(codeOf(parseLink(`${BOARD}&v=1${tail}`))).toBe("ok");
});

test.each([
  ["", "cut"],
  [`${BOARD}&v=2`, "version"],
  ["deal=pairs&rows=4&cols=4&v=1", "field"],
  ["deal=poker&rows=4&cols=4&seed=1&v=1", "deal"],
  ["deal=pairs&rows=3&cols=3&seed=1&v=1", "indivisible"],
  ["deal=pymatch&rows=-1&cols=3&seed=1&v=1", "size"],
  [`${BOARD}&set=constructor&v=1`, "set"],
  [`${BOARD}&symbols=A+.&v=1`, "symbol-cover"],
  [`${BOARD}&picks=9&v=1`, "pick"],
  [`${BOARD}&picks=1_1&v=1`, "pick"],
  [`${BOARD}&picks=1.-5&v=1`, "pick"],
])("%j is refused as %s", (query, code) => {
  expect(codeOf(parseLink(query))).toBe(code);
});

test("an empty field comes back as it went", () => {
  const query = `${BOARD}&set=abcd&started=&v=1`;
  expect(unwrap(formatLink("game", unwrap(parseLink(query))))).toBe(`#/game?${query}`);
});

test("a board may have 2,500 cards, and no more", () => {
  const sized = (cols: number) => parseLink(`deal=pymatch&rows=1&cols=${cols}&seed=1&v=1`);
  expect([2500, 2501, 1e300].map((cols) => codeOf(sized(cols)))).toEqual([
    "ok",
    "too-many-cards",
    "size",
  ]);
});

/** A link to a game that only ever misses. */
const misses = (rounds: number, symbols = "A+B+C+D") =>
  `${BOARD}&symbols=${symbols}&picks=${Array(rounds).fill("1_8").join("_")}&v=1`;

test("a link may be as long as its limit, and no longer", () => {
  const full = `x=&${misses(62_000)}`.padStart(LINK_LIMITS.length, "x");
  expect(unwrap(parseLink(full)).picks).toHaveLength(124_000);
  expect(codeOf(parseLink(`x${full}`))).toBe("link-too-long");
});

test("a short link cannot stand for a huge transcript", () => {
  const symbols = [..."ABCD"].map((letter) => letter.repeat(4096 - 64)).join("+");
  expect(codeOf(parseLink(misses(1024, symbols)))).toBe("ok");
  expect(codeOf(parseLink(misses(1025, symbols)))).toBe("link-too-large");
});

test("no link is made that could not be opened", () => {
  const setup = setupOf({ ...SAMPLE, symbols: ["A".repeat(LINK_LIMITS.length)] });
  expect(codeOf(formatLink("board", { setup, picks: [] }))).toBe("link-too-long");
});
