import {
  blocked,
  type Code,
  praisedIn,
  type Rule,
  rulesOf,
  type Showing,
  type Standing,
  standingOf,
  suspected,
  unclear,
} from "@pelman/verifier";
import { REPICKS } from "../../plan/pairs/stories.ts";
import { type Game, isAstray } from "../../talk/pairs/driver.ts";
import { type Background, corroborate, type Sighting } from "./corroboration.ts";

/** What a program's games come to. */
export interface Verdicts {
  /** For each rule that fails, the sightings of its plainest fault. */
  readonly charges: ReadonlyMap<Rule, readonly Sighting[]>;
  readonly standing: Standing;
}

/** A board that is left wrong hides which cards are found, so a fair pick may seem a re-pick that does any of these. */
const MISCOUNTS: readonly Code[] = [
  "repick-covers-pair",
  "repick-leaves-card-up",
  "repick-scores",
  "repick-ends-game",
];

/** What a fault of plain play would also do to the cards of a re-pick. */
const MIMICS: Partial<Record<Code, readonly Code[]>> = {
  "miss-not-covered": MISCOUNTS,
  "pair-not-kept": MISCOUNTS,
  "pair-covered": ["repick-covers-pair"],
  crash: ["repick-stops-program"],
  hang: ["repick-stops-program"],
  flood: ["repick-stops-program"],
};

/** Weighs a pairs program's games. A fault is charged only if two of them show it. */
export function weigh(played: readonly Game[], background: Background): Verdicts {
  const { games, sightings: all } = corroborate(played, background);
  const plain = all.filter((one) => !followsRepick(one));
  const charges = chargesAmong(plain);
  const mimicked = plain.flatMap(({ fault }) => MIMICS[fault.code] ?? []);
  const repicked = all.filter(
    (one) =>
      followsRepick(one) &&
      one.fault.rule !== "reveal" &&
      !mimicked.includes(one.fault.code) &&
      !plain.some(({ fault }) => fault.code === one.fault.code),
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

  // A pair that is counted in silence shows only in a game that is not lost first.
  const isCutShort =
    !charges.has("win") &&
    !charges.has("deal") &&
    ordinary.some(({ judgement }) => judgement.faults.some(({ code }) => code === "ends-early")) &&
    !games.some(({ plan, judgement }) => plan.story.includes("pair-again") && judgement.won);

  const isStranded = !charges.has("deal") && ordinary.some(missesLastTwo);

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
    if (isStranded && (wanted === "deal" || wanted === "win"))
      return obstacle ? blocked(obstacle) : unclear("cards-left");
    if (wanted === "repick" && mayScore(games))
      return obstacle ? blocked(obstacle) : unclear("repick-praised");
    const tried = REPICKS.slice(0, -1).every((repick) =>
      held(
        "repick",
        games.filter(({ plan }) => plan.story.includes(repick)),
      ),
    );
    const passes =
      wanted === "repick"
        ? (tried || (held(wanted) && isTiny(background))) && !upsetter && !isCutShort
        : held(wanted, ordinary);
    if (passes && (wanted !== "deal" || background.shuffled)) return { kind: "passed" };
    if (obstacle) return blocked(obstacle);
    if (wanted === "deal") return unclear("deal-unseen");
    return unclear(
      wanted === "win" || (wanted === "repick" && isCutShort)
        ? "never-won"
        : wanted === "reveal"
          ? "faces-unread"
          : "too-little-shown",
    );
  }

  const order = rulesOf("pairs");
  const sorted = [...charges].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  return { charges: new Map(sorted), standing: standingOf(showingOf, "pairs") };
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

/** Whether a game's last two cards have missed, so that another game was only guessed to end in a pair. */
function missesLastTwo({ referee }: Game): boolean {
  const { found, upset } = referee.course;
  const left = [...referee.board.covers.keys()].filter((cell) => !found.has(cell));
  const [a = -1, b = -1] = left;
  return left.length === 2 && !upset && referee.haveMissed(a, b);
}

/** Whether a pair is praised when it is picked again, and no game is seen to need all its pairs besides. */
function mayScore(games: readonly Game[]): boolean {
  const praising = games.flatMap(({ plan, referee, judgement, dialogue }) => {
    const { repick = Infinity, turns, faces } = judgement;
    const praised = plan.story.includes("pair-again") ? praisedIn(referee.steps, turns) : [];
    const second = referee.steps[repick]?.cards.length === 1 ? repick + 1 : repick;
    if (!praised.includes(second)) return [];
    return { goesOn: dialogue.end.kind !== "waiting" && 2 * praised.length > faces.length };
  });
  return praising.length > 0 && !praising.some(({ goesOn }) => goesOn);
}

function followsRepick({ fault, game }: Sighting): boolean {
  return fault.frame >= (game.judgement.repick ?? Infinity) && fault.rule !== "deal";
}

/** On a board of two pairs, a re-pick of the first leaves no turn to spare. */
function isTiny({ deal }: Background): boolean {
  return deal.pattern.covers.length <= 6;
}
