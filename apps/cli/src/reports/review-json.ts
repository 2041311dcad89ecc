import { positionOf } from "@pelman/core";
import { explainPick, type PackedReview, type Tally } from "@pelman/strategy";

const WORST_TO_LIST = 10;

/** A file's figures: sums over its games, and each game's own. `all` adds every pick. */
export function reviewJson(reviews: readonly PackedReview[], all = false): object {
  const sum = (figure: (review: PackedReview) => number): number =>
    reviews.reduce((total, review) => total + figure(review), 0);
  return {
    won: reviews.every(({ won }) => won),
    rounds: sum(({ rounds }) => rounds),
    picks: sum(({ picks }) => picks.length),
    slips: sum(({ labels }) => labels.slip),
    par: sum(({ par }) => par.rounds),
    parExact: reviews.every(({ par }) => par.exact),
    suspicious: reviews.some(({ suspicious }) => suspicious),
    games: reviews.map((review) => gameJson(review, all)),
  };
}

function gameJson(review: PackedReview, all: boolean): object {
  const { won, par, preview, suspicious, evidence, players, forgotten, missed, picks } = review;
  return {
    won,
    ...tallyJson(review),
    par: par.rounds,
    preview,
    suspicious,
    log10Ratio: evidence,
    players: players.map((player) => ({
      name: player.name,
      bot: player.bot,
      ...tallyJson(player),
    })),
    forgotten: forgotten
      .slice(0, WORST_TO_LIST)
      .map(({ cell, ...card }) => ({ ...positionOf(review, cell), ...card })),
    missed: missed.slice(0, WORST_TO_LIST).map(({ symbol, cells, times, seats }) => ({
      symbol,
      cards: cells.map((cell) => ({ ...positionOf(review, cell), face: review.names?.[cell] })),
      times,
      seats,
    })),
    timeline: all
      ? Array.from(picks, ({ cell, symbol, round, label, chance }, index) => {
          const reason = explainPick(review, index);
          return { round, ...positionOf(review, cell), symbol, label, chance, reason };
        })
      : undefined,
  };
}

function tallyJson({ rounds, score, labels, recall, luck }: Tally): Tally {
  return { rounds, score, labels, recall, luck };
}
