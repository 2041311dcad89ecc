import { Game } from "@pelman/core";
import { groupSizes, paceOf } from "../par.ts";
import { factsOfPlay, type Play } from "./review.ts";

/** The cards found after some rounds: in a game, and by perfect memory on average. */
export interface ProgressPoint {
  readonly round: number;
  /** Undefined past the game's last round. */
  readonly found: number | undefined;
  readonly par: number;
}

/** Points for a chart, from round 0 until both lines end. A long game is thinned to about `most`. */
export function progressOf(play: Play, most = 200): ProgressPoint[] {
  const facts = factsOfPlay(play);
  const pace = paceOf(facts, groupSizes(play.board));
  const game = new Game(play.board);
  const found = [0];
  for (const cell of play.cells) {
    const { kind } = game.pick(cell);
    if (kind === "found" || kind === "miss") found.push(game.foundCards);
  }

  const played = found.length - 1;
  const last = Math.max(played, pace.indexOf(facts.cards));
  const step = Math.ceil(last / most);
  const rounds = Array.from({ length: Math.ceil(last / step) }, (_, index) => index * step);
  return [...new Set([...rounds, played, last])]
    .sort((a, b) => a - b)
    .map((round) => ({ round, found: found[round], par: pace[round] ?? facts.cards }));
}
