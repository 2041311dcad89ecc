import { count, formatNumber, printable } from "@pelman/core";
import { formatTenths, nameCard, placeCard } from "./commentary.ts";
import { SUSPICIOUS_RATIO } from "./evidence.ts";
import { resultOf } from "./result.ts";
import type { PackedReview } from "./review.ts";
import { recallRate, reopenings, type Tally } from "./tally.ts";

const FORGOTTEN_TO_NAME = 3;
const MISSED_TO_NAME = 10;

/** A review in a few lines of plain text, without line ends. Users' text in them is printable. */
export function summarise(review: PackedReview): string[] {
  const { players, forgotten, missed, names, suspicious } = review;
  const lines = [describeResult(review)];
  if (players.length === 0) lines.push(...describeTally(review));
  for (const player of players) {
    const { name, score, rounds } = player;
    lines.push(`${printable(name)}: ${count(score, "point")} in ${count(rounds, "round")}.`);
    lines.push(...describeTally(player).map((line) => `  ${line}`));
  }
  if (forgotten.length > 0) lines.push(describeForgotten(review));
  // Twins leave nothing to learn but their places, which the line above has.
  if (names && missed.length > 0) lines.push(...describeMissed(review));
  if (names) lines.push("Par, the labels and the bots assume knowing which faces go together.");
  if (review.preview) lines.push("The cards were previewed; par and the labels ignore that.");
  if (suspicious) lines.push(...describeOdds(review));
  return lines;
}

function describeResult(review: PackedReview): string {
  const { rounds, par, foundCards, rows, cols, players } = review;
  const played = count(rounds, "round");
  const figure = `${formatTenths(par.rounds)}${par.exact ? "" : " (an estimate)"}`;
  const parIs = `Par${players.length > 0 ? " for one player" : ""} is ${figure}`;
  const result = resultOf(review);
  switch (result.kind) {
    case "unfinished": {
      const found = `${formatNumber(foundCards)} of ${count(rows * cols, "card")}`;
      return `Unfinished: ${found} found in ${played}. ${parIs}.`;
    }
    case "decided":
      return `Won by ${printable(result.winner.name)} in ${played}. ${parIs}.`;
    case "drawn":
      return `Drawn in ${played}. ${parIs}.`;
    case "cleared": {
      const { overPar } = result;
      const gap = `${formatTenths(Math.abs(overPar))} ${overPar > 0 ? "over" : "under"}`;
      return `Won in ${played}: ${overPar === 0 ? "level with" : gap} the par of ${figure}.`;
    }
  }
}

function describeTally(tally: Tally): string[] {
  const { labels, recall, luck } = tally;
  const began =
    reopenings(tally) > 0 ? ` (${formatNumber(reopenings(tally))} to begin a round)` : "";
  const used = Object.entries(labels)
    .filter(([label, picks]) => picks > 0 || label === "slip")
    .map(([label, picks]) => `${label} ${formatNumber(picks)}${label === "recall" ? began : ""}`);
  const taken = `${formatNumber(recall.taken)} of ${count(recall.chances, "chance")}`;
  const matches = `${count(luck.matches, "match", "matches")} in ${count(luck.guesses, "blind pick")}`;
  return [
    `Picks: ${used.join(", ")}.`,
    recall.chances === 0
      ? "Recall: no seen copy was ever there to turn."
      : `Recall: ${recallRate(tally)}%, ${taken} to turn a seen copy.`,
    luck.guesses === 0
      ? "Luck: no pick was left to chance."
      : `Luck: ${matches}, where chance gives ${formatTenths(luck.expected)}.`,
  ];
}

function describeForgotten(review: PackedReview): string {
  const cards = review.forgotten
    .slice(0, FORGOTTEN_TO_NAME)
    .map((card) => `${placeCard(review, card)} (${count(card.times, "slip")})`);
  return `Most forgotten: ${cards.join(", ")}.`;
}

function describeMissed(review: PackedReview): string[] {
  const { missed, players } = review;
  const lines = missed.slice(0, MISSED_TO_NAME).map(({ symbol, cells, times, seats }) => {
    const faces = new Set(cells.map((cell) => nameCard(review, { cell, symbol })));
    const who = seats.flatMap((seat) => players[seat] ?? []).map(({ name }) => printable(name));
    const by = who.length > 0 ? `, by ${who.join(" and ")}` : "";
    return `  ${[...faces].join(" = ")} (${count(times, "time")}${by})`;
  });
  const more = missed.length - lines.length;
  if (more > 0) lines.push(`  …and ${formatNumber(more)} more`);
  return ["Missed though their cards had been seen:", ...lines];
}

/** A review's likelihood ratio, to two figures, or as a power of ten where it is huge. */
export function formatOdds(
  { evidence }: Pick<PackedReview, "evidence">,
  format = formatNumber,
): string {
  return evidence < 9
    ? format(Number((10 ** evidence).toPrecision(2)))
    : `10^${Math.floor(evidence)}`;
}

function describeOdds(review: PackedReview): string[] {
  return [
    `Unusual luck: these picks are about ${formatOdds(review)} times likelier if cards were known.`,
    `Chance is flagged in at most 1 game in ${formatNumber(SUSPICIOUS_RATIO)}. Was this board played before?`,
  ];
}
