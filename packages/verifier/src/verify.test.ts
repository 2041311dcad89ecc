import { LIMITS } from "@pelman/core";
import { describe, expect, test } from "vitest";
import { PYMATCH } from "./assignment.ts";
import { SAVERS } from "./testing/class.ts";
import { charged, fixture, lines, logOf, outline, rulesWith, sample } from "./testing/logs.ts";
import { TRACEBACK } from "./testing/student.ts";
import { unreadable, verify } from "./verify.ts";

const HEADER =
  '{"format":"pelman","version":1,"deal":"pymatch","rows":1,"cols":3,"rng":"cpython","seed":"1234","symbols":["A","B","C","D"]}';
const pick = (col, symbol, outcome, more = {}) =>
  JSON.stringify({ row: 1, col, symbol, outcome, ...more });
const D = pick(1, "D", "found", { remaining: 0, t: 5 });
const A = pick(2, "A", "open", { remaining: 1, t: 5 });
const LAST = pick(3, "A", "found");
const transcript = (...picks) => [HEADER, ...picks, ""].join("\n");

function* chunks(bytes, size) {
  const buffer = new Uint8Array(size);
  for (let at = 0; at < bytes.length; at += size) {
    const piece = bytes.subarray(at, at + size);
    buffer.set(piece);
    yield buffer.subarray(0, piece.length);
  }
}

test("every log in fixtures has its expected verdict", () => {
  for (const [name, { note, failsOneOf, ...expected }] of Object.entries(
    JSON.parse(fixture("expected.json")),
  )) {
    const verification = verify(fixture(name));
    expect(verification, name).toMatchObject(expected);
    expect(
      charged(verification).map(({ rule }) => rule),
      name,
    ).toEqual(failsOneOf?.slice(0, 1) ?? []);
    if (name.startsWith("saved")) expect(verification.findings, name).toEqual([]);
  }
});

test("the course's sample is flawless in each of its forms, and known as the sample", () => {
  const input = fixture("sample-run.input").toString();
  for (const name of ["sample-run.txt", "saved-same-line.txt", "sample-run.stdout"]) {
    const verification = verify(fixture(name), { strict: true, input });
    expect(verification).toEqual({
      ...{ verdict: "valid", format: "log", won: true, picks: 21, games: 1, sample: true },
      ...{ findings: [], notes: [], rules: expect.anything() },
      ...{ untested: expect.anything(), doubts: {} },
    });
    expect(rulesWith("untested", verification)).toBe("repick bad-input symbols transcript");
  }
  const others = [
    "style-reworded.txt",
    "style-no-gaps.txt",
    "refused-picks.txt",
    "saved-unfinished.txt",
  ];
  const reseeded = sample().replace("1234", "+1234");
  for (const log of [reseeded, sample().replace("Try again!", "Again")])
    expect(verify(log)).not.toHaveProperty("sample");
  for (const name of others) expect(verify(fixture(name))).not.toHaveProperty("sample");
});

test("style makes a verdict invalid only when strict", () => {
  expect(verify(fixture("style-no-gaps.txt"), { strict: true }).verdict).toBe("invalid");
});

test("several games get the worst verdict and the sum of the picks", () => {
  const unfinished = `${fixture("saved-unfinished.txt")}^C\n$ python3 py_match.py\n`;
  expect(verify(sample() + sample())).toMatchObject({ games: 2, picks: 42, won: true });
  expect(outline(verify(unfinished + sample()))).toBe("valid 28");
  const faulty = fixture("fault-wrong-card-hidden.txt");
  expect(verify(`${sample()}${faulty}${faulty}`)).toMatchObject({
    verdict: "invalid",
    findings: [{ rule: "reveal", line: 157, at: { game: 1, frame: 7 } }],
  });
});

