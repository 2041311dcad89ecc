import { boardOf, Game } from "@pelman/core";
import { describe, expect, test } from "vitest";
import type { Facts } from "../facts.ts";
import { botOf, playOut, row } from "../testing/games.ts";

const DUEL = { groupSize: 2, seats: 2 };

/** A bot that has watched these picks, and a way to let it make the next ones. */
function watching(name: string, letters: string, facts: Partial<Facts>, ...cells: number[]) {
  const table = row(letters, facts);
  const bot = botOf(name, table.facts);
  const show = (...picked: number[]) => {
    for (const outcome of table.turn(...picked)) bot.see(outcome);
  };
  const next = () => {
    const cell = bot.pick();
    show(cell);
    return cell;
  };
  show(...cells);
  return { bot, show, next };
}

describe("alone, the perfect bot", () => {
  test("takes a pair that two misses showed", () => {
    const { next } = watching("perfect", "ABCDABCD", { groupSize: 2 }, 0, 1, 2, 4);
    expect([next(), next()].sort()).toEqual([0, 4]);
  });

  test("takes a pair whose second card began a round that was thrown away", () => {
    const { next } = watching("perfect", "ABCDABCD", { groupSize: 2 }, 0, 1, 4, 2);
    expect([next(), next()].sort()).toEqual([0, 4]);
  });

  test("turns the seen copies before it guesses", () => {
    const { next } = watching("perfect", "AAAABBB", {}, 0, 1, 4, 2);
    expect([next(), next()].sort()).toEqual([0, 1]);
    expect([3, 5, 6]).toContain(next());
  });

  test("in pymatch, knows a group's size only once it is told", () => {
    const told = watching("perfect", "AABBCCC", {}, 0, 2, 4, 1);
    expect([0, 1]).toContain(told.next());
    const untold = watching("perfect", "AABBCCC", {}, 4, 0, 2, 1);
    expect([3, 5, 6]).toContain(untold.next());
  });

  test("asked twice, gives the same card", () => {
    const { bot } = watching("perfect", "ABCDEFGABCDEFG", { groupSize: 2 });
    expect(new Set([bot.pick(), bot.pick(), bot.pick()]).size).toBe(1);
  });

  test("spreads its guesses over the board, pick after pick", () => {
    const openings = new Set<string>();
    for (let seed = 0; seed < 100; seed++) {
      const { game, facts } = row("ABCD");
      const [first, second] = playOut(game, [botOf("perfect", facts, `seed ${seed}`)]);
      openings.add(`${first.cell} ${second.cell}`);
    }
    expect(openings.size).toBe(12);
  });
});

describe("with an opponent at pairs, the perfect bot", () => {
  // Five pairs, with a card known of four: whoever turns a new card is expected to lose.
  const standoff = (name = "perfect", facts = DUEL) =>
    watching(name, "ABCDEABCDE", facts, 0, 1, 2, 3);

  test("passes with two known cards", () => {
    const { next } = standoff();
    const cells = [next(), next()];
    expect(new Set(cells).size).toBe(2);
    expect(Math.max(...cells)).toBeLessThan(4);
  });

  test("passes back after one pass, and turns a new card after two", () => {
    const { next, show, bot } = standoff();
    show(0, 1);
    expect(Math.max(next(), next())).toBeLessThan(4);
    expect(bot.pick()).toBeGreaterThan(3);
  });

  test("passes again once a round has shown something new", () => {
    const { bot } = watching("perfect", "ABCDEABCDE", DUEL, 0, 1, 0, 1, 0, 1, 2, 3);
    expect(bot.pick()).toBeLessThan(4);
  });

  test("follows a new card with a known one when pairs and known cards add up even", () => {
    expect(watching("perfect", "ABCDABCD", DUEL, 0, 1, 2).next()).toBeLessThan(2);
    expect(watching("perfect", "ABCDEABCDE", DUEL, 0, 1, 2).next()).toBeGreaterThan(2);
  });

  test("has no tactics alone, with triples, or with a fading memory", () => {
    expect(standoff("perfect", { groupSize: 2, seats: 1 }).next()).toBeGreaterThan(3);
    expect(standoff("forgetful-3").next()).toBeGreaterThan(3);
    const triples = watching("perfect", "ABCABCABC", { groupSize: 3, seats: 2 }, 0, 1, 2);
    expect(triples.next()).toBeGreaterThan(2);
  });

  test("leads itself by what the table says, over every deal of four pairs", () => {
    const deals = (rest: string): string[] =>
      rest === ""
        ? [""]
        : [...new Set(rest)].flatMap((card) => deals(rest.replace(card, "")).map((d) => card + d));
    const all = deals("AABBCCDD");
    let lead = 0;
    for (const cards of all) {
      const game = new Game(boardOf({ rows: 2, cols: 4 }, [...cards]), 2);
      const bot = botOf("perfect", { cards: 8, ...DUEL }, "1");
      playOut(game, [bot, botOf("perfect", { cards: 8, ...DUEL }, "1")]);
      lead += game.scores[0] - game.scores[1];
    }
    expect(lead / all.length).toBeCloseTo(-4 / 35, 12);
  });
});
