import type { Crash } from "@pelman/verifier";
import { type Plan, samplePlan } from "../plan/plans.ts";
import { boardFor } from "../plan/setup.ts";
import { openingsFor, otherAxesFor, pickFormsFor } from "./dialect.ts";
import { compareGames, type Driver, landings } from "./driver.ts";
import { type Game, type Sighting, sightingsIn } from "./game.ts";
import { MOST_STALLS } from "./stage.ts";

/** A way of speaking to a program, and a game played in it. */
export interface Understanding {
  readonly driver: Driver;
  readonly trial: Game;
  /** Faults that the dialect plays around, as they show without it. */
  readonly detours: readonly Sighting[];
}

/**
 * Two of the sample's A cards, off the diagonal so that a row cannot pass for a column. For either
 * base, the first is on the board of a program that counts from the other.
 */
const TRIAL_PICKS = { 0: [5, 2], 1: [1, 2] } as const;

/** How a language complains of an answer in a form that it did not expect. */
const MISUNDERSTANDING =
  /^(ValueError|NumberFormatException|InputMismatchException|std::invalid_argument)$/;

/** Whether a crash may be no more than an answer in the wrong form. */
export function isMisunderstanding({ error, message, place, missing }: Crash): boolean {
  const takesApart = /\b(int|split|input)\(/.test(place?.source ?? "");
  const refuses =
    MISUNDERSTANDING.test(error.replace(/^[\w.]*\./, "")) && !/not in list/.test(message);
  return refuses || missing !== undefined || (takesApart && /Index/.test(error));
}

/** Finds how a program wants its answers, by trying each way, and gives the one that went best. */
export async function negotiate(first: Driver): Promise<Understanding> {
  const { assignment } = first.terms;
  let best: Understanding | undefined;
  for (const opening of openingsFor(assignment)) {
    // Once a board has come, only the punctuation is in doubt, not the questions.
    const landed = best && landings(best.trial).anywhere > 0;
    if (landed && opening.length !== best?.driver.dialect.opening.length) continue;
    for (const pick of pickFormsFor(assignment)) {
      const attempt = await tryDialect(first.speaking({ opening, pick }));
      const { trial } = attempt;
      if (!best || isBetter(trial, best.trial)) best = attempt;
      const { inPlace } = landings(trial);
      const misdealt = sightingsIn(trial).some(({ fault }) => fault.rule === "deal");
      const deaf = trial.exchanges.length === 1;
      if ((inPlace >= 2 && !misdealt) || deaf || first.stage.spent.stalls >= MOST_STALLS)
        return best;
      if (trial.turns.length === 0 || inPlace >= 2) break;
    }
  }
  return best as Understanding;
}

/** The driver that gives a program the file which it opened in vain, if that is not the one named. */
export function withOpenedFile(
  driver: Driver,
  game: Game,
): Omit<Understanding, "trial"> | undefined {
  const detour = sightingsIn(game).find(({ fault }) => fault.code === "other-file");
  if (detour?.fault.code !== "other-file" || driver.dialect.opens !== undefined) return undefined;
  const { opened, named } = detour.fault;
  // Another line that was typed is taken for the name, so it is the opening that is wrong.
  if (game.exchanges.some(({ typed }) => typed !== named && typed?.trim() === opened.trim()))
    return undefined;
  const wasAsked = game.exchanges.some(({ typed }) => typed === named);
  const opening = driver.dialect.opening.filter((line) => wasAsked || line !== "{symbols}");
  const opens = wasAsked ? opened.replace(named, "{symbols}") : opened;
  return { driver: driver.speaking({ opening, opens }), detours: [detour] };
}

/** Plays a trial, and plays it again around each fault that would spoil every game. */
async function tryDialect(driver: Driver): Promise<Understanding> {
  const { assignment } = driver.terms;
  const sample = samplePlan(assignment);
  const approach = { board: boardFor(sample.setup) };
  const short: Plan = { setup: sample.setup, picks: TRIAL_PICKS[assignment.base === 0 ? 0 : 1] };
  let best: Understanding = { driver, trial: await driver.play(short, approach), detours: [] };

  const supplied = withOpenedFile(driver, best.trial);
  if (supplied) {
    const trial = await supplied.driver.play(short, approach);
    if (trial.end.kind !== "crashed" || !trial.end.crash.missing) best = { ...supplied, trial };
  }
  const { trial } = best;
  // A program may show nothing until a round is over.
  if (
    landings(trial).anywhere === 0 &&
    trial.end.kind === "waiting" &&
    trial.judgement.held.has("shape")
  ) {
    return { ...best, trial: await best.driver.playOnce(sample, approach) };
  }
  const misplaced = sightingsIn(trial).find(({ fault }) => fault.code === "other-card-turned");
  for (const axes of misplaced?.fault.frame === 1 ? otherAxesFor(assignment) : []) {
    const other = best.driver.speaking({ axes });
    const game = await other.play(short, approach);
    if (landings(game).inPlace < 2) continue;
    return { driver: other, trial: game, detours: [...best.detours, misplaced as Sighting] };
  }
  return best;
}

/** With no card to go by, the likelier form is the one of which more was taken without complaint. */
function isBetter(a: Game, b: Game): boolean {
  const merit = ({ exchanges, end }: Game): number => {
    const balks = end.kind === "crashed" && isMisunderstanding(end.crash);
    const failsLater = end.kind !== "waiting" && !balks;
    return 2 * Math.min(exchanges.length, 3) + Number(failsLater);
  };
  const landed = landings(a).anywhere > 0;
  return (compareGames(a, b) || (landed ? 0 : merit(a) - merit(b))) > 0;
}
