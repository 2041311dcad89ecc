import { count, formatTime, type Player, type Position, pictureOf, type Table } from "@pelman/core";
import type { Look, Play } from "./play.ts";

/** The most characters of a name that the page takes or shows. */
export const NAME_LENGTH = 24;

const STATE_WORDS = {
  open: "open",
  found: "found",
  missed: "missed",
  previewed: "on show",
  closing: "closing",
} as const;

const REFUSALS = { "face-up": "Already up. ", "bot-to-pick": "Not your turn. " } as const;

/** A symbol as it is said aloud: `red donut`, not `red-donut`. */
export function nameOf(symbol: string): string {
  const picture = pictureOf(symbol);
  return picture ? `${picture.colour} ${picture.shape}` : symbol;
}

/** A player's name, cut short if a file or a link gave a long one. */
export function playerName({ name }: Player): string {
  const start = [...name.slice(0, 2 * NAME_LENGTH)].slice(0, NAME_LENGTH).join("");
  return start === name ? name : `${start}…`;
}

/** What a screen reader says of a card. */
export function describeCard({ row, col }: Position, look: Look): string {
  const state =
    look.state === "covered" ? "covered" : `${nameOf(look.symbol)}, ${STATE_WORDS[look.state]}`;
  return `Row ${row}, column ${col}: ${state}`;
}

/** What has just happened, and who is next. It names a symbol only while its card is up. */
export function narrate(play: Play): string {
  return (play.refusal ? REFUSALS[play.refusal] : "") + lastEvent(play);
}

function lastEvent(play: Play): string {
  const { view, transcript } = play.table;
  if (view.won) return `${verdictOf(play.table)}. ${scoreOf(play.table)}.`;
  if (play.phase === "preview") return "Watch the cards, or pick one to begin.";
  const { players } = transcript.setup;
  const turn = players.length > 1 ? ` ${playerName(players[view.turn] as Player)} to pick.` : "";
  const last = transcript.picks.at(-1);
  if (!last) return turn.trim() || "Pick any card.";

  // Someone who cannot see the board has to hear which card the other player turned.
  const where = players.length > 1 ? ` at row ${last.row}, column ${last.col}` : "";
  const card = nameOf(last.symbol) + where;
  switch (last.outcome) {
    case "open":
      return `Turned ${card}. ${count(last.remaining ?? 0, "copy remains", "copies remain")}.`;
    case "found":
      return `Found ${card}.${turn}`;
    case "miss":
      return play.table.showing ? `No match: ${card}.${turn}` : `Covered again.${turn}`;
  }
}

/** How a finished game ended, in a few words. */
export function verdictOf({ view, transcript }: Table): string {
  const [first = 0, second] = view.scores;
  if (second === undefined) return "Board cleared";
  if (first === second) return "A draw";
  return `${playerName(transcript.setup.players[first > second ? 0 : 1] as Player)} wins`;
}

/** A finished game's rounds and time, or its two scores. */
export function scoreOf({ view, elapsed }: Table): string {
  if (view.scores.length > 1) return view.scores.toSorted((a, b) => b - a).join(" to ");
  return `${count(view.rounds, "round")} in ${formatTime(elapsed)}`;
}