describe("a correct log that is cut", () => {
  const whole = fixture("sample-run.txt");
  const cuts = Array.from(whole, (_, length) => whole.subarray(0, length));

  test("is never invalid, and no rule is suspected", () => {
    for (const cut of cuts) {
      const { verdict, doubts } = verify(cut);
      expect(verdict, `${cut.length} bytes`).not.toBe("invalid");
      expect(Object.values(doubts), `${cut.length} bytes`).not.toContain("suspect");
    }
  });

  test("in its last sentence is not invalid when strict either", () => {
    // A cut between lines leaves the log of a program that says nothing at the end.
    const invalid = cuts
      .slice(-24)
      .filter((cut) => verify(cut, { strict: true }).verdict === "invalid");
    expect(invalid.map(({ length }) => length)).toEqual([]);
  });

  const stopsShort = (length) => {
    expect(verify(cuts[length])).toMatchObject({
      verdict: "valid",
      findings: [{ code: "stops-short", kind: "advice" }],
    });
  };
  test.each([85, 162, 683, 1279])("inside a row, at %i bytes, is said to stop short", stopsShort);

  test.each(["You won the {s} cards!", "You got the {s} cards!", "Congratulations!"])(
    "after %j has not ended early",
    (found) => {
      const log = logOf({ words: { found, first: "" } }, "1 1");
      const praise = found.replace("{s}", "D");
      for (const text of [log, `${log.replace(`${praise}\n`, "")}${praise}\n`]) {
        expect(outline(verify(text))).toBe("valid 1");
      }
    },
  );
});

test("win passes only if the program is seen to stop", () => {
  const unended = sample().replace(/Congratulations.*\s*/, "");
  expect(verify(unended)).toMatchObject({
    verdict: "valid",
    rules: { win: "untested" },
    untested: { win: "Every card is found, but the program is not seen to stop." },
    doubts: { win: "unclear" },
  });
  const after = (text) => verify(unended + text).rules.win;
  expect(after("Congratulations, you win!\n")).toBe("passed");
  expect(after("Process finished with exit code 0\n")).toBe("passed");
  expect(after("Enter position to guess: ")).toBe("failed");
  expect(verify(logOf({ faults: ["neverWins"], words: { first: "" } })).rules.win).toBe("untested");
});

test("a faulty log of the sample's inputs is not taken for the sample", () => {
  const typed = PYMATCH.sample.picks.map(({ row, col }) => `${row} ${col}`).join(", ");
  expect(verify(logOf({}, typed)).sample).toBe(true);
  for (const fault of ["hidesWrongCard", "countsOneMore", "noRedraw", "byColumns", "neverWins"]) {
    const verification = verify(logOf({ faults: [fault] }, typed));
    expect([verification.verdict, verification.sample], fault).toEqual(["invalid", undefined]);
  }
});

test("a deal that was not checked is untested, with the reason", () => {
  const unchecked = (log) => {
    const { verdict, rules, doubts, untested } = verify(log);
    expect([verdict, rules.deal, doubts.deal]).toEqual(["valid", "untested", "unclear"]);
    return untested.deal;
  };
  expect([
    unchecked(fixture("fault-column-major.txt").toString().replace("abcd.sym", "my.sym")),
    unchecked(logOf({}, "1 2, 1 1", { file: "my.sym" })),
    unchecked(lines("A: 2¦B: 3¦C: 1¦D: 1234¦File: abcd.sym¦. . .¦. . .¦Pick: 1 1¦D . .¦. . .¦")),
  ]).toMatchInlineSnapshot(`
    [
      "The symbol file was not found, and no list of up to 64 symbols gives these cards from the seed; the deal may well be wrong.",
      "The symbol file was not found, so the deal was not checked.",
      "A game shows no seed, so its deal was not checked.",
    ]
  `);
});

test.each([
  `$ factor¦${"1".repeat(70)} ${"1".repeat(69)} 7¦done.txt¦...`,
  "$ wc *.txt¦12 40 230 a.txt¦3 3 1234 total¦-----",
  "Tic-tac-toe¦1 2 3¦. . .¦. . .¦. . .¦X plays: 5¦. . .¦. X .¦. . .",
  "Date: 2026, 12, 25¦Loading¦...¦...¦Done",
  "Sides of the triangle: 3, 4, 5¦It has a right angle.",
  `Matrix: 2 2 7¦${TRACEBACK}`,
])("another program's recording is no game: %s", (text) => {
  for (const save of [SAVERS.plain, SAVERS.cast]) {
    expect(verify(save(lines(`${text}¦`)))).toMatchObject({
      ...{ verdict: "unreadable", games: 0, findings: [] },
      reason: expect.stringContaining("No game was found"),
    });
  }
});

