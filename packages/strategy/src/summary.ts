import { count, formatNumber, formatPosition, positionOf, printable } from "@pelman/core";
import { formatTenths } from "./commentary.ts";
import { SUSPICIOUS_RATIO } from "./evidence.ts";
import type { Review } from "./review.ts";
import type { Tally } from "./tally.ts";

const FORGOTTEN_TO_NAME = 3;

/** A review in a few lines of plain text, without line ends. Users' text in them is printable. */
export function summarise(review: Review): string[] {
  const { players, forgotten, suspicious } = review;
  const lines = [describeResult(review)];
  if (players.length === 0) lines.push(...describeTally(review));
  for (const player of players) {
    const { name, score, rounds } = player;
    lines.push(`${printable(name)}: ${count(score, "point")} in ${count(rounds, "round")}.`);
    lines.push(...describeTally(player).map((line) => `  ${line}`));
  }
  if (forgotten.length > 0) lines.push(describeForgotten(review));
  if (review.preview) lines.push("The cards were previewed; par and the labels ignore that.");
  if (suspicious) lines.push(...describeOdds(review));
  return lines;
}

function describeResult({ won, rounds, par, foundCards, rows, cols, players }: Review): string {
  const played = count(rounds, "round");
  const figure = `${formatTenths(par.rounds)}${par.exact ? "" : " (an estimate)"}`;
  const parIs = `Par${players.length > 0 ? " for one player" : ""} is ${figure}`;
  if (!won) {
    const found = `${formatNumber(foundCards)} of ${count(rows * cols, "card")}`;
    return `Unfinished: ${found} found in ${played}. ${parIs}.`;
  }
  if (players.length > 0) return `Finished in ${played}. ${parIs}.`;
  const over = rounds - Math.round(par.rounds * 10) / 10;
  const gap = `${formatTenths(Math.abs(over))} ${over > 0 ? "over" : "under"}`;
  return `Won in ${played}: ${over === 0 ? "level with" : gap} the par of ${figure}.`;
}

function describeTally({ labels, recall, luck }: Tally): string[] {
  const used = Object.entries(labels).filter(([label, picks]) => picks > 0 || label === "slip");
  const rate = `${Math.floor((100 * recall.taken) / recall.chances)}%`;
  const taken = `${formatNumber(recall.taken)} of ${count(recall.chances, "chance")}`;
  const matches = `${count(luck.matches, "match", "matches")} in ${count(luck.guesses, "blind pick")}`;
  return [
    `Picks: ${used.map(([label, picks]) => `${label} ${formatNumber(picks)}`).join(", ")}.`,
    recall.chances === 0
      ? "Recall: no seen copy was ever there to turn."
      : `Recall: ${rate}, ${taken} to turn a seen copy.`,
    luck.guesses === 0
      ? "Luck: no pick was left to chance."
      : `Luck: ${matches}, where chance gives ${formatTenths(luck.expected)}.`,
  ];
}

function describeForgotten(review: Review): string {
  const cards = review.forgotten.slice(0, FORGOTTEN_TO_NAME).map(({ cell, symbol, times }) => {
    const place = formatPosition(positionOf(review, cell));
    return `${printable(symbol)} at ${place} (${count(times, "slip")})`;
  });
  return `Most forgotten: ${cards.join(", ")}.`;
}

function describeOdds({ evidence }: Review): string[] {
  const ratio =
    evidence < 9
      ? formatNumber(Number((10 ** evidence).toPrecision(2)))
      : `10^${Math.floor(evidence)}`;
  return [
    `Unusual luck: these picks are about ${ratio} times likelier if cards were known.`,
    `Chance is flagged in at most 1 game in ${formatNumber(SUSPICIOUS_RATIO)}. Was this board played before?`,
  ];
}
