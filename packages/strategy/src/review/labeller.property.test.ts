import { startGame } from "@pelman/core";
import { cardsOf, games } from "@pelman/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { factsOf } from "../facts.ts";
import { labelAll } from "../testing/games.ts";

test("slips and odds are those that a search of the whole board gives", () => {
  fc.assert(
    fc.property(games(), ({ setup, picks: cells }) => {
      const cards = cardsOf(setup);
      const game = startGame(setup);
      const seen = new Set<number>();
      const steps = cells.flatMap((cell) => {
        const { round, turn: seat } = game;
        const covered = [...cards.keys()].filter((other) => game.stateAt(other) === "covered");
        const unseen = covered.filter((other) => !seen.has(other));
        const copies = covered.filter((other) => cards[other] === round?.symbol);
        const seenCopies = copies.filter((other) => seen.has(other));
        const outcome = game.pick(cell);
        if (outcome.kind === "refused") return [];

        const passed = seenCopies.length > 0 && !seenCopies.includes(cell);
        const knownMiss = seen.has(cell) && outcome.kind === "miss" && setup.players.length < 2;
        const blind = round && !seen.has(cell);
        const chance = blind ? (copies.length - seenCopies.length) / unseen.length : undefined;
        seen.add(cell);
        const expected = { slip: passed || knownMiss, chance, seat, round: game.rounds };
        return [{ outcome, seenCopies, expected }];
      });

      const picks = labelAll(
        factsOf(setup),
        steps.map((step) => step.outcome),
      );
      expect(
        picks.map(({ label, chance, seat, round }) => ({
          slip: label === "slip",
          chance,
          seat,
          round,
        })),
      ).toEqual(steps.map((step) => step.expected));
      picks.forEach(({ passedOver }, index) => {
        if (passedOver !== undefined)
          expect(steps[index].seenCopies).toContain(picks[passedOver].cell);
      });
    }),
  );
});
