import { type Code, type Fault, gaugesIn, judgePairs, undrawnIn } from "@pelman/verifier";
import { type Deal, type Game, has } from "../../talk/pairs/driver.ts";
import { SAME_ENDINGS } from "./search.ts";

/** A fault, with the game that showed it. */
export interface Sighting {
  readonly fault: Fault;
  readonly game: Game;
}

/** What is known of a program besides its games. */
export interface Background {
  readonly deal: Deal;
  readonly shuffled: boolean | undefined;
  /** Pelman chose a number at the set-up, which may not be one that the program is meant for. */
  readonly guessed: boolean;
}

/**
 * A program's games and their faults in the light of one another: some suspicions are borne out,
 * some are dropped, and some faults become suspicions.
 */
export function corroborate(
  played: readonly Game[],
  background: Background,
): { games: Game[]; sightings: Sighting[] } {
  const games = judgedTogether(played, background);
  const sightings = games
    .flatMap((game) => game.judgement.faults.map((fault) => ({ fault, game })))
    .filter((one) => !isExcused(one, games))
    .map(
      (one): Sighting =>
        mayBeOurs(one, games, background)
          ? { ...one, fault: { ...one.fault, sure: "inferred" } }
          : one,
    );
  return { games, sightings };
}

/** Judges each game again, with what all of them show together. */
function judgedTogether(games: readonly Game[], { deal, shuffled }: Background): Game[] {
  const gauges = gaugesIn(
    games.flatMap(({ plan, judgement }) => (plan.deal === deal ? judgement.readings : [])),
  );
  const plain = games.filter(
    ({ plan, judgement }) => plan.deal === deal && judgement.repick === undefined,
  );
  const early = plain.filter((game) => has(game, "ends-early"));
  const shared: Code[] = [
    ...(games.some((game) => has(game, "miss-not-shown", "seen"))
      ? (["miss-not-shown"] as const)
      : []),
    ...(endsAtSamePair(early, plain) ? (["ends-early"] as const) : []),
  ];
  return games.map((game) => {
    const isMain = game.plan.deal === deal;
    const confirmed: Code[] = [
      ...shared,
      ...(shuffled === false && isMain && game.plan.story.length === 1
        ? (["never-shuffled"] as const)
        : []),
      ...(isMain && outlasts(plain, game) ? (["repick-ends-game"] as const) : []),
      ...(early.some((lost) => lastWords(lost) !== undefined && lastWords(lost) === lastWords(game))
        ? (["win-called-loss"] as const)
        : []),
    ];
    const terms = {
      ...game.dialogue.terms,
      confirmed,
      gauges: isMain && game.judgement.repick !== undefined ? gauges : [],
    };
    const dialogue = { ...game.dialogue, terms };
    return { ...game, dialogue, judgement: judgePairs(game.referee, dialogue.end, terms) };
  });
}

/** A limit ends games at the same turn or miss. Only a fault ends them all at the same pair. */
function endsAtSamePair(early: readonly Game[], plain: readonly Game[]): boolean {
  const atPair = early.filter((game) => !endsOnMiss(game));
  const spread = (measure: (game: Game) => number): number => new Set(atPair.map(measure)).size;
  const [first] = atPair;
  if (!first || atPair.length < SAME_ENDINGS || atPair.length < early.length - 1) return false;
  // A program may turn the last pair up itself, as nothing is left to guess.
  const finishes =
    2 * count(first, "match") + 2 === first.judgement.faces.length &&
    first.referee.steps.at(-1)?.gaveAway;
  return (
    !finishes &&
    spread((game) => count(game, "match")) === 1 &&
    spread(({ judgement }) => judgement.turns.length) > 1 &&
    plain.every((game) => count(game, "match") <= count(first, "match"))
  );
}

/** Whether games without a re-pick have gone on for longer, in every way, than one that ended after it. */
function outlasts(plain: readonly Game[], game: Game): boolean {
  return (
    !endsOnMiss(game) &&
    !endsAsSoon(plain, game) &&
    plain.some((other) => count(other, "match") > count(game, "match")) &&
    plain.some((other) => lastsLonger(other, game))
  );
}

/** Whether a game without a re-pick has ended at a match with as few pairs as this one. */
function endsAsSoon(plain: readonly Game[], game: Game): boolean {
  return plain.some(
    (other) =>
      has(other, "ends-early") &&
      !endsOnMiss(other) &&
      count(other, "match") <= count(game, "match"),
  );
}

