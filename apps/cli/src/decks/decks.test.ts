import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unwrap } from "@pelman/core";
import { checkDeck, mediaOf } from "@pelman/deck";
import { formatDeckFile } from "@pelman/deck/file";
import { expect, test } from "vitest";
import { pelman, scratch } from "../testing/cli.ts";
import { typed, winningPicks } from "../testing/picks.ts";
import { onTerminal } from "../testing/pty.ts";

const WORDS = "ice cream,helado\nthe dog,el perro\nthank you,谢谢\n";
const BOARD = ["--rows", "2", "--cols", "3", "--seed", "1"];
const PLAY = ["play", "--deck", "words.csv", ...BOARD, "--record", "game.jsonl"];
const PNG = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");

function withWords(words = WORDS) {
  const cwd = scratch();
  writeFileSync(join(cwd, "words.csv"), words);
  return { cwd, run: (args, picks = []) => pelman(args, { cwd, input: typed(picks) }) };
}

/** A deck changes no deal, so the puzzle's answer key says where its groups lie. */
const win = () => winningPicks(pelman(["deal", ...BOARD]).stdout);
const cardsOf = (board: string) =>
  board
    .trimEnd()
    .split("\n")
    .map((line) => line.split("|").map((card) => card.trim()));

test("deal prints whole phrases, and says how the list was read and which rows are bad", () => {
  const { run } = withWords(`${WORDS}alone,\n\x1b[2J,clear\n`);
  const { status, stdout, stderr } = run(["deal", "--deck", "words.csv", "--seed", "1"]);
  const cards = cardsOf(stdout);
  const at = (pick) => cards[pick[0] - 1][pick[2] - 1];
  const picks = win();
  const pairs = [0, 2, 4].map((first) => [at(picks[first]), at(picks[first + 1])].sort().join());
  expect(pairs.sort()).toEqual(["el perro,the dog", "helado,ice cream", "thank you,谢谢"]);
  expect(status).toBe(0);
  expect(stderr).toMatch(
    /^words\.csv:4: .*\nwords\.csv:5: .*\nwords\.csv: 3 pairs.*Read as a list/,
  );
  expect(stderr).not.toContain("\x1b");
});

test("flags overrule how a list is read", () => {
  const { run } = withWords("one;two;three\na, b;c;d\n");
  const flags = ["--separator", ";", "--heading", "--columns", "1,3"];
  const { stdout } = run(["deal", "--deck", "words.csv", ...flags]);
  expect(cardsOf(stdout).flat().sort()).toEqual(["a, b", "d"]);
});

test("a game is played by lines, and opens later without its list", () => {
  const { cwd, run } = withWords();
  const [a, A, b, B, c, C] = win();
  const { status, stdout } = run(PLAY, [a, b, A, c, a, A, b, B, c, C]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/You have found "(ice cream" = "helado|helado" = "ice cream)"/);
  rmSync(join(cwd, "words.csv"));

  const replay = run(["replay"]);
  expect([replay.stderr, replay.stdout]).toEqual(["", expect.stringContaining("el perro")]);
  const [{ cards }] = JSON.parse(run(["review", "--json"]).stdout).games[0].missed;
  const faces = cards.map(({ face }) => face);
  expect(run(["review", "game.jsonl"]).stdout).toMatch(
    new RegExp(`had been seen:\n  "${faces.join('" = "')}"[^]*assume[^]* play --missed game.jsonl`),
  );
  // One pair alone would be won without knowing it, so the others join it.
  const practice = run(["play", "--missed", "--preview"], ["1 1"]).stdout;
  for (const face of [...faces, "el perro", "helado"]) expect(practice).toContain(face);
  expect(run(["games"]).stdout).toContain("(missed)");
});

test("a game whose deck is missing names it, and still verifies, replays and resumes", () => {
  const { cwd, run } = withWords();
  const picks = win();
  run(PLAY, picks.slice(0, 3));
  rmSync(join(cwd, "decks"), { recursive: true });
  const missing = expect.stringContaining('The deck "words" is missing');
  expect(run(["verify", "game.jsonl"])).toMatchObject({ status: 0, stdout: missing });
  expect(run(["replay"])).toMatchObject({ status: 0, stderr: missing });
  expect(run(["replay", "--deck", "capitals"]).stderr).toContain("--deck gives another deck");
  expect(run(["verify", "game.jsonl", "--deck", "words.csv"]).stdout).not.toContain("missing");
  expect(run(["play", "--resume"], picks.slice(3))).toMatchObject({ status: 0, stderr: missing });
  expect(JSON.parse(run(["games", "--json"]).stdout).bests).toEqual([]);
  expect(run(["replay", "--deck", "words.csv"]).stdout).toContain("ice cream");
});

