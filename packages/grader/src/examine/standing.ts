import {
  blocked,
  type Fault,
  type Finding,
  RULES,
  type Rule,
  rivalled,
  type Showing,
  type Standing,
  standingOf,
  suspected,
  unclear,
  weightier,
} from "@pelman/verifier";
import { groupsOf } from "../plan/setup.ts";
import { type Game, sightingsIn } from "../talk/game.ts";
import { has, type Verdict } from "./blame.ts";

/** All that a program's standing rests on. */
export interface Grounds {
  readonly games: readonly Game[];
  /** The games that are the same under every seed, which alone decide style. */
  readonly fixed: readonly Game[];
  readonly verdicts: readonly Verdict[];
  readonly findings: readonly Finding[];
  /** The rules of advice that were tried. */
  readonly advised: readonly Rule[];
}

/** Where each rule stands after a program's games. */
export function standingAfter(grounds: Grounds): Standing {
  const { games, fixed, verdicts, findings, advised } = grounds;
  const charged = verdicts.filter(({ follows }) => !follows);
  // Of the faults that are charged, a crash is the likeliest to have kept a rule from being tried.
  const obstacle =
    charged.find(({ rule }) => rule === "runs") ??
    charged.find(({ rule }) => rule !== "deal") ??
    charged[0];

  return standingOf((rule) => {
    const { kind } = RULES[rule];
    if (findings.some((finding) => finding.rule === rule && finding.kind === kind))
      return { kind: "failed" };
    const follows = verdicts.find((verdict) => verdict.rule === rule)?.follows;
    if (follows) return blocked(follows);
    if (kind === "advice")
      return advised.includes(rule) ? { kind: "passed" } : obstacle && blocked(obstacle.rule);

    const troubles = verdicts.flatMap((one) => (mayExplain(one.rule, rule) ? one.needs : []));
    const showings = (kind === "style" ? fixed : games).flatMap((game): Showing[] => {
      const { held, unclear: unread } = game.judgement;
      const explained = sightingsIn(game).some(
        ({ fault }) =>
          !["deal", "reveal", "redraw"].includes(fault.rule) && mayExplain(fault.rule, rule),
      );
      const suspicion = unsettled(rule, game, explained);
      const excuses = rule === "repick" && isUpsetByRepick(game) ? [] : troubles;
      if (suspicion && !excuses.some((need) => has({ fault: suspicion, game }, need))) {
        return [suspected(suspicion)];
      }
      if (held.has(rule) && isFairTrial(rule, game)) return [{ kind: "passed" }];
      const why = unread.get(rule);
      return why && !explained ? [unclear(why)] : [];
    });
    // No game has told such a fault from one of this rule's.
    for (const { sightings } of verdicts.filter((one) => !one.follows || one.needs.length > 0)) {
      const alike = sightings.every(({ fault }) => fault.rivals.includes(rule));
      if (alike && sightings[0] && rule !== "deal" && rule !== "repick")
        showings.push(rivalled(sightings[0].fault));
    }
    // What is put down to another rule, but only ever shows after a re-pick, may be the re-pick's.
    for (const { sightings, follows } of rule === "repick" ? verdicts : []) {
      const alike = sightings.every(({ fault }) => !fault.after && fault.rivals.includes(rule));
      if (follows && alike && sightings[0]) showings.push(rivalled(sightings[0].fault));
    }
    const start = obstacle && rule !== "transcript" ? blocked(obstacle.rule) : undefined;
    return showings.reduce<Showing | undefined>(weightier, start);
  });
}

/** A fault of covering shows on a board, so a count that goes wrong before it is not its doing. */
function mayExplain(culprit: Rule, rule: Rule): boolean {
  return culprit !== "cover" || rule !== "count";
}

/**
 * A suspicion that no board could settle. None shows a count, and the one after a re-pick or a
 * round's end may itself have gone wrong. `explained` is whether the game has a fault of its rounds.
 */
function unsettled(rule: Rule, game: Game, explained: boolean): Fault | undefined {
  const next = sightingsIn(game).map(({ fault }) => fault.frame - 1);
  const upset = rule === "repick" && isUpsetByRepick(game);
  return game.judgement.faults.find(
    ({ rule: its, code, after, frame }) =>
      its === rule &&
      !after &&
      (rule === "count"
        ? !explained
        : upset || ((rule === "repick" || code === "round-goes-on") && next.includes(frame))),
  );
}

/** Another bug may bring the same fault with no re-pick, but that does not clear this one. */
function isUpsetByRepick(game: Game): boolean {
  return sightingsIn(game).some(({ fault }) => fault.code === "repick-upsets-game");
}

/** Singles and pairs end by themselves, so `complete` and `win` must be seen with a larger group. */
function isFairTrial(rule: Rule, { judgement, board }: Game): boolean {
  if (rule === "complete") return judgement.largestGroup > 2;
  return rule !== "win" || (board !== undefined && (groupsOf(board)[0] as number) > 2);
}
