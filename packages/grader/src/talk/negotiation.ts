import { compareGames, type Judged } from "../examine/judged.ts";
import type { Plan } from "../plan/plans.ts";
import { SAMPLE } from "../plan/setup.ts";
import { OPENINGS, PICK_FORMS } from "./dialect.ts";
import type { Driver } from "./driver.ts";

/** A program that stalls this often stalls however it is spoken to. */
const MOST_STALLS = 4;

/** Two of the sample's A cards, off the diagonal so that a row cannot pass for a column. */
const TRIAL: Plan = { setup: SAMPLE, picks: [1, 2] };

/**
 * Finds how a program wants its answers, by trying each way, and leaves the driver speaking the
 * one that went best. Gives the trial game played in it.
 */
export async function negotiate(driver: Driver): Promise<Judged> {
  let best: { game: Judged; dialect: Driver["dialect"] } | undefined;
  search: for (const opening of OPENINGS) {
    // Once a board has come, only the punctuation is in doubt, not the questions.
    if (best?.game.shown && opening.length !== best.dialect.opening.length) continue;
    for (const pick of PICK_FORMS) {
      driver.speak({ opening, pick, pauses: new Set() });
      const game = await driver.play(TRIAL);
      if (!best || compareGames(game, best.game) > 0) best = { game, dialect: driver.dialect };

      const understood = game.shown === 2 && game.rules.deal !== "failed";
      const deaf = game.exchanges.length === 1;
      if (understood || deaf || driver.stalls >= MOST_STALLS) break search;
      if (game.turns.length === 0 || game.shown === 2) break;
    }
  }
  const { game, dialect } = best as NonNullable<typeof best>;
  if (driver.dialect !== dialect) driver.speak(dialect);
  return game;
}
