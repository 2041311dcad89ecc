import type { Driver } from "./driver.ts";
import { isStall } from "./ending.ts";
import type { Evidence } from "./evidence.ts";
import { faultsOf, type Judged } from "./judged.ts";
import { aimedPlans, generatedPlans, type Plan, SAMPLE_PLAN } from "./plans.ts";
import { picksOf } from "./player.ts";

/** Runs that may hang, flood or run out of memory before the search gives up. */
export const MOST_STALLS = 4;

/** Plays a short game aimed at each rule, the sample, and then generated games. */
export async function search(
  driver: Driver,
  evidence: Evidence,
  seed: number,
  deadline: number,
): Promise<void> {
  // The short games go first, so that a hang is met in a game that needs little shrinking.
  const fixed = [...aimedPlans(), SAMPLE_PLAN];
  const generated = generatedPlans(seed, driver.games - (driver.games < 100 ? fixed.length : 0));
  let squaresOnly = false;
  for (const planned of [...fixed, ...generated]) {
    if (driver.stalls >= MOST_STALLS || performance.now() > deadline) break;
    const plan: Plan = squaresOnly ? squared(planned) : planned;
    let game = await driver.play(plan);
    if (game.rules.deal === "failed" && !driver.ownDeal) {
      // Those picks were aimed at a board that the program does not have.
      driver.ownDeal = true;
      for (const fault of faultsOf(game)) if (fault.finding.rule === "deal") evidence.charge(fault);
      game = await driver.play(plan);
    }
    if (game.rules.repick === "failed" && !isStall(game.end)) {
      // The re-pick is to blame only if the same game goes right without it.
      const known = driver.failing.size;
      const accepted = game.turns.filter(({ effect }) => effect !== "up" && effect !== "kept");
      const control = await driver.play({ setup: plan.setup, picks: picksOf(accepted) });
      learnFrom(control, driver);
      if (driver.failing.size > known) {
        evidence.add(control);
        game = await driver.play(plan);
      }
    }
    learnFrom(game, driver);
    evidence.add(game);
    // Going on into a known fault would only hide the rules behind it.
    squaresOnly ||= !isSquare(game) && (game.rules.shape === "failed" || game.turns.length === 0);
    const effect = game.turns.at(-1)?.effect;
    if (isStall(game.end) && effect) driver.avoid.add(effect);
  }
}

function learnFrom({ findings }: Judged, { failing }: Driver): void {
  for (const { rule, kind } of findings)
    if (kind === "logic" && rule !== "repick") failing.add(rule);
}

/** Whether a game was on a board with as many rows as columns. */
export function isSquare({ setup }: Judged): boolean {
  return setup.rows === setup.cols;
}

function squared(plan: Plan): Plan {
  const { rows, cols } = plan.setup;
  const side = Math.round(Math.sqrt(rows * cols));
  return { ...plan, setup: { ...plan.setup, rows: side, cols: side } };
}
