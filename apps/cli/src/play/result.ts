import { resolve } from "node:path";
import { count, formatTime, ProblemError, printable, unwrap } from "@pelman/core";
import {
  bestsOf,
  isAlone,
  isTimed,
  kindKeyOf,
  recordBroken,
  reviewGame,
  summarise,
} from "@pelman/strategy";
import { savedGames } from "../saved/history.ts";
import { kindOf } from "./names.ts";
import { Seats } from "./seats.ts";
import type { Session } from "./session.ts";

/** How a game went: a headline and its standing if it was won, and the review's summary. */
export function describeResult(session: Session): string[] {
  const { table, deck } = session;
  const summary = summarise({ ...unwrap(reviewGame(table.transcript)), names: deck?.names });
  if (!table.view.won) return summary;
  const time = isTimed(table.transcript) ? ` in ${formatTime(table.elapsed)}` : "";
  const headline = new Seats(table).winnerLine() ?? `All found${time}!`;
  try {
    return [headline, ...standingOf(session), ...summary];
  } catch (error) {
    // A history that cannot be read must not hide a win.
    if (!(error instanceof ProblemError)) throw error;
    return [headline, `Your bests are not known. ${printable(error.message)}`, ...summary];
  }
}

/** How a game that has just been won stands beside the player's others of its kind. */
function standingOf({ table, recorder, deck }: Session): string[] {
  const { setup, startedAt } = table.transcript;
  if (!recorder || !isAlone(setup)) return [];
  const kind = kindKeyOf(setup);
  const games = savedGames((other) => kindKeyOf(other) === kind);
  const own = games.find(
    (one) => one.file === resolve(recorder.path) && one.startedAt === startedAt,
  );
  if (!own) return [];
  if (setup.deck && !deck) return ["This was practice: without its deck, a game sets no best."];
  if (own.seen) return ["This was practice: a board that has been seen before sets no best."];

  const best = bestsOf(games.filter((one) => one !== own)).get(kind);
  if (!best) return [`Your first best for ${kindOf(setup)}.`];
  const [rounds, time] = [count(best.rounds, "round"), formatTime(best.ms)];
  const broken = recordBroken(table, best);
  if (!broken) return [`Your best for ${kindOf(setup)}: ${rounds}, and ${time}.`];
  const was = broken === "rounds" ? rounds : time;
  return [`A new best${broken === "time" ? " time" : ""} for ${kindOf(setup)}! It was ${was}.`];
}
