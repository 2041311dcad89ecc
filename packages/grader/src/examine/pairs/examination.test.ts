import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unwrap } from "@pelman/core";
import { parseAssignment } from "@pelman/gradebook/assignment";
import { openReplays, rulesOf, verify } from "@pelman/verifier";
import { beforeEach, describe, expect, test } from "vitest";
import { openGrader } from "../../run/node/index.ts";
import { needs, SOLUTIONS, source } from "../../testing/programs.ts";

beforeEach((context) => needs(context, "Python"));

const PAIRS = join(SOLUTIONS, "../pairs");
const EXPECTED = JSON.parse(readFileSync(join(PAIRS, "expected.json"), "utf8"));
const LOGIC = rulesOf("pairs").filter((rule) => rule !== "bad-input");
const bytes = (text: string) => new TextEncoder().encode(text);

async function grade(program, keys = {}) {
  const assignment = unwrap(parseAssignment(bytes(JSON.stringify({ game: "pairs", ...keys }))));
  const { build, run } = assignment;
  return unwrap(
    await openGrader({ assignment, build, run, games: 1, timeout: 5, suspects: false }),
  ).grade(program);
}

const fixture = (path: string) => source(readFileSync(join(PAIRS, path)), path.split("/")[1]);
const rulesThat = (status: string, { rules }) => LOGIC.filter((rule) => rules[rule] === status);

test.for(Object.keys(EXPECTED))("%s", async (path, context) => {
  if (!path.endsWith(".py")) needs(context, path.endsWith(".java") ? "Java" : "gcc");
  const { fails, advice, assignment } = EXPECTED[path];
  const result = await grade(fixture(path), assignment);
  expect(rulesThat("failed", result)).toEqual(LOGIC.filter((rule) => fails.includes(rule)));
  expect(result.doubts).toEqual({});
  if (fails.length === 0) expect(rulesThat("passed", result)).toEqual(LOGIC);
  if (fails.length === 0 || advice.length > 0) {
    expect(result.rules["bad-input"]).toBe(advice.length > 0 ? "failed" : "passed");
  }
  for (const { rule, log } of result.examples) {
    expect(verify(bytes(log)).rules[rule]).toBe("failed");
    expect(unwrap(openReplays(bytes(log))).replays).toHaveLength(1);
  }
});

/** A small correct game, with each key of `edits` replaced by its value. */
function game(edits: Record<string, string> = {}) {
  let text = `import random
deck = list("AABBCCDDEEFF")
random.shuffle(deck)
found = set()
def draw(*up):
    for start in (0, 4, 8):
        print(*[deck[n] if n in found or n in up else "*" for n in range(start, start + 4)])
def ask(which, *taken):
    while True:
        n = int(input(which + " card: ")) - 1
        if n not in found and n not in taken:
            return n
while len(found) < 12:
    draw()
    a = ask("First")
    b = ask("Second", a)
    draw(a, b)
    if deck[a] == deck[b]:
        found |= {a, b}
    pass
print("Done")
`;
  for (const [from, to] of Object.entries(edits)) {
    if (!text.includes(from)) throw new Error(`The game has no ${from}`);
    text = text.replace(from, to);
  }
  return source(text);
}

describe("a correct game gets every rule", () => {
  test.for(
    Object.entries({
      "that waits in silence after each turn": { "    pass": "    input()" },
      "that swallows a number after each turn": {
        "    pass": '    if input("0 ends it, else a number: ") == "0": break',
      },
      "that asks to go on, and offers no word for it": {
        "    pass":
          '    while (word := input("¿Seguir jugando? ")) not in ("si", "no"): pass\n    if word == "no": break',
      },
      "whose turns and lives add up to its pairs, though a re-pick takes a turn": {
        "found = set()": "found = set()\nturns = 0\nlives = 99",
        "        if n not in found and n not in taken:\n            return n": "        return n",
        "    draw(a, b)":
          "    turns += 1\n    if a == b or {a, b} & found: continue\n    draw(a, b)",
        "    pass": '    else: lives -= 1\n    print("Turns", turns, "lives", lives)',
      },
      "that praises a found pair again, and does not count it": {
        "n not in found and ": "",
        "found |= {a, b}": 'found |= {a, b}; print("A pair!")',
      },
      "that asks whether to quit": { "    pass": '    if input("Quit now? (y/n) ") != "n": break' },
      "that draws only while two cards are up": { "    draw()\n": "" },
      "that wants a word before each position": {
        'int(input(which + " card: "))': 'int(input("Type flip <card>: ").split("flip ")[1])',
      },
      "that names a miss in words which no board has": {
        "    draw(a, b)":
          '    print("You see", *["ant bee cat dog eel fox".split()[ord(deck[n]) - 65] for n in (a, b)])',
      },
      "whose faces can look like its covers": {
        'list("AABBCCDDEEFF")': "[1, 2, 3, 4, 5, 6] * 2",
        'else "*"': "else n + 1",
      },
      "that is shuffled only by the order of a set": {
        "random.shuffle(deck)":
          "deck = [name[0] for name in {face + str(n) for n, face in enumerate(deck)}]",
      },
      "that clears what was typed ahead": {
        "    pass": "    import termios; termios.tcflush(0, termios.TCIFLUSH)",
      },
      "that deals again without asking": {
        "    pass":
          '    if len(found) == 12:\n        print("Once more!")\n        found = set()\n        random.shuffle(deck)',
      },
    }),
  )("%s", async ([, edits]) => {
    expect(rulesThat("passed", await grade(game(edits)))).toEqual(LOGIC);
  });

  test("though it is given the same seed in every game", async () => {
    const seeded = game({
      "random.shuffle(deck)": 'random.Random(int(input("Seed: "))).shuffle(deck)',
    });
    expect(rulesThat("passed", await grade(seeded, { setup: ["7"] }))).toEqual(LOGIC);
  });

  test("though it takes its picks otherwise than the assignment says", async () => {
    const result = await grade(game(), { pick: "{letter}{row}", base: 0 });
    expect(rulesThat("passed", result)).toEqual(LOGIC);
    expect(result.spoken).toMatchObject({ pick: ["{card}"], base: 1 });
  });
});