test("an asciicast of version 1 is named", () => {
  const cast = { version: 1, width: 80, height: 24, stdout: [[0.1, sample()]] };
  for (const text of [JSON.stringify(cast), JSON.stringify(cast, null, 2)]) {
    expect(verify(text).reason).toContain("asciicast of version 1");
  }
});

describe("a transcript", () => {
  test("passes only the rules that it reaches", () => {
    expect(rulesWith("passed", verify(transcript()))).toBe("transcript");
    expect(rulesWith("passed", verify(transcript(pick(2, "A", "open"))))).toBe("deal transcript");
    expect(rulesWith("passed", verify(transcript(D)))).toBe("deal count complete transcript");
    const won = verify(transcript(D, A, LAST));
    expect(rulesWith("passed", won)).toBe("deal count complete win transcript");
    expect(won).toMatchObject({ format: "transcript", won: true, picks: 3, games: 1 });
  });

  test("has each misstatement charged on its line", () => {
    const cases = [
      [pick(1, "B", "found")],
      [pick(2, "A", "found")],
      [A, pick(1, "D", "found")],
      [pick(2, "A", "open", { remaining: 2 })],
      [pick(1, "D", "found", { remaining: 1 })],
      [A, pick(1, "D", "miss", { remaining: 0 })],
      [D, D],
      [pick(4, "A", "open")],
      [D, A, LAST, LAST],
      [D, pick(2, "A", "open"), pick(3, "A", "found", { t: 4 })],
      [pick(2, "A", "Open"), LAST],
      [D, '{"row":1,"co'],
      [D, HEADER, D, D],
      [D, HEADER.replace('"rows":1', '"rows":0')],
    ];
    expect(cases.map((picks) => outline(verify(transcript(...picks))))).toMatchInlineSnapshot(`
      [
        "invalid 1 | line 2: deal: The card at 1 1 is recorded as "B"; the seed puts "D" there.",
        "invalid 1 | line 2: complete: The pick 1 2 is recorded as "found"; 1 copy of A is still covered.",
        "invalid 2 | line 3: complete: The pick 1 1 is recorded as "found"; it is a miss, since the round is for A.",
        "invalid 1 | line 2: count: After 1 2 the transcript says 2 remaining; 1 copy of A is still covered.",
        "invalid 1 | line 2: count: After 1 1 the transcript says 1 remaining; it is the last D.",
        "invalid 2 | line 3: count: After 1 1 the transcript says 0 remaining; it is a miss, since the round is for A.",
        "invalid 1 | line 3: repick: The pick 1 1 is of a card that is already up.",
        "invalid 0 | line 2: transcript: The pick 1 4 is off the board.",
        "invalid won 3 | line 5: win: The pick 1 3 comes after the game was won.",
        "invalid won 3 | line 4: transcript: Time runs back, from 5 to 4 ms.",
        "invalid 0 | line 2: transcript: The pick's "outcome" is "Open"; expected ("open" | "found" | "miss").",
        "valid 1 | line 3: transcript (advice): The last line stops short, as after a crash; only that pick is lost.",
        "invalid 2 | line 5: repick: The pick 1 1 is of a card that is already up.",
        "unreadable 1 | Line 3: The header's "rows" is 0; expected >=1.",
      ]
    `);
  });

  test("keeps its rule when only the last line is cut", () => {
    expect(verify(transcript(D, "{")).rules.transcript).toBe("passed");
  });

  test("lists a hundred findings, and counts the rest", () => {
    const { findings, notes } = verify(transcript(...Array(103).fill(D)));
    expect(findings).toHaveLength(100);
    expect(findings[0].at).toEqual({ game: 0, frame: 2 });
    expect(notes).toEqual(["2 more findings went unlisted."]);
  });

  test("is found under a title or in a fence, with its lines counted right", () => {
    const pasted = `My game\n\`\`\`json\n${transcript(D, D)}`;
    for (const text of [pasted, `${pasted}\`\`\`\nThanks`]) {
      expect(verify(text).findings).toMatchObject([{ rule: "repick", line: 5 }]);
    }
    expect(verify(Buffer.from(`\ufeff\n ${transcript(D)}`, "utf16le")).picks).toBe(1);
  });
});

