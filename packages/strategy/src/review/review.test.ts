import { cellAt, deal, unwrap } from "@pelman/core";
import { describe, expect, test } from "vitest";
import { peeking, sample, setupOf, TWO, transcriptOf } from "../testing/games.ts";
import { progressOf } from "./progress.ts";
import { reviewGame, reviewPlay } from "./review.ts";
import { summarise } from "./summary.ts";

/** Three pairs. Its picks are written by symbol: `a` and `A` are the two cards of one pair. */
function threePairs(picks: string, request = {}) {
  const setup = setupOf({ rows: 2, cols: 3, symbols: [..."XYZ"], ...request });
  const cells = peeking(setup);
  return transcriptOf(
    setup,
    [...picks.replaceAll(" ", "")].map((card) => cells["aAbBcC".indexOf(card)]),
  );
}

const reviewOf = (transcript) => unwrap(reviewGame(transcript));
const playOf = ({ setup, picks }) => ({
  setup,
  board: deal(setup),
  cells: picks.map((pick) => cellAt(setup, pick)),
});
const progress = (transcript, most?: number) => progressOf(playOf(transcript), most);
const summaryOf = (transcript) => summarise(reviewOf(transcript)).join("\n");

describe("a review", () => {
  test("adds up rounds, labels, recall and luck", () => {
    expect(reviewOf(threePairs("ab Ac Aa cC Bb"))).toMatchObject({
      won: true,
      rounds: 5,
      score: 3,
      foundCards: 6,
      par: { rounds: expect.closeTo(13 / 3), exact: true },
      labels: { explore: 4, recall: 4, lucky: 1, slip: 1, tactic: 0 },
      recall: { taken: 2, chances: 3 },
      luck: { guesses: 2, matches: 1, expected: 1 / 5 + 1 / 2 },
      suspicious: false,
      players: [],
    });
  });

  test("lists the forgotten cards, the worst first and then by position", () => {
    const { forgotten } = reviewOf(
      transcriptOf(sample(), [2, 8, 1, 7, 3, 0, 1, 2, 3, 8, 1, 2, 3, 8]),
    );
    expect(forgotten).toMatchInlineSnapshot(`
      [
        {
          "cell": 2,
          "symbol": "A",
          "times": 2,
        },
        {
          "cell": 8,
          "symbol": "B",
          "times": 2,
        },
      ]
    `);
  });

  test.each([{ symbol: "B" }, { outcome: "found" }, { row: 9 }])(
    "refuses a pick changed to %j",
    (change) => {
      const { setup, picks } = transcriptOf(sample(), [0, 1]);
      const changed = { ...picks[1], ...change };
      const message = `Pick 2 (${changed.row} 2) does not follow from the seed and the picks before it.`;
      expect(reviewGame({ setup, picks: [picks[0], changed] })).toEqual({
        ok: false,
        problem: { code: "illegal", message },
      });
    },
  );

  test("from a board and its picks, refused ones too, is the transcript's", () => {
    const review = reviewPlay({ board: deal(sample()), cells: [1, 1, 0, -1, 2, 8, 0] });
    expect({ ...review, picks: [...review.picks] }).toEqual(
      reviewOf(transcriptOf(sample(), [1, 0, 2, 8, 0])),
    );
  });

  test("flags a game without a miss from 7 pairs up", () => {
    const flagged = [6, 7].map((cols) => {
      const setup = setupOf({ rows: 2, cols });
      return reviewOf(transcriptOf(setup, peeking(setup))).suspicious;
    });
    expect(flagged).toEqual([false, true]);
  });
});

describe("the missed groups", () => {
  /** Each as its letter, its misses, and the seats that made them. */
  function missedIn(picks: string, request = {}, letters = "aAbBcC") {
    const setup = setupOf({ rows: 2, cols: 3, symbols: [..."XYZ"], ...request });
    const cells = peeking(setup);
    const picked = [...picks.replaceAll(" ", "")].map((card) => cells[letters.indexOf(card)]);
    return reviewOf(transcriptOf(setup, picked)).missed.map(
      (group) => `${letters[cells.indexOf(group.cells[0])]}${group.times} ${group.seats}`,
    );
  }

  test.each([
    ["the partner was never seen", "ab ac", []],
    ["the partner had been seen", "ab Ac", ["a1 0"]],
    ["its second card only turned up as a wrong one", "ab cA", []],
    ["a pair was found at the first chance", "ab Aa", []],
    ["the worst comes first", "ab Ac Bc ba", ["b2 0", "a1 0"]],
  ])("where %s", (_, picks, expected) => {
    expect(missedIn(picks)).toEqual(expected);
  });

  test("of a triple, only once the whole of it was known: till then a guess loses nothing", () => {
    const triples = (picks: string) => missedIn(picks, { groupSize: 3 }, "a12b34");
    expect(triples("ab 13")).toEqual([]);
    expect(triples("ab 13 2a4")).toEqual(["a1 0"]);
  });

  test("count what either player turned as seen, and say who missed", () => {
    expect(missedIn("ab Ac ac", { players: TWO })).toEqual(["a2 0,1"]);
    expect(missedIn("ab Ac", { players: TWO })).toEqual(["a1 1"]);
  });

  test("are not a computer's, unless no person plays", () => {
    const bot = { name: "Bot", bot: "random" };
    expect(missedIn("ab Ac Bc", { players: [TWO[0], bot] })).toEqual(["b1 0"]);
    expect(missedIn("ab Ac", { players: [bot, bot] })).toEqual(["a1 1"]);
  });
});

