import { type Code, type Fault, RULE_NAMES, type Rule, YIELDING } from "@pelman/verifier";
import { type Game, type Sighting, sightingsIn } from "../talk/game.ts";
import { CIRCUMSTANCES, type Circumstance, circumstancesOf } from "./circumstances.ts";

/** A rule that was seen broken, and what the games show of why. */
export interface Verdict {
  readonly rule: Rule;
  /** The games that show it best: for a rule that is charged, those that nothing else explains. */
  readonly sightings: readonly Sighting[];
  /** It broke only where one of these had come about. None, if it breaks in the plainest game. */
  readonly needs: readonly Circumstance[];
  /** The rule whose fault explains it. */
  readonly follows?: Rule;
  /** It follows, but was never seen to hold apart from that fault, so it is not known to be kept. */
  readonly blocked?: boolean;
}

const NAMES = Object.keys(CIRCUMSTANCES) as Circumstance[];

/** What the judge puts down to covering if a miss had covered the card, and what it calls that otherwise. */
const WITHOUT_A_MISS: Partial<Record<Code, Code>> = {
  "missed-card-refused": "pick-ignored",
  "missed-card-back": "extra-card-turned",
};

/** The faults of covering that are left over from an earlier miss, as a wrong count may be. */
const LEFT_OVER: readonly Code[] = [
  "missed-card-back",
  "missed-card-refused",
  "missed-round-goes-on",
];

/**
 * Charges each bug once. Rules that break only in the same circumstance are taken for one slip, and
 * a rule is let off only if it was seen to hold in games without it.
 */
export function blame(games: readonly Game[]): Verdict[] {
  const seen = games.flatMap((game) => sightingsIn(game));
  // One game may put a fault down to a re-pick, which another shows without any.
  const isRefuted = ({ fault }: Sighting): boolean =>
    fault.code === "repick-upsets-game" &&
    seen.some(
      (one) => one.fault.code === fault.effect.code && !one.fault.after && !has(one, "repick"),
    );
  const all = seen.filter((sighting) => !isRefuted(sighting));
  let own = all.filter(({ fault }) => !fault.after);
  const explained = new Map<Sighting, Rule>();
  for (const rule of YIELDING) {
    // A board that a rival would explain cannot be what excuses that rival. A count comes before it.
    const firm = own.filter(
      ({ fault }) => fault.rule !== rule || rule === "count" || isPlain(fault),
    );
    const charged = sortOut(firm, games).filter((one) => !one.follows && one.rule !== rule);
    own = own.filter((sighting) => {
      const rival = sighting.fault.rule === rule && explainerOf(sighting, charged);
      if (rival) explained.set(sighting, rival);
      return !rival;
    });
  }

  const verdicts = sortOut(own, games);
  const rootOf = (rule: Rule, depth = 0): Rule => {
    const verdict = verdicts.find((one) => one.rule === rule);
    const sighting = all.find(({ fault }) => fault.rule === rule);
    const next = verdict
      ? verdict.follows
      : sighting && (explained.get(sighting) ?? sighting.fault.after);
    return next && depth < RULE_NAMES.length ? rootOf(next, depth + 1) : rule;
  };
  return RULE_NAMES.flatMap((rule): Verdict[] => {
    const verdict = verdicts.find((one) => one.rule === rule);
    if (verdict) return [verdict.follows ? { ...verdict, follows: rootOf(rule) } : verdict];
    const sightings = all.filter(({ fault }) => fault.rule === rule);
    if (sightings.length === 0) return [];
    const held = holds(rule, games) || sightings.every(({ fault }) => fault.entailed);
    return [{ rule, sightings, needs: [], follows: rootOf(rule), blocked: !held }];
  });
}

/** The charged rule that would explain a sighting. */
function explainerOf(sighting: Sighting, charged: readonly Verdict[]): Rule | undefined {
  const { rivals, code } = sighting.fault;
  const alike = charged.find(({ sightings }) =>
    sightings.some((one) => one.fault.code === WITHOUT_A_MISS[code] && !has(one, "after-miss")),
  );
  if (alike) return alike.rule;
  const rival = rivals.find((one) => charged.some(({ rule }) => rule === one));
  if (rival || !rivals.includes("complete")) return rival;
  // A count that goes wrong in the same circumstance is the first sign of a round that ends wrongly.
  return charged.find(
    ({ rule, needs }) => rule === "count" && needs.some((need) => has(sighting, need)),
  )?.rule;
}

