import { unwrap } from "@pelman/core";
import { expect, test } from "vitest";
import { SAMPLE, setupOf } from "../testing/games.ts";
import { checkDraft, type Draft, draftOf } from "./draft.ts";

const check = (change: Partial<Draft>) =>
  checkDraft({ ...draftOf(setupOf(), "random"), ...change }, true);
const BOT = { name: "", bot: "perfect" };

test("a form filled in like a game gives that game again", () => {
  const players = [{ name: "Computer", bot: "random" }, { name: "Ada" }];
  const setup = setupOf({ ...SAMPLE, symbols: ["ant,", "ant,", "🐝"], players });
  expect(unwrap(checkDraft({ ...draftOf(setup, "perfect"), seed: " 1234 " }, true))).toEqual(setup);
});

test("there is a preview only where a person plays the puzzle", () => {
  const changes: Partial<Draft>[] = [
    {},
    { twoPlayers: true },
    { twoPlayers: true, seats: [BOT, BOT] },
    { deal: "pymatch" },
  ];
  expect(changes.map((change) => unwrap(check(change)).preview)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test.each([
  [{ rows: "" }, "size"],
  [{ rows: "0" }, "size"],
  [{ cols: "2.5" }, "size"],
  [{ rows: "3", cols: "3" }, "indivisible"],
  [{ set: "abcd" }, "too-few-symbols"],
  [{ set: "own", typed: " " }, "symbols-empty"],
  [{ deal: "pymatch", rows: "41", cols: "61" }, "too-many-cards"],
] as const)("%j is refused as %s", (change, code) => {
  expect(check(change)).toMatchObject({ problem: { code } });
});
