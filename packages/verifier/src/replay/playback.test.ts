import { readFileSync } from "node:fs";
import { formatTranscript, mapRows, unwrap } from "@pelman/core";
import { expect, test } from "vitest";
import { PAIRS } from "../assignment.ts";
import { fixture, lines, logOf, OPENING, START } from "../testing/logs.ts";
import { TRACEBACK } from "../testing/student.ts";
import { openReplays, verify } from "../verify.ts";
import { KeptGames, MOST_REPLAYED, replayOf } from "./kept-games.ts";
import { listingOf, rowOf } from "./listing.ts";

const replaysOf = (source) => unwrap(openReplays(source)).replays;

function describeFrame(replay, index) {
  const { t, picked, caption, findings, faceAt } = replay.frameAt(index);
  const faces = mapRows(replay, faceAt).map((row) =>
    row.map(({ state, symbol }) => (symbol ? symbol + state[0] : ".")).join(" "),
  );
  return `${t} ${picked} ${faces.join(" / ")} ${caption} ${findings.filter(({ kind }) => kind !== "style").map(({ rule }) => rule)}`.trim();
}
const frames = (replay) =>
  Array.from({ length: replay.frames }, (_, index) => describeFrame(replay, index));

test("a log replays each typed line, and becomes a transcript that replays alike", () => {
  const [replay] = replaysOf(logOf({}, "1 2, 1 2, 9 9, x, 1 1, 1 1, 1 2, 1 3", { rows: 1 }));
  expect(frames(replay)).toMatchInlineSnapshot(`
    [
      "0 undefined . . . The cards are dealt.",
      "900 1 . Ao . 1 2 is A: 1 more to find.",
      "1800 1 . Ao . 1 2 is already up.",
      "2700 undefined . Ao . 9 9 is off the board.",
      "3600 undefined . Ao . "x" is not a position.",
      "4500 0 Dm Am . 1 1 is D, not A: a miss.",
      "5400 0 Df . . 1 1 is D: all found.",
      "6300 1 Df Ao . 1 2 is A: 1 more to find.",
      "7200 2 Df Af Af 1 3 is A: all found, and the game is won.",
    ]
  `);
  const [again] = replaysOf(formatTranscript(replay.transcript));
  expect(frames(again)).toMatchInlineSnapshot(`
    [
      "0 undefined . . . The cards are dealt.",
      "900 1 . Ao . 1 2 is A: 1 more to find.",
      "1800 0 Dm Am . 1 1 is D, not A: a miss.",
      "2700 0 Df . . 1 1 is D: all found.",
      "3600 1 Df Ao . 1 2 is A: 1 more to find.",
      "4500 2 Df Af Af 1 3 is A: all found, and the game is won.",
    ]
  `);
  expect(again.transcript).toEqual(replay.transcript);
});

test("frames come in any order, and stop at both ends", () => {
  const [replay] = replaysOf(fixture("saved-v2.cast"));
  const forward = frames(replay);
  for (const index of [7, 0, 21, 3]) expect(describeFrame(replay, index)).toBe(forward[index]);
  expect([describeFrame(replay, -1), describeFrame(replay, 99)]).toEqual([forward[0], forward[21]]);
  expect(replay.frameAt(2)).toMatchObject({
    t: 2514,
    rounds: 2,
    won: false,
    round: { remaining: 5 },
  });
  expect(replay.transcript.picks[0].t).toBe(2359);
});

test("a faulty game shows what was recorded, with its finding, and has no transcript", () => {
  const log = `${START}¦${TRACEBACK}¦${OPENING}¦Pick: 1 2¦. A .¦. . .¦4¦Pick: 1 1¦D A .¦. . .¦. A .¦. . .¦Pick: 2 1¦. A .¦A . .`;
  const replays = replaysOf(lines(log));
  expect(replays.map(frames)).toMatchInlineSnapshot(`
    [
      [
        "0 undefined . . . / . . . The cards are dealt. runs",
      ],
      [
        "0 undefined . . . / . . . The cards are dealt.",
        "900 1 . Ao . / . . . 1 2 is A: 4 more to find.",
        "1800 0 . Am . / . . . 1 1 is D, not A: a miss. cover",
        "2700 3 . Ao . / Ao . . 2 1 is A: 4 more to find.",
      ],
    ]
  `);
  expect(replays[1].transcript).toBeUndefined();
  expect(frames(replaysOf(lines(`${START}¦D . .¦. . .¦Enter position to guess:`))[0])).toEqual([
    "0 undefined Do . . / . . . The cards are dealt. shape",
  ]);
  expect(replaysOf(fixture("symbol-file-missing.txt"))[0].transcript).toBeUndefined();
});

test("a transcript's players take turns, and its wrong symbol is shown", () => {
  const { setup, picks } = replaysOf(fixture("sample-run.txt"))[0].transcript;
  const players = [{ name: "a" }, { name: "b" }];
  const tampered = picks.with(0, { ...picks[0], symbol: "\x1b" });
  const [replay] = replaysOf(formatTranscript({ setup: { ...setup, players }, picks: tampered }));
  expect(replay.frameAt(1).faceAt(0)).toEqual({ state: "found", symbol: "\\x1b" });
  expect(replay.frameAt(7)).toMatchObject({ turn: 1, scores: [1, 0] });
});