/** Groups the rules that break with no earlier fault by what they need, and charges one of each group. */
function sortOut(own: readonly Sighting[], games: readonly Game[]): Verdict[] {
  const apparent = RULE_NAMES.flatMap((rule) => {
    const sightings = own.filter(({ fault }) => fault.rule === rule);
    return sightings.length > 0 ? { rule, sightings, choices: needsOf(rule, sightings) } : [];
  });
  const broken = apparent.map((one) => ({
    rule: one.rule,
    sightings: one.sightings,
    needs: likeliestNeeds(one, apparent),
  }));
  const rootFor = (circumstance: Circumstance, { rule, sightings }: Verdict): Rule => {
    if (circumstance === "repick") return "repick";
    const members = broken
      .filter(({ needs }) => needs.includes(circumstance))
      .map((one) => one.rule);
    // While rounds still end rightly, a wrong count is only a wrong word, and nothing to do with covering.
    const apart =
      rule === "cover" &&
      !games.some((game) => sightingsIn(game).some(({ fault }) => fault.rule === "complete")) &&
      sightings.some(({ fault }) => isPlain(fault) && !LEFT_OVER.includes(fault.code));
    const order: readonly Rule[] = CIRCUMSTANCES[circumstance];
    return order.find((one) => members.includes(one) && !(apart && one === "count")) as Rule;
  };

  let verdicts = broken.map((verdict): Verdict => {
    const { rule, needs, sightings } = verdict;
    const rooted = needs.filter((need) => rootFor(need, verdict) === rule);
    if (needs.length === 0) return verdict;
    if (rooted.length > 0) {
      const others = needs.filter((need) => !rooted.includes(need));
      const unexplained = sightings.filter((one) => !others.some((need) => has(one, need)));
      return { rule, needs: rooted, sightings: unexplained };
    }
    const avoiding = games.filter((game) => !needs.some((need) => circumstancesOf(game).has(need)));
    const follows = rootFor(needs[0] as Circumstance, verdict);
    // Covering is seen at the first miss, before anything can be left over from one.
    const fair = rule === "cover" && needs.join() === "after-miss" ? games : avoiding;
    if (holds(rule, fair)) return { ...verdict, follows };
    const plain = sightings.some(({ fault }) => isPlain(fault));
    return plain ? verdict : { ...verdict, follows, blocked: true };
  });
  // A position that is refused only on boards that are not square is a fault of their shape.
  const refusal = verdicts.find(
    ({ rule, follows, needs, sightings }) =>
      rule === "reveal" &&
      !follows &&
      needs.join() === "oblong" &&
      sightings.some(({ fault }) => fault.code === "pick-ignored"),
  );
  if (refusal && !verdicts.some(({ rule }) => rule === "shape")) {
    const others = verdicts.map(
      (one): Verdict => (one === refusal ? { ...one, follows: "shape" } : one),
    );
    verdicts = [{ ...refusal, rule: "shape" }, ...others];
  }
  // A re-pick may do nothing that shows at the time. It is then known by what follows from it.
  const effect = verdicts.find(({ follows }) => follows === "repick");
  if (!effect || verdicts.some(({ rule }) => rule === "repick")) return verdicts;
  const sightings = effect.sightings.filter((one) => has(one, "repick"));
  return [...verdicts, { rule: "repick", sightings, needs: [] }];
}

/** A rule that was seen broken, with each set of circumstances that its sightings would fit. */
interface Apparent extends Pick<Verdict, "rule" | "sightings"> {
  readonly choices: readonly Circumstance[][];
}

/** A few sightings may share a circumstance by chance. The real one is that which others need too. */
function likeliestNeeds(own: Apparent, all: readonly Apparent[]): Circumstance[] {
  const { sightings, choices } = own;
  const [first = []] = choices;
  // The judge itself has put each of them down to a re-pick.
  if (first.join() === "repick" && sightings.every(({ fault }) => fault.rivals.includes("repick")))
    return first;
  // Nearly every game ends after a group was found, so that is no sign of a common slip.
  const tells = (one: Apparent, need?: Circumstance): boolean =>
    !(one.rule === "win" && need === "after-found");
  const othersFor = (need?: Circumstance): Apparent[] =>
    all.filter((one) => one !== own && tells(one, need));
  const sharers = ([need]: readonly Circumstance[]): number =>
    othersFor(need).filter((one) => one.choices.some((choice) => choice.join() === need)).length;
  const shared = choices.filter(
    ([need, second]) =>
      !second && tells(own, need) && othersFor(need).some((one) => one.choices[0]?.join() === need),
  );
  return shared.toSorted((a, b) => sharers(b) - sharers(a))[0] ?? first;
}

/** The sets of circumstances of which every sighting has one: one for each slip, and two at most. */
function needsOf(rule: Rule, sightings: readonly Sighting[]): Circumstance[][] {
  const able = NAMES.filter((name) => {
    const rules: readonly Rule[] = CIRCUMSTANCES[name];
    return rules.includes(rule) && name !== rule;
  });
  const pairs = able.flatMap((one, index) => able.slice(index + 1).map((other) => [one, other]));
  const covers = (needs: readonly Circumstance[]): boolean =>
    sightings.every((sighting) => needs.some((need) => has(sighting, need)));
  return [...able.map((one) => [one]), ...pairs].filter(covers);
}

/** Whether no other rule's fault would look the same. The deal is settled by other games. */
function isPlain({ rivals }: Fault): boolean {
  return rivals.every((rival) => rival === "deal");
}

const known = new WeakMap<object, ReadonlySet<Circumstance>>();

/** Whether something had come about by the time that a fault showed. */
export function has({ fault, game }: Sighting, circumstance: Circumstance): boolean {
  const present = known.get(fault) ?? circumstancesOf(game, fault.since ?? fault.frame);
  known.set(fault, present);
  return present.has(circumstance);
}

/** Games with pairs alone are too short to prove a count, so there it is enough that none was amiss. */
function holds(rule: Rule, games: readonly Game[]): boolean {
  return games.some(
    ({ judgement: { heldSoundly, unclear, faults } }) =>
      heldSoundly.has(rule) ||
      (unclear.get(rule) === "count-unread" && !faults.some((fault) => fault.rule === rule)),
  );
}
