import type { Cell } from "@pelman/core";
import {
  judgePairsDialogue,
  type PairsEnding,
  type PairsJudgement,
  partsOf,
  type Referee,
} from "@pelman/verifier";
import { REPICKS } from "../../plan/pairs/stories.ts";
import { type Game, isAstray } from "../../talk/pairs/driver.ts";
import { type Form, linesFor } from "../../talk/pairs/forms.ts";
import { startOf } from "../../talk/pairs/openings.ts";
import type { Sighting } from "../pairs/corroboration.ts";
import type { Verdicts } from "../pairs/verdicts.ts";
import {
  type Case,
  type Dossier,
  type Gather,
  type Line,
  soundPicks,
  spread,
  textsOf,
} from "./case.ts";

const OTHERS = { alike: 2, repicking: 4 };

/** Picks after a fault that are kept in its example, as it may take a turn to be sure of it. */
const AFTERMATH = 2;

/** The same, for the other games. */
const SEQUEL = 6;

/** For a finding on a pairs program: its shortest sighting, and a spread of the `games` played. */
export function gathering(
  charges: Verdicts["charges"],
  games: readonly Game[],
  form: Form,
): Gather {
  return ({ rule }) => {
    const sightings = charges.get(rule);
    return sightings && dossierOn(sightings, games, form);
  };
}

function dossierOn(sightings: readonly Sighting[], games: readonly Game[], form: Form): Dossier {
  const [{ fault, game }, ...later] = sightings.toSorted(
    (a, b) => a.fault.frame - b.fault.frame,
  ) as [Sighting, ...Sighting[]];
  // One pair that lies elsewhere shows a shuffle.
  const pair = game.judgement.turns.filter(({ outcome }) => outcome === "match")[1];
  const frame = fault.code === "never-shuffled" && pair ? pair.to : fault.frame;
  // What a hidden card was may come out only later in the game.
  const shows = (last: number): boolean => {
    const exchanges = partsOf(game.exchanges)
      .slice(0, last + 1)
      .flat();
    const stop = exchanges.length < game.exchanges.length ? "waiting" : undefined;
    return (
      !stop ||
      caseOf(game, form, last)
        .judge(exchanges, { kind: stop })
        .faults.some(({ code }) => code === fault.code)
    );
  };
  const alike = spread(later, OTHERS.alike);
  const rest = games.filter((one) => one !== game && !isAstray(one) && !one.judgement.nonsense);
  // A fault may come long after its cause, so a true mend is held to whole games too.
  const whole = rest.filter(({ judgement }) => judgement.repick === undefined).slice(0, 1);
  const repicking = REPICKS.flatMap(
    (repick) => rest.find(({ plan }) => plan.story.includes(repick)) ?? [],
  );
  return {
    example: caseOf(game, form, [frame + AFTERMATH, frame + SEQUEL].find(shows)),
    frame,
    dealt: fault.rule === "deal",
    others: [
      ...alike.map((one) => caseOf(one.game, form, one.fault.frame + SEQUEL)),
      ...repicking
        .slice(0, OTHERS.repicking)
        .map((one) => caseOf(one, form, (one.judgement.repick ?? 0) + SEQUEL)),
      ...[...whole, game].map((one) => caseOf(one, form)),
    ],
  };
}

/** A game up to a pick, or else played on for a few turns past where the program stopped. */
function caseOf(game: Game, form: Form, last = Infinity): Case {
  const { plan, judgement, dialogue } = game;
  const { deal, seed } = plan;
  const { entropy, args = [], files } = startOf(deal.opening, { size: deal.size, seed });
  const parts = partsOf(game.exchanges);
  const repicks = repicksIn(
    parts.map(([first]) => first?.cards ?? []),
    game.referee,
  );
  const lines = parts.slice(0, last + 1).flatMap((part, frame) =>
    part.flatMap(({ typed: text, cards }): Line[] => {
      const role =
        frame === 0 ? "setup" : !cards ? "aside" : repicks.has(frame) ? "repick" : "pick";
      return text === undefined ? [] : [{ text, role, frame, cards }];
    }),
  );
  const more =
    last >= parts.length + AFTERMATH && game.end.kind !== "waiting" ? furtherPicks(game, form) : [];
  for (const [index, cards] of more.entries()) {
    const frame = parts.length + index;
    const texts = linesFor(form, deal.pattern, cards);
    lines.push(
      ...texts.map((text, at): Line => ({ text, role: "pick", frame, cards: at ? [] : cards })),
    );
  }

  const { terms } = dialogue;
  const confirmed = terms.confirmed?.filter((code) => code !== "never-shuffled");
  return {
    entropy,
    args,
    files: textsOf(files),
    lines,
    sound: soundPicks(Math.min(last, parts.length - 1), judgement.faults),
    judge(exchanges, stop) {
      const end = stop.kind === "asking" ? { kind: "over" } : stop;
      const again = judgePairsDialogue({
        ...dialogue,
        exchanges,
        end: end as PairsEnding,
        terms: { ...terms, confirmed },
      });
      const { faults, held, lost, landed } = again;
      const unshuffled =
        terms.confirmed?.includes("never-shuffled") && hasSamePairs(again, judgement);
      return {
        faults: unshuffled
          ? [...faults, { rule: "deal", kind: "logic", code: "never-shuffled" }]
          : faults,
        held,
        blind: lost !== undefined || (landed === 0 && judgement.landed > 0),
      };
    },
  };
}

/** The picks that the rule would refuse, in a program that then asks for that card again. */
function repicksIn(picks: readonly (readonly Cell[])[], { faces }: Referee): Set<number> {
  const repicks = new Set<number>();
  const found = new Set<Cell>();
  let turn: Cell[] = [];
  for (const [frame, cards] of picks.entries()) {
    const up = [...turn, ...cards];
    if (cards.some((cell) => found.has(cell)) || new Set(up).size < up.length) repicks.add(frame);
    else turn = up;
    const [first, second] = turn;
    if (first === undefined || second === undefined) continue;
    if (faces.areAlike(first, second)) found.add(first).add(second);
    turn = [];
  }
  return repicks;
}

/** Picks of cards that are sure to be covered, to follow a game that stopped short. */
function furtherPicks({ referee }: Game, form: Form): Cell[][] {
  const { found, open } = referee.course;
  const latest = referee.steps.slice(-2).flatMap(({ cards }) => cards);
  const covered = [...referee.board.covers.keys()].filter(
    (cell) => !found.has(cell) && !latest.includes(cell),
  );
  const picks = covered.slice(0, open ? 5 : 4);
  if (form.joint === undefined) return picks.map((cell) => [cell]);
  return [picks.slice(0, 2), picks.slice(2, 4)].filter((turn) => turn.length === 2);
}

function hasSamePairs(a: PairsJudgement, b: PairsJudgement): boolean {
  return b.turns.every(
    ({ outcome, cards: [first = 0, second = 0] }) =>
      outcome !== "match" ||
      (a.faces[first] ?? a.faces[second]) === (a.faces[second] ?? a.faces[first]),
  );
}