test("a source may arrive in pieces that share a buffer, and is closed", () => {
  const misses = Array(200)
    .fill([pick(2, "A", "open"), pick(1, "D", "miss")])
    .flat();
  expect(outline(verify(chunks(Buffer.from(transcript(...misses)), 50)))).toBe("valid 400");
  expect(outline(verify(chunks(Buffer.from(sample().repeat(3)), 50)))).toBe("valid won 63");
  for (const start of ["%PDF-", '{"other":1}\n']) {
    const source = chunks(Buffer.from(start.repeat(20_000)), 5000);
    verify(source);
    expect(source.next().done).toBe(true);
  }
});

test("what is no recording is named for what it is", () => {
  const stars = "*".repeat(22);
  const files = [
    "",
    " \n",
    "%PDF-1.7",
    "\0\0\x01\x02",
    '{"name":"pelman"}',
    "{'A': 1}",
    `${stars}\nWindows PowerShell transcript start\n${stars}`,
    `${stars}\nHello`,
    "I used PowerShell, and the seed 5.",
    fixture("sample-run.stdout"),
    ". . .",
    "seed\n[., ., .]",
    "seed\nx . . .\n. . . x",
  ];
  expect(files.map((file) => verify(file).reason)).toMatchInlineSnapshot(`
    [
      "The file is empty.",
      "The file is empty.",
      "This is a PDF; save the log as plain text.",
      "This is a binary file; save the log as plain text.",
      "This is not a Pelman transcript: its first line is not a header.",
      "No game was found: a log must show the rows, columns and seed being typed, then the boards.",
      "This PowerShell transcript holds no game: Start-Transcript can lose a program's output. Copy the text from the window instead.",
      "No game was found: a log must show the rows, columns and seed being typed, then the boards.",
      "No game was found: a log must show the rows, columns and seed being typed, then the boards.",
      "The boards are there but the typed lines are not, as in piped output; give them with --input.",
      "No game was found: a log must show the rows, columns and seed being typed, then the boards.",
      "The boards are there but the typed lines are not, as in piped output; give them with --input.",
      "No game was found: a log must show the rows, columns and seed being typed, then the boards.",
    ]
  `);
  expect(verify("Dear TA")).toEqual(unreadable(verify("Dear TA").reason));
  expect(Object.keys(unreadable("No."))).not.toContain("format");
});

test("a transcript is told by its first line", () => {
  const formats = [
    `{ "format":"pelman"${HEADER.slice(18)}`,
    `ï»¿ ${HEADER}`,
    `See ${HEADER}`,
    `x ï»¿${HEADER}`,
    '{"width" : 1}',
    `Title\n${HEADER}\n${D}`,
  ];
  expect(formats.map((text) => verify(text).format ?? verify(text).reason.slice(0, 7))).toEqual([
    "transcript",
    "This is",
    "No game",
    "No game",
    "No game",
    "transcript",
  ]);
  expect(verify(`Title\n${HEADER}\n${D}`)).toMatchObject({ picks: 1, findings: [] });
  expect(verify(`%PDF-\0${"x".repeat(99)}`).reason).toContain("PDF");
});

test("a stray NUL does not make a log binary", () => {
  expect(outline(verify(sample().replace("Try again!", "Try again!\0\0")))).toBe("valid won 21");
  for (const bytes of ["ab\0\0", `${"text ".repeat(20)}\0\x01`])
    expect(verify(bytes).reason).toMatch(/binary/);
});

test("a log past the limit is refused before it is all read", () => {
  let read = 0;
  function* endless() {
    const piece = Buffer.alloc(2 ** 24, "x");
    for (;;) {
      read += piece.length;
      yield piece;
    }
  }
  expect(verify(endless()).reason).toBe("The log is larger than the limit of 64 MiB.");
  expect(read).toBe(LIMITS.logBytes + 2 ** 24);
});
