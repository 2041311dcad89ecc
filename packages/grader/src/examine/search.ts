import type { Finding } from "@pelman/verifier";
import { isRefusal } from "../plan/move.ts";
import { aimedPlans, generatedPlans, type Plan, SAMPLE_PLAN } from "../plan/plans.ts";
import { isStall } from "../run/ending.ts";
import type { Driver } from "../talk/driver.ts";
import { picksOf } from "../talk/player.ts";
import type { Evidence } from "./evidence.ts";
import { type Fault, faultsOf, followsRepick, isSquare, type Judged } from "./judged.ts";

/** Runs that may hang, flood or run out of memory before the search gives up. */
export const MOST_STALLS = 4;

/** Plays a short game aimed at each rule, the sample, and then generated games. */
export async function search(
  driver: Driver,
  evidence: Evidence,
  { seed, games, deadline }: { seed: number; games: number; deadline: number },
): Promise<void> {
  // The short games go first, so that a hang is met in a game that needs little shrinking.
  const fixed = [...aimedPlans(), SAMPLE_PLAN];
  const generated = generatedPlans(seed, Math.max(0, games - fixed.length));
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
    game = await settleBlame(game, driver, evidence);
    evidence.add(game);
    // Going on into a known fault would only hide the rules behind it.
    squaresOnly ||= !isSquare(game) && (game.rules.shape === "failed" || game.turns.length === 0);
    const effect = game.turns.at(-1)?.effect;
    if (isStall(game.end) && effect) driver.avoid.add(effect);
  }
  evidence.dropEchoes();
}

/** What follows a re-pick is the re-pick's fault, unless the same game goes as wrong without it. */
async function settleBlame(game: Judged, driver: Driver, evidence: Evidence): Promise<Judged> {
  const { failing } = driver;
  const news = (one: Judged): Fault[] =>
    faultsOf(one).filter(({ finding }) => finding.kind === "logic" && !failing.has(finding.rule));
  const learnFrom = (one: Judged): void => {
    for (const fault of news(one)) {
      const { rule } = fault.finding;
      if (rule === "deal" || (rule !== "repick" && !followsRepick(fault))) failing.add(rule);
    }
  };
  learnFrom(game);
  if (news(game).length === 0 || isStall(game.end)) return game;

  const picks = picksOf(game.turns.filter(({ effect }) => !isRefusal(effect)));
  const control = await driver.play({ setup: game.setup, picks, finish: true });
  if (news(control).length > 0) evidence.add(control);
  learnFrom(control);
  const again = driver.judge(game);
  const blamed = new Set(news(again).map(({ finding }) => finding));
  const findings = again.findings.map((finding): Finding => {
    if (!blamed.has(finding) || finding.rule === "repick") return finding;
    const message = `Picking a card that is up should have changed nothing. ${finding.message}`;
    return { ...finding, rule: "repick", message, cause: undefined };
  });
  return { ...again, findings };
}

function squared(plan: Plan): Plan {
  const { rows, cols } = plan.setup;
  const side = Math.round(Math.sqrt(rows * cols));
  return { ...plan, setup: { ...plan.setup, rows: side, cols: side } };
}
