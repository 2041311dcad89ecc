import { count } from "@pelman/core";
import type { Finding } from "@pelman/verifier";
import type { ProgramVerification } from "../contract.ts";
import { failureOf } from "../run/ending.ts";
import { Shrinker } from "../shrink/shrinker.ts";
import type { Driver } from "../talk/driver.ts";
import { advise, dialectFault } from "./advice.ts";
import { causeOf } from "./cause.ts";
import { Evidence } from "./evidence.ts";
import { examplesOf, findingOf, formatLog } from "./example.ts";
import type { Fault, Judged } from "./judged.ts";
import { search } from "./search.ts";

/** Timeouts' worth of time for the search, in case a program takes nearly one for every reply. */
const SEARCH_TIMEOUTS = 60;

/** Games to shrink a fault with, for each game of the search. */
const TRIES_PER_GAME = 3;

/** The share of games that may be unreadable while a program still passes. */
const MOST_UNREADABLE = 0.1;

/** How Python complains of an answer in a form that it did not expect. */
const MISUNDERSTANDING =
  /^ValueError: .*(invalid literal|to unpack|could not convert)|^FileNotFoundError/;

/** What an examination is run with. `timeout` is in seconds. */
export interface Terms {
  readonly seed: number;
  readonly timeout: number;
  readonly games: number;
}

/** Searches a program for faults, and shrinks them. `trial` is the game that `negotiate` gave. */
export async function examine(
  driver: Driver,
  trial: Judged,
  { seed, timeout, games: wanted }: Terms,
): Promise<ProgramVerification> {
  const evidence = new Evidence();
  const notes: string[] = [];
  const obstacle = obstacleIn(trial, timeout);
  if (obstacle) return undrivable(obstacle, trial);
  if (trial.turns.length === 0) {
    evidence.games.push(trial);
    evidence.charge(falseStart(trial, timeout));
    return verificationOf(evidence, evidence.smallest(), notes);
  }

  const deadline = performance.now() + SEARCH_TIMEOUTS * 1000 * timeout;
  await search(driver, evidence, { seed, games: wanted, deadline });
  if (evidence.games.length === 0) evidence.add(trial);
  const { games } = evidence;
  if (games.length < wanted) {
    notes.push(
      `The program is so slow to play that the search stopped after ${count(games.length, "game")}.`,
    );
  }
  const unread = games.filter(({ reason }) => reason !== undefined);
  if (unread[0]) {
    const share = `${unread.length} of ${count(games.length, "game")} could not be read`;
    const faultless = evidence.smallest().every(({ finding }) => finding.kind !== "logic");
    if (faultless && unread.length > MOST_UNREADABLE * games.length)
      return undrivable(`${share}. ${unread[0].reason}`, unread[0]);
    notes.push(`${share}.`);
  }

  const inTime = (): boolean => performance.now() < deadline;
  if (inTime()) await advise(driver, evidence);
  const shrinker = new Shrinker(driver, TRIES_PER_GAME * wanted);
  const faults: Fault[] = [];
  for (const found of evidence.smallest()) {
    if (found.finding.kind !== "logic" || !inTime()) {
      faults.push(found);
      continue;
    }
    const fault = await shrinker.shrink(found);
    faults.push({
      ...fault,
      finding: { ...fault.finding, cause: await causeOf(fault, evidence, driver) },
    });
  }
  const style = dialectFault(driver, trial);
  if (style) {
    evidence.charge(style);
    faults.push(style);
  }
  return verificationOf(evidence, faults, notes);
}

/** The verdict on what cannot be played: no mark, and the dialogue for a teacher to read. */
export function undrivable(reason: string, game?: Judged): ProgramVerification {
  const dialogue = game && formatLog(game.exchanges);
  return { ...verificationOf(new Evidence(), [], []), verdict: "unreadable", reason, dialogue };
}

/** Why a program cannot be graded, where that may be no fault of its own. */
function obstacleIn(
  { end, turns, reason, exchanges, shown }: Judged,
  timeout: number,
): string | undefined {
  const failure = failureOf(end, timeout);
  if (end.kind === "crashed") {
    const { error, message } = end.crash;
    if (error === "ModuleNotFoundError")
      return `The program needs a module that is not installed here: it ${failure}.`;
    if (shown === 0 && exchanges.length > 1 && MISUNDERSTANDING.test(`${error}: ${message}`)) {
      return `The program takes none of the usual forms of answer: it ${failure}.`;
    }
  }
  if (end.kind === "exited" && (end.status === 126 || end.status === 127)) {
    return `The command could not be started: ${exchanges.at(-1)?.output.trim().slice(-200)}`;
  }
  return turns.length > 0 ? reason : undefined;
}

/** The fault of a program that never gets as far as asking for a pick. */
function falseStart(game: Judged, timeout: number): Fault {
  const failure = failureOf(game.end, timeout);
  const deaf = game.exchanges.length === 1;
  const ending = deaf ? "ends without asking for anything" : "ends";
  const finding: Finding = {
    rule: "runs",
    kind: "logic",
    message: `Before the first pick, the program ${failure ?? ending}.`,
    cause: deaf && !failure ? "the function that plays the game is never called." : undefined,
  };
  return { finding, game, turns: 0 };
}

function verificationOf(
  { games, standing }: Evidence,
  faults: readonly Fault[],
  notes: readonly string[],
): ProgramVerification {
  const broken = faults.filter(({ finding }) => finding.kind === "logic");
  return {
    verdict: broken.length > 0 ? "invalid" : "valid",
    won: games.some(({ won }) => won),
    picks: games.reduce((sum, { picks }) => sum + picks, 0),
    games: games.filter(({ reason }) => reason === undefined).length,
    findings: faults.map(findingOf),
    ...standing,
    notes,
    examples: broken.flatMap(examplesOf),
  };
}