test("a frame shows the board with its card on it, or else the last one drawn", () => {
  const log = `${OPENING}¦Go on¦. . .¦. . .¦Pick: 1 2¦. . .¦. . .¦. A .¦. . .¦4¦Pick: 9 9¦Pick: 1 2`;
  const [replay] = replaysOf(lines(log));
  expect([0, 1, 2, 3].map((index) => replay.frameAt(index).faceAt(1).state)).toEqual([
    "covered",
    "open",
    "open",
    "open",
  ]);
  expect(replay.frameAt(0).faceAt(0)).toEqual({ state: "covered" });
  expect(replay.transcript.picks).toHaveLength(1);
  const [bare] = replaysOf(lines(`${START}¦Pick: 1 1¦D . .¦. . .`));
  expect(frames(bare)[0]).toBe("0 undefined . . . / . . . The cards are dealt.");
  const [cut] = replaysOf(`${formatTranscript(replay.transcript)}{`);
  expect([cut.frameAt(1).findings, cut.transcript.picks.length]).toEqual([[], 1]);
  const damaged = `${formatTranscript(replay.transcript)}oops\n`;
  expect(replaysOf(damaged.repeat(2)).map(({ transcript }) => transcript)).toEqual([
    undefined,
    undefined,
  ]);
});

test("what cannot be read does not open", () => {
  expect(openReplays("Dear TA").problem).toEqual({
    code: "unreadable",
    message: verify("Dear TA").reason,
  });
});

test("no more is kept than the limit", () => {
  const kept = new KeptGames();
  let admitted = 0;
  for (let step = 0; step < MOST_REPLAYED; step++) admitted += Number(kept.admits());
  expect([admitted, kept.overflowed]).toEqual([MOST_REPLAYED, false]);
  expect([kept.admits(), kept.overflowed]).toEqual([false, true]);
});

test("only the picks that count are numbered", () => {
  const [replay] = replaysOf(logOf({}, "1 2, 1 2, 9 9, x, 1 1", { rows: 1 }));
  const numbers = Array.from({ length: replay.frames }, (_, at) => replay.frameAt(at).picks);
  expect([numbers, replay.picks]).toEqual([[0, 1, 1, 1, 1, 2], 2]);
});

test("a game can be reviewed if it is legal, and its board is the seed's or was won", () => {
  const playOf = (source) => replaysOf(source)[0].play;
  expect(playOf(fixture("saved-unfinished.txt")).setup.seed).toBe("1234");
  const won = String(fixture("symbol-file-missing.txt"));
  expect(playOf(won)).toMatchObject({ setup: undefined, board: { rows: expect.any(Number) } });
  expect(playOf(won.slice(0, won.length / 2))).toBeUndefined();
  expect(playOf(fixture("fault-never-covers.txt"))).toBeUndefined();
});

test("a wrong deal shows the cards that were up at its pick, and no others", () => {
  const { replays, verification } = unwrap(openReplays(fixture("fault-seed-as-text.txt")));
  expect(describeFrame(replays[0], verification.findings[0].at.frame)).toBe(
    "1800 1 Dm Cm . / . . . / . . . 1 2 is C, not D: a miss. deal",
  );
});

const pairsLog = (name) =>
  readFileSync(new URL(`../../../../fixtures/pairs-logs/${name}`, import.meta.url));
const RECORDINGS = [
  ["a log", () => fixture("refused-picks.txt")],
  ["a log in UTF-16", () => fixture("saved-utf16.txt")],
  ["an asciicast", () => fixture("saved-v3.cast")],
  ["a log of pairs", () => pairsLog("plain-grid.txt"), { assignment: PAIRS }],
];

test.each(RECORDINGS)(
  "each pick of %s is on the first of its lines, which follow on",
  (_, read, options) => {
    const bytes = Buffer.from(read());
    const [replay] = unwrap(openReplays(bytes, options)).replays;
    const listing = listingOf(bytes);
    for (let index = 1; index < replay.frames; index++) {
      const { event, lines } = replay.frameAt(index);
      expect(rowOf(listing, listing.lines.indexOf(lines.from))).toContain(event.typed);
      expect(replay.frameAt(index - 1).lines.to).toBe(lines.from - 1);
    }
    const { from, to } = replay.frameAt(replay.frames).lines;
    expect(to - from + 1).toBeGreaterThanOrEqual(replay.rows);
  },
);

test.each(RECORDINGS)("%s replays alike once a worker has sent it", (_, read, options) => {
  const { replays, verification } = unwrap(openReplays(read(), options));
  const sent = replayOf(structuredClone(replays[0].reel), 0, verification.findings);
  expect(frames(sent)).toEqual(frames(replays[0]));
});

test("a transcript's frame is its line, and a listing shows no control codes", () => {
  const text = formatTranscript(replaysOf(fixture("sample-run.txt"))[0].transcript);
  expect(replaysOf(`My game:\n${text}`)[0].frameAt(2).lines).toEqual({ from: 4, to: 4 });
  expect(rowOf(listingOf(Buffer.from(`My game:\n${text}`)), 3)).toBe(text.split("\n")[2]);
  const listing = listingOf(Buffer.from(`\x1b[31mred\x1b[0m\r\n\r\n${"x".repeat(2001)}`));
  expect([0, 1, 2].map((row) => rowOf(listing, row))).toEqual(["red", "", `${"x".repeat(2000)}…`]);
});