test("bots play a deck, and say what they assume", () => {
  const { run } = withWords();
  const assumed = expect.stringContaining("which faces go together");
  expect(run([...PLAY, "--players", "perfect,forgetful"])).toMatchObject({
    status: 0,
    stderr: assumed,
  });
  const simulate = ["simulate", "--deck", "words.csv", "--games", "2", "--record", "bot.jsonl"];
  expect(run(simulate)).toMatchObject({ status: 0, stderr: assumed });
  expect(run(["replay", "bot.jsonl"]).stdout).toContain("ice cream");
});

test("pictures are shown by their descriptions, and one that has none is refused", () => {
  const { cwd, run } = withWords();
  mkdirSync(join(cwd, "pets"));
  writeFileSync(join(cwd, "pets/cat.png"), Buffer.concat([PNG, Buffer.alloc(1)]));
  writeFileSync(join(cwd, "pets/dog.png"), Buffer.concat([PNG, Buffer.alloc(3 * 2 ** 20)]));
  const cards = cardsOf(run(["deal", "--deck", "pets"]).stdout).flat();
  expect(cards.sort()).toEqual(["[cat]", "[dog]", "cat", "dog"]);

  const groups = [[{ picture: mediaOf(PNG) }]];
  writeFileSync(
    join(cwd, "pets.deck"),
    formatDeckFile(unwrap(checkDeck({ name: "Pets", groups }))),
  );
  expect(run(["play", "--deck", "pets.deck"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Group 1 of "Pets" has a picture with no text or description'),
  });
});

test.each([
  ["--deck nope", "The built-in decks are"],
  ["--deck capitals --symbols fruit", "cannot be used with"],
  ["--deck capitals --deal pymatch", "cannot go with --deal pymatch"],
  ["--deck capitals --group-size 3", "--group-size cannot be 3"],
  ["--deck capitals --rows 40 --cols 40", "needs 800 pairs"],
  ["--separator ;", "need --deck"],
])("deal %s gets one line and status 2", (flags, message) => {
  const { status, stderr } = pelman(["deal", ...flags.split(" ")]);
  expect([status, stderr.split("\n").length]).toEqual([2, 2]);
  expect(stderr).toContain(message);
});

test("no code for decks is loaded without one", () => {
  const tell = `import { createRequire } from "node:module"; import { readFileSync } from "node:fs";
    process.on("exit", () => console.log(Object.keys(createRequire(process.execPath).cache)
      .some((file) => readFileSync(file, "utf8").includes("deck-mismatch"))))`;
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(tell)}` };
  const loads = (args) => pelman(args.split(" "), { env }).stdout.endsWith("true\n");
  expect(["play", "games", "deal", "deal --deck capitals"].map(loads)).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

test("on the screen, text in any script is wrapped within cards that line up", async () => {
  const { cwd } = withWords(
    "a rather long phrase,ありがとうございます\nشكرا جزيلا,e\u0301te\u0301 x\u0301\nsee you later,la semaine prochaine\n",
  );
  const game = onTerminal(PLAY, { cwd, cols: 44, rows: 16, env: { NO_COLOR: "1" } });
  await game.shows("q: quit");
  const edges = () => new Set([...game.find("│"), ...game.find("║")].map(({ x }) => x));
  const covered = edges();
  expect(covered.size).toBe(6);
  game.type("\r");
  await game.shows("Find 1 match for");
  expect(edges()).toEqual(covered);
  game.type("q");
  await game.exit;

  pelman([...PLAY, "--force"], { cwd, input: typed(win()) });
  const replay = onTerminal(["replay"], { cwd, cols: 44, rows: 16 });
  await replay.shows("Pick ");
  replay.type("\x1b[F");
  await replay.shows(/Paused · Pick (\d+)\/\1/);
  for (const word of ["rather", "phrase", "ありがとう", "جزيلا", "x\u0301", "prochaine"]) {
    expect(replay.text()).toContain(word);
  }
});

test("bad rows are on the screen before the board is", async () => {
  const game = onTerminal(PLAY, withWords(`${WORDS}alone,\n`));
  await game.shows(/words\.csv:4: [\s\S]*3 pairs[\s\S]*Any key/);
  game.type("\r");
  await game.shows(/Round 0[\s\S]*Pick a card/);
});

test("a small window gets a board that fits it", async () => {
  const game = onTerminal(["play", "--deck", "capitals"], { cols: 40, rows: 10 });
  await game.shows(/Found 0\/(6|8|1\d)\b[\s\S]*Pick a card/);
  expect(game.text()).not.toMatch(/(rows|columns) 1–/);
});