/** Whether one game had more misses and more turns than another, whatever a refused pick costs. */
function lastsLonger(one: Game, other: Game): boolean {
  const spent = (game: Game): number => count(game, "miss") + 2 * count(game, "refused");
  return spent(one) > spent(other) && one.judgement.turns.length > other.judgement.turns.length + 1;
}

/** Whether a suspicion is no more than a game that was lost, or a deck that ran out. */
function isExcused({ fault, game }: Sighting, games: readonly Game[]): boolean {
  const isMisdealt = games.some((other) => has(other, "not-pairs", "seen"));
  if (fault.code === "ends-early" && isMisdealt) return true;
  if (fault.sure === "seen") return false;
  const plain = games.filter(({ judgement }) => judgement.repick === undefined);
  const mayLose = plain.some((other) => has(other, "ends-early") || has(other, "face-changes"));
  const canWin = plain.some(({ judgement }) => judgement.won);
  if (fault.code === "miss-not-shown") {
    // It takes a whole game to see that the prose has names of its own for the cards.
    const whole = games.filter(({ judgement }) => judgement.won);
    return 2 * whole.filter(({ judgement }) => judgement.held.has("reveal")).length > whole.length;
  }
  if (fault.code === "repick-ends-game")
    return (
      endsOnMiss(game) ||
      endsAsSoon(plain, game) ||
      (mayLose && !plain.some((other) => lastsLonger(other, game)))
    );
  // An end that no limit explains, such as a lead that cannot be caught up, is for the teacher.
  if (fault.code === "ends-early")
    return canWin && (endsOnMiss(game) || !plain.some((other) => lastsLonger(other, game)));
  return canWin && (fault.code === "face-changes" || game.referee.changed !== undefined);
}

/** Whether a fault may be the doing of Pelman's own answers, or of its reading. */
function mayBeOurs(
  { fault, game }: Sighting,
  games: readonly Game[],
  { guessed, deal }: Background,
): boolean {
  const { rows, cols, covers } = deal.pattern;
  // A card that could not be read, where others can, puts all that follows from it in doubt.
  const isHazy =
    drawsOf(game, fault.frame).includes(false) &&
    games.some((other) => drawsOf(other).includes(true));
  switch (fault.code) {
    case "not-pairs": {
      // A card with no twin may have one in a part of the board that was overlooked.
      const isWhole = deal.asked !== undefined || (rows === cols && rows > 2 && covers[0] !== "");
      const isAskedFor = guessed && (fault.copies % 2 === 0 || covers.length % 2 === 1);
      return isHazy || isAskedFor || (fault.copies === 1 && !isWhole);
    }
    case "hang":
      // A program that always hangs may be timing a pause.
      return !games.some((other) => count(other, "match") > 1 && count(other, "miss") > 1);
    case "miss-not-covered":
    case "pair-covered":
    case "pair-not-kept":
      // Cards that are taken away let the others slide along their rows.
      return (
        isHazy ||
        game.referee.steps
          .slice(0, fault.frame + 1)
          .some(
            ({ boards }) =>
              boards.some(({ sight }) => sight.includes("")) && game.judgement.held.has(fault.rule),
          )
      );
    case "ends-early":
    case "repick-ends-game":
    case "repick-scores":
    case "repick-leaves-card-up":
    case "repick-covers-pair":
      return isHazy;
    default:
      return false;
  }
}

/** For each miss before a step and before any re-pick, whether a board showed both its cards. */
function drawsOf({ judgement, referee }: Game, before = Infinity): boolean[] {
  const end = Math.min(
    before,
    judgement.repick ?? Infinity,
    referee.course.upset?.frame ?? Infinity,
  );
  const misses = judgement.turns.filter(({ outcome, to }) => outcome === "miss" && to < end);
  return misses.map((turn) => undrawnIn(referee, turn).length === 0);
}

/** With no board after it, a last turn is known to be a miss only by its faces. */
function endsOnMiss({ judgement, referee }: Game): boolean {
  const { outcome, cards: [a = 0, b = 0] = [] } = judgement.turns.at(-1) ?? {};
  return outcome === "miss" && referee.faces.areAlike(a, b) === false;
}

function count({ judgement }: Game, wanted: "match" | "miss" | "refused"): number {
  return judgement.turns.filter(({ outcome }) => outcome === wanted).length;
}

function lastWords({ referee }: Game): string | undefined {
  return referee.steps.at(-1)?.losing?.replace(/\d+/g, "");
}
