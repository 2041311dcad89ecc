import { count } from "@pelman/core";
import {
  cardsIn,
  describeHalt,
  faultOf,
  findingOf,
  MOST_PAIRS_CARDS,
  type Pairs,
  runFault,
  sketchesIn,
} from "@pelman/verifier";
import type { Program, ProgramVerification } from "../../contract.ts";
import { isForeign } from "../../run/uncaught.ts";
import { endingOf } from "../../talk/game.ts";
import { type Deal, has, isAstray, type PairsDriver } from "../../talk/pairs/driver.ts";
import { firstSize, type Impasse, Negotiation } from "../../talk/pairs/negotiation.ts";
import { isLikely, linesIn } from "../../talk/pairs/openings.ts";
import type { Stage } from "../../talk/stage.ts";
import { gameInDoubt } from "../doubt.ts";
import type { Effort } from "../examination.ts";
import { hindranceIn } from "../obstacle.ts";
import { whyNoStart } from "../source.ts";
import type { Examined } from "../suspects/case.ts";
import { gathering } from "../suspects/pairs-cases.ts";
import { undrivable, unstarted } from "../unplayed.ts";
import { excerpt, show } from "./example.ts";
import { PairsSearch } from "./search.ts";
import { isShuffled } from "./shuffling.ts";
import { weigh } from "./verdicts.ts";

/** The share of plain games that may go astray while a program is still marked. */
const MOST_ASTRAY = 0.25;

/** Lines to show of a program that could not be played. */
const LONGEST_DIALOGUE = 120;

const ADVICE: Readonly<Record<Exclude<Impasse["at"], "start">, string>> = {
  "set-up":
    "None of the usual answers to the program's questions brings a covered board that can be read. Give the answers as `setup` in an assignment file.",
  picks:
    "The program draws a board, but none of the usual ways of typing a pick turns a card up. Give `pick` and `base` in an assignment file, and `turn` if a turn has more to it.",
  play: "Cards turn up, but the boards do not go on following the picks: the program may play turns of its own, or another game. If it has a mode for people only, choose that with `setup` in an assignment file.",
};

/** Timeouts' worth of time for finding the dialect, for games that only add to the count, and for all. */
const TIMEOUTS = { dialect: 30, hurry: 10, all: 90 };

/**
 * Finds how to play a pairs program, searches it for faults, and shows each in its shortest game.
 * `tries` is the most runs to spend on its dialect.
 */
export async function examinePairs(
  program: Program,
  stage: Stage,
  assignment: Pairs,
  { seed, games: wanted, tries }: Effort,
): Promise<Examined> {
  const after = (timeouts: number): number => performance.now() + 1000 * stage.timeout * timeouts;
  const circumstances = { size: firstSize(assignment), seed: 1 };
  const outcome = await new Negotiation(stage, assignment, circumstances, {
    runs: tries,
    deadline: after(TIMEOUTS.dialect),
  }).run();
  if ("at" in outcome) return verdictAtImpasse(program, outcome, stage.timeout);

  const scope = {
    seed,
    games: wanted,
    hurry: after(TIMEOUTS.hurry),
    deadline: after(TIMEOUTS.all),
  };
  const search = new PairsSearch(outcome, assignment, scope);
  await search.run();
  const { games, deal, driver, refusals } = search;
  const plain = games.filter(
    ({ judgement, plan }) =>
      judgement.repick === undefined && plan.deal === deal && !judgement.nonsense,
  );
  const astray = plain.filter(isAstray);
  if (astray[0] && astray.length > MOST_ASTRAY * plain.length) {
    return undrivable("pairs", ADVICE.play, excerpt(astray[0].dialogue, LONGEST_DIALOGUE));
  }

  const misdealt = games.some((game) => has(game, "not-pairs"));
  const shuffled = misdealt ? undefined : await isShuffled(search);
  const chosen = [
    ...deal.opening.setup.slice(assignment.setup?.length),
    ...(assignment.args ? [] : deal.opening.args),
  ];
  const { charges, standing } = weigh(games, {
    deal,
    shuffled,
    guessed: chosen.some((line) => /\d/.test(line)),
  });
  const shown = [];
  for (const sightings of charges.values()) shown.push(await show(sightings, stage));
  const notes = [
    ...(search.goesOn
      ? []
      : [
          `The program is so slow to play that the search stopped after ${count(games.length, "game")}.`,
        ]),
    ...refusals.map(
      ({ size }) =>
        `Asked for ${size.rows}×${size.cols}, the program draws no board that can be read.`,
    ),
  ];
  const findings = shown.map(({ finding }) => finding);
  const doubtful = gameInDoubt(standing, games);
  return {
    verdict: findings.some(({ kind }) => kind === "logic") ? "invalid" : "valid",
    won: games.some(({ judgement }) => judgement.won),
    picks: games.reduce((sum, { judgement }) => sum + judgement.picks, 0),
    games: games.length,
    findings,
    ...standing,
    dialogue: doubtful && excerpt(doubtful.dialogue, LONGEST_DIALOGUE),
    notes,
    examples: shown.flatMap(({ finding, example }) => (finding.kind === "logic" ? example : [])),
    spoken: spokenBy(driver, deal, assignment),
    gather: gathering(charges, games, driver.form),
  };
}

