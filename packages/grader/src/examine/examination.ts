import { count } from "@pelman/core";
import { blocked, type Finding, formatExchanges, RULES, standingOf } from "@pelman/verifier";
import type { Program, ProgramVerification } from "../contract.ts";
import { Shrinker } from "../shrink/shrinker.ts";
import { landings } from "../talk/driver.ts";
import {
  cutTo,
  type Game,
  isClean,
  isReadable,
  type Sighting,
  sightingsIn,
  type Terms,
} from "../talk/game.ts";
import type { Understanding } from "../talk/negotiation.ts";
import { advise, dialectFault } from "./advice.ts";
import { blame, has, type Verdict } from "./blame.ts";
import { causeOf } from "./causes.ts";
import { gameInDoubt } from "./doubt.ts";
import { exampleOf, findingFor, storyFor } from "./example.ts";
import { obstacleIn } from "./obstacle.ts";
import { Search } from "./search.ts";
import { nameClash, whyNoStart } from "./source.ts";
import { spokenBy } from "./spoken.ts";
import { standingAfter } from "./standing.ts";
import type { Examined } from "./suspects/case.ts";
import { gathering } from "./suspects/pymatch-cases.ts";
import { undrivable } from "./unplayed.ts";

/** Timeouts' worth of time for the search, in case a program takes nearly one for every reply. */
const SEARCH_TIMEOUTS = 60;

/** The share of games that may be unreadable while a program is still marked. */
const MOST_UNREADABLE = 0.1;

const TELLING_PICKS = 4;

/** How thoroughly to examine a program. */
export interface Effort {
  readonly seed: number;
  readonly games: number;
  /** The most runs to spend on shrinking one fault. */
  readonly tries: number;
}

/** Searches a program for faults, traces them to their bugs, and shrinks them. */
export async function examine(
  program: Program,
  understanding: Understanding,
  { seed, games: wanted, tries }: Effort,
): Promise<Examined> {
  const { trial, driver } = understanding;
  const { terms } = driver;
  const obstacle = obstacleIn(trial);
  if (obstacle) return unplayable(obstacle, trial);
  if (landings(trial).anywhere === 0) {
    return { ...falseStart(program, trial), gather: gathering(sightingsIn(trial), [], driver) };
  }

  const deadline = performance.now() + SEARCH_TIMEOUTS * 1000 * terms.timeout;
  const search = new Search(understanding, program.files, { seed, games: wanted, deadline });
  await search.run();
  const games = search.games.length > 0 ? search.games : [trial];
  const unread = games.filter((game) => !isReadable(game));
  const share = `${unread.length} of ${count(games.length, "game")} could not be read.`;
  if (
    unread[0] &&
    unread.length > MOST_UNREADABLE * games.length &&
    games.every((game) => isClean(game) || !isReadable(game))
  ) {
    return unplayable(`${share} The first is shown here.`, unread[0]);
  }

  // Where any deal will do, so will a symbol file of the program's own.
  const detours = search.detours.filter(
    ({ fault }) => fault.rule !== "deal" || !trial.dialogue.variant?.anyDeal,
  );
  const verdicts = withDetours(blame(games), detours);
  const shown = await showEach(verdicts, search, tries);
  const advice = search.goesOn
    ? await advise(search.dealer, new Set(verdicts.map(({ rule }) => rule)))
    : [];
  const remarks = [dialectFault(search.dealer.driver, trial) ?? [], remarksOn(search.fixed)].flat();
  const findings: Finding[] = [
    ...shown.map(({ finding }) => finding),
    ...advice.flatMap(({ rule, sighting, explain }) => {
      const finding = sighting && findingFor(sighting);
      return finding
        ? { ...finding, rule, kind: RULES[rule].kind, message: explain(finding.message) }
        : [];
    }),
    ...remarks
      .filter(
        ({ fault }, index) =>
          remarks.findIndex(
            (one) => one.fault.rule === fault.rule && one.fault.kind === fault.kind,
          ) === index,
      )
      .map((sighting) => findingFor(sighting)),
  ];
  const clash = nameClash(program);
  const notes = [
    ...(!search.goesOn && games.length < wanted
      ? [
          `The program is so slow to play that the search stopped after ${count(games.length, "game")}.`,
        ]
      : []),
    ...(unread.length > 0 ? [share] : []),
    ...(clash ? [`With most installations of Python this will not start: ${clash}`] : []),
  ];
  const examples = shown.map(({ sighting }) => sighting);
  const advised = advice.map(({ rule }) => rule);
  const standing = standingAfter({ games, fixed: search.fixed, verdicts, findings, advised });
  const doubtful = gameInDoubt(standing, games);
  return {
    verdict: shown.length > 0 ? "invalid" : "valid",
    won: games.some(({ judgement }) => judgement.won),
    picks: games.reduce((sum, { judgement }) => sum + judgement.picks, 0),
    games: games.length - unread.length,
    findings,
    ...standing,
    dialogue: doubtful && formatExchanges(doubtful.dialogue),
    notes,
    examples: examples.map(exampleOf),
    spoken: spokenBy(search.dealer),
    gather: gathering(examples, search.fixed, search.dealer.driver),
  };
}

function unplayable(reason: string, { dialogue }: Game): ProgramVerification {
  return undrivable("pymatch", reason, formatExchanges(dialogue));
}

