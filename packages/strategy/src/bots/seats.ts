import { type Cell, ok, type Result, seededRandom, type Transcript, type View } from "@pelman/core";
import { factsOf, sightingOf } from "../facts.ts";
import { Bot } from "./bot.ts";
import { findBot } from "./profiles.ts";

/** A game in play, such as a `Table`: what can be seen now, and the picks so far. */
export interface Watched {
  readonly view: View;
  readonly transcript: Transcript;
}

/** The next pick if it is a bot's turn; undefined if it is a person's, or the game is won. */
export type NextBotPick = () => Cell | undefined;

/**
 * Seats the bots that a table's players name. They catch up on the picks whenever they are asked,
 * so a resumed game goes on as it would have. Their chance owes nothing to the deal's seed.
 */
export function seatBots(table: Watched): Result<NextBotPick> {
  const { setup } = table.transcript;
  const bots = new Map<number, Bot>();
  for (const [seat, player] of setup.players.entries()) {
    if (player.bot === undefined) continue;
    const profile = findBot(player.bot);
    if (!profile.ok) return profile;
    bots.set(seat, new Bot(profile.value, factsOf(setup), seededRandom(`seat ${seat}`)));
  }

  let seen = 0;
  return ok(() => {
    const { view, transcript } = table;
    for (const pick of transcript.picks.slice(seen)) {
      for (const bot of bots.values()) bot.see(sightingOf(setup, pick));
      seen++;
    }
    return view.won ? undefined : bots.get(view.turn)?.pick();
  });
}
