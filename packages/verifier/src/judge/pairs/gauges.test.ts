import { describe, expect, test } from "vitest";
import { judgePairsDialogue } from "../../check/pairs.ts";
import { recordingOf } from "../../testing/scripts.ts";
import { gaugesIn } from "./gauges.ts";

const CARDS = "ABCDEDCEAB";
/** The two cards of each turn, by a letter: a miss, the next pair, or the first pair again. */
function turnsOf(story) {
  const pairs = [..."ABCD"].map((face) => [CARDS.indexOf(face), CARDS.lastIndexOf(face)]);
  let found = 0;
  return [...story].map((turn) => ({ m: [3, 4], r: pairs[0] })[turn] ?? pairs[found++]);
}

/** Judges a game in which the program says `status` after each turn, and scores a pair again. */
function play(story, status, gauges = undefined) {
  const tally = { pairs: 0, turns: 0, misses: 0, scores: [0, 0], last: false };
  const up = new Set();
  const board = (cards) =>
    [...CARDS]
      .map((face, cell) => (up.has(cell) || cards.includes(cell) ? face : "."))
      .join("")
      .replace(/.{5}/, "$&/");
  const turns = turnsOf(story).map((cards, index) => {
    const missed = story[index] === "m";
    if (!missed) for (const cell of cards) up.add(cell);
    if (!missed) tally.scores[tally.pairs++ % 2]++;
    tally.misses += Number(missed);
    Object.assign(tally, { turns: index + 1, last: index === story.length - 1 });
    const typed = cards.map((cell) => `${Math.floor(cell / 5) + 1} ${(cell % 5) + 1}`).join(" ");
    return `${typed} » ${board(cards)} ¦ ${status(tally)} ¦ Cards:`;
  });
  const { dialogue } = recordingOf(["live pairs", "...../..... ¦ Cards:", ...turns].join("\n"));
  return judgePairsDialogue({ ...dialogue, terms: { gauges } });
}

const scoredAgain = ({ faults }) =>
  faults.map(({ code, told, due }) => `${code}: ${told}, not ${due}`);

describe("a score that one game shows convicts a re-pick in another", () => {
  test.each([
    ["from 0", ({ pairs }) => `Score ${pairs}`, "2, not 1"],
    ["from 100, in tens", ({ pairs }) => `Score ${100 + 10 * pairs}`, "120, not 110"],
    ["of pairs left", ({ pairs }) => `Left ${5 - pairs}`, "3, not 4"],
    ["beside the turn", ({ pairs, turns }) => `Turn ${turns}, pairs ${pairs}`, "2, not 1"],
    ["of two players", ({ scores }) => `Ann ${scores[0]}, Bob ${scores[1]}`, "2, not 1"],
    [
      "of two players, a line each",
      ({ scores }) => `Ann ${scores[0]} ¦ Bob ${scores[1]}`,
      "2, not 1",
    ],
    [
      "of two players, in like lines",
      ({ scores: [a, b] }) => `A: ${a} pairs ¦ - ¦ B: ${b} pairs`,
      "2, not 1",
    ],
  ])("%s", (_, status, told) => {
    const gauges = gaugesIn(play("pmppmp", status).readings);
    expect(scoredAgain(play("pr", status, gauges))).toEqual([`repick-scores: ${told}`]);
    expect(
      scoredAgain(play("pr", (tally) => status({ ...tally, pairs: 1, scores: [1, 0] }), gauges)),
    ).toEqual([]);
  });

  test("though the program scores it only at the next turn", () => {
    const gauges = gaugesIn(play("pmppmp", ({ pairs }) => `Score ${pairs}`).readings);
    const late = ({ turns }) => `Score ${turns < 3 ? 1 : 2}`;
    expect(scoredAgain(play("prm", late, gauges))).toEqual(["repick-scores: 2, not 1"]);
  });

  test("at the end only, where as many pairs are found", () => {
    const status = ({ pairs, last }) => (last ? `Score ${5 * pairs}` : "Go on");
    const gauges = gaugesIn(["pp", "pmp", "mpmp"].flatMap((story) => play(story, status).readings));
    expect(scoredAgain(play("ppr", status, gauges))).toEqual(["repick-scores: 15, not 10"]);
    expect(scoredAgain(play("pr", status, gauges))).toEqual([]);
  });
});

test.each([
  ["a number that never moves", "pmppmp", () => "Level 3"],
  ["the turn", "pppp", ({ turns }) => `Turn ${turns}`],
  [
    "turns and lives, which add up like two scores",
    "pmppmp",
    ({ turns, misses }) => `Turn ${turns}, lives ${9 - misses}`,
  ],
  ["a share that is not whole", "pmppmp", ({ pairs }) => `Done ${pairs / 2}`],
  ["a number that moves unevenly", "pmppmp", ({ pairs }) => `Score ${pairs ** 2}`],
  ["too few readings", "pmp", ({ pairs }) => `Score ${pairs}`],
])("%s is no score", (_, story, status) => {
  expect(gaugesIn(play(story, status).readings)).toEqual([]);
});
