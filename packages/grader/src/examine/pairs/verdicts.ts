import {
  blocked,
  type Code,
  type Fault,
  gaugesIn,
  judgePairs,
  type Rule,
  rulesOf,
  type Showing,
  type Standing,
  standingOf,
  suspected,
  unclear,
} from "@pelman/verifier";
import { REPICKS } from "../../plan/pairs/stories.ts";
import { type Deal, type Game, isAstray } from "../../talk/pairs/driver.ts";
import { SAME_ENDINGS } from "./search.ts";

/** A fault, with the game that showed it. */
export interface Sighting {
  readonly fault: Fault;
  readonly game: Game;
}

/** What a program's games come to. */
export interface Verdicts {
  /** For each rule that fails, the sightings of its plainest fault. */
  readonly charges: ReadonlyMap<Rule, readonly Sighting[]>;
  readonly standing: Standing;
}

/** What is known of a program besides its games. */
export interface Background {
  readonly deal: Deal;
  readonly shuffled: boolean | undefined;
  /** Pelman chose a number at the set-up, which may not be one that the program is meant for. */
  readonly guessed: boolean;
}

/** What a fault of plain play would also do to the cards of a re-pick. */
const MIMICS: Partial<Record<Code, readonly Code[]>> = {
  "miss-not-covered": ["repick-covers-pair", "repick-leaves-card-up"],
  "pair-covered": ["repick-covers-pair"],
  "pair-not-kept": ["repick-covers-pair", "repick-leaves-card-up", "repick-scores"],
  crash: ["repick-stops-program"],
  hang: ["repick-stops-program"],
  flood: ["repick-stops-program"],
};

/** Weighs a pairs program's games. A fault is charged only if two of them show it. */
export function weigh(played: readonly Game[], background: Background): Verdicts {
  const games = judgedTogether(played, background);
  const all = games.flatMap((game) =>
    game.judgement.faults.map((fault) => ({ fault: inView(fault, games, background), game })),
  );
  const plain = all.filter((one) => !followsRepick(one) && !isExcused(one, games));
  const charges = chargesAmong(plain);
  const mimicked = plain.flatMap(({ fault }) => MIMICS[fault.code] ?? []);
  const repicked = all.filter(
    (one) =>
      followsRepick(one) &&
      one.fault.rule !== "reveal" &&
      !mimicked.includes(one.fault.code) &&
      !plain.some(({ fault }) => fault.code === one.fault.code) &&
      !isExcused(one, games),
  );
  // What goes wrong only after a re-pick is that bug's doing. A crash is one in any case.
  const ofRepick = chargesAmong(repicked);
  const rule = ofRepick.has("repick") ? "repick" : "runs";
  if (ofRepick.has(rule) && !charges.has(rule)) charges.set(rule, ofRepick.get(rule) as Sighting[]);

  const upsetter = (["complete", "cover"] as const).find((one) => charges.has(one));
  const obstacle =
    upsetter ?? (["runs", "deal", "shape", "win"] as const).find((one) => charges.has(one));
  const held = (wanted: Rule, among = games): boolean =>
    among.some(({ judgement }) => judgement.held.has(wanted));
  const ordinary = games.filter(({ judgement }) => judgement.repick === undefined);

  function showingOf(wanted: Rule): Showing | undefined {
    if (charges.has(wanted)) return { kind: "failed" };
    const suspicion =
      wanted === "repick" && !upsetter
        ? repicked[0]
        : plain.find(({ fault }) => fault.rule === wanted);
    if (suspicion && !(upsetter && suspicion.fault.sure === "inferred" && wanted !== "deal"))
      return suspected(suspicion.fault);
    const astray = (wanted === "repick" ? games : wanted === "reveal" ? ordinary : []).some(
      isAstray,
    );
    if (astray && !upsetter) return unclear("picks-astray");
    const tried = REPICKS.slice(0, -1).every((repick) =>
      held(
        "repick",
        games.filter(({ plan }) => plan.story.includes(repick)),
      ),
    );
    const passes =
      wanted === "repick"
        ? (tried || (held(wanted) && isTiny(background))) && !upsetter
        : held(wanted, ordinary);
    if (passes && (wanted !== "deal" || background.shuffled)) return { kind: "passed" };
    if (obstacle) return blocked(obstacle);
    if (wanted === "deal") return unclear("deal-unseen");
    return unclear(
      wanted === "win" ? "never-won" : wanted === "reveal" ? "faces-unread" : "too-little-shown",
    );
  }

  const order = rulesOf("pairs");
  const sorted = [...charges].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  return { charges: new Map(sorted), standing: standingOf(showingOf, "pairs") };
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
  const spent = (one: Game): number => count(one, "miss") + 2 * count(one, "refused");
  const endsSooner = plain.some(
    (other) =>
      has(other, "ends-early") &&
      !endsOnMiss(other) &&
      count(other, "match") <= count(game, "match"),
  );
  return (
    !endsOnMiss(game) &&
    !endsSooner &&
    plain.some((other) => count(other, "match") > count(game, "match")) &&
    plain.some(
      (other) =>
        spent(other) > spent(game) &&
        other.judgement.turns.length > game.judgement.turns.length + 1,
    )
  );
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
  if (fault.code === "repick-ends-game") return mayLose || endsOnMiss(game);
  if (fault.code === "ends-early") return canWin;
  return canWin && (fault.code === "face-changes" || game.referee.changed !== undefined);
}

/**
 * A fault, as a suspicion if it may be Pelman's doing: a deck with each face four times or a card
 * over may be what its answer asked for, and a program that always hangs may be timing a pause.
 */
function inView(fault: Fault, games: readonly Game[], { guessed, deal }: Background): Fault {
  const isOdd = deal.pattern.covers.length % 2 === 1;
  const asked = guessed && fault.code === "not-pairs" && (fault.copies % 2 === 0 || isOdd);
  const pauses =
    fault.code === "hang" &&
    !games.some((game) => count(game, "match") > 1 && count(game, "miss") > 1);
  return asked || pauses ? { ...fault, sure: "inferred" } : fault;
}

function chargesAmong(sightings: readonly Sighting[]): Map<Rule, Sighting[]> {
  const seen = sightings.filter(({ fault }) => fault.sure === "seen");
  const charges = new Map<Rule, Sighting[]>();
  for (const { fault } of seen) {
    const alike = seen.filter((one) => one.fault.code === fault.code);
    // Advice costs nothing, and each kind of nonsense is typed once.
    const isSure = alike.length > 1 || fault.kind === "advice";
    if (isSure && !charges.has(fault.rule)) charges.set(fault.rule, alike);
  }
  return charges;
}

function followsRepick({ fault, game }: Sighting): boolean {
  return fault.frame >= (game.judgement.repick ?? Infinity) && fault.rule !== "deal";
}

/** On a board of two pairs, a re-pick of the first leaves no turn to spare. */
function isTiny({ deal }: Background): boolean {
  return deal.pattern.covers.length <= 6;
}

function has({ judgement }: Game, wanted: Code, sureness?: Fault["sure"]): boolean {
  return judgement.faults.some(({ code, sure }) => code === wanted && sure === (sureness ?? sure));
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
