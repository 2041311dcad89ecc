import { expect, test } from "vitest";
import { dealRows, previewOrder } from "./deal/deal.ts";
import { unwrap } from "./result.ts";
import { Stopwatch } from "./stopwatch.ts";
import { Table } from "./table.ts";
import { setupOf } from "./testing/fixtures.ts";

const faces = (table: Table) =>
  Array.from({ length: 9 }, (_, cell) => Object.values(table.faceAt(cell)).join(" "));

function afterMiss() {
  const table = new Table({ setup: setupOf(), startedAt: "noon" });
  for (const [index, cell] of [0, 1, 7].entries()) table.pick(cell, index * 100);
  return table;
}

test("a miss stays on show for a second", () => {
  const table = afterMiss();
  expect(table.showing).toEqual({ kind: "missed", cells: new Set([1, 7]), ms: 1000 });
  expect(faces(table).filter((face) => face !== "covered")).toEqual([
    "found D",
    "missed A",
    "missed C",
  ]);
  table.advance();
  expect(table.showing).toBeUndefined();
  expect(faces(table)).toEqual(["found D", ...Array(8).fill("covered")]);
});

test("a pick during a miss covers it and counts, even on a missed card", () => {
  const table = afterMiss();
  expect(table.pick(1).kind).toBe("open");
  expect([faces(table)[1], faces(table)[7]]).toEqual(["open A", "covered"]);
  expect(table.view).toMatchObject({ picks: 4, rounds: 3, round: { symbol: "A", remaining: 5 } });
});

test("a refused pick is not recorded, and time never falls", () => {
  const table = afterMiss();
  table.pick(0, 900);
  table.pick(1, 50);
  expect(table.transcript.picks.map(({ t }) => t)).toEqual([0, 100, 200, 200]);
  expect(table.elapsed).toBe(200);
});

test("a preview rests, then shows the cards in eights", () => {
  const setup = setupOf({ deal: "pairs", rows: 4, cols: 4, preview: true });
  const table = new Table({ setup });
  const steps = [];
  for (; table.showing; table.advance()) {
    const { kind, cells, ms } = table.showing;
    steps.push([kind, [...cells], ms]);
    for (const cell of cells) expect(table.faceAt(cell).state).toBe("previewed");
  }
  const order = previewOrder(setup);
  expect(steps).toEqual([
    ["previewed", [], 1000],
    ["previewed", order.slice(0, 8), 900],
    ["previewed", [], 250],
    ["previewed", order.slice(8), 900],
  ]);
});

test("a pick ends the preview for good", () => {
  const table = new Table({ setup: setupOf({ preview: true }) });
  table.pick(0);
  table.advance();
  expect(table.showing).toBeUndefined();
});

test("a resumed game is the same game, with nothing on show", () => {
  const { transcript } = afterMiss();
  const table = unwrap(Table.resume(transcript));
  expect(table.transcript).toEqual(transcript);
  expect(table.transcript.startedAt).toBe("noon");
  expect(table.showing).toBeUndefined();
  const bare = transcript.picks.map(({ t, remaining, ...pick }) => pick);
  expect(Table.resume({ ...transcript, picks: bare }).ok).toBe(true);
});

test.each([{ symbol: "B" }, { outcome: "found" }, { remaining: 4 }, { col: 1 }, { row: 9 }])(
  "a game with a pick changed to %j is not resumed",
  (change) => {
    const { transcript } = afterMiss();
    const picks = transcript.picks.with(1, { ...transcript.picks[1], ...change });
    expect(Table.resume({ ...transcript, picks }).problem).toEqual({
      code: "illegal",
      message: expect.stringMatching(/^Pick 2 \(\d \d\) does not follow/),
    });
  },
);

test("nor is one whose time falls", () => {
  const { transcript } = afterMiss();
  const picks = transcript.picks.with(2, { ...transcript.picks[2], t: 99 });
  expect(Table.resume({ ...transcript, picks }).ok).toBe(false);
});

test("two players take turns at a table", () => {
  const table = new Table({ setup: setupOf({ players: [{ name: "a" }, { name: "b" }] }) });
  for (const cell of [0, 1, 7, 7]) table.pick(cell);
  expect(table.view).toMatchObject({ turn: 1, scores: [1, 1], foundCards: 2, won: false });
});

test("a stopwatch counts only while it runs", () => {
  let now = 100;
  const watch = new Stopwatch(() => now, 5);
  now = 200;
  watch.start();
  now = 210.4;
  watch.start();
  expect(watch.elapsed).toBe(15);
  watch.stop();
  now = 900;
  expect(watch.elapsed).toBe(15);
  expect(new Stopwatch(() => now).elapsed).toBe(0);
});

test.each([128, 129, 300])("a board of %i different symbols tells them all apart", (length) => {
  const symbols = Array.from({ length }, (_, index) => `s${index}`);
  const setup = setupOf({ deal: "pairs", rows: 2, cols: length, symbols });
  const table = new Table({ setup });
  const cards = dealRows(setup).flat();
  expect(cards.map((_, cell) => table.pick(cell).symbol)).toEqual(cards);
});

test("a game with no preview shows nothing, and a resumed one does not show it again", () => {
  expect(new Table({ setup: setupOf() }).showing).toBeUndefined();
  const table = new Table({ setup: setupOf({ preview: true }) });
  table.pick(1);
  const resumed = unwrap(Table.resume(table.transcript));
  resumed.advance();
  expect(resumed.showing).toBeUndefined();
});