describe("the summary", () => {
  test("of a deck's game names faces, lists the missed pairs, and says what it assumes", () => {
    const transcript = threePairs("ab Ac", { players: TWO });
    const names = [];
    for (const [at, cell] of peeking(transcript.setup).entries()) {
      names[cell] = ["dog", "perro", "cat", "gato", "fox", "zorro"][at];
    }
    expect(summarise({ ...reviewOf(transcript), names }).slice(-4)).toEqual([
      expect.stringMatching(/^Most forgotten: dog at/),
      "Missed though their cards had been seen:",
      "  dog = perro (1 time, by South)",
      "Par, the labels and the bots assume knowing which faces go together.",
    ]);
  });

  test("of a draw", () => {
    const setup = setupOf({ rows: 2, cols: 4, players: TWO });
    const [a, A, b, B, c, C, d, D] = peeking(setup);
    const transcript = transcriptOf(setup, [a, A, b, B, c, d, c, C, d, D]);
    expect(summaryOf(transcript)).toMatch(/^Drawn in 5 rounds\./);
  });

  test("of a game over par", () => {
    expect(summaryOf(threePairs("ab Ac ca Ab Bc Aa cC Bb"))).toMatchInlineSnapshot(`
      "Won in 8 rounds: 3.7 over the par of 4.3.
      Picks: explore 5, recall 7 (5 to begin a round), slip 4.
      Recall: 40%, 2 of 5 chances to turn a seen copy.
      Luck: 0 matches in 1 blind pick, where chance gives 0.2.
      Most forgotten: Y at 1 3 (3 slips), Z at 1 1 (2 slips), X at 2 1 (1 slip)."
    `);
  });

  test("of a game under par, after a preview", () => {
    expect(summaryOf(threePairs("aA bB cC", { preview: true }))).toMatchInlineSnapshot(`
      "Won in 3 rounds: 1.3 under the par of 4.3.
      Picks: explore 4, lucky 2, slip 0.
      Recall: no seen copy was ever there to turn.
      Luck: 2 matches in 2 blind picks, where chance gives 0.5.
      The cards were previewed; par and the labels ignore that."
    `);
  });

  test("of a game that par rounds to", () => {
    const review = reviewOf(threePairs("aA bB cC"));
    const [result] = summarise({ ...review, par: { rounds: 2.97, exact: true } });
    expect(result).toBe("Won in 3 rounds: level with the par of 3.");
  });

  test("of an unfinished game of pymatch", () => {
    expect(summaryOf(transcriptOf(sample(), [0]))).toMatchInlineSnapshot(`
      "Unfinished: 1 of 9 cards found in 1 round. Par is 5.7 (an estimate).
      Picks: explore 1, slip 0.
      Recall: no seen copy was ever there to turn.
      Luck: no pick was left to chance."
    `);
  });

  test("of two players, whose names cannot drive a terminal", () => {
    const players = [TWO[0], { name: "\x1b[2J", bot: "perfect" }];
    expect(summaryOf(threePairs("ab ca AB aA bB cC", { players }))).toMatchInlineSnapshot(`
      "Won by \\x1b[2J in 6 rounds. Par for one player is 4.3.
      North: 0 points in 2 rounds.
        Picks: explore 3, slip 1.
        Recall: 0%, 0 of 1 chance to turn a seen copy.
        Luck: 0 matches in 1 blind pick, where chance gives 0.2.
      \\x1b[2J: 3 points in 4 rounds.
        Picks: explore 2, recall 5 (3 to begin a round), slip 0, tactic 1.
        Recall: 100%, 2 of 2 chances to turn a seen copy.
        Luck: no pick was left to chance.
      Most forgotten: Y at 1 3 (1 slip)."
    `);
  });

  test.each([
    [7, "36,000"],
    [35, "10^48"],
  ])("of %i pairs without a miss gives the odds", (cols, odds) => {
    const setup = setupOf({ rows: 2, cols });
    expect(summarise(reviewOf(transcriptOf(setup, peeking(setup)))).slice(-2)).toEqual([
      `Unusual luck: these picks are about ${odds} times likelier if cards were known.`,
      "Chance is flagged in at most 1 game in 10,000. Was this board played before?",
    ]);
  });
});

describe("progress", () => {
  test("goes on to the end of par's line, past a short game", () => {
    const points = progress(threePairs("aA bB cC"));
    expect(points.map(({ round, found }) => [round, found])).toEqual([
      [0, 0],
      [1, 2],
      [2, 4],
      [3, 6],
      [4, undefined],
      [5, undefined],
    ]);
    // The first round is a match once in five, and the second is a sure or a lucky one.
    expect(points[1].par).toBeCloseTo(2 / 5, 1);
    expect(points.at(-1).par).toBe(6);
  });

  test("counts a group's cards, and no round that is still open", () => {
    const points = progress(transcriptOf(sample(), [1, 2, 0, 1, 2, 3, 4, 5, 6, 0]));
    expect(points.slice(0, 5).map(({ found }) => found)).toEqual([0, 0, 6, 7, undefined]);
    expect(progress(threePairs("a"))[1].found).toBeUndefined();
  });

  test("is thinned for a long game, and keeps the last round", () => {
    expect(progress(threePairs(`${"ab".repeat(10)} aA`), 3)).toEqual([
      { round: 0, found: 0, par: 0 },
      { round: 4, found: 0, par: expect.any(Number) },
      { round: 8, found: 0, par: 6 },
      { round: 11, found: 2, par: 6 },
    ]);
    expect(progress(threePairs("aA"), 2).map(({ round }) => round)).toEqual([0, 1, 3, 5]);
  });
});
