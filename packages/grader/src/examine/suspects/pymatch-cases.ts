import { type Board, type Cell, positionOf } from "@pelman/core";
import { type Ending, judgeDialogue } from "@pelman/verifier";
import { isRefusal, Model } from "../../plan/move.ts";
import { boardFor } from "../../plan/setup.ts";
import { filesFor, openingLines, pickLines } from "../../talk/dialect.ts";
import type { Driver } from "../../talk/driver.ts";
import { type Game, type Sighting, sightingsIn } from "../../talk/game.ts";
import {
  type Case,
  type Dossier,
  type Gather,
  type Line,
  soundPicks,
  spread,
  textsOf,
} from "./case.ts";

const OTHERS = { alike: 3, rest: 7, cards: 12 };
const SLIGHT_CARDS = 6;

/** For a finding on a PyMatch program: its example, and a spread of the `games` played. */
export function gathering(
  examples: readonly Sighting[],
  games: readonly Game[],
  driver: Driver,
): Gather {
  return ({ rule }) => {
    const example = examples.find(({ fault }) => fault.rule === rule);
    return example && dossierOn(example, games, driver);
  };
}

function dossierOn({ fault, game }: Sighting, games: readonly Game[], driver: Driver): Dossier {
  const small = games.filter(({ setup }) => setup.rows * setup.cols <= OTHERS.cards);
  const isAlike = (one: Game): boolean =>
    sightingsIn(one).some((sighting) => sighting.fault.rule === fault.rule);
  const alike = spread(small.filter(isAlike), OTHERS.alike);
  const rest = small.filter((one) => !alike.includes(one));
  const others = [game, ...alike, ...spread(rest, OTHERS.rest)];
  // A deal that is mended is the seed's, whatever the program dealt before.
  const boardIn = ({ setup, board, dialogue }: Game): Board | undefined =>
    dialogue.variant?.anyDeal || (board && !["deal", "shape"].includes(fault.rule))
      ? board
      : boardFor(setup);
  // Almost any edit mends a pick or two, so a small game is played to its end.
  const isSlight = game.turns.length === 0 || game.setup.rows * game.setup.cols <= SLIGHT_CARDS;
  return {
    example: caseOf(game, driver, boardIn(game), isSlight),
    frame: fault.frame,
    dealt: fault.rule === "deal",
    others: others.map((one) => caseOf(one, driver, boardIn(one), true)),
  };
}

/** A game as the assignment would have it typed, with none of the ways around a fault. */
function caseOf(game: Game, driver: Driver, board: Board | undefined, finish: boolean): Case {
  const { setup, exchanges, turns, args = [] } = game;
  const { assignment } = driver.terms;
  const dialect = { ...driver.dialect, axes: undefined };
  const model = board && new Model(board);
  const size = board ?? setup;
  const typedFrom = (start: number, end?: number): string[] =>
    exchanges.slice(start, end).flatMap(({ typed }) => typed ?? []);
  const opening = turns[0] ? typedFrom(0, turns[0].after) : openingLines(dialect, setup);
  const lines = opening.map((text): Line => ({ text, role: "setup", frame: 0 }));

  let frame = 0;
  const pick = (cell: Cell, asTyped: readonly string[] = []): void => {
    const position = positionOf(size, cell);
    const role = isRefusal(model?.pick(cell)) ? "repick" : "pick";
    const texts = pickLines(dialect, assignment.base, size, position);
    frame++;
    lines.push(
      ...texts.map(
        (text, at): Line => ({ text, role, frame, ...(at === 0 && { picks: position }) }),
      ),
      ...asTyped.slice(texts.length).map((text): Line => ({ text, role: "aside", frame })),
    );
  };
  for (const [index, { cell, after }] of turns.entries()) {
    if (cell === undefined || cell >= size.rows * size.cols || model?.game.won) continue;
    pick(cell, typedFrom(after, turns[index + 1]?.after));
  }
  while (finish && model && !model.game.won) {
    for (const cell of model.cardsFor({ aim: "round", choice: 0 })) pick(cell);
  }

  return {
    entropy: `for ${setup.seed}`,
    seed: setup.seed,
    args,
    files: textsOf(filesFor(dialect, setup)),
    lines,
    sound: soundPicks(turns.length, game.judgement.faults),
    judge(replies, stop) {
      const asking: Ending = model?.game.won ? { kind: "exited", status: 0 } : { kind: "waiting" };
      const end = stop.kind === "asking" ? asking : (stop as Ending);
      const dialogue = { ...game.dialogue, exchanges: replies, end, experiments: {} };
      const { faults, held, unread } = judgeDialogue(dialogue, assignment);
      return { faults, held, blind: unread !== undefined || held.size === 0 };
    },
  };
}
