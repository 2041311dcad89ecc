import { fail, ok, quote, type Result } from "@pelman/core";

/** The computer players, weakest first. `halfLife` is in rounds. Transcripts store these names. */
export const BOTS = [
  { name: "random", level: 1, halfLife: 0, description: "remembers nothing" },
  { name: "forgetful-1", level: 2, halfLife: 1, description: "forgets a card in a round or two" },
  { name: "forgetful-2", level: 3, halfLife: 4, description: "remembers the last few rounds" },
  { name: "forgetful-3", level: 4, halfLife: 16, description: "seldom forgets a card" },
  {
    name: "perfect",
    level: 5,
    halfLife: undefined,
    description: "never forgets, and plays the best strategy for pairs",
  },
] as const;

/** A computer player: its name, its strength from 1 to 5, and what to expect of it. */
export type BotProfile = (typeof BOTS)[number];

/** The name of a computer player. */
export type BotName = BotProfile["name"];

/** The bot that a user means. `forgetful` alone is the middle one. */
export function findBot(name: string): Result<BotProfile> {
  const typed = name.trim().toLowerCase();
  const wanted = typed === "forgetful" ? "forgetful-2" : typed;
  const found = BOTS.find((bot) => bot.name === wanted);
  if (found) return ok(found);
  const names = BOTS.map((bot) => bot.name).join(", ");
  return fail("bot", `There is no bot ${quote(name)}; choose from ${names}.`);
}