/** The verdict on a program that fails before any card is turned up, as it would for its author. */
function falseStart(program: Program, trial: Game): ProgramVerification {
  const sighting = sightingsIn(trial).find(({ fault }) => fault.rule === "runs");
  if (!sighting) return unplayable("The program ends before any card is turned up.", trial);
  const crash = trial.end.kind === "crashed" ? trial.end.crash : undefined;
  const atOnce = crash !== undefined || sighting.fault.code === "no-game";
  const cause = atOnce ? whyNoStart(program, crash?.error, crash?.place?.source) : undefined;
  const draws = trial.judgement.held.has("shape");
  const standing = standingOf((rule) => {
    if (rule === "runs") return { kind: "failed" };
    return rule === "shape" && draws ? { kind: "passed" } : blocked("runs");
  });
  const findings = [{ ...findingFor(sighting), ...(cause && { cause }) }];
  // With no board there is nothing to replay.
  const examples = draws ? [exampleOf(sighting)] : [];
  return {
    verdict: "invalid",
    won: false,
    picks: 0,
    games: 1,
    findings,
    ...standing,
    notes: [],
    examples,
  };
}

/** A fault that every game was played around is charged as it first showed. */
function withDetours(verdicts: readonly Verdict[], detours: readonly Sighting[]): Verdict[] {
  const charged = detours.map(
    (detour): Verdict => ({ rule: detour.fault.rule, sightings: [detour], needs: [] }),
  );
  const causesIn = (rule: string): unknown[] =>
    [...charged, ...verdicts]
      .find((verdict) => verdict.rule === rule)
      ?.sightings.flatMap(({ fault }) => fault.causes ?? []) ?? [];
  // A board that is only drawn on its side has the seed's card wherever a position is typed.
  const onItsSide =
    causesIn("reveal").includes("swapped") &&
    causesIn("deal").includes("by-columns") &&
    (causesIn("shape").includes("swapped") ||
      verdicts.some(({ rule, needs }) => rule === "runs" && needs.includes("oblong")));
  const others = verdicts
    .filter(({ rule }) => !charged.some((verdict) => verdict.rule === rule))
    .map((verdict): Verdict => {
      const turned = onItsSide && (verdict.rule === "deal" || verdict.needs.includes("oblong"));
      return turned ? { ...verdict, follows: "reveal" } : verdict;
    });
  const order = Object.keys(RULES);
  return [...charged, ...others].sort((a, b) => order.indexOf(a.rule) - order.indexOf(b.rule));
}

/** The smallest game for each rule that fails, with its finding. */
async function showEach(
  verdicts: readonly Verdict[],
  search: Search,
  tries: number,
): Promise<{ sighting: Sighting; finding: Finding }[]> {
  const { dealer } = search;
  const { terms } = dealer.driver;
  const troubles = verdicts.flatMap(({ needs, rule }) =>
    rule === "repick" ? [...needs, rule] : needs,
  );
  const charged = verdicts.flatMap(({ rule, follows }) => (follows ? [] : rule));
  const shown: { sighting: Sighting; finding: Finding }[] = [];
  for (const verdict of verdicts.filter((one) => !one.blocked)) {
    const { rule, follows, sightings } = verdict;
    const isDetour = search.detours.includes(sightings[0] as Sighting);
    // A smaller game must not bring in what another bug hangs on.
    const foreign = troubles.filter(
      (need) => !sightings.every((one) => has(one, need)) && !verdict.needs.includes(need),
    );
    const isFair = (one: Sighting): boolean =>
      !!follows ||
      !(
        one.fault.after ||
        foreign.some((need) => has(one, need)) ||
        one.fault.rivals.some(
          (rival) => rival !== rule && rival !== "deal" && charged.includes(rival),
        )
      );
    const budget = isDetour || !search.goesOn ? 0 : follows ? tries / 4 : tries;
    const smallest = await new Shrinker(dealer, search.avoid, budget, isFair).shrink(sightings);
    const sighting =
      rule === "deal" && dealer.unseeded
        ? (forAnyDeal(sightings, terms) ?? smallest)
        : withCulprit(smallest, verdict, terms);
    const cause =
      follows && verdict.needs.length === 0 ? undefined : causeOf(verdict, verdicts, dealer);
    const told = dealer.unseeded && sighting.game.dialogue.variant?.anyDeal ? storyFor : findingFor;
    const finding = { ...told(sighting, follows), cause };
    shown.push({ sighting, finding });
  }
  return shown;
}

/** A student's own run deals yet another board, so enough cards are turned that one is all but sure to differ. */
function forAnyDeal(sightings: readonly Sighting[], terms: Terms): Sighting | undefined {
  const isVaried = ({ setup, turns }: Game): boolean =>
    setup.file.symbols.length >= 4 &&
    new Set(turns.slice(0, TELLING_PICKS).map(({ cell }) => cell)).size === TELLING_PICKS;
  const { game } =
    sightings.find((one) => one.fault.frame <= TELLING_PICKS && isVaried(one.game)) ?? {};
  return (
    game &&
    sightingsIn(cutTo(game, TELLING_PICKS, terms)).find(({ fault }) => fault.rule === "deal")
  );
}

/** Where a rule is known to be at fault only by experiment, its example says so. */
function withCulprit(sighting: Sighting, { rule }: Verdict, terms: Terms): Sighting {
  if (sighting.fault.rule === rule || (rule !== "repick" && rule !== "shape")) return sighting;
  const game = cutTo(sighting.game, sighting.game.turns.length, terms, rule);
  return sightingsIn(game).find(({ fault }) => fault.rule === rule) ?? sighting;
}

/** The first of each sort of fault that costs no points. A false sentence counts only where all else is right. */
function remarksOn(games: readonly Game[]): Sighting[] {
  const untrue = games.filter(isClean).flatMap((game) => sightingsIn(game, "advice"));
  return [
    ...games.flatMap((game) => sightingsIn(game, "style")),
    ...untrue.filter(({ fault }) => fault.rule === "wording"),
  ];
}