/** The verdict on a program that could not be played: no mark, unless it would not start for its author either. */
function verdictAtImpasse(
  program: Program,
  impasse: Impasse,
  timeout: number,
): ProgramVerification {
  const { at, exchanges } = impasse;
  const end = endingOf(impasse.end, timeout);
  const noMark = (reason: string): ProgramVerification =>
    undrivable("pairs", reason, excerpt({ exchanges, end }, LONGEST_DIALOGUE));
  const hindrance = hindranceIn(end, exchanges);
  if (hindrance) return noMark(hindrance);
  const cards = sketchesIn(linesIn(exchanges), Infinity).filter(isLikely).map(cardsIn)[0] ?? 0;
  if (cards > MOST_PAIRS_CARDS) {
    return noMark(
      `The program draws a board of ${count(cards, "card")}, and the limit is ${MOST_PAIRS_CARDS}. If it can deal a smaller one, give the answers for that as \`setup\` in an assignment file.`,
    );
  }
  if (at !== "start") return noMark(ADVICE[at]);

  const crash = end.kind === "crashed" ? end.crash : undefined;
  const silent = end.kind === "exited" && exchanges.every(({ output }) => output.trim() === "");
  const wantsArguments = /\barg[sv]\b/.test(crash?.place?.source ?? "");
  if (
    end.kind === "waiting" ||
    end.kind === "cut" ||
    (crash ? wantsArguments || isForeign(crash) : !silent)
  ) {
    const how = end.kind === "waiting" || end.kind === "cut" ? "stops" : describeHalt(end);
    return noMark(
      `Before it asks for anything, the program ${how}. If it takes arguments, give them as \`args\` in an assignment file.`,
    );
  }
  const breach = runFault(end) ?? { code: "no-game", asked: false };
  const fault = faultOf(breach, { frame: 0, typed: "", sure: "seen", rivals: [] });
  const cause = whyNoStart(program, crash?.error, crash?.place?.source);
  const finding = {
    ...findingOf({ fault }),
    cause,
    story: "Start the program.",
    dialogue: excerpt({ exchanges, end }),
  };
  return { ...unstarted("pairs", finding), games: 1 };
}

/** The assignment that asks for just what a program was found to take. */
function spokenBy({ form }: PairsDriver, { opening }: Deal, assignment: Pairs): Pairs {
  const { pick, base, joint } = form;
  const named = pick.includes("{name}");
  const turn =
    joint === undefined
      ? assignment.turn?.includes("{first}")
        ? assignment.turn
        : ["{first}", "{second}"]
      : [`{first}${joint}{second}`];
  const args = opening.args.length > 0 ? opening.args : undefined;
  return { ...assignment, setup: opening.setup, args, turn, ...(!named && { pick, base }) };
}