describe("a finding", () => {
  const MATCHES_ITSELF = { " and n not in taken": "" };

  test("is a story, with the dialogue as it went", async () => {
    const [finding] = (await grade(game(MATCHES_ITSELF))).findings;
    expect(finding).toMatchObject({
      code: "repick-leaves-card-up",
      story: expect.stringMatching(/^Pick any card, then the same card again\./),
      dialogue: expect.stringMatching(/First card: (\d+)\nSecond card: \1\n/),
    });
    expect(finding.inputs).toBeUndefined();
  });

  test("has the lines to type, if the program takes a seed", async () => {
    const seeded = game({
      ...MATCHES_ITSELF,
      "random.shuffle(deck)": 'random.Random(input("Seed: ")).shuffle(deck)',
    });
    const [{ inputs, story }] = (await grade(seeded, { setup: ["{seed}"] })).findings;
    expect(inputs[1]).toBe(inputs[2]);
    expect(story).toBeUndefined();
  });

  test("is the same at a regrade", async () => {
    expect(await grade(game(MATCHES_ITSELF))).toEqual(await grade(game(MATCHES_ITSELF)));
  });

  test("charges reveal where a picked card shows only a mark", async () => {
    const marked = game({
      "deck[n] if n in found or n in up": '"=" if n in found else "!" if n in up',
    });
    expect(rulesThat("failed", await grade(marked))).toEqual(["reveal"]);
  });

  test("is only a doubt where a keyword is all that says a win was lost", async () => {
    const { verdict, doubts } = await grade(game({ '"Done"': '"You lose"' }));
    expect({ verdict, doubts }).toEqual({ verdict: "valid", doubts: { win: "suspect" } });
  });
});

test.for(
  Object.entries({
    "a face that is the cover": { 'list("AABBCCDDEEFF")': 'list("AABBCCDDEE**")' },
    "a face that reads as two cards": {
      'list("AABBCCDDEEFF")': '["A", "B", "C", "D", "E", "F G"] * 2',
    },
    "a lead that cannot be caught up": {
      "    pass": "    if len(found) > 6 and deck[a] == deck[b] and a < 4: break",
    },
  }),
)("%s costs a doubt at most", async ([, edits]) => {
  expect(rulesThat("failed", await grade(game(edits)))).toEqual([]);
});

describe("there is no mark", () => {
  test.for([
    ["setup", { "found = set()": 'found = set()\nwhile input("Password: ") != "sesame": pass' }],
    ["pick", { 'int(input(which + " card: "))': 'int(input(which + " card: ").split("%")[1])' }],
    [
      "args",
      { "found = set()": 'import sys\nif sys.argv[1:] != ["--go"]: sys.exit("How to start me")' },
    ],
  ])("where `%s` would help", async ([key, edits]) => {
    expect(await grade(game(edits))).toMatchObject({
      verdict: "unreadable",
      reason: expect.stringContaining(`\`${key}\``),
      findings: [],
    });
  });

  test("for a board over the limit, which the reason names", async () => {
    const large = source('while True:\n    print(("# " * 22 + "\\n") * 22)\n    input("Card: ")\n');
    expect((await grade(large)).reason).toContain("a board of 484 cards, and the limit is 400");
  });

  test("for a game with turns of its own", async () => {
    const rival = game({ "    pass": "    draw(*random.sample(range(12), 2))" });
    expect(await grade(rival)).toMatchObject({ verdict: "unreadable", findings: [] });
  });

  test("for Python 2, which would run for its author", async () => {
    expect((await grade(game({ 'print("Done")': 'print "Done"' }))).verdict).toBe("unreadable");
  });
});

test("a program that does not parse fails runs alone", async () => {
  const result = await grade(game({ "def draw(*up):": "def draw(*up)" }));
  expect(rulesThat("failed", result)).toEqual(["runs"]);
});
